// A host's front page lists the tables that this browser has opened, as scripts/tables.js noted them.
"use strict";

const ROLES = { gm: "as the GM", play: "as a player", screen: "as the shared screen" };
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

const section = document.querySelector("#your-tables");
const tables = Object.entries(localStorage).filter(([path]) => /^\/t\/\w+\/\w+\/$/.test(path));
for (const [path, name] of tables.sort((one, other) => one[1].localeCompare(other[1]))) {
  const forget = make("button", { className: "small quiet", ariaLabel: `Forget ${name}` }, "Forget");
  const row = make("li", {}, make("div", {}, make("a", { href: path }, make("b", {}, name)), make("small", {}, ROLES[path.split("/")[3]])), forget);
  forget.onclick = () => {
    localStorage.removeItem(path);
    row.remove();
  };
  section.querySelector("ul").append(row);
}
section.hidden = !tables.length;

// On a host, notes this table for the front page's list. Its keys stay in their cookies.

if (isHosted) {
  const note = () => localStorage.setItem(location.pathname, document.title.replace(/ · deathsdoor$/, ""));
  on("table:updated", note);
  on("table:gone", () => localStorage.removeItem(location.pathname));
  note();
}

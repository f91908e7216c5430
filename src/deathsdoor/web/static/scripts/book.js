// The GM's copy of the book comes as a zip, or as a folder. Of a folder, only manifests and what they list are sent.

const MOST_IN_A_FOLDER = 5000;
const isZip = (file) => /\.zip$/i.test(file.name);

async function sendBook(body, query = "") {
  try {
    const response = await fetch(`take-book?${query}`, { method: "POST", body: isHosted ? "" : body, headers: { "HX-Request": "true" } });
    await htmx.swap({ text: await response.text(), target: document.body, swap: "none", sourceElement: document.body });
  } catch {
    complain("That couldn't be sent. It may be too large, or the table may have stopped.");
  }
}

// `files` maps each path in the folder to its file.
async function sendBookFolder(files) {
  const wanted = new Set();
  for (const [path, file] of files) {
    if (file.name !== "manifest.json" || file.size > 1e5) continue;
    wanted.add(path);
    const listed = await new Response(file).json().then((manifest) => [...manifest.files]).catch(() => []);
    for (const name of listed) wanted.add(path.slice(0, -file.name.length) + name);
  }
  const paths = [...wanted].filter((path) => files.has(path));
  if (!paths.length) return complain("That folder holds no content pack: it has no manifest.json.");
  const query = new URLSearchParams(paths.flatMap((path) => [["name", path], ["size", files.get(path).size]]));
  return sendBook(new Blob(paths.map((path) => files.get(path))), query);
}

async function filesUnder(folder) {
  const files = new Map(), entries = [folder];
  for (const entry of entries) {
    if (entry.isFile && entry.name.endsWith(".json")) files.set(entry.fullPath, await new Promise((got, failed) => entry.file(got, failed)));
    if (entry.isFile || /^(\.|node_modules$)/.test(entry.name)) continue;
    const reader = entry.createReader();
    for (let batch; entries.length < MOST_IN_A_FOLDER && (batch = await new Promise((got, failed) => reader.readEntries(got, failed))).length; ) entries.push(...batch);
  }
  return files;
}

// Takes what was dropped if it could be a book, and says whether it did.
function tookBook({ items, files }) {
  const folder = [...items].map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
  if (folder) filesUnder(folder).then(sendBookFolder, () => complain("That folder couldn't be read."));
  else if (isZip(files[0])) sendBook(files[0]);
  return Boolean(folder) || isZip(files[0]);
}

on("change", ({ target }) => {
  if (!target.matches("[data-book]") || !target.files.length) return;
  if (target.webkitdirectory) sendBookFolder(new Map([...target.files].map((file) => [file.webkitRelativePath, file])));
  else sendBook(target.files[0]);
  target.value = "";
});

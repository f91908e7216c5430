// Files are sent once for their preview, and again when the GM agrees. Agreeing twice to one preview acts once.

let offered;
async function sendFiles(campaign, agreed = "") {
  const query = new URLSearchParams(offered.files.flatMap((file) => [["name", file.name], ["size", file.size]]));
  if (agreed) query.set("agreed", agreed);
  const headers = { "HX-Request": "true", "Deathsdoor-Campaign": campaign, "Idempotency-Key": offered.key + agreed };
  try {
    const response = await fetch(`import?${query}`, { method: "POST", body: new Blob(offered.files), headers });
    await htmx.swap({ text: await response.text(), target: document.body, swap: "none", sourceElement: document.body });
  } catch {
    complain("That file couldn't be sent. It may be too large, or the table may have stopped.");
  }
}

function offerFiles(files) {
  offered = { files: [...files], key: newKey() };
  sendFiles(pageCampaign());
}

if (tableSide === "gm") {
  on("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  on("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    if (!tookBook(event.dataTransfer)) offerFiles(event.dataTransfer.files);
  });
}

on("change", ({ target }) => {
  if (!target.matches("[data-import]") || !target.files.length) return;
  offerFiles(target.files);
  target.value = "";
});

onPress("[data-agree]", (button) => {
  const campaign = campaignOf(button);
  dialog.close(); // so that the page's progress bar is in sight
  sendFiles(campaign, button.dataset.agree);
});

// A file is sent once for its preview, and again when the GM agrees. Agreeing twice to one preview acts once.

let offered;
async function sendFile(campaign, query = "") {
  const headers = { "HX-Request": "true", "Deathsdoor-Campaign": campaign, "Idempotency-Key": offered.key + query };
  try {
    const response = await fetch(`import${query}`, { method: "POST", body: offered.file, headers });
    await htmx.swap({ text: await response.text(), target: document.body, swap: "none", sourceElement: document.body });
  } catch {
    complain("That file couldn't be sent. It may be too large, or the table may have stopped.");
  }
}

function offerFile(file) {
  offered = { file, key: newKey() };
  sendFile(pageCampaign());
}

if (location.pathname.startsWith("/gm/")) {
  on("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  on("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    offerFile(event.dataTransfer.files[0]);
  });
}

on("change", ({ target }) => {
  if (!target.matches("[data-import]") || !target.files.length) return;
  offerFile(target.files[0]);
  target.value = "";
});

onPress("[data-agree]", (button) => {
  const campaign = campaignOf(button);
  dialog.close(); // so that the page's progress bar is in sight
  sendFile(campaign, `?agreed=${button.dataset.agree}`);
});

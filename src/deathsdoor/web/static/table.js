// What htmx doesn't do for us: acting once, the dialog, the dice pad, imports, and noticing a lost connection.
"use strict";

const $ = (selector, within = document) => within.querySelector(selector);
const on = (event, listener, capture = false) => document.addEventListener(event, listener, capture);
const live = $("#live"), dialog = $("#dialog"), toast = $("#toast");

// Acting once. The second half of a double tap is swallowed, even if the page has changed under the finger.
// A request that may not have arrived keeps its key for a while, so that sending it again can't play it twice.

const DOUBLE_TAP = { ms: 450, px: 24 };
let lastTap = null;
const RETRY_WITHIN = 20000;
const unanswered = new Map();

on("click", (event) => {
  const button = event.target.closest("button");
  if (!button || !event.detail) return;
  const near = lastTap && Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < DOUBLE_TAP.px;
  if (near && event.timeStamp - lastTap.at < DOUBLE_TAP.ms) {
    event.preventDefault();
    event.stopPropagation();
  } else if (button.matches("[hx-post], [type=submit], form button:not([type]), [data-agree]") || completesPad(button)) {
    lastTap = { x: event.clientX, y: event.clientY, at: event.timeStamp };
  }
}, true);

on("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST") return;
  ctx.asked = ctx.request.action + new URLSearchParams(ctx.request.body);
  if (!unanswered.has(ctx.asked)) unanswered.set(ctx.asked, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  ctx.request.headers["Idempotency-Key"] = unanswered.get(ctx.asked);
});

on("htmx:after:request", ({ detail: { ctx } }) => {
  unanswered.delete(ctx.asked);
  if (ctx.response.status === 200 && ctx.sourceElement.matches("[data-resets]")) ctx.sourceElement.reset();
});

on("htmx:error", ({ detail: { ctx } }) => {
  if (ctx?.sourceElement === live) return retry();
  if (!ctx?.asked || ctx.response) return;
  const key = unanswered.get(ctx.asked);
  setTimeout(() => unanswered.get(ctx.asked) === key && unanswered.delete(ctx.asked), RETRY_WITHIN);
  const safe = ctx.request.action === "move" ? " Try again now: it won't count twice." : "";
  complain(`That may not have reached the table.${safe}`);
});

function complain(message) {
  const box = Object.assign(document.createElement("p"), { className: "toast problem", textContent: message });
  (dialog.open ? $("#dialog-problem") : toast).replaceChildren(box);
}

// The dialog is open whenever it has something in it. A result shows for a while, or until it is touched.

let fading, toastedAt = 0;
new MutationObserver(() => {
  const body = $("#dialog-body");
  if (!body.childElementCount) return dialog.close();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  ($("input[required]:not([type=radio])", body) ?? $("[data-face]", body) ?? $(".close", dialog)).focus();
}).observe($("#dialog-body"), { childList: true });
new MutationObserver(() => dialog.open && $("#dialog-problem").scrollIntoView({ block: "nearest" }))
  .observe($("#dialog-problem"), { childList: true });
new MutationObserver(() => {
  clearTimeout(fading);
  toastedAt = performance.now();
  if (toast.childElementCount) fading = setTimeout(() => toast.matches(":hover, :focus-within") || toast.replaceChildren(), 9000);
}).observe(toast, { childList: true });
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  if ($("#dialog-problem").childElementCount && $("#dialog-body").childElementCount && $(".problem", toast)) toast.replaceChildren();
  for (const id of ["#dialog-body", "#dialog-problem"]) $(id).replaceChildren();
});

// The dice pad fills its slots from the left, and sends itself when the last is filled.

const emptySlots = (pad) => [...pad.querySelectorAll("[data-slot]")].filter((slot) => !slot.textContent);
const completesPad = (button) => button.dataset.face && emptySlots(button.form).length === 1;

function tapFace(pad, face) {
  const slots = [...pad.querySelectorAll("[data-slot]")], empty = emptySlots(pad);
  const slot = face ? empty[0] ?? slots.at(-1) : slots.findLast((each) => each.textContent);
  if (slot) slot.textContent = face;
  if (!emptySlots(pad).length) pad.requestSubmit();
}

let digits = "";
on("keydown", (event) => {
  const pad = $("dialog[open] .pad:has([data-face])");
  if (!pad) return void (digits = "");
  if (event.key === "Backspace") return tapFace(pad, (digits = ""));
  const done = event.key === "Enter" && digits;
  if (!done && !/^\d$/.test(event.key)) return;
  event.preventDefault();
  if (!done) digits += event.key;
  const isFace = (number) => $(`[data-face="${number}"]`, pad);
  if (!done && isFace(digits + "0")) return; // a 1 on a d20 may yet be a 12, so it waits for Enter
  if (isFace(digits)) tapFace(pad, digits);
  digits = "";
});

on("submit", ({ target: pad }) => {
  if (!pad.matches(".pad")) return;
  const faces = $("[data-typed]", pad)?.value ?? [...pad.querySelectorAll("[data-slot]")].map((slot) => slot.textContent);
  pad.elements.faces.value = `${pad.dataset.earlier},${faces}`;
}, true);

// A file is sent once for its preview, and again when the GM agrees.

let offered;
async function sendFile(file, query = "") {
  offered = file;
  try {
    const response = await fetch(`import${query}`, { method: "POST", body: file, headers: { "HX-Request": "true" } });
    await htmx.swap({ text: await response.text(), target: document.body, swap: "none", sourceElement: document.body });
  } catch {
    complain("That file couldn't be sent. It may be too large, or the table may have stopped.");
  }
}

if (location.pathname.startsWith("/gm/")) {
  on("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  on("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    sendFile(event.dataTransfer.files[0]);
  });
}

on("change", ({ target }) => {
  if (!target.matches("[data-import]") || !target.files.length) return;
  sendFile(target.files[0]);
  target.value = "";
});

// A newly typed attack takes the place of a kept one, and the other way round.

on("input", ({ target }) => {
  const typed = target.form && $("[data-instead-of]", target.form);
  if (typed === target) for (const kept of target.form.querySelectorAll(`[name=${typed.dataset.insteadOf}]`)) kept.checked = false;
  else if (typed && target.name === typed.dataset.insteadOf) typed.value = "";
});

// The clipboard API needs HTTPS, which a table on a home network doesn't have.
function copy(button) {
  const lines = [...button.closest(".beat, .invitation").querySelectorAll("[data-copy]")];
  const known = lines.filter((line) => !line.closest(".secret"));
  const text = (known.length ? known : lines).map((line) => line.textContent).join("\n");
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen", readOnly: true });
  button.after(area);
  area.select();
  document.execCommand("copy");
  area.remove();
  button.focus();
  toast.replaceChildren(Object.assign(document.createElement("p"), { className: "toast", textContent: "Copied." }));
}

on("click", ({ target }) => {
  const button = target.closest("button");
  if (target === dialog) dialog.close();
  if (!button) return;
  const { dataset } = button;
  if ("face" in dataset) tapFace(button.form, dataset.face);
  if ("fill" in dataset) $("[name=text], [name=how]", button.form).value = dataset.fill;
  if ("copies" in dataset) copy(button);
  if ("agree" in dataset) sendFile(offered, "?agreed");
  if ("dismiss" in dataset) toast.replaceChildren();
  if ("print" in dataset) print();
});

// The connection. The stream reconnects by itself when it breaks, but not when it merely goes silent.

const SILENCE = 25000;
let connection, silence;

function cutOff(isCutOff) {
  $("#offline").textContent = isCutOff ? "Cut off from the table. Reconnecting…" : "";
  clearTimeout(silence);
  silence = setTimeout(reconnect, SILENCE);
}

function reconnect() {
  cutOff(true);
  connection?.reader?.cancel();
  connection?.delayCanceller?.();
}

function retry() {
  cutOff(true);
  setTimeout(() => htmx.trigger(live, "retry"), 2000);
}

on("htmx:sse:after:message", ({ detail }) => {
  connection = detail.connection;
  cutOff(false);
  const outdated = performance.now() - toastedAt > 1500 && /hx-target="#(top|page)"/.test(detail.message.data);
  if (outdated && $(".result", toast)) toast.replaceChildren();
  const name = $(".brand h1");
  if (name) document.title = `${name.textContent} · deathsdoor`;
});
on("htmx:sse:before:connection", ({ detail }) => detail.connection.attempt && cutOff(true));
on("htmx:sse:error", ({ detail }) => (detail.status === 401 ? location.reload() : cutOff(true)));
on("htmx:response:error", ({ detail: { ctx } }) => ctx.sourceElement === live && retry());
for (const event of ["offline", "online"]) addEventListener(event, reconnect);

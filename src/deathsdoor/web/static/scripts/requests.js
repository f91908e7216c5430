// Sending what a tap asks for, once. The second half of a double tap is swallowed, even if the page has changed under the
// finger, unless both land on a button marked data-repeats. A request carries a key, so that sending it again can't play
// it twice. The page sends a move or a form's request again by itself a few times, before it asks the person to.

const DOUBLE_TAP = { ms: 450, px: 24 };
const RESEND_AFTER_MS = [300, 1200];
const LOST_BY_A_PROXY = [502, 503, 504];
let lastTap = null;

on("click", (event) => {
  const button = event.target.closest("button");
  if (!button || !event.detail) return;
  const near = lastTap && Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < DOUBLE_TAP.px;
  const repeats = button === lastTap?.button && button.matches("[data-repeats]");
  if (near && !repeats && event.timeStamp - lastTap.at < DOUBLE_TAP.ms) {
    event.preventDefault();
    event.stopPropagation();
  } else if (button.matches("[hx-post], [type=submit], form button:not([type]), [data-agree]") || completesPad(button)) {
    lastTap = { button, x: event.clientX, y: event.clientY, at: event.timeStamp };
  }
}, true);

// By what was asked: the key of each request that has had no reply, and the warning, once it has been given up on.
const unanswered = new Map();
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Asking the same again is a retry while the first is on its way, while its warning shows, or while the page is cut off.
// After that the person has seen whether it counted, so it is a new move.
function keyFor(asked, source) {
  const earlier = unanswered.get(asked);
  if (!earlier) return newKey();
  const isRetry = earlier.warning ? earlier.warning.isConnected || $("#offline").textContent : !source.matches("[data-repeats]");
  return isRetry ? earlier.key : newKey();
}

on("htmx:config:request", ({ detail: { ctx } }) => {
  const { request, sourceElement: source } = ctx;
  if (request.method !== "POST") return;
  if (source.matches("button[name]")) request.body.set(source.name, source.value); // inside a form, htmx leaves it out
  ctx.target = document.body; // htmx drops a reply whose target has gone, and an update may take the button away first
  ctx.asked = request.action + new URLSearchParams(request.body);
  ctx.key = request.headers["Idempotency-Key"] = keyFor(ctx.asked, source);
  unanswered.set(ctx.asked, { key: ctx.key });
  if (request.action === "switch") ctx.fetch = fetchInTurn;
  if (["move", "form"].includes(request.action)) ctx.fetch = fetchUntilAnswered;
});

// Switches arrive in the order that they were tapped, and ahead of the roll that they are for.
let switching = Promise.resolve();
function fetchInTurn(address, request) {
  const response = switching.then(() => fetch(address, request));
  switching = response.catch(() => {});
  return response;
}

async function fetchUntilAnswered(address, request) {
  await switching;
  for (const pause of RESEND_AFTER_MS) {
    const response = await fetch(address, request).catch(() => null);
    if (response && !LOST_BY_A_PROXY.includes(response.status)) return response;
    if (request.signal?.aborted) break;
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return fetch(address, request);
}

// A form hears "table:played" once its move is made. A 202 is the dice pad, so the form waits for that.
let awaitingDice;
on("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status >= 500) return giveUpOn(ctx); // a tunnel or a proxy may have lost the reply
  const source = ctx.sourceElement.matches(".pad") ? awaitingDice : ctx.sourceElement;
  if (ctx.response.status === 202) awaitingDice = source;
  if (ctx.response.status !== 200 || ctx.request.action !== "move" || !source) return;
  forgetDrafts(source);
  source.dispatchEvent(new Event("table:played", { bubbles: true }));
});

on("htmx:error", ({ detail: { ctx } }) => ctx?.asked && giveUpOn(ctx));
on("htmx:finally:request", ({ detail: { ctx } }) => ctx.lost || unanswered.delete(ctx.asked));

function giveUpOn(ctx) {
  ctx.lost = true;
  unanswered.set(ctx.asked, { key: ctx.key, warning: complain("That may not have reached the table. Try again: it won't count twice.") });
}

// It stays until it is dismissed or another result takes its place.
function complain(message) {
  const box = Object.assign(document.createElement("p"), { className: "toast problem lasting", textContent: message });
  if (!dialog.open) box.insertAdjacentHTML("beforeend", '<button type="button" class="close" data-dismiss aria-label="Dismiss">×</button>');
  (dialog.open ? $("#dialog-problem") : toast).replaceChildren(box);
  return box;
}

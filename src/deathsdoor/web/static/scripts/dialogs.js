// The dialog is open whenever it has something in it. A result shows for a while, or until it is touched.

let fading, toastedAt = 0;
const opener = new MutationObserver(() => {
  const front = $("#pad:not(:empty), #dialog-body:not(:empty)");
  if (!front) return dialog.close();
  if (!dialog.open) dialog.showModal();
  const unfilled = [...front.querySelectorAll("input[required]:not([type=radio])")].find((input) => !input.value && !input.closest("details:not([open])"));
  (unfilled ?? $("[data-face]", front) ?? $(".close", dialog)).focus({ preventScroll: true });
  dialog.scrollTop = 0;
});
for (const id of ["#pad", "#dialog-body"]) opener.observe($(id), { childList: true });
new MutationObserver(() => dialog.open && $("#dialog-problem").scrollIntoView({ block: "nearest" }))
  .observe($("#dialog-problem"), { childList: true });
new MutationObserver(() => {
  clearTimeout(fading);
  toastedAt = performance.now();
  if ($(".toast:not(.lasting)", toast)) fading = setTimeout(() => toast.matches(":hover, :focus-within") || steadily(() => toast.replaceChildren()), 9000);
}).observe(toast, { childList: true });
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  if ($("#pad").childElementCount) return $("#pad").replaceChildren(); // any form under the pad opens again
  if ($("#dialog-problem").childElementCount && $("#dialog-body").childElementCount && $(".problem", toast)) toast.replaceChildren();
  for (const id of ["#dialog-body", "#dialog-problem"]) $(id).replaceChildren();
});

// A tap outside closes it, unless something has been entered in it. A selection that is dragged out is no tap.
let pressedOutside = false;
on("pointerdown", ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  pressedOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
});
on("input", ({ target }) => dialog.contains(target) && target.toggleAttribute("data-touched", true));
on("click", ({ target }) => target === dialog && pressedOutside && !$("[data-touched]", dialog) && dialog.close());
onPress("[data-dismiss]", () => toast.replaceChildren());
onPress("[data-fill]", (button) => {
  const field = $("[name=text], [name=how]", button.form);
  field.value = button.dataset.fill;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

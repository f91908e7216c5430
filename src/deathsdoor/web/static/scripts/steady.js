// The page changes by itself, when others play. A button that takes another's place ignores taps for a moment, since
// a finger that was already on its way meant the one that was there before.

const SETTLING_MS = 500;

function buttonsInSight() {
  const meaningOf = (button) => (button.matches("[aria-pressed], [role=switch], [data-repeats]") ? button.id || button.firstChild?.textContent : button.value || button.textContent);
  return [...document.querySelectorAll("#page button, #toast button, #notices button")]
    .map((button) => ({ button, meaning: meaningOf(button), box: button.getBoundingClientRect() }))
    .filter(({ box }) => box.width && box.bottom > 0 && box.top < innerHeight);
}

async function steadily(changeThePage) {
  const before = buttonsInSight();
  await changeThePage();
  for (const { button, meaning, box } of buttonsInSight()) {
    const liesUnder = ({ box: old }) => {
      const x = old.left + old.width / 2, y = old.top + old.height / 2;
      return box.left < x && x < box.right && box.top < y && y < box.bottom;
    };
    const wereHere = before.filter(liesUnder);
    if (!wereHere.length || wereHere.some((old) => old.meaning === meaning)) continue;
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => button.removeAttribute("aria-disabled"), SETTLING_MS);
  }
}

addEventListener("click", (event) => {
  if (!event.target.closest("[aria-disabled=true]")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// A phone's sheet: its panes, taking aim, and keeping what is new in sight.

(() => {
  const untick = (selector, within = document) => within.querySelectorAll(selector).forEach((box) => (box.checked = false));

  const toTheTop = () => ($(".panes") ?? $("#page")).scrollTo(0, 0);
  // Old news makes room for the foes, and for another pane.
  const isBusy = () => Boolean($("[data-way]:checked, [name=pane]:checked:not(#to-play)"));

  on("change", ({ target }) => {
    if (target.matches("[data-several]")) untick(".targets input", target.form);
    if (!target.matches("[data-way], [name=pane]")) return;
    untick(`[data-way]:not(#${target.id})`);
    $("#news").hidden = isBusy();
    if (target.name === "pane") toTheTop();
    else if (target.checked) $(`#${target.id}-form`).scrollIntoView({ block: "nearest" });
  });
  onPress("[data-all-ticked]", (button) => (button.value = $(".targets :checked", button.form).value));
  on("table:played", () => untick(".ways [type=checkbox]"));
  on("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches(".taking-aim input")) return;
    event.preventDefault(); // or the form would be sent by its first foe's button
    if (event.target.type === "text") event.target.blur();
  });

  // Whatever comes to lead the page starts at its top: the Door and each step past it, a choice, or a fight.
  const lead = () => $(".takeover [data-step], .step")?.dataset.step;
  const entry = () => $(".news")?.dataset.entry;
  const isFighting = () => Boolean($(".ways"));
  let lastLead = lead(), lastEntry = entry(), wasFighting = isFighting();
  on("table:updated", () => {
    const hasLostItsPane = $(".tabs") && ![...document.querySelectorAll(".pane")].some((pane) => pane.offsetHeight);
    if (lead() !== lastLead || (isFighting() && !wasFighting) || hasLostItsPane) {
      if ($(".tabs")) $("#to-play").checked = true;
      toTheTop();
    }
    if ($("#news") && (entry() !== lastEntry || !isBusy())) $("#news").hidden = false;
    if (entry() !== lastEntry) $(".news")?.scrollTo(0, 0);
    [lastLead, lastEntry, wasFighting] = [lead(), entry(), isFighting()];
    for (const input of document.querySelectorAll("[data-follows-table]:not(:focus)")) input.value = input.defaultValue;
  });

  let shutUntilPrinted = [];
  addEventListener("beforeprint", () => {
    shutUntilPrinted = [...document.querySelectorAll(".folded:not([open])")];
    shutUntilPrinted.forEach((part) => (part.open = true));
  });
  addEventListener("afterprint", () => shutUntilPrinted.forEach((part) => (part.open = false)));
})();

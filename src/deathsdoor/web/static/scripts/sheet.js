// A phone's sheet: taking aim, and keeping what is new in sight.

(() => {
  const untick = (selector, within = document) => within.querySelectorAll(selector).forEach((box) => (box.checked = false));

  on("change", ({ target }) => {
    if (target.matches("[data-several]")) untick(".targets input", target.form);
    if (!target.matches("[data-way]")) return;
    $("#news").hidden = target.checked; // it would cover the foes
    if (!target.checked) return;
    untick(`[data-way]:not(#${target.id})`);
    $(`#${target.id}-form`).scrollIntoView({ block: "nearest" });
  });
  onPress("[data-all-ticked]", (button) => (button.value = $(".targets :checked", button.form).value));
  on("table:played", () => untick(".ways [type=checkbox]"));
  on("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches(".taking-aim input")) return;
    event.preventDefault(); // or the form would be sent by its first foe's button
    if (event.target.type === "text") event.target.blur();
  });

  // The Door, each step past it or of a new character, and the sheet after them start at their top, as news does.
  const step = () => $(".takeover [data-step], .step")?.dataset.step;
  const entry = () => $(".news")?.dataset.entry;
  let lastStep = step(), lastEntry = entry();
  if (lastStep) history.scrollRestoration = "manual";
  on("table:updated", () => {
    if (step() !== lastStep) for (const scroller of [window, $("#page")]) scroller.scrollTo(0, 0);
    if ($("#news") && (entry() !== lastEntry || !$("[data-way]:checked"))) $("#news").hidden = false;
    if (entry() !== lastEntry) $(".news")?.scrollTo(0, 0);
    [lastStep, lastEntry] = [step(), entry()];
    for (const input of document.querySelectorAll("[data-follows-table]:not(:focus)")) input.value = input.defaultValue;
  });

  // Followers come out as a fight begins. A drawer that is tapped open comes to the top, as another may have shut above it.
  let wereFighting = false;
  const bringOutFollowers = () => {
    const fighting = Boolean($("#followers .ways"));
    if (fighting !== wereFighting && $("#drawer-followers")) $("#drawer-followers").open = fighting;
    wereFighting = fighting;
  };
  bringOutFollowers();
  on("table:updated", bringOutFollowers);
  on("click", ({ target }) => {
    const drawer = target.closest(".drawer > summary")?.parentElement;
    if (drawer && !drawer.open) requestAnimationFrame(() => drawer.scrollIntoView({ block: "start" }));
  });

  let shutUntilPrinted = [];
  addEventListener("beforeprint", () => {
    document.querySelectorAll(".drawer").forEach((drawer) => drawer.removeAttribute("name")); // or only one could be open
    shutUntilPrinted = [...document.querySelectorAll(":is(.drawer, .folded):not([open])")];
    shutUntilPrinted.forEach((part) => (part.open = true));
  });
  addEventListener("afterprint", () => {
    shutUntilPrinted.forEach((part) => (part.open = false));
    document.querySelectorAll(".drawer").forEach((drawer) => drawer.setAttribute("name", "drawer"));
  });
})();

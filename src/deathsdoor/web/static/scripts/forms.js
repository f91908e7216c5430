// Picking a playbook, say, brings its group of moves to the front and ticks those that it starts with.
// A group in which something else is ticked stays in front too, so nothing that will be sent is out of sight.

on("change", ({ target }) => {
  const groups = target.name && target.form && $(`[data-follows="${CSS.escape(target.name)}"]`, target.form);
  if (!groups) return;
  for (const group of groups.querySelectorAll("[data-group]")) {
    const picked = group.dataset.group === target.value && target.value !== "";
    for (const box of group.querySelectorAll("[data-starts]:not([data-touched])")) box.checked = picked;
    if (picked) $("[data-front]", groups).prepend(group);
    else if (!$(":checked", group) && group.parentElement.matches("[data-front]")) $("[data-others]", groups).prepend(group);
  }
});

// Words typed beside a row of chips take the place of the chip, and a chip takes the place of the words.
on("input", ({ target }) => {
  const row = target.closest(".move-form .chips:has([type=radio])");
  const words = row && $("input:not([type])", row);
  if (!words) return;
  if (target !== words) words.value = "";
  else if (words.value) row.querySelectorAll(":checked").forEach((chip) => (chip.checked = false));
}, true);

// A tally adds up what is ticked, and shows the line that the game wrote for that count.
(() => {
  const keepCount = (line) => {
    const { field, weights, told, follows } = JSON.parse(line.dataset.tally);
    const entered = new FormData(line.closest("form"));
    const count = entered.getAll(field).reduce((sum, word) => sum + (weights[word] ?? 0), 0);
    const lines = told[entered.get(follows) ?? ""];
    line.textContent = lines[Math.min(count, lines.length - 1)];
  };
  on("change", ({ target }) => target.form?.querySelectorAll("[data-tally]").forEach(keepCount));
  new MutationObserver(() => document.querySelectorAll("[data-tally]:empty").forEach(keepCount))
    .observe(document.documentElement, { childList: true, subtree: true });
})();

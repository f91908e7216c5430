// Bringing in foes. One that is clicked in the list takes the place of one that is typed in, and the other way round.

on("input", ({ target }) => {
  const typedIn = $("#muster details");
  if (!typedIn || target.form?.id !== "muster") return;
  if (target.name === "picked") typedIn.open = false;
  else if (typedIn.contains(target)) target.form.querySelectorAll("[name=picked]").forEach((match) => (match.checked = false));
}, true);

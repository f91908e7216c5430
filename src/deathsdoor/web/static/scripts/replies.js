// Replies can come late and out of order, and none may overwrite something newer.

(() => {
  let requests = 0;
  const filledBy = new WeakMap(); // for each place, the number of the latest request whose reply put something in it
  const streamed = new Map(); // for each region's id, what the table last sent for it, whether or not it was on the page

  on("htmx:config:request", ({ detail: { ctx } }) => (ctx.number = ++requests));

  on("table:sent", ({ detail }) => {
    for (const [, id, html] of detail.html.matchAll(/<hx-partial hx-target="#([\w-]+)"[^>]*>(.*?)<\/hx-partial>/gs)) streamed.set(id, html);
  });

  on("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
    if (!ctx.number) return;
    const isRefusal = ctx.response.status >= 400; // which is always told, since nothing else would say so
    const forClosedForm = ctx.sourceElement.matches("[hx-trigger]") && !ctx.sourceElement.isConnected;
    for (const task of tasks.filter((each) => each.type === "partial" && each.target)) {
      if (forClosedForm || (!isRefusal && filledBy.get(task.target) > ctx.number)) task.swapSpec.style = "none";
      else if (task.fragment.hasChildNodes()) filledBy.set(task.target, Math.max(ctx.number, filledBy.get(task.target) ?? 0));
      // The table sends a region only when it changes, so a reply's copy of one, drawn earlier, would never be put right.
      for (const region of task.fragment.querySelectorAll("[id]")) if (streamed.has(region.id)) region.innerHTML = streamed.get(region.id);
    }
  });
})();

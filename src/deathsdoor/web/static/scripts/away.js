// Keeps a copy of a player's sheet, for service-worker.js to show when the table can't be reached. It needs HTTPS.

if (tableSide === "play" && navigator.serviceWorker) {
  const SOON = 1000, LATER = 60000; // milliseconds, for a change to the sheet itself and for one to the rest
  const scope = new URL("./", location).href;
  let due = Infinity, timer;

  async function keep() {
    clearTimeout(timer);
    due = Infinity;
    if (!(await navigator.serviceWorker.register("service-worker.js"))) return;
    const response = await fetch("sheet?in-place");
    if ([401, 403].includes(response.status)) await caches.delete(scope);
    if (!response.ok) return;
    const sheet = new Response(await response.text(), { headers: { "Content-Type": "text/html; charset=utf-8" } });
    await (await caches.open(scope)).put(scope, sheet);
  }
  const keepIfPossible = () => keep().catch(() => {}); // the last copy stays

  on("table:updated", ({ detail }) => {
    if ($("#claim")) return caches.delete(scope);
    const wait = /hx-target="#(page|top|mine)"/.test(detail.html) ? SOON : LATER;
    if (performance.now() + wait >= due) return;
    due = performance.now() + wait;
    clearTimeout(timer);
    timer = setTimeout(keepIfPossible, wait);
  });
  on("visibilitychange", () => document.hidden && due < Infinity && keepIfPossible());
}

// A browser reads the manifest once, and it is another once a character is claimed.
on("table:updated", ({ detail }) => {
  const manifest = $("link[rel=manifest]");
  if (manifest && detail.html.includes('hx-target="#page"')) manifest.href = $("#claim") ? "manifest" : "manifest?seated";
});

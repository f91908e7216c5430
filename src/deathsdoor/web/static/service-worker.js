// When the table can't be reached, shows the last sheet that scripts/away.js kept. It touches only loads of the page.
"use strict";

const { scope } = self.registration;
const PATIENCE = 8000; // milliseconds

async function pageOrLastSheet(request) {
  const live = fetch(request), last = await caches.match(scope, { cacheName: scope });
  if (!last) return live;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([live.catch(() => null), tooSlow]);
  if (!response || response.status >= 500) return last;
  if ([401, 404].includes(response.status) && request.url === scope) await caches.delete(scope); // they are shut out
  return response;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(scope.length);
  if (event.request.mode === "navigate" && /^($|\?|key\/|as\/)/.test(path)) event.respondWith(pageOrLastSheet(event.request));
});

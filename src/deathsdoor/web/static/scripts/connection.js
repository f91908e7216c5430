// Keeps the page up to date: by an event stream, or by long polling where a proxy holds streams back.
// The stream is an EventSource because Safari can hold back the last chunk of a streamed fetch (WebKit bug 322545).

(() => {
  // In milliseconds. The server pings a stream every 3 seconds, and holds a poll for up to 20.
  const FIRST_EVENT = 3000, SILENCE = 8000, PROMPT_REPLY = 8000, HELD_REPLY = 28000, RETRY = 1000;

  const banner = $("#offline");
  const sheet = new URLSearchParams(location.search).get("sheet") ?? "";
  let streamsWork = true;
  let hasClosed = false; // whether the table said so, before it fell silent
  let version = ""; // what the last poll left this page showing
  let swapping = Promise.resolve();
  let connection = new AbortController();

  function show(html) {
    swapping = swapping.then(async () => {
      document.dispatchEvent(new CustomEvent("table:sent", { detail: { html } }));
      await steadily(async () => {
        await htmx.swap({ text: html, target: document.body, swap: "none", sourceElement: document.body });
        document.dispatchEvent(new CustomEvent("table:updated", { detail: { html } }));
      });
    }).catch(reportError);
  }

  function cutOff() {
    const closed = $("[data-quit]") ? "The table has stopped." : hasClosed && "The table has closed. This page will come back when it opens.";
    banner.classList.toggle("closed", Boolean(closed));
    banner.textContent = closed || "Cut off from the table. Reconnecting…";
  }

  // Resolves when the stream breaks, goes silent or is no longer wanted.
  function stream(signal) {
    return new Promise((resolve) => {
      const source = new EventSource(`live?${new URLSearchParams({ sheet })}`);
      let watchdog = setTimeout(giveUp, FIRST_EVENT);

      function end() {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", end);
        source.close();
        resolve();
      }
      function giveUp() {
        streamsWork = false;
        end();
      }
      function heard() {
        banner.textContent = version = "";
        hasClosed = false;
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, SILENCE);
      }

      source.addEventListener("ping", heard);
      source.addEventListener("message", ({ data }) => {
        heard();
        show(data);
      });
      source.addEventListener("closed", () => {
        hasClosed = true;
        cutOff();
        end();
      });
      source.addEventListener("error", end);
      signal.addEventListener("abort", end);
    });
  }

  // With no version, the whole page comes at once. With one, the reply waits for a change.
  async function poll(signal) {
    const request = new AbortController(), abort = () => request.abort();
    const timeout = setTimeout(abort, version ? HELD_REPLY : PROMPT_REPLY);
    signal.addEventListener("abort", abort);
    try {
      const response = await fetch(`poll?${new URLSearchParams({ sheet, version })}`, { signal: request.signal, cache: "no-store" });
      const isGone = isHosted && response.status === 404;
      if (isGone) document.dispatchEvent(new CustomEvent("table:gone"));
      if (isGone || response.status === 401) location.reload();
      if (response.ok || response.status === 410) hasClosed = !response.ok;
      if (!response.ok) throw new Error(response.statusText);
      const update = await response.json();
      banner.textContent = "";
      version = update.version;
      if (update.html) show(update.html);
    } catch {
      if (signal.aborted) return;
      version = "";
      cutOff();
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    } finally {
      clearTimeout(timeout);
      signal.removeEventListener("abort", abort);
    }
  }

  // A browser allows six connections to a host, so a tab that is out of sight holds none.
  // The shared screen is the exception: it may be on show in a call while its window is covered.
  async function connect() {
    connection.abort();
    if (document.hidden && tableSide !== "screen") return;
    const { signal } = (connection = new AbortController());
    version = "";
    while (!signal.aborted) {
      if (streamsWork) await stream(signal);
      if (!signal.aborted) await poll(signal); // after a broken stream, this is what finds out why
    }
  }

  on("visibilitychange", connect);
  for (const event of ["online", "offline"]) addEventListener(event, connect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  addEventListener("pagehide", () => connection.abort());
  connect();
})();

// After each update: a result that the sheet has since moved past is put away, and the tab takes the campaign's name.
on("table:updated", ({ detail }) => {
  const outdated = performance.now() - toastedAt > 1500 && /hx-target="#(top|page)"/.test(detail.html);
  if (outdated && $(".result", toast)) toast.replaceChildren();
  const name = $(".brand h1");
  if (name) document.title = `${name.textContent} · deathsdoor`;
});

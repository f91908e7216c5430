// The GM's blow form. Whenever its attack or the table changes, the server is asked how the attack reads and whom it
// could drop, and those odds are written on the tiles.

(() => {
  const TYPING_PAUSE = 200;
  let pause;

  const inputs = (selector) => [...$("#blow-form").elements].filter((input) => input.matches(selector));

  function showOdds() {
    for (const place of document.querySelectorAll("[data-drop]")) {
      const chance = $(`#aim data[value="${place.dataset.drop}"]`);
      place.textContent = chance ? `${chance.textContent} to\u00a0drop` : "";
      place.classList.toggle("safe", chance?.textContent === "0%");
      place.classList.toggle("ally", Boolean(chance?.matches("[data-ally]")));
    }
    $("#strike").textContent = $("#aim [data-verb]")?.dataset.verb ?? "Strike";
  }

  function aim() {
    if (inputs("[name=attack]:checked").length || $("#blow-dice").value.trim()) return htmx.trigger($("#aim"), "aim");
    forgetAim();
    showOdds();
  }

  function forgetAim() {
    htmx.trigger($("#aim"), "htmx:abort");
    $("#aim").replaceChildren();
  }

  // The attack stays picked, since it often comes again. Its targets, and what held for this once, don't.
  function clearBlow() {
    for (const input of inputs("[name=targets], #blow-more [type=checkbox]")) input.checked = false;
    for (const input of inputs("#blow-more :not([type=checkbox])")) input.value = "";
    $("#blow-more")?.removeAttribute("open");
  }

  function putAttackDown() {
    $("#blow-form").reset();
    aim();
  }

  on("input", ({ target }) => {
    if (target.form?.id !== "blow-form" || target.name === "targets") return;
    if (target.name === "dice") for (const picked of inputs("[name=attack]")) picked.checked = false;
    if (target.name === "attack") {
      $("#blow-dice").value = "";
      forgetAim(); // what was set for the last attack may mean nothing to this one
    }
    clearTimeout(pause);
    pause = setTimeout(aim, target.type === "text" ? TYPING_PAUSE : 0);
  });

  on("table:played", ({ target }) => {
    if (target.id !== "blow-form") return;
    clearBlow();
    aim();
  });
  on("htmx:finally:request", () => $("#blow-form") && showOdds());

  on("table:updated", ({ detail }) => {
    if (!$("#blow-form") || !/hx-target="#(party|foes|ready|page)"/.test(detail.html)) return;
    showOdds();
    aim();
  });

  on("keydown", ({ key }) => {
    if (key !== "Escape" || dialog.open || !$("#blow-form")) return;
    const opened = $(".large-door[open], #blow-more[open]");
    if (opened) return opened.removeAttribute("open");
    putAttackDown();
  });

  let lastSceneEnd;
  on("table:updated", () => {
    const ended = $("#latest .kind-scene")?.id;
    if (ended && ended !== lastSceneEnd && !$("#blow-dice").matches(":focus")) putAttackDown();
    lastSceneEnd = ended ?? lastSceneEnd;
  });

  // The newest result starts at its first line, however far the last one was scrolled.
  on("table:updated", ({ detail }) => detail.html.includes('hx-target="#latest"') && $(".latest-panel").scrollTo(0, 0));
})();

// Runs in the page, for tapping.py: finds its controls, names the kind of each, and says when it has gone quiet.

(() => {
  const SOON = 500; // in milliseconds: a timer this short is part of what a tap does
  const CONTROLS = "button, a[href], summary, input:not([type=hidden]), textarea, select, [role=button], [role=switch]";
  const log = { busy: 0, replies: [], updates: 0, printed: 0 };

  const wait = window.setTimeout, cancel = window.clearTimeout, timers = new Set();
  window.setTimeout = (then, ms = 0) => {
    const id = wait(() => (timers.delete(id), then()), ms);
    if (ms < SOON) timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), cancel(id));
  window.print = () => log.printed++;
  on("htmx:before:request", ({ detail: { ctx } }) => (ctx.counted = ++log.busy));
  on("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx.counted) log.busy--;
    if (!ctx.response) return;
    const text = new DOMParser().parseFromString(ctx.text ?? "", "text/html").body.textContent;
    log.replies.push({ route: ctx.request.action, status: ctx.response.status, text: text.slice(0, 200), hasWayOn: /name="offer"/.test(ctx.text) });
  });
  on("table:updated", () => log.updates++);

  const parsed = (json) => (json?.startsWith("{") ? JSON.parse(json) : {});
  const isSubmit = (control) => control.matches("button") && control.type === "submit" && control.form;
  const routeOf = (control) => (isSubmit(control) ? control.form : control).getAttribute("hx-post") ?? "";
  const hidden = (form, name) => form?.querySelector(`[type=hidden][name=${name}]`)?.value;
  const moveOf = (control) => parsed(isSubmit(control) ? hidden(control.form, "move") : control.value);
  const placeOf = (part) => `${part.localName}.${part.classList[0] ?? (part.id.replace(/-.*/, "") || $("summary", part)?.textContent || "")}`;

  // Controls are of one kind if they are wired alike: the same markup, in the same sort of place, sending the same sort of thing.
  function kindOf(control) {
    const move = moveOf(control), around = control.form ?? control.closest("details");
    const isOneOfMany = !control.matches("button") && control.closest(".move-form, .short-form, .camp, details");
    return [
      control.closest("dialog, #toast")?.id,
      around && placeOf(around),
      control.matches(".more") && control.closest(".tile")?.className.replace(/is-\w+/, ""), // its menu depends on whose it is
      parsed(hidden(document.getElementById(`${control.id}-form`), "move")).do, // the form that it unfolds
      control.type || control.localName,
      control.matches("[data-face='']") && "back",
      routeOf(control),
      !isOneOfMany && control.name,
      move.do,
      control.name === "part" && control.value, // the submenu that it opens
      control.name === "change" && Object.keys(move),
      ...control.getAttributeNames().filter((name) => /^(download|hx-confirm|data-(?!htmx|touched|copied))/.test(name)),
    ].filter(Boolean).join(" ");
  }

  // A box that is hidden to be styled is tapped by its label.
  const handleOf = (control) => (control.matches("[type=checkbox], [type=radio], [type=file]") && control.closest("label")) || control;
  const isOn = (control) => control.checked || control.ariaPressed === "true";

  function inReach() {
    const found = [...(dialog.open ? dialog : document.body).querySelectorAll(CONTROLS)]
      .filter((control) => !control.disabled && handleOf(control).checkVisibility({ visibilityProperty: true }));
    return [...found.filter((control) => !isOn(control)), ...found.filter(isOn)];
  }

  // Answers what a form insists on, as plainly as it can be answered.
  function fillIn(form) {
    const needed = [...form.querySelectorAll("[name=needed]")].map((each) => each.value);
    const controls = [...form.elements].filter((each) => each.matches("input:not([type=hidden]), textarea"));
    const insisted = controls.filter((each) => each.required || each.type === "radio" || [...needed, "targets", "also", "options"].includes(each.name));
    if (form.matches(".blow")) insisted.reverse(); // a hazard, if there is one, which can be aimed at anyone
    const typed = [], firstText = controls.filter((each) => each.type === "text" && form.matches(".move-form")).slice(0, 1);
    for (const control of insisted.length ? insisted : firstText) {
      const isAnswered = controls.some((each) => each.name === control.name && (each.matches("[type=checkbox], [type=radio]") ? each.checked : each.value));
      if (isAnswered || !handleOf(control).checkVisibility()) continue;
      if (control.matches("[type=checkbox], [type=radio]")) control.checked = true;
      else typed.push((control.value = control.type === "number" ? "1" : "d4"));
    }
    return typed;
  }

  let control;
  const state = () => ({
    kinds: [...new Set(inReach().map(kindOf))],
    dialog: dialog.open ? dialog.innerText : "",
    toast: toast.textContent,
    form: control?.form ? [...new FormData(control.form)].join() + $(".throw", control.form)?.textContent : "",
    on: control ? Boolean(isOn(control) || control.closest("details")?.open) : false,
    open: Boolean(control?.closest("details")?.open),
    pressed: control?.ariaPressed ?? null,
    copied: Boolean(control?.matches("[data-copied]")) || toast.textContent === "Copied.",
    ...log,
  });

  window.tapping = {
    handle: () => handleOf(control),
    state,

    // Picks a control of a kind for the next tap, and describes it. `selectors` are tried in turn for the first that fits.
    pick(kind, selectors) {
      control = inReach().find((each) => kindOf(each) === kind);
      lastTap = null; // or a tap that follows another at once is taken for a double tap
      log.replies = [];
      if (!control) return null;
      if (control.matches("a:not([download])")) control.target = "_blank"; // so that this page stays as it is
      if (!dialog.open && !toast.contains(control)) toast.replaceChildren();
      const typed = isSubmit(control) ? fillIn(control.form) : [];
      return {
        selector: selectors.find((each) => control.matches(each) || (isSubmit(control) && control.form.matches(each))) ?? null,
        takesText: control.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])"),
        route: routeOf(control),
        move: moveOf(control),
        entered: isSubmit(control) && control.name && control.value ? [...typed, control.value] : typed,
        html: control.outerHTML.slice(0, 300),
        before: state(),
      };
    },

    // Resolves once nothing is on its way and the table has sent so many updates, or once patience runs out.
    async quiet(updates, patience) {
      const until = performance.now() + patience;
      do await new Promise((resume) => wait(resume, 4));
      while ((log.busy || timers.size || log.updates < updates) && performance.now() < until);
      return state();
    },
  };
})();

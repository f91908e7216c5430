// Nobody can scroll the shared screen, so its type shrinks until the whole scene fits.

if (tableSide === "screen") {
  const SMALLEST = 0.4, STEP = 0.05;

  const fit = (property, selector, scale) => {
    const overflows = (box) => box.scrollHeight > box.clientHeight + 1;
    do document.documentElement.style.setProperty(property, scale);
    while ([...document.querySelectorAll(selector)].some(overflows) && (scale -= STEP) >= SMALLEST);
  };
  const fitAll = () => {
    fit("--fit-sides", ".screen .sides", $(".door") ? 1 : 1.2);
    fit("--fit-doors", ".screen .door", 1);
  };

  on("table:updated", fitAll);
  addEventListener("resize", fitAll);
  document.fonts.ready.then(fitAll);
}

// A new card that waits on the GM is brought into sight, however far the page or its column has been scrolled.

(() => {
  const waiting = () => [...document.querySelectorAll("#owed > .owed[id]:not(.theirs)")];
  let known = waiting().map((card) => card.id);
  on("table:updated", () => {
    waiting().find((card) => !known.includes(card.id))?.scrollIntoView({ block: "nearest" });
    known = waiting().map((card) => card.id);
  });
})();

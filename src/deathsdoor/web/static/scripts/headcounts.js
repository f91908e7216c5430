// The buttons beside a count of foes, in the party's forecast.

onPress("[data-adds]", (button) => {
  const count = button.parentElement.querySelector("[name=number]");
  count.value = Math.max((parseInt(count.value, 10) || 0) + Number(button.dataset.adds), 0);
  count.dispatchEvent(new Event("input", { bubbles: true }));
});

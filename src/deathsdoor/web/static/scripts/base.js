// What every script here uses. They are served as one, this first, and so share one scope.
"use strict";

const $ = (selector, within = document) => within.querySelector(selector);
const on = (event, listener, capture = false) => document.addEventListener(event, listener, capture);
const dialog = $("#dialog"), toast = $("#toast");
const tableSide = location.pathname.split("/").at(-2), isHosted = location.pathname.startsWith("/t/");

// Calls the listener with the button, when one that matches is pressed.
const onPress = (selector, listener) => on("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches(selector)) listener(button);
});

onPress("[data-print]", () => print());

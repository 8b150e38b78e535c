// Buttons that a finger, a mouse and a keyboard each work once for each thing that was meant.

import { h } from "/static/shared/dom.js";

const DOUBLE_CLICK_MS = 350;

/** A button that a key also presses, if it is given one. */
export const control = (spec, key, attributes, ...children) =>
  h(
    `button${spec}`,
    { ...attributes, "aria-keyshortcuts": key },
    children,
    key && h("kbd", { "aria-hidden": true }, key),
  );

/** A digit is passed to `onDigit`, and a letter presses the control that bears it. */
export function listenForKeys(onDigit) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat) {
      if (event.key === "Enter") event.preventDefault();
    } else if (/^[1-9]$/.test(event.key)) {
      onDigit(Number(event.key));
    } else if (/^[a-z]$/i.test(event.key)) {
      document.querySelector(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
    }
  });
}

/** The second half of a double click is dropped, but on a control of the class `repeats`. */
export function ignoreDoubleClicks() {
  let last = {};
  document.addEventListener(
    "click",
    (event) => {
      const target = event.target.closest("button, a");
      const byKeyboard = event.detail === 0;
      if (!target || byKeyboard) return;
      const isSecond = target === last.target && event.timeStamp - last.at < DOUBLE_CLICK_MS;
      const repeats = target.matches(".repeats");
      if (isSecond && !last.repeats && !repeats) {
        event.stopPropagation();
        event.preventDefault();
      } else {
        last = { target, at: event.timeStamp, repeats };
      }
    },
    { capture: true },
  );
}

import { h } from "./dom.js";

/** The dealer's 20x4 display, a cell for each character. */
export const lcd = (lines, { dark } = {}) =>
  h(
    "div.lcd",
    { role: "img", "aria-label": lines.join("\n"), class: { dark } },
    lines.map((line) =>
      h(
        "div",
        [...line.padEnd(20)].map((letter) => h("span", letter)),
      ),
    ),
  );

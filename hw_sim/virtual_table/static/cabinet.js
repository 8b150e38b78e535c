// The table's own controls and displays, drawn from what the simulated chips hold.

import { h, svg } from "/static/shared/dom.js";
import { lcd } from "/static/shared/lcd.js";
import { t } from "/static/shared/language.js";

const BUTTONS = ["deal", "reveal", "next", "back", "hold", "void"];

const across = (y) => `M7 ${y}l3-3h14l3 3-3 3H10Z`;
const down = (x, y) => `M${x} ${y}l3 3v16l-3 3-3-3V${y + 3}Z`;
// The point, then segments A to G: the order of the bits from 7 down to 0.
const SEGMENTS = [
  "M33 52a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0Z",
  across(4),
  down(28, 5),
  down(28, 29),
  across(52),
  down(6, 29),
  down(6, 5),
  across(28),
];

const digit = (bits) =>
  svg(
    "svg",
    { viewBox: "0 0 39 56" },
    SEGMENTS.map((d, index) => svg("path", { d, class: { lit: bits & (0x80 >> index) } })),
  );

const lamp = ([name, lit]) =>
  h(
    `li.${name}`,
    { class: { lit }, title: t(lit ? "lamp_on" : "lamp_off") },
    h("i"),
    t(`lamp.${name}`),
  );

export const cabinet = ({ felt }, { move }) =>
  h(
    "section.cabinet",
    h(
      "div.outputs",
      felt.segments &&
        h("div.segments", { role: "img", "aria-label": t("meter") }, felt.segments.map(digit)),
      h("ul.lamps", Object.entries({ ...felt.lamps, buzzer: felt.buzzer }).map(lamp)),
    ),
    felt.lcd && lcd(felt.lcd, { dark: !felt.powered }),
    h(
      "div.buttons",
      BUTTONS.map((button) =>
        h(
          `button.${button}`,
          {
            class: { last: felt.pressed === button },
            onclick: () => move({ move: "press", button }),
          },
          button.toUpperCase(),
        ),
      ),
    ),
    h(
      "button.keyswitch",
      {
        "aria-label": t("key"),
        "aria-pressed": felt.key_on,
        onclick: () => move({ move: "key", on: !felt.key_on }),
      },
      h("b", t(felt.key_on ? "on" : "off")),
      h("span.barrel", h("i")),
      t("key"),
    ),
  );

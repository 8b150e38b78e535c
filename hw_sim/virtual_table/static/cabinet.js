// The table's own controls and displays, drawn from what the simulated chips hold.

import { h, svg } from "/static/shared/dom.js";
import { t } from "/static/shared/language.js";
import { lcd } from "/static/shared/lcd.js";
import { short } from "/static/shared/money.js";
import { control } from "./controls.js";

const BUTTON_KEYS = { deal: "D", reveal: "E", next: "N", back: "P", hold: "H", void: "V" };

const across = (y) => `M7 ${y}l3-3h14l3 3-3 3H10Z`;
const down = (x, y) => `M${x} ${y}l3 3v16l-3 3-3-3V${y + 3}Z`;
// The point, then segments A to G: the order of the bits from 7 down to 0.
const SEGMENTS = [
  "M31 53a5 5 0 1 0 10 0 5 5 0 1 0-10 0Z",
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
    { viewBox: "0 0 42 58" },
    SEGMENTS.map((d, index) => svg("path", { d, class: { lit: bits & (0x80 >> index) } })),
  );

function meter({ name, text, segments }, { levels }, isNamed) {
  const title = name in levels ? name : t("jackpot");
  const ceiling = levels[name]?.must_hit_by;
  const limit = ceiling && t("must_hit_by", { amount: short(ceiling) });
  return h(
    "li",
    h("div.segments", { role: "img", "aria-label": `${title} ${text}` }, segments.map(digit)),
    isNamed && h("small", h("b", title), limit && [" ", h("span", limit)]),
  );
}

const lamp = ([name, lit]) =>
  h(
    `li.${name}`,
    { class: { lit }, title: t(lit ? "lamp_on" : "lamp_off") },
    h("i"),
    t(`lamp.${name}`),
  );

/** In the menu NEXT and BACK only move, and so does DEAL in a number, so each may be hurried. */
const buttons = ({ view, felt }, press) =>
  Object.entries(BUTTON_KEYS).map(([button, key]) =>
    control(
      `.${button}`,
      key,
      {
        class: {
          last: felt.pressed === button,
          repeats: button === "deal" ? felt.dialling : view.menu && ["next", "back"].includes(button),
        },
        onclick: () => press(button),
      },
      button.toUpperCase(),
    ),
  );

export function cabinet(table, { move, press, takeOver }) {
  const { view, felt, ownLcd } = table;
  const { jackpot } = view.game;
  const meters = jackpot.enabled ? felt.meters : [];
  return h(
    "section.cabinet",
    { onclick: takeOver },
    h(
      "div.outputs",
      h(
        "ul.meters",
        { "aria-label": t("meter") },
        meters.map((each) => meter(each, jackpot, meters.length > 1)),
      ),
      h("ul.lamps", Object.entries({ ...felt.lamps, buzzer: felt.buzzer }).map(lamp)),
    ),
    felt.lcd && lcd((view.menu?.asks_pin && ownLcd) || felt.lcd, { dark: !felt.powered }),
    h("div.buttons", buttons(table, press)),
    control(
      ".keyswitch",
      "K",
      { "aria-label": t("key"), "aria-pressed": felt.key_on, onclick: () => move({ move: "key" }) },
      h("b", t(felt.key_on ? "on" : "off")),
      h("span.barrel", h("i")),
      t("key"),
    ),
  );
}

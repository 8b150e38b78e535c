// The ways to make the table's day harder.

import { h } from "/static/shared/dom.js";
import { t } from "/static/shared/language.js";
import { control } from "./controls.js";

export function mischief({ felt }, { move }) {
  const button = (label, command, pressed) =>
    h("button", { "aria-pressed": pressed, onclick: () => move(command) }, t(label));
  const group = (title, ...buttons) => h("section", h("h2", t(title)), h("div", buttons));
  const isShuffled = !Object.values(felt.stacks).includes(true);
  return h(
    "aside",
    group(
      "stack_deal",
      Object.entries(felt.stacks).map(([name, on]) =>
        button(`stack.${name}`, { move: "stack", name }, on),
      ),
      button("stack.none", { move: "stack", name: null }, isShuffled),
    ),
    group(
      "misdeals",
      button("draw.unread", { move: "draw", what: "unread" }),
      button("draw.duplicate", { move: "draw", what: "duplicate" }),
      button("unreported", { move: "draw", what: "unreported" }),
      button("noise", { move: "draw", what: "noise" }),
      felt.in_packets && [
        button("short_packet", { move: "miscount", cards: 4 }),
        button("long_packet", { move: "miscount", cards: 6 }),
      ],
    ),
    group(
      "lasting",
      Object.entries(felt.lasting_faults)
        .filter(([name]) => name !== "power_off")
        .map(([name, on]) => button(`fault.${name}`, { move: "fault", name, on: !on }, on)),
    ),
    group(
      "passing",
      felt.passing_faults.map((name) => button(`fault.${name}`, { move: "fault", name })),
    ),
    h(
      "section.last",
      control(
        "",
        "X",
        {
          class: { power: felt.powered, primary: !felt.powered },
          onclick: () => move({ move: "fault", name: "power_off", on: felt.powered }),
        },
        t(felt.powered ? "cut_power" : "restore_power"),
      ),
      h("a.save", { href: felt.can_save && "/sim/scenario", download: true }, t("save")),
      h("small", t(felt.can_save ? "save_note" : "save_later")),
      h("small.keys", t("keys", { seats: felt.seats.length })),
    ),
  );
}

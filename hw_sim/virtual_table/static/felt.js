// The felt from the players' side: the dealer's end of it, and the seats.

import { cardBack, suit } from "/static/shared/cards.js";
import { chip } from "/static/shared/chips.js";
import { h, range, svg } from "/static/shared/dom.js";
import { t } from "/static/shared/language.js";
import { money } from "/static/shared/money.js";
import { control } from "./controls.js";
import { DEALER, lying } from "./hands.js";
import { seat } from "./seat.js";

const NEXT_STAKE_KEYS = { ante: "W", bonus: "Q" };

export const felt = (table, actions) =>
  h(
    "section.felt",
    { onclick: actions.takeOver },
    printing(),
    rack(table, actions),
    dealerHand(table),
    shoe(table, actions),
    h(
      "div.seats",
      table.felt.seats.map((place) => seat(place, table, actions)),
    ),
  );

function printing() {
  const arc = (id, y) => svg("path", { id, d: `M215 ${y}Q550 ${y + 150} 885 ${y}` });
  const along = (id, text) =>
    svg(`text.${id}`, svg("textPath", { href: `#${id}`, startOffset: "50%" }, text));
  return svg(
    "svg.printing",
    { viewBox: "0 0 1100 560", "aria-hidden": true },
    svg("defs", arc("game", 138), arc("rule", 164)),
    along("game", "CARIBBEAN STUD POKER"),
    along("rule", t("felt_rule").toUpperCase()),
  );
}

function dealerHand({ view, felt }) {
  const cards = lying(felt.dealer, DEALER, view);
  const { hand, qualifies } = view.dealer ?? {};
  return h(
    "div.dealer",
    h(
      "div.slots",
      range(5).map((index) => h("span.slot", cards[index])),
    ),
    hand && h("span.tag", t(qualifies ? hand : "does_not_qualify")),
  );
}

function tray([bet, { stakes, stake }], pickStake) {
  const next = stakes[(stakes.indexOf(stake) + 1) % stakes.length];
  return h(
    "div.tray",
    { role: "group", "aria-label": t(`stake.${bet}`) },
    h("small", t(bet)),
    stakes.map((amount) =>
      control(
        "",
        amount === next && NEXT_STAKE_KEYS[bet],
        {
          "aria-label": money(amount),
          "aria-pressed": amount === stake,
          onclick: () => pickStake(bet, amount),
        },
        chip(amount),
      ),
    ),
  );
}

const rack = ({ trays }, { pickStake, move }) =>
  h(
    "div.corner.rack",
    Object.entries(trays).map((each) => tray(each, pickStake)),
    control(".aid", "C", { onclick: () => move({ move: "clear" }) }, t("clear")),
  );

function shoe({ view, felt }, { move }) {
  const draw = (what) => () => move({ move: "draw", what });
  const counts = [
    felt.dealt > 0 && t("dealt", { count: felt.dealt }),
    felt.discards > 0 && t("discards", { count: felt.discards }),
  ];
  return h(
    "div.corner.by-shoe",
    control(
      ".shoe.repeats",
      "S",
      { "aria-label": t("draw_one"), onclick: draw("one") },
      cardBack(),
      h("span.brand", suit("s"), t(view.manual ? "deck" : "shoe")),
    ),
    control(
      ".aid",
      "F",
      // It is never disabled: a quick key may come before the news that DEAL was taken.
      { class: { idle: !felt.to_draw }, onclick: draw("rest") },
      t(view.deck_check ? "run_deck" : "draw_rest"),
    ),
    h("span.count", counts.filter(Boolean).join(" · ")),
  );
}

// What the table pays, and what it has paid.

import { h } from "../shared/dom.js";
import { money, percent } from "../shared/money.js";
import { day } from "../shared/time.js";
import { t } from "../shared/language.js";

const BEST_FIRST = [
  "royal_flush",
  "straight_flush",
  "four_of_a_kind",
  "full_house",
  "flush",
  "straight",
  "three_of_a_kind",
  "two_pair",
  "pair",
  "high_card",
];
const ROWS = 8; // shared by the jackpot's prizes and its winners

const short = (amount) => money(amount, { short: true });
const row = (name, value, lit) => h("li", { class: { lit } }, h("span", name), h("b", value));
const board = (title, rows) => [h("h2", title), h("ul", rows)];

export function paytable({ paytable }, winning) {
  const merged = paytable.pair === paytable.high_card;
  const rows = BEST_FIRST.slice(0, merged ? -1 : undefined).map((hand) => {
    const both = merged && hand === "pair";
    const lit = winning === hand || (both && winning === "high_card");
    return row(t(both ? "pair_or_less" : hand), `${paytable[hand]}:1`, lit);
  });
  return h("section.board.paytable", { "--rows": rows.length + 1 }, board(t("raise_pays"), rows));
}

export function prizes(jackpot, hits) {
  const rows = BEST_FIRST.filter((hand) => hand in jackpot.prizes).map((hand) => {
    const { amount, share_ppm } = jackpot.prizes[hand];
    return row(t(hand), share_ppm ? percent(share_ppm / 1e6) : short(amount));
  });
  const envy = Object.values(jackpot.envy).sort((a, b) => a - b);
  if (envy.length) {
    rows.push(row(t("envy"), [...new Set([envy[0], envy.at(-1)])].map(short).join("–")));
  }
  const room = Math.max(1, ROWS - rows.length);
  const winners = hits.slice(0, room).map(hit);
  return h(
    "section.board.prizes",
    { "--rows": rows.length + room + 2 },
    board(t("jackpot_pays"), rows),
    board(t("recent"), winners.length ? winners : h("li.none", t("no_hits"))),
  );
}

const hit = ({ hand, source, amount, at, currency, table }) =>
  row(
    [h("time", day(at)), table && h("small", table), hand ? t(hand) : source],
    money(amount, { short: true, code: currency }),
  );

export function limits({ rules, jackpot }) {
  const { fixed_ante, ante_min, ante_max, max_raise_payout } = rules;
  return h(
    "ul.limits",
    h(
      "li",
      fixed_ante
        ? t("fixed", { ante: short(fixed_ante) })
        : t("limits", { min: short(ante_min), max: short(ante_max) }),
    ),
    h("li", t("jackpot_bet", { bet: short(jackpot.bet) })),
    max_raise_payout && h("li", t("cap", { cap: short(max_raise_payout) })),
  );
}

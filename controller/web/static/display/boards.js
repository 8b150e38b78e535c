// What the table pays, and what it has paid.

import { h } from "../shared/dom.js";
import { isZero, money, oddsText, percent, short } from "../shared/money.js";
import { day } from "../shared/time.js";
import { t } from "../shared/language.js";
import { betMark, feltLines, meterName } from "../shared/view.js";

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
const LEAST_WINNERS = 2; // the largest, and the latest

const row = (name, value) => h("li", h("span", name), h("b", value));
const board = (title, rows) => [h("h2", title), h("ul", rows)];

/** A board's type is as large as its rows allow, by their number and the longest of them. */
const sized = (count, rows) => ({
  "--rows": count,
  "--length": Math.max(...rows.map(({ textContent }) => textContent.length), 1),
});

/** `shown` is the result of the seat that is being settled, whose wins are lit. */
export function paytable({ rules, felt_bets }, shown) {
  const bets = Object.keys(felt_bets);
  const won = (bet) => feltLines(shown).find((line) => line.bet === bet)?.hand;
  const columns = [
    [rules.paytable, shown?.outcome === "win" && shown.hand],
    ...bets.map((bet) => [felt_bets[bet].paytable, won(bet)]),
  ];
  const merged = columns.every(([odds]) => odds.pair === odds.high_card);
  const rows = BEST_FIRST.slice(0, merged ? -1 : undefined).map((hand) => {
    const hands = merged && hand === "pair" ? [hand, "high_card"] : [hand];
    const cells = columns.map(([odds, winning]) =>
      hand in odds ? [oddsText(odds[hand]), hands.includes(winning)] : ["–", false],
    );
    return h(
      "li",
      { class: { lit: cells.some(([, wins]) => wins) } },
      h("span", t(hands.length > 1 ? "pair_or_less" : hand)),
      cells.map(([odds, wins]) => h("b", { class: { wins } }, odds)),
    );
  });
  const headings = [t("pays"), t("raise"), ...bets.map(betMark)].map((text) => h("span", text));
  return h(
    "section.board.paytable",
    { ...sized(rows.length + 1, rows), "--bets": bets.length, class: { both: bets.length } },
    board(bets.length ? headings : t("raise_pays"), rows),
  );
}

/** Each hand that has a prize, best first, with the meter that lists it. */
export function jackpotPrizes(jackpot) {
  const meters = [...Object.entries(jackpot.levels), ["main", jackpot]];
  return BEST_FIRST.flatMap((hand) => {
    const [meter, listed] = meters.find(([, each]) => hand in each.prizes) ?? [];
    return meter ? { hand, meter, ...listed.prizes[hand] } : [];
  });
}

function prizeRow({ hand, meter, amount, share_ppm, most }, levels) {
  if (!share_ppm) return row(t(hand), short(amount));
  const tint = Object.keys(levels).indexOf(meter) + 1;
  const share = percent(share_ppm / 1e6);
  const prize = isZero(amount) ? share : t("share_or_amount", { share, amount: short(amount) });
  return row(t(hand), [
    tint > 0 && h(`em.tint-${tint}`, `${meterName(meter)} `),
    most ? t("prize_up_to", { prize, amount: short(most) }) : prize,
  ]);
}

export function prizes(jackpot, hits) {
  const rows = jackpotPrizes(jackpot).map((prize) => prizeRow(prize, jackpot.levels));
  const envy = Object.values(jackpot.envy).sort((a, b) => a - b);
  if (envy.length) {
    rows.push(row(t("envy"), [...new Set([envy[0], envy.at(-1)])].map(short).join("–")));
  }
  const room = Math.max(LEAST_WINNERS, ROWS - rows.length);
  const winners = hits.slice(0, room).map(hit);
  return h(
    "section.board.prizes",
    sized(rows.length + room + 2, rows),
    board(t("jackpot_pays"), rows),
    board(t("recent"), winners.length ? winners : h("li.none", t("no_hits"))),
  );
}

function hit({ hand, source, amount, at, currency, table }) {
  const line = row(
    [h("time", day(at)), table && h("small", table), hand ? t(hand) : meterName(source)],
    money(amount, { short: true, code: currency }),
  );
  line.style.setProperty("--length", line.textContent.length);
  return line;
}

export function limits({ rules, jackpot, felt_bets }) {
  const { fixed_ante, ante_min, ante_max, max_raise_payout, max_round_payout } = rules;
  const terms = [
    fixed_ante
      ? t("fixed", { ante: short(fixed_ante) })
      : t("limits", { min: short(ante_min), max: short(ante_max) }),
    ...Object.values(felt_bets).map(({ title, min, max }) =>
      t("limits_of", { bet: title[0].toUpperCase() + title.slice(1), min: short(min), max: short(max) }),
    ),
    jackpot.enabled && t("jackpot_bet", { bet: short(jackpot.bet) }),
    jackpot.enabled && !jackpot.fold_forfeits && t("fold_wins"),
    max_raise_payout && t("cap", { cap: short(max_raise_payout) }),
    max_round_payout && t("round_cap", { cap: short(max_round_payout) }),
  ];
  return h(
    "ul.limits",
    terms.filter(Boolean).map((text) => h("li", text)),
  );
}

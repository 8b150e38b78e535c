// Exactly what to pay or take, and how it is made up.

import { h } from "../shared/dom.js";
import { antes, fromCents, money, net, toCents } from "../shared/money.js";
import { t } from "../shared/language.js";

/** A due as `{verb, amount}`s, the jackpot's apart. A direction of -1 undoes it instead. */
function movements(due, direction = 1) {
  const move = (sign, amount, jackpot) => ({
    verb: sign * direction > 0 ? "pay" : "take",
    amount,
    jackpot,
  });
  const inCents = (cents, jackpot) =>
    cents && move(cents, money(fromCents(Math.abs(cents))), jackpot);
  const main =
    due.net === null
      ? due.net_antes && move(due.net_antes, antes(Math.abs(due.net_antes)))
      : inCents(toCents(due.net));
  return [main, inCents(toCents(due.jackpot), true)].filter(Boolean);
}

/** The same in a few words each, for a list. */
export const briefly = (due, direction) =>
  movements(due, direction).map(({ verb, amount, jackpot }) =>
    h(`b.${verb}`, `${jackpot ? "JP: " : ""}${t(verb)} ${amount}`),
  );

/** Once a seat has been settled, its stakes are gone, and only differences are left to move. */
const stakesOnFelt = ({ due }) => !due.done && !due.correction;

function withoutMoney(result) {
  if (result.due.done) return "done";
  return result.outcome === "void" && stakesOnFelt(result) ? "return_bets" : "nothing";
}

export function instruction(result) {
  const moves = movements(result.due);
  if (!moves.length) return h("div.due.none", h("b", t(withoutMoney(result))));
  return moves.map(({ verb, amount, jackpot }) =>
    h(
      `div.due.${verb}`,
      { "--length": amount.length, class: { second: moves.length > 1 } },
      h("span", t(verb), jackpot && h("small", t("jackpot"))),
      h("b", amount),
    ),
  );
}

export function breakdown(result) {
  const lines = [
    ...(stakesOnFelt(result) ? betLines(result) : resultLines(result)),
    result.may_cap && [t("may_cap")],
    result.returns_jackpot_bet && [t("jackpot_back")],
    result.prize_status === "open" && [t("jackpot"), t("pay_later")],
    result.prize_status === "rejected" && [t("jackpot"), t("prize.rejected")],
    toCents(result.envy) > 0 && [t("envy"), money(result.envy)],
  ];
  return h(
    "ul.breakdown",
    lines.filter(Boolean).map(([what, amount]) => h("li", h("span", what), h("b", amount))),
  );
}

function resultLines(result) {
  const { due, outcome, raise_odds, capped, prize, prize_status } = result;
  const odds = outcome === "win" ? ` ${raise_odds}:1` : "";
  const label = (what) => (due.correction ? t("in_all", { what }) : what);
  const total = capped ? `${t("capped")} ${net(result)}` : net(result);
  return [
    due.correction && [t("difference")],
    outcome !== "void" && [label(t(`outcome.${outcome}`) + odds), total],
    prize_status === "won" && [label(t("jackpot")), money(prize)],
  ];
}

function betLines({ outcome, ante, net: total, raise_odds, capped }) {
  if (outcome === "void") return [[t("bets_back")]];
  const times = (count) => (ante === null ? antes(count) : money(fromCents(count * toCents(ante))));
  const stake = (name, count) => (ante === null ? t(name) : `${t(name)} ${times(count)}`);
  const [anteBet, raiseBet] = [stake("ante", 1), stake("raise", 2)];
  const anteWins = [`${anteBet} · 1:1`, times(1)];
  switch (outcome) {
    case "win": {
      const won = capped ? money(fromCents(toCents(total) - toCents(ante))) : times(2 * raise_odds);
      return [anteWins, [`${raiseBet} · ${raise_odds}:1`, capped ? `${t("capped")} ${won}` : won]];
    }
    case "no_qualify":
      return [anteWins, [raiseBet, t("returned")]];
    case "push":
      return [[t("bets_back")]];
    case "lose":
      return [
        [t("ante"), times(1)],
        [t("raise"), times(2)],
      ];
    default:
      return [[t("ante"), times(1)], [t("raise_back")]];
  }
}

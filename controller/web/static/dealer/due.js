// A seat's order in words. Every figure is the table's: nothing is worked out here.

import { h } from "../shared/dom.js";
import { antes, isZero, money, net, unsigned } from "../shared/money.js";
import { t } from "../shared/language.js";

const MOST_TO_UNDO = 3; // any more would not fit

/** A move as one part in antes and one in money, where it has them. */
export const parts = ({ bet, amount, antes: count }) =>
  [
    count !== 0 && { bet, pays: count > 0, size: antes(Math.abs(count)) },
    !isZero(amount) && { bet, pays: !amount.startsWith("-"), size: money(unsigned(amount)) },
  ].filter(Boolean);

/** A part that puts chips back, in a few words. */
export const backOrder = ({ bet, pays, size }) =>
  h(
    `b.${pays ? "pay" : "take"}`,
    `${bet === "ante" ? "" : `${t(bet)}: `}${t(pays ? "give_back" : "take_back")} ${size}`,
  );

/** Once a seat has been settled, its stakes are gone, and only differences are left to move. */
const stakesOnFelt = ({ order }) => order.stage === "first";

function withoutMoney(result) {
  if (result.order.stage === "done") return "done";
  return result.outcome === "void" && stakesOnFelt(result) ? "return_bets" : "nothing";
}

export function instruction(result) {
  const due = result.order.due.moves.flatMap(parts);
  if (!due.length) return h("div.due.none", h("b", t(withoutMoney(result))));
  return due.map(({ bet, pays, size }) =>
    h(
      `div.due.${pays ? "pay" : "take"}`,
      { "--length": size.length, "--count": due.length },
      h("span", t(pays ? "pay" : "take"), bet !== "ante" && h("small", t(bet))),
      h("b", size),
    ),
  );
}

/** An order was on show and never confirmed, so chips may already have moved. */
export function doubt({ order: { due, undo } }) {
  if (!undo.length) return null;
  return h("div.unsure", h("p", h("strong", t("maybe_paid")), " ", advice(due, undo)));
}

function advice(due, undo) {
  const chips = ({ moves, returns }) => JSON.stringify([moves, returns]);
  const earlier = undo.filter(({ moves, returns }) => moves.length || returns.length);
  if (earlier.every((each) => chips(each) === chips(due))) return t("not_twice");
  if (earlier.length > MOST_TO_UNDO) return t("undo_all");
  const option = (each, index) => h("span.option", index > 0 && `${t("or")} `, reversal(each));
  return [t("undo_first"), earlier.map(option)];
}

const reversal = ({ moves, returns }) => [
  moves.flatMap(parts).map((part) => backOrder({ ...part, pays: !part.pays })),
  returns.map((bet) => h("b.take", t(`take_back_bet.${bet}`))),
];

export function breakdown(result) {
  const lines = [
    ...(stakesOnFelt(result) ? betLines(result) : resultLines(result)),
    result.may_cap && [t("may_cap")],
    ...result.order.due.returns.map((bet) => [t(`return_bet.${bet}`)]),
    ...result.awards.map((award) => awardLine(award, result)),
  ];
  return h(
    "ul.breakdown",
    lines.filter(Boolean).map(([what, amount]) => h("li", h("span", what), h("b", amount))),
  );
}

const inAll = (what, { order }) => (order.stage === "correction" ? t("in_all", { what }) : what);
const cappedIf = (capped, text) => (capped ? `${t("capped")} ${text}` : text);

function awardLine({ bet, source, amount, status }, result) {
  if (status === null) return [t(source), money(amount)];
  if (status === "open") return [t(bet), t("pay_later")];
  if (status === "rejected") return [t(bet), t("prize.rejected")];
  return !stakesOnFelt(result) && [inAll(t(bet), result), money(amount)];
}

function resultLines(result) {
  const { order, outcome, raise_odds, capped } = result;
  const what = t(`outcome.${outcome}`) + (outcome === "win" ? ` ${raise_odds}:1` : "");
  return [
    order.stage === "correction" && [t("difference")],
    outcome !== "void" && [inAll(what, result), cappedIf(capped, net(result))],
  ];
}

function betLines({ outcome, lines }) {
  if (lines.every(({ fate }) => fate === "returned")) return [[t("bets_back")]];
  return [...lines.map(betLine), outcome === "fold" && [t("raise_back")]];
}

function betLine({ spot, fate, stake, odds, net: amount, net_antes, capped }) {
  const size = amount === null ? antes(Math.abs(net_antes)) : money(unsigned(amount));
  if (fate === "lost") return [t(spot), size];
  const bet = stake === null ? t(spot) : `${t(spot)} ${money(stake)}`;
  return fate === "wins" ? [`${bet} · ${odds}:1`, cappedIf(capped, size)] : [bet, t("returned")];
}

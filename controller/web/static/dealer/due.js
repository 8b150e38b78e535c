// A seat's order in words. Every figure and every step is the table's.

import { card } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { antes, inStakes, isZero, money, net, oddsText, unsigned } from "../shared/money.js";
import { t } from "../shared/language.js";
import { feltLines, isMainLine, meterName } from "../shared/view.js";

// Any more would not fit.
const MOST_TO_UNDO = 3;
const MOST_LINES_TO_UNDO = 4;

/** A move as one part in the bet's own stakes and one in money, where it has them. */
export const parts = ({ bet, amount, antes: count }) =>
  [
    count !== 0 && { bet, pays: count > 0, size: inStakes(bet, Math.abs(count)) },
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
  if (result.outcome === "manual") return "by_hand";
  return result.order.steps.includes("return_bets") ? "return_bets" : "nothing";
}

export function instruction(result) {
  const due = result.order.due.moves.flatMap(parts);
  if (!due.length) return h("div.due.none", h("b", t(withoutMoney(result))));
  // One size for all, or the largest sum would have the smallest type.
  const longest = Math.max(...due.map(({ size }) => size.length));
  return due.map(({ bet, pays, size }) =>
    h(
      `div.due.${pays ? "pay" : "take"}`,
      { "--length": longest, "--count": due.length },
      h("span", t(pays ? "pay" : "take"), bet !== "ante" && h("small", t(bet))),
      h("b", size),
    ),
  );
}

export const maybePaid = (advice) => h("p.unsure", h("strong", t("maybe_paid")), " ", advice);

/** An order was on show and never confirmed, so chips may already have moved. */
export const doubt = ({ order: { due, undo, undo_first } }) =>
  undo.length > 0 && maybePaid(advice(due, undo_first));

function advice(due, earlier) {
  if (!earlier.length) return t("not_twice");
  const options = earlier.map((each) => reversal(each, due));
  const lines = options.reduce((sum, orders) => sum + Math.ceil(orders.length / 2), 0);
  if (options.length > MOST_TO_UNDO || lines > MOST_LINES_TO_UNDO) return t("undo_all");
  const option = (orders, index) => h("span.option", index > 0 && `${t("or")} `, orders);
  return [t("undo_first"), options.map(option)];
}

/** A bet on which both orders say the same is neither undone nor settled again. */
function reversal(earlier, due) {
  const on = (bet, { moves, returns }) =>
    JSON.stringify([moves.filter((move) => move.bet === bet), returns.includes(bet)]);
  const isKept = (bet) => on(bet, earlier) === on(bet, due);
  const { moves, returns } = earlier;
  const bets = new Set([...moves.map(({ bet }) => bet), ...returns]);
  return [
    ...moves
      .filter(({ bet }) => !isKept(bet))
      .flatMap(parts)
      .map((part) => backOrder({ ...part, pays: !part.pays })),
    ...returns.filter((bet) => !isKept(bet)).map((bet) => h("b.take", t(`take_back_bet.${bet}`))),
    ...[...bets].filter(isKept).map((bet) => h("b.kept", t(`leave_settled.${bet}`))),
  ];
}

/** An amount that was carried over to new chips is marked, since nobody has entered it for them. */
export const marked = (text, bet, { assumed }) => (assumed.includes(bet) ? `${text}?` : text);

/** The stakes that an order rests on, to compare with the felt, and how each side bet came out. */
export function basis(result, { felt_bets }, upCard) {
  const note = (line) => feltNote(line, result, felt_bets[line.bet]?.uses_up_card && upCard);
  const notes = result.outcome !== "void" && feltLines(result).map(note);
  return h("div.basis", result.outcome !== "manual" && h("p", mainStakes(result)), notes);
}

function mainStakes(result) {
  if (result.ante === null) return t("ante_unknown");
  const stated = ({ bet, stake }) => marked(`${t(bet)} ${money(stake)}`, "ante", result);
  return result.lines.filter(isMainLine).map(stated).join(" · ");
}

function feltNote({ bet, stake, hand, odds, status }, result, upCard) {
  const amount = stake ? marked(money(stake), bet, result) : t("unknown_amount");
  const fate = odds ? `${t(hand)} · ${odds}:1` : t(status === "lost" ? "outcome.lose" : "by_hand");
  return h("p.felt-bet", odds > 0 && upCard && card(upCard), `${t(bet)} ${amount} · ${fate}`);
}

/** Then a prize is called by its meter's name. */
export const hasSeveralMeters = ({ jackpot }) => Object.keys(jackpot.levels).length > 0;

export function breakdown(result, game) {
  const lines = [
    ...result.order.steps.map((step) => [t(`step.${step}`)]),
    ...mainLines(result),
    result.may_cap && [t("may_cap")],
    ...result.order.due.returns.map((bet) => [t(`return_bet.${bet}`)]),
    ...result.awards.map((award) => awardLine(award, result, hasSeveralMeters(game))),
  ].filter(Boolean);
  return h(
    "ul.breakdown",
    { "--lines": lines.length },
    lines.map(([what, amount]) => h("li", h("span", what), h("b", amount))),
  );
}

const inAll = (what, { order }) => (order.stage === "correction" ? t("in_all", { what }) : what);
const cappedIf = (capped, text) => (capped ? `${t("capped")} ${text}` : text);

function awardLine({ bet, source, amount, status }, result, isNamed) {
  if (status === null) return [t(source), money(amount)];
  const what = isNamed ? meterName(source) : t(bet);
  if (status === "open") return [what, t("pay_later")];
  if (status === "rejected") return [what, t("prize.rejected")];
  const isTheOrder = stakesOnFelt(result) && !isNamed && result.awards.length === 1;
  return !isTheOrder && [inAll(what, result), money(amount)];
}

/** How the sum on the ante and raise comes about. */
function mainLines(result) {
  const { order, outcome, raise_odds, capped, lines } = result;
  const difference = order.stage === "correction" && [t("difference")];
  if (outcome === "void") return [difference];
  if (outcome === "manual") return [difference, [t("main_by_hand")]];
  if (!stakesOnFelt(result)) {
    const what = t(`outcome.${outcome}`) + (outcome === "win" ? ` ${oddsText(raise_odds)}` : "");
    return [difference, [inAll(what, result), cappedIf(capped, net(result))]];
  }
  const wasTaken = outcome !== "push" && !order.due.moves.some(isMainLine); // when it folded
  return wasTaken ? [] : lines.filter(isMainLine).map(betLine);
}

function betLine({ bet, status, stake, odds, net: amount, net_units, capped }) {
  const size = amount === null ? antes(Math.abs(net_units)) : money(unsigned(amount));
  if (status === "lost") return [t(bet), size];
  const what = stake === null ? t(bet) : `${t(bet)} ${money(stake)}`;
  return odds ? [`${what} · ${oddsText(odds)}`, cappedIf(capped, size)] : [what, t("returned")];
}

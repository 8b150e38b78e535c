// From REVEAL on: the dealer's hand, a payment that waits, each seat's order, and the last round.

import { hand } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { money, net, short, winnings } from "../shared/money.js";
import {
  betMark,
  feltLines,
  hasJackpotBet,
  isPayout,
  meterName,
  shownResult,
  standingPrizes,
} from "../shared/view.js";
import {
  basis,
  breakdown,
  doubt,
  hasSeveralMeters,
  instruction,
  marked,
  maybePaid,
} from "./due.js";
import { step } from "./step.js";

const handName = ({ hand, outcome }) => t(hand ?? `outcome.${outcome}`);
const dealerTitle = ({ hand }) => hand && `${t("dealer")} · ${t(hand)}`;
const seatTitle = (seat, result) => `${t("seat", { seat })} · ${handName(result)}`;

const split = ({ title, aside, cards, notes }, beside) =>
  h(
    "section.stage",
    h("div.cards", h("h2", title, h("small", aside)), hand(cards), notes),
    h("div.beside", beside),
  );

export function showdown(view, actions) {
  const { dealer, showing, payment, manual, game, dealer_only, paying_later } = view;
  const result = shownResult(view);
  const shown = payment
    ? waitingPayment(view, result, actions)
    : result
      ? settlement(showing, result, dealer, game, dealer_only.kept_hands[showing])
      : beforeTheSeats(view);
  shown.classList.add("to-confirm");
  // A round that has come back for its prize has no felt left to ask about.
  const asks = result ? result.order.stage !== "done" : !manual;
  shown.classList.toggle("asks", asks && !paying_later);
  return shown;
}

function beforeTheSeats(view) {
  if (view.paying_later) return step(t("prize_is_due", { round: view.round }));
  if (view.manual) return byHand(view);
  return view.antes_to_pay.length ? antesToPay(view) : dealersHand(view);
}

const dealersHand = ({ dealer }) =>
  split({ title: dealerTitle(dealer), cards: dealer.cards }, [
    h("p.verdict", t(dealer.qualifies ? "qualifies" : "does_not_qualify")),
    h("h1", t("are_five")),
  ]);

/** The dealer does not qualify. Each ante to pay stands under its seat, and all in one size. */
function antesToPay({ dealer, seats, antes_to_pay }) {
  const listed = seats.filter(({ seat }) => antes_to_pay.includes(seat));
  const isInDoubt = ({ result }) => result.order.undo.length > 0;
  const sum = ({ result }) => (result.ante ? marked(short(result.ante), "ante", result) : "1:1");
  const order = (seat) =>
    h(
      "li.to-pay",
      { class: { doubted: isInDoubt(seat) } },
      h("span", t("seat", seat)),
      h("b", sum(seat)),
    );
  return h(
    "section.stage.antes",
    hand(dealer.cards),
    h("div", h("p.verdict", t("does_not_qualify")), h("h1", t("pay_antes"))),
    h(
      "ul",
      { "--length": Math.max(...listed.map((seat) => sum(seat).length)) },
      seats.map((seat) => (listed.includes(seat) ? order(seat) : h("li"))),
    ),
    listed.some(isInDoubt) && maybePaid(t("not_paid_twice")),
  );
}

const byHand = ({ seats, by_hand_in_doubt }) =>
  step(t("settle_by_hand"), {
    notes: [
      by_hand_in_doubt && maybePaid(t("only_unsettled")),
      seats.some(hasJackpotBet) && h("p", t("jackpot_hand")),
    ],
  });

/** `kept` is a folded hand that a side bet rests on, which only the dealer may see. */
function settlement(seat, result, dealer, game, kept) {
  const cards = kept ?? result.cards;
  return split(
    {
      title: seatTitle(seat, result),
      aside: cards.length > 0 && dealerTitle(dealer),
      cards,
      notes: [basis(result, game, dealer.cards[game.rules.up_card - 1]), doubt(result)],
    },
    [instruction(result), breakdown(result, game)],
  );
}

/** Confirming it approves all that the seat wins, so both hands and the total are on show. */
function waitingPayment(view, result, actions) {
  const { payment, dealer, dealer_only, actions: offered, paying_later, round } = view;
  const { seat, source, amount, approvals } = payment;
  const isPrize = !isPayout(source);
  const total = winnings(payment.total, payment.in_stakes);
  const sum = !isPrize ? total : amount === null ? t("unpriced") : money(amount);
  const hasMore = isPrize && amount !== null && total !== sum;
  const row = (title, cards) => cards.length > 0 && [h("h2", title), hand(cards)];
  const cards = dealer_only.kept_hands[seat] ?? result.cards;
  return h(
    "section.stage.payment",
    h(
      "div.cards",
      h(
        "div.hands",
        row(seatTitle(seat, result), cards) || h("h2", t("seat", { seat })),
        row(dealerTitle(dealer), dealer_only.five),
      ),
      basis(result, view.game),
    ),
    h(
      "div.beside",
      h(
        "div.due.pending",
        { "--length": sum.length },
        h(
          "span",
          t(isPrize ? "prize" : "winnings"),
          isPrize && hasSeveralMeters(view.game) && h("small", meterName(source)),
        ),
        h("b", sum),
      ),
      isPrize && !payment.hand && h("p", t("drawn")),
      hasMore && h("p.total", t("wins_in_all", { amount: total })),
      result.order.undo.length > 0 && !paying_later
        ? maybePaid(t("move_nothing_yet"))
        : h("p.gold", paying_later ? t("prize_is_due", { round }) : t("do_match")),
      offered.includes("approve_alone") &&
        h(
          "div.approvers",
          h("p", t("approvals", { count: approvals })),
          h("button", { onclick: () => actions.form("approve_alone") }, t("action.approve_alone")),
        ),
    ),
  );
}

/** The last round, page for page with the 20x4 display: the dealer, then the seats downward. */
export function review({ last: { number: round, dealer, seats, manual }, review: page, game }) {
  const results = Object.entries(seats).reverse();
  if (results[page - 1]) return settlement(...results[page - 1], dealer, game);
  const line = ([seat, result]) => {
    const won = standingPrizes(result).flatMap(({ amount }) => amount ?? []);
    return h(
      "li",
      h("span", `${seat} · ${handName(result)}`),
      feltLines(result).map(({ bet, odds }) => odds > 0 && h("span.gold", betMark(bet))),
      won.length > 0 && h("span.gold", "JP", won.length === 1 && ` ${short(won[0])}`),
      result.outcome !== "manual" && h("b", net(result)),
    );
  };
  const heading = manual
    ? { title: t("outcome.manual"), cards: [] }
    : { title: dealerTitle(dealer), cards: dealer.cards };
  return split(
    { ...heading, aside: t("round", { round }) },
    h("ul.breakdown.review", results.map(line)),
  );
}

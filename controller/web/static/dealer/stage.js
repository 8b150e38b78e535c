// The middle of the console: whatever the dealer needs for the next step.

import { card, hand } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { lcd } from "../shared/lcd.js";
import { money, net } from "../shared/money.js";
import { breakdown, briefly, instruction } from "./due.js";
import { t } from "../shared/language.js";

export function stage(view) {
  const holding = view.alarms.filter((alarm) => alarm.holds);
  if (view.menu) return h("section.stage.centred", lcd(view.menu.lines));
  if (holding.length)
    return h(
      "section.stage.centred.alarm",
      { role: "alert" },
      holding.slice(0, 2).map(alarm),
      view.phase === "dealing" && holding.length === 1 && cardCount(view),
    );
  if (view.state === "betting")
    return view.review !== null && view.last ? review(view.last, view.review) : betting(view);
  if (view.state === "dealing") return dealing(view);
  if (view.state === "deciding") return deciding(view);
  if (view.dealer && (view.state === "verifying" || view.state === "settling"))
    return showdown(view);
  return h(
    "section.stage.centred",
    h("h1", t(`state.${view.state}`)),
    view.phase === "dealing" && cardCount(view),
  );
}

const alarm = ({ title, remedy }) => h("div", h("h1", `⚠ ${title}`), h("p", remedy));

function betting({ seats, open_prizes }) {
  const antes = seats.filter(({ covered }) => covered.includes("ante")).length;
  const bets = seats.filter(({ jackpot }) => jackpot).length;
  return h(
    "section.stage.centred",
    h("h1", t("state.betting")),
    h("p", t("in_play", { antes, bets })),
    open_prizes.slice(0, 2).map(({ round, seat, hand, amount }) => {
      const priced = amount === null ? t("unpriced") : money(amount);
      return h("p.gold", t("open_prize", { round, seat, hand: t(hand), amount: priced }));
    }),
  );
}

const cardCount = ({ cards_drawn: drawn, cards_needed: needed }) =>
  h("p", t("cards_drawn", { drawn, needed }));

function dealing(view) {
  const seat = view.next_card;
  const to = seat > 0 ? t("seat", { seat }) : t(seat === 0 ? "dealer" : "burn");
  return h(
    "section.stage.centred",
    h("h1", t("card_to", { hand: to })),
    h(
      "div.progress",
      range(view.cards_needed).map((index) => h("i", { class: { on: index < view.cards_drawn } })),
    ),
    cardCount(view),
  );
}

const deciding = ({ up_card }) =>
  h(
    "section.stage.up-card",
    card(up_card),
    h("div", h("h1", t("up_card")), h("p", t("check_felt"))),
  );

const handName = ({ hand, outcome }) => t(hand ?? `outcome.${outcome}`);
const verdict = ({ qualifies }) => t(qualifies ? "qualifies" : "does_not_qualify");

const dealerTitle = ({ hand }) => `${t("dealer")} · ${t(hand)}`;

const split = ({ title, aside, cards, warning }, beside) =>
  h(
    "section.stage",
    h("div.cards", h("h2", title, h("small", aside)), hand(cards), warning),
    h("div.beside", beside),
  );

function showdown({ dealer, seats, showing, state }) {
  const result = seats.find(({ seat }) => seat === showing)?.result;
  if (!result)
    return split({ title: dealerTitle(dealer), cards: dealer.cards }, h("h1", verdict(dealer)));
  return seatScreen(showing, result, dealer, state === "verifying" ? prize : settlement);
}

function seatScreen(seat, result, dealer, beside) {
  const title = `${t("seat", { seat })} · ${handName(result)}`;
  return split(
    { title, aside: dealerTitle(dealer), cards: result.cards, warning: undoFirst(result) },
    beside(result),
  );
}

const settlement = (result) => [instruction(result), breakdown(result)];

/** The result changed while this seat was on the screen, so chips may already have moved. */
function undoFirst({ unsure }) {
  const moves = unsure ? briefly(unsure, -1) : [];
  return moves.length > 0 && h("p.unsure", t("undo_first"), moves);
}

function prize({ prize, prize_status }) {
  const amount = prize === null ? t("unpriced") : money(prize);
  return [
    h("div.due.pending", { "--length": amount.length }, h("span", t("prize")), h("b", amount)),
    h("p.gold", t(`prize.${prize_status}`)),
  ];
}

/** The last round, page for page with the 20x4 display: the dealer, then the seats downward. */
function review({ number: round, dealer, seats }, page) {
  const results = Object.entries(seats).reverse();
  if (!dealer) return voided(round, results);
  if (results[page - 1]) return seatScreen(...results[page - 1], dealer, settlement);
  const line = ([seat, result]) =>
    h(
      "li",
      h("span", `${seat} · ${handName(result)}`),
      Number(result.prize) > 0 && h("span.gold", `JP ${money(result.prize, { short: true })}`),
      h("b", net(result)),
    );
  return split(
    { title: dealerTitle(dealer), aside: t("round", { round }), cards: dealer.cards },
    h("ul.breakdown.review", results.map(line)),
  );
}

function voided(round, results) {
  const jackpots = results.filter(([, result]) => result.returns_jackpot_bet).map(([seat]) => seat);
  const line = (label, moves) => moves.length > 0 && h("li", h("span", label), moves);
  const reversals = results
    .flatMap(([seat, { due, unsure }]) => [
      line(t("seat", { seat }), briefly(due)),
      unsure && line(t("if_settled", { seat }), briefly(unsure, -1)),
    ])
    .filter(Boolean);
  return h(
    "section.stage.void",
    h(
      "div",
      h("h1", t("round_void", { round })),
      h("p", t("return_stakes")),
      jackpots.length > 0 && h("p", t("jackpots_back", { seats: jackpots.sort().join(", ") })),
    ),
    reversals.length > 0 && h("ul.breakdown.review", { "--rows": reversals.length }, reversals),
  );
}

// The middle of the console: whatever the dealer needs for the next step.

import { card, hand } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { lcd } from "../shared/lcd.js";
import { money, net } from "../shared/money.js";
import { deckCheck, lampTest } from "./checks.js";
import { breakdown, doubt, instruction } from "./due.js";
import { putBack, showsList } from "./put-back.js";
import { t } from "../shared/language.js";
import { hasJackpotBet, prizeOf, standingPrize } from "../shared/view.js";

/** `onCommand(command, said)` is for the screens that have a button of their own. */
export function stage(view, onCommand) {
  const holding = view.alarms.filter((alarm) => alarm.holds);
  if (view.deck_check) return deckCheck(view, onCommand);
  if (view.lamp_test) return lampTest(view, onCommand);
  if (view.menu) return h("section.stage.centred", lcd(view.menu.lines));
  if (holding.length)
    return h(
      "section.stage.centred.alarm",
      { role: "alert" },
      holding.slice(0, 2).map(alarm),
      view.phase === "dealing" && holding.length === 1 && cardCount(view),
    );
  if (showsList(view)) return putBack(view, onCommand);
  if (view.state === "betting")
    return view.review !== null && view.last ? review(view.last, view.review) : betting(view);
  if (view.state === "dealing") return dealing(view);
  if (view.state === "deciding") return deciding(view);
  if (view.dealer && (view.state === "verifying" || view.state === "settling"))
    return showdown(view);
  if (view.amending)
    return h(
      "section.stage.centred",
      h("h1", t("amending_round", { round: view.round })),
      h("p", t("how_to_amend")),
    );
  return h(
    "section.stage.centred",
    h("h1", t(`state.${view.state}`)),
    view.phase === "dealing" && cardCount(view),
  );
}

const alarm = ({ title, remedy }) => h("div", h("h1", `⚠ ${title}`), h("p", remedy));

function betting({ seats, open_prizes }) {
  const antes = seats.filter(({ covered }) => covered.includes("ante")).length;
  const bets = seats.filter(hasJackpotBet).length;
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
    { title, aside: dealerTitle(dealer), cards: result.cards, warning: doubt(result) },
    beside(result),
  );
}

const settlement = (result) => [instruction(result), breakdown(result)];

function prize(result) {
  const { amount: prize, status } = prizeOf(result);
  const amount = prize === null ? t("unpriced") : money(prize);
  return [
    h("div.due.pending", { "--length": amount.length }, h("span", t("prize")), h("b", amount)),
    h("p.gold", t(`prize.${status}`)),
  ];
}

/** The last round, page for page with the 20x4 display: the dealer, then the seats downward. */
function review({ number: round, dealer, seats }, page) {
  const results = Object.entries(seats).reverse();
  if (results[page - 1]) return seatScreen(...results[page - 1], dealer, settlement);
  const line = ([seat, result]) => {
    const won = standingPrize(result)?.amount;
    return h(
      "li",
      h("span", `${seat} · ${handName(result)}`),
      won && h("span.gold", `JP ${money(won, { short: true })}`),
      h("b", net(result)),
    );
  };
  return split(
    { title: dealerTitle(dealer), aside: t("round", { round }), cards: dealer.cards },
    h("ul.breakdown.review", results.map(line)),
  );
}

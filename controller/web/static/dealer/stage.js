// The middle of the console: whatever the dealer needs for the next step.

import { card, hand } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { lcd } from "../shared/lcd.js";
import { money, net } from "../shared/money.js";
import { deckCheck, lampTest } from "./checks.js";
import { bonusNote, breakdown, doubt, instruction } from "./due.js";
import { putBack, showsList } from "./put-back.js";
import { t } from "../shared/language.js";
import { hasJackpotBet, meterName, sideBetsOf, standingPrizes } from "../shared/view.js";

/** `onCommand(command, said)` is for the screens that have a button of their own. */
export function stage(view, onCommand) {
  const holding = view.alarms.filter((alarm) => alarm.holds);
  if (view.deck_check) return deckCheck(view, onCommand);
  if (view.lamp_test) return lampTest(view, onCommand);
  if (view.menu) return h("section.stage.centred", lcd(view.menu.lines));
  if (holding.length)
    return h(
      "section.stage.centred.alarm.to-confirm",
      { role: "alert" },
      holding.slice(0, 2).map(alarm),
      view.phase === "dealing" && holding.length === 1 && cardCount(view),
    );
  if (showsList(view)) return putBack(view, onCommand);
  if (view.state === "betting")
    return view.review !== null && view.last ? review(view) : betting(view);
  if (view.state === "dealing") return dealing(view);
  if (view.state === "deciding") return deciding(view);
  if (view.dealer && (view.state === "verifying" || view.state === "settling"))
    return toConfirm(showdown(view));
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

/** NEXT, or the stage's own button, vouches for what such a stage says. */
function toConfirm(shown) {
  shown.classList.add("to-confirm");
  return shown;
}

const alarm = ({ title, remedy }) => h("div", h("h1", `⚠ ${title}`), h("p", remedy));

function betting({ seats, open_prizes, game, manual }) {
  const antes = seats.filter(({ covered }) => covered.includes("ante")).length;
  const bets = sideBetsOf(game).map((bet) => {
    const count = seats.filter(({ side_bets }) => side_bets.includes(bet)).length;
    return t(`bets_in_play.${bet}`, { count });
  });
  return h(
    "section.stage.centred",
    h("h1", t("state.betting")),
    h("p", [t("in_play", { count: antes }), ...bets].join(" · ")),
    manual && h("p.gold", t("no_shoe")),
    open_prizes.slice(0, 2).map(({ round, seat, hand, amount, source }) => {
      const what = hand ? t(hand) : meterName(source);
      const priced = amount === null ? t("unpriced") : money(amount);
      return h("p.gold", t("open_prize", { round, seat, hand: what, amount: priced }));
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

function deciding({ up_card, manual }) {
  if (manual) return h("section.stage.centred", h("h1", t("state.deciding")), h("p", t("no_shoe")));
  return h(
    "section.stage.up-card",
    card(up_card),
    h("div", h("h1", t("up_card")), h("p", t("check_felt"))),
  );
}

const handName = ({ hand, outcome }) => t(hand ?? `outcome.${outcome}`);
const verdict = ({ qualifies }) => t(qualifies ? "qualifies" : "does_not_qualify");

const dealerTitle = ({ hand }) => hand && `${t("dealer")} · ${t(hand)}`;

const split = ({ title, aside, cards, notes }, beside) =>
  h(
    "section.stage",
    h("div.cards", h("h2", title, h("small", aside)), hand(cards), notes),
    h("div.beside", beside),
  );

function showdown({ dealer, seats, showing, state, manual, game, approvals }) {
  const result = seats.find(({ seat }) => seat === showing)?.result;
  if (result && state === "verifying") return pendingPrize(showing, result, dealer, approvals);
  if (result) return settlement(showing, result, dealer, game);
  if (!manual)
    return split({ title: dealerTitle(dealer), cards: dealer.cards }, h("h1", verdict(dealer)));
  return h(
    "section.stage.centred",
    h("h1", t("settle_by_hand")),
    seats.some(hasJackpotBet) && h("p", t("jackpot_hand")),
  );
}

const seatHeading = (seat, result, dealer) => ({
  title: `${t("seat", { seat })} · ${handName(result)}`,
  aside: dealerTitle(dealer),
  cards: result.cards,
});

function settlement(seat, result, dealer, { rules }) {
  const notes = [bonusNote(result, dealer.cards[rules.up_card - 1]), doubt(result)];
  return split({ ...seatHeading(seat, result, dealer), notes }, [
    instruction(result),
    breakdown(result),
  ]);
}

/** The prize that the supervisor is being asked to confirm. */
function pendingPrize(seat, result, dealer, approvals) {
  const prize = result.awards.find(({ status }) => status === "pending");
  const amount = prize.amount === null ? t("unpriced") : money(prize.amount);
  const level = meterName(prize.source);
  const heading = prize.drawn
    ? { title: `${t("seat", { seat })} · ${level}`, cards: [] }
    : seatHeading(seat, result, dealer);
  return split({ ...heading, notes: [prize.drawn && h("p", t("drawn")), doubt(result)] }, [
    h(
      "div.due.pending",
      { "--length": amount.length },
      h("span", t("prize"), prize.source !== "main" && h("small", level)),
      h("b", amount),
    ),
    h(
      "p.gold",
      t(approvals === null ? "prize.pending" : approvals ? "second_approver" : "two_approvers"),
    ),
  ]);
}

/** The last round, page for page with the 20x4 display: the dealer, then the seats downward. */
function review({ last: { number: round, dealer, seats, manual }, review: page, game }) {
  const results = Object.entries(seats).reverse();
  if (results[page - 1]) return settlement(...results[page - 1], dealer, game);
  const line = ([seat, result]) => {
    const won = standingPrizes(result).flatMap(({ amount }) => amount ?? []);
    return h(
      "li",
      h("span", `${seat} · ${handName(result)}`),
      result.side_results.bonus?.net_stakes > 0 && h("span.gold", "5+1"),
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

const short = (amount) => money(amount, { short: true });

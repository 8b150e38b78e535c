// While betting, the middle of the console is a tray of the house's chips.

import { Refused } from "../shared/api.js";
import { chip } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { fromCents, money, short, toCents } from "../shared/money.js";
import { limitsOf, meterName, sideBetsOf } from "../shared/view.js";
import { enterableBets } from "./ante.js";
import { entry, lostSeats, pickAll, pickBet, setAmount, switchKeys } from "./entry.js";
import { amountKeys, typedCents } from "./keypads.js";
import { seatList } from "./seats.js";
import { promptOf } from "./sentences.js";
import { headline, step } from "./step.js";

const MOST_NOTES = 2;

/** `tap(act)` makes a button's handler. */
export function tray(view, { tap }) {
  const bets = enterableBets(view.game);
  if (!bets.length) return { shown: step(promptOf(view), { notes: notes(view) }), prompt: "" };
  const { seats, bet, digits, isAll } = entry(view);
  const toggle = (label, isOn, act) =>
    h("button", { "aria-pressed": isOn, onclick: tap(act) }, label);
  const enter = (amount) =>
    tap(() => {
      const soFar = entry(view);
      if (!soFar.seats.length) throw new Refused("seat_first");
      return setAmount(...amount(soFar), view).then(() => null);
    });
  const shown = h(
    "section.stage.tray",
    h(
      "header",
      seats.length ? amountSoFar(view) : headline(nextToDo(view)),
      bets.length > 1 &&
        h(
          "div.bets",
          bets.map((each) => toggle(t(each), each === bet, () => pickBet(each, view))),
        ),
    ),
    toggle(t("all_seats"), isAll, () => pickAll(view)),
    digits === null ? chips(view, enter) : keys(digits, enter),
    h(
      "div.tools",
      h("button", { onclick: enter(({ digits }) => [0, digits && ""]) }, t("clear")),
      // Where the house names its chips, they make every amount that it takes.
      !view.game.rules.chips.length && toggle(t("type_it"), digits !== null, switchKeys),
    ),
    h("footer", seats.length ? cautions(view) : notes(view)),
  );
  return { shown, prompt: seats.length ? undefined : t(hint(view)) };
}

function chips(view, enter) {
  const most = toCents(limitsOf(entry(view).bet, view.game)[1]);
  const button = (value) =>
    h(
      "button",
      {
        "aria-label": money(value),
        disabled: toCents(value) > most,
        onclick: enter(({ cents }) => [cents + toCents(value), null]),
      },
      chip(value),
    );
  return h("div.chips", { "--count": view.chips.length }, view.chips.map(button));
}

const keys = (digits, enter) =>
  h(
    "div.keys",
    amountKeys(digits, (text) => enter(() => [typedCents(text), text])),
  );

/** An ante with no amount comes before DEAL, though the table would deal without it. */
function nextToDo(view) {
  const [lost] = lostSeats(view);
  if (lost) return t("enter_ante_of", { seat: lost });
  const unset = view.seats.find(({ covered, ante }) => covered.includes("ante") && ante === null);
  const comesFirst = unset && view.prompt_key === "lcd.press_deal";
  return comesFirst ? t("enter_ante_of", unset) : promptOf(view);
}

const hasAssumedStake = ({ assumed, covered }) => assumed.some((bet) => covered.includes(bet));
const hint = ({ seats }) => (seats.some(hasAssumedStake) ? "check_assumed" : "how_to_enter");

function amountSoFar(view) {
  const { seats, bet, cents, digits } = entry(view);
  const asked = t(digits === null ? "tap_the_chips" : "type_the_amount");
  return h(
    "div",
    h("h2", t(`for_next_round.${bet}`, { seats: seatList(seats) })),
    h("h1", cents ? money(fromCents(cents)) : asked),
  );
}

function cautions(view) {
  const { seats, bet } = entry(view);
  const [min, max] = limitsOf(bet, view.game).map(short);
  const isOutside = (each) => seats.includes(each.seat) && each.outside_limits.includes(bet);
  // A seat that has just been settled may be tapped with that round in mind.
  const hasPlayed = seats.some((seat) => view.last?.seats[seat]);
  return [
    h("p", { class: { bad: view.seats.some(isOutside) } }, t("limits_are", { min, max })),
    hasPlayed && h("p.note", t("amend_instead", { round: view.last.number })),
  ];
}

/** The counts give way to anything more pressing, since the seats show them too. */
function notes({ seats, open_prizes, game, manual }) {
  const antes = seats.filter(({ covered }) => covered.includes("ante")).length;
  const bets = sideBetsOf(game).map((bet) => {
    const count = seats.filter(({ side_bets }) => side_bets.includes(bet)).length;
    return t(`bets_in_play.${bet}`, { count });
  });
  const prizes = open_prizes.map(({ round, seat, hand, amount, source }) => {
    const what = hand ? t(hand) : meterName(source);
    const priced = amount === null ? t("unpriced") : money(amount);
    return h("p.gold", t("open_prize", { round, seat, hand: what, amount: priced }));
  });
  const counts = h("p", [t("in_play", { count: antes }), ...bets].join(" · "));
  const noShoe = manual ? [h("p.gold", t("no_shoe"))] : [];
  return [...noShoe, ...prizes, counts].slice(0, MOST_NOTES);
}

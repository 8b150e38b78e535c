// Where the table cannot know what is on the felt, it asks: about the count, and about a stake.

import { card, hand } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { money } from "../shared/money.js";
import { alarmName, seatOf, stakeOf } from "../shared/view.js";
import { step } from "./step.js";

const COUNT_ALARMS = ["extra_card", "check_deal"];

/** The question of the moment, with the alarm that it stands for, or null. */
export function question(view, actions) {
  const { alarms, count, mode } = view;
  const [first] = alarms;
  const asking = first && (first.holds || first.asks) ? first : null;
  const isOfStake = asking && !COUNT_ALARMS.includes(asking.name);
  if (isOfStake ? !asking.asks : !count || (count.asks === "later" && !asking)) return null;
  const shown = isOfStake
    ? stakeQuestion(asking, view)
    : COUNT_QUESTIONS[count.asks](view, asking && `⚠ ${alarmName(asking)}`, actions);
  shown.classList.toggle("asks", mode === "running" && Boolean(asking));
  return { alarm: asking, shown };
}

const frame = (picture, caption, asked, ...notes) =>
  step(asked, { kind: ".question.to-confirm", picture, caption, notes });

const COUNT_QUESTIONS = {
  up_card: (view, title, actions) =>
    frame(card(view.dealer_only.up_card), title, t("is_up_card"), ifNot("if_not", view, actions)),

  five: (view, title, actions) =>
    frame(hand(view.dealer_only.five), title, t("are_five"), ifNot("if_not", view, actions)),

  later: (view, title, actions) =>
    frame(null, title, t("say.lcd.leave_as_dealt"), ifNot("if_misdealt", view, actions)),

  count(view, title, actions) {
    const seen = t("cards_drawn", { drawn: view.cards_drawn, needed: view.cards_needed });
    const status = `${seen} · ${t("card_to", { hand: nextHand(view) })}`;
    return frame(null, status, t("count_the_cards"), ifNot("if_all_dealt", view, actions));
  },
};

const nextHand = ({ next_card: seat }) =>
  seat > 0 ? t("seat", { seat }) : t(seat === 0 ? "dealer" : "burn");

/** The rulings that could still save the round, and then the void. */
function ifNot(lead, { count }, actions) {
  const button = (name) => h("button", { onclick: () => actions.form(name) }, t(`action.${name}`));
  return [h("p", t(lead)), h("div.rulings", [...count.rulings, "void_round"].map(button))];
}

function stakeQuestion(alarm, view) {
  const seat = seatOf(view, alarm.seat);
  const bet = alarm.spot === "raise" ? "ante" : alarm.spot;
  const stake = stakeOf(seat, bet);
  const asked = stake ? t(`still.${alarm.spot}`, { amount: money(stake) }) : t("same_chips");
  return frame(
    null,
    `⚠ ${t("came_back", { seat: alarm.seat })}`,
    asked,
    seat.assumed.includes(bet) && h("p.gold", t("was_assumed")),
    h("p", t("if_changed")),
  );
}

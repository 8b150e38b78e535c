// The middle of the console: whatever the dealer needs for the next step.

import { card } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { lcd } from "../shared/lcd.js";
import { money } from "../shared/money.js";
import { meterName, sideBetsOf } from "../shared/view.js";
import { deckCheck, lampTest } from "./checks.js";
import { putBack, showsList } from "./put-back.js";
import { nextHand, question } from "./questions.js";
import { alarmTitle, remedyOf } from "./sentences.js";
import { review, showdown } from "./showdown.js";

/**
 * Gives what is `shown`, the `alarms` that it tells of, and any `prompt` in place of the table's.
 * What NEXT or the stage's own button vouches for has the class `to-confirm`, and has `asks` too if
 * NEXT means yes and HOLD no. `actions` are for the stages that have buttons of their own.
 */
export function stage(view, actions) {
  const [first] = view.alarms;
  if (view.deck_check) return { shown: deckCheck(view, actions.command), alarms: [], prompt: "" };
  if (view.lamp_test) return { shown: lampTest(view, actions.command), alarms: [], prompt: "" };
  if (view.menu) return { shown: menu(view.menu), alarms: [] };
  const asked = question(view, actions);
  if (asked) {
    const prompt = view.prompt_key === "lcd.next_resumes" ? t("held_for_answer") : undefined;
    return { shown: asked.shown, alarms: [asked.alarm], prompt };
  }
  if (first?.holds) return { shown: holdingAlarm(first, view), alarms: [first] };
  if (showsList(view)) return { ...putBack(view, actions), alarms: [] };
  return { shown: play(view, actions), alarms: [] };
}

function play(view, actions) {
  if (view.state === "betting")
    return view.review !== null && view.last ? review(view) : betting(view);
  if (view.state === "dealing") return dealing(view);
  if (view.state === "deciding") return deciding(view);
  if (view.dealer && (view.state === "verifying" || view.state === "settling"))
    return showdown(view, actions);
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

const menu = ({ lines, asks_pin }) =>
  h("section.stage.centred", asks_pin ? h("h1", t("dialling")) : lcd(lines));

const holdingAlarm = (alarm, view) =>
  h(
    "section.stage.centred.alarm.to-confirm",
    { role: "alert" },
    h("h1", `⚠ ${alarmTitle(alarm)}`),
    h("p", remedyOf(alarm)),
    alarm.copy_meter && h("p", t("copy_meter", { amount: money(alarm.copy_meter) })),
    view.phase === "dealing" && cardCount(view),
  );

const hasAssumedStake = ({ assumed, covered }) => assumed.some((bet) => covered.includes(bet));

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
    seats.some(hasAssumedStake) && h("p.gold", t("check_assumed")),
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
  return h(
    "section.stage.centred",
    h("h1", t("card_to", { hand: nextHand(view) })),
    h(
      "div.progress",
      range(view.cards_needed).map((index) => h("i", { class: { on: index < view.cards_drawn } })),
    ),
    cardCount(view),
  );
}

function deciding({ dealer_only: { up_card }, manual }) {
  if (manual) return h("section.stage.centred", h("h1", t("state.deciding")), h("p", t("no_shoe")));
  return h(
    "section.stage.up-card",
    card(up_card),
    h("div", h("h1", t("up_card")), h("p", t("check_felt"))),
  );
}

// The middle of the console: whatever the dealer needs for the next step.

import { card } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { money } from "../shared/money.js";
import { alarmName } from "../shared/view.js";
import { deckCheck, lampTest } from "./checks.js";
import { entry } from "./entry.js";
import { putBack, showsList } from "./put-back.js";
import { question } from "./questions.js";
import { promptOf, remedyOf } from "./sentences.js";
import { review, showdown } from "./showdown.js";
import { step } from "./step.js";
import { tray } from "./tray.js";

/**
 * Gives what is `shown`, any `alarm` that it tells of, and any `prompt` in place of the table's.
 * What NEXT or the stage's own button vouches for has the class `to-confirm`, and has `asks` too if
 * NEXT means yes and HOLD no. `actions` are for the stages that have buttons of their own.
 */
export function stage(view, actions) {
  const [alarm] = view.alarms;
  if (view.deck_check) return alone(deckCheck(view, actions.command));
  if (view.lamp_test) return alone(lampTest(view, actions.command));
  if (view.menu) return menu(view, actions);
  const asked = question(view, actions);
  if (asked) {
    const prompt = view.prompt_key === "lcd.next_resumes" ? t("held_for_answer") : undefined;
    return { ...asked, prompt };
  }
  if (alarm?.holds) return { shown: holdingAlarm(alarm, view), alarm };
  if (showsList(view)) return putBack(view, actions);
  return (PLAY[view.state] ?? paused)(view, actions);
}

/** For a stage that says all that the table's prompt would. */
const alone = (shown) => ({ shown, prompt: "" });

const afterReveal = (view, actions) =>
  view.dealer ? { shown: showdown(view, actions) } : paused(view);

const PLAY = {
  betting,
  dealing: (view) => alone(dealing(view)),
  deciding: (view) => warning(view, upCard(view)) ?? alone(deciding(view)),
  verifying: afterReveal,
  settling: afterReveal,
  closed: () => alone(step(t("how_to_open"), { caption: t("say.notice.is_closed") })),
};

function paused(view) {
  if (!view.amending) return alone(step(promptOf(view), { notes: cardCount(view) }));
  return alone(step(t("how_to_amend"), { caption: t("amending_round", { round: view.round }) }));
}

/** The 20x4 display's menu is worked on the table's own buttons. The console has its own. */
function menu(view, actions) {
  if (view.menu.asks_pin) return { shown: step(t("dialling")) };
  const choose = h("button.primary", { onclick: actions.menu }, t("choose_here"));
  return { shown: step(t("menu_is_open"), { notes: h("div.rulings", choose) }) };
}

const holdingAlarm = (alarm, view) =>
  step(remedyOf(alarm), {
    kind: ".alarm.to-confirm",
    caption: `⚠ ${alarmName(alarm)}`,
    notes: [
      alarm.copy_meter && h("p", t("copy_meter", { amount: money(alarm.copy_meter) })),
      cardCount(view),
    ],
  });

/** An alarm that leaves play running comes first all the same, unless it needs nothing yet. */
function warning({ alarms }, picture) {
  const alarm = alarms.find(({ name }) => name !== "unread_card");
  if (!alarm) return null;
  const caption = `⚠ ${alarmName(alarm)}`;
  return { shown: step(remedyOf(alarm), { kind: ".caution", caption, picture }), alarm };
}

/** A seat that is tapped brings the tray back over the last round or a warning. */
function betting(view, actions) {
  if (entry(view).seats.length) return tray(view, actions);
  if (view.review !== null && view.last) return { shown: review(view), prompt: t("reviewing") };
  return warning(view) ?? tray(view, actions);
}

const cardCount = ({ phase, cards_drawn: drawn, cards_needed: needed }) =>
  phase === "dealing" && h("p", t("cards_drawn", { drawn, needed }));

function dealing(view) {
  const { cards_drawn, cards_needed, to_sweep } = view;
  const slots = range(cards_needed).map((index) => h("i", { class: { on: index < cards_drawn } }));
  const notes = [h("div.progress", slots), cardCount(view)];
  return step(to_sweep.length ? t("say.lcd.sweep") : promptOf(view), { notes });
}

const upCard = ({ dealer_only, manual }) => !manual && card(dealer_only.up_card);

const deciding = (view) =>
  step(promptOf(view), {
    picture: upCard(view),
    notes: h("p", t(view.manual ? "no_shoe" : "check_felt")),
  });

// The dealer's touch screen.

import { Refused } from "../shared/api.js";
import { followTable, showCurtain } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { ignoreDoubleTaps } from "../shared/taps.js";
import { correctListedStake, enterAmount } from "./ante.js";
import { followAnswer, forgetAnswer, noteDone, noteRefusal } from "./answer.js";
import { forgetSupervisor, knownSupervisor, send } from "./commands.js";
import { Cancelled, closeIfAnswered, dismiss, followInDialog, isAsking } from "./dialog.js";
import { endEntry, followEntry, forgetLost, pickSeat, requireEntryStored } from "./entry.js";
import { message } from "./message.js";
import { showsList } from "./put-back.js";
import { readingTimer } from "./reading.js";
import { seats } from "./seats.js";
import { slipButton } from "./slip.js";
import { stage } from "./stage.js";
import { supervise } from "./supervisor.js";
import { t } from "../shared/language.js";
import { meterOf } from "../shared/view.js";

const BUTTONS = ["void", "hold", "back", "deal", "reveal", "next"];
/** The prompts that ask for each button, which is then gold. */
const ASKED_FOR = {
  deal: ["press_deal"],
  reveal: ["press_reveal"],
  next: ["key_next", "key_yes_or_no", "next_resumes", "collect_prize"],
};

const page = document.getElementById("page");
const hasReadStage = readingTimer(draw);
const hasReadNotice = readingTimer(draw);
let view = null;

/** Run a flow of dialogs and commands, and show what it did, or whatever stops it. */
async function attempt(flow) {
  forgetAnswer();
  try {
    const running = flow();
    draw(); // a tap on the tray shows at once, before the table has answered
    const said = await running;
    if (said) noteDone(`✓ ${said}`);
  } catch (error) {
    if (error instanceof Refused) noteRefusal(error);
    else if (!(error instanceof Cancelled)) throw error;
  } finally {
    closeIfAnswered();
  }
  draw();
}

/** A press that is done shows in the next view. */
async function press(button) {
  const { turn } = view;
  // If DEAL is refused for an amount that is too low, the next chip still adds to it.
  if (button === "deal") await requireEntryStored(view);
  else endEntry();
  if (button === "void" && view.key_on && !view.menu && view.actions.includes("void_round")) {
    return openMenu(({ name }) => name === "void_round");
  }
  if (view.payment?.approvals === 1) forgetSupervisor(); // the second must give a name of their own
  // Without a PIN, HOLD would not be refused: it would be taken as the dealer's.
  const opensMenu = button === "hold" && view.key_on && !view.menu;
  const asSupervisor = opensMenu || knownSupervisor() !== null;
  await send({ command: { action: "press", button }, turn }, { asSupervisor });
}

function openMenu(fits) {
  if (!view.key_on) throw new Refused("key_needed");
  return supervise(view, t("supervisor"), fits);
}

const openDealersMenu = () => supervise(view, t("dealer"), ({ needs_key }) => !needs_key);

function header() {
  const meter = meterOf(view);
  return h(
    "header",
    h("b", t("table", { id: view.table })),
    view.round !== null && h("span", t("round", { round: view.round })),
    h("span.state", t(view.amending ? "amending" : `state.${view.state}`)),
    h("span.meter", meter === null ? t("offline") : meter && money(meter)),
    h(
      "button.dealer",
      {
        disabled: !view.actions.includes("change_dealer"),
        onclick: () => attempt(openDealersMenu),
      },
      view.dealer_name || t("sign_on"),
    ),
    h(
      "button.supervisor",
      {
        class: { primary: view.key_on && view.actions.length > 0 },
        disabled: !view.actions.length,
        onclick: () => attempt(openMenu),
      },
      view.key_on ? `${t("supervisor")} · ${t("key_on")}` : t("supervisor"),
    ),
  );
}

function expectedButton(shown) {
  if (view.shows_put_back || view.menu || view.prompt_key === "lcd.pricing") return null;
  if (shown.matches(".caution")) return view.alarms[0].name === "early_card" && "next";
  if (view.showing !== null || shown.matches(".asks")) return "next";
  return BUTTONS.find((name) => ASKED_FOR[name]?.some((key) => view.prompt_key === `lcd.${key}`));
}

/** The buttons that would act on something that the dealer has not seen. */
function unsafeButtons(isUnread) {
  const isVoidUnread = !hasReadNotice(view.notice) && view.notice_phrase?.key.includes("void_again");
  if (view.menu && view.mode !== "checking") return BUTTONS.filter((name) => name !== "hold");
  // On the 20x4 display these two page through a void round's list, and NEXT confirms it.
  const paging = view.shows_put_back ? ["next", "back"] : [];
  return [...paging, isUnread && "next", isVoidUnread && "void"];
}

function buttons(shown, isUnread) {
  const unsafe = unsafeButtons(isUnread);
  const meanings = shown.matches(".asks") ? { next: t("yes"), hold: t("no") } : {};
  const button = (name) =>
    h(
      "button",
      {
        "aria-label": name.toUpperCase(),
        class: { primary: name === expectedButton(shown) },
        disabled: unsafe.includes(name),
        onclick: () => attempt(() => press(name)),
      },
      name.toUpperCase(),
      meanings[name] && h("small", meanings[name]),
    );
  return h("footer", BUTTONS.map(button));
}

const actions = {
  tap: (act) => () => attempt(act),
  command: (command, said) => attempt(() => send({ command, turn: view.turn }).then(() => said)),
  form: (wanted) => attempt(() => openMenu(({ name }) => name === wanted)),
  menu: () => attempt(view.mode === "menu" ? openMenu : openDealersMenu),
  stake: (line) => attempt(() => correctListedStake(line, view)),
};

function tapSeat(seat) {
  forgetLost([seat.seat]);
  return view.state === "betting" ? pickSeat(seat.seat) : enterAmount(seat, view);
}

function draw() {
  if (!view) return;
  followEntry(view);
  const isTall = view.mode === "checking" || (showsList(view) && !view.menu);
  const staged = stage(view, actions);
  const { shown } = staged;
  const isRead = hasReadStage(isAsking() ? null : shown.outerHTML);
  const isUnread = !isRead && shown.matches(".to-confirm, .caution");
  if (isUnread) shown.querySelector("button.primary")?.setAttribute("disabled", "");
  render(
    page,
    h(
      "main.console",
      { "data-state": view.state, class: { tall: isTall } },
      header(),
      seats(view, (seat) => attempt(() => tapSeat(seat))),
      shown,
      h("div.below", message(view, staged), slipButton(view)),
      buttons(shown, isUnread),
    ),
  );
}

ignoreDoubleTaps("button", ".key, .tray button, [data-state=betting] .seat");
showCurtain(page, "connecting");
followTable("/api/console/events", (latest, reason) => {
  view = latest;
  if (!view?.key_on) forgetSupervisor();
  if (!view) {
    hasReadStage(null);
    dismiss();
    return showCurtain(page, reason);
  }
  followAnswer(view);
  followInDialog(view);
  draw();
});

// The dealer's touch screen.

import { Refused } from "../shared/api.js";
import { followTable, showCurtain } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { ignoreDoubleTaps } from "../shared/taps.js";
import { enterAmount } from "./ante.js";
import { followAnswer, forgetAnswer, latestAnswer, noteDone, noteRefusal } from "./answer.js";
import { forgetSupervisor, knownSupervisor, send } from "./commands.js";
import { Cancelled, closeIfAnswered, dismiss, followInDialog } from "./dialog.js";
import { showsList } from "./put-back.js";
import { readingTimer } from "./reading.js";
import { seats } from "./seats.js";
import { stage } from "./stage.js";
import { supervise } from "./supervisor.js";
import { t } from "../shared/language.js";
import { meterOf } from "../shared/view.js";

const BUTTONS = ["void", "hold", "back", "deal", "reveal", "next"];
const EXPECTED = {
  betting: "deal",
  deciding: "reveal",
  verifying: "next",
  settling: "next",
  held: "next",
};

const page = document.getElementById("page");
const hasBeenRead = readingTimer(draw);
let view = null;

/** Run a flow of dialogs and commands, and show what it did, or whatever stops it. */
async function attempt(flow) {
  forgetAnswer();
  try {
    const said = await flow();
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
  if (button === "void" && view.key_on && !view.menu && view.actions.includes("void_round")) {
    return supervise(view, t("supervisor"), ({ name }) => name === "void_round");
  }
  if (view.approvals === 1) forgetSupervisor(); // the second must give a name of their own
  // Without a PIN, HOLD would not be refused: it would be taken as the dealer's.
  const opensMenu = button === "hold" && view.key_on && !view.menu;
  const asSupervisor = opensMenu || knownSupervisor() !== null;
  await send({ command: { action: "press", button }, turn: view.turn }, { asSupervisor });
}

function openMenu() {
  if (!view.key_on) throw new Refused("key_needed");
  return supervise(view, t("supervisor"));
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
        class: { primary: view.key_on },
        disabled: !view.actions.length,
        onclick: () => attempt(openMenu),
      },
      view.key_on ? `${t("supervisor")} · ${t("key_on")}` : t("supervisor"),
    ),
  );
}

/** One line: the last answer, an alarm that the stage does not show, and what to do next. */
function message() {
  const answer = latestAnswer(view);
  const [first, ...more] = view.alarms.filter((alarm) => view.menu || !alarm.holds);
  const hasOwnButton = view.shows_put_back || view.mode === "checking";
  const prompts = !hasOwnButton && !(answer && first) && view.prompt !== first?.remedy;
  return h(
    "p.message",
    { role: "status" },
    answer &&
      h("span.answer", { class: { refused: answer.refused } }, answer.refused && "✗ ", answer.text),
    first &&
      h(
        "span.warning",
        `⚠ ${first.title}`,
        !answer && `: ${first.remedy}`,
        more.length > 0 && ` (+${more.length})`,
      ),
    prompts && h("span.prompt", view.prompt),
  );
}

/** In this tab, since a kiosk has no other. The slip's page has a way back. */
function slipButton() {
  const onclick = () => location.assign(`/slip?round=${view.slip_round}`);
  return view.slip_round && h("button", { onclick }, t("print_slip"));
}

function expectedButton() {
  if (view.shows_put_back || view.mode === "checking") return null;
  return view.menu ? "deal" : EXPECTED[view.state];
}

function buttons(isUnread) {
  const button = (name) =>
    h(
      "button",
      {
        class: { primary: name === expectedButton() },
        // On the 20x4 display these two page through a void round's list, and NEXT confirms it.
        disabled: view.shows_put_back ? ["next", "back"].includes(name) : name === "next" && isUnread,
        onclick: () => attempt(() => press(name)),
      },
      name.toUpperCase(),
    );
  return h("footer", BUTTONS.map(button));
}

function draw() {
  if (!view) return;
  const onSeat = (seat) => attempt(() => enterAmount(seat, view));
  const onCommand = (command, said) =>
    attempt(() => send({ command, turn: view.turn }).then(() => said));
  const isTall = view.mode === "checking" || (showsList(view) && !view.menu);
  const middle = stage(view, onCommand);
  const isUnread = !hasBeenRead(middle.textContent) && middle.matches(".to-confirm");
  if (isUnread) middle.querySelector("button.primary")?.setAttribute("disabled", "");
  render(
    page,
    h(
      "main.console",
      { "data-state": view.state, class: { tall: isTall } },
      header(),
      seats(view, onSeat),
      middle,
      h("div.below", message(), slipButton()),
      buttons(isUnread),
    ),
  );
}

ignoreDoubleTaps("button", ".key");
showCurtain(page, "connecting");
followTable((latest, reason) => {
  view = latest;
  if (!view?.key_on) forgetSupervisor();
  if (!view) {
    dismiss();
    return showCurtain(page, reason);
  }
  followAnswer(view);
  followInDialog(view);
  draw();
});

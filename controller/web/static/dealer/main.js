// The dealer's touch screen.

import { Refused } from "../shared/api.js";
import { followTable, showCurtain } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { ignoreDoubleTaps } from "../shared/taps.js";
import { enterAnte } from "./ante.js";
import { forgetSetup, forgetSupervisor, send, sendAsSupervisor } from "./commands.js";
import { Cancelled, dismiss } from "./dialog.js";
import { seats } from "./seats.js";
import { stage } from "./stage.js";
import { supervise } from "./supervisor.js";
import { t } from "../shared/language.js";

const PROBLEM_MS = 4000;
const BUTTONS = ["void", "hold", "back", "deal", "reveal", "next"];
const EXPECTED = {
  betting: "deal",
  deciding: "reveal",
  verifying: "next",
  settling: "next",
  held: "next",
};

const page = document.getElementById("page");
let view = null;
let problem = null;
let problemTimer;

/** Run a flow of dialogs and commands, and show whatever stops it. */
async function attempt(flow) {
  try {
    await flow();
  } catch (error) {
    if (error instanceof Cancelled) return;
    if (!(error instanceof Refused)) throw error;
    tell(error.message);
    clearTimeout(problemTimer);
    problemTimer = setTimeout(() => tell(null), PROBLEM_MS);
  }
}

function tell(text) {
  problem = text;
  draw();
}

function press(button) {
  if (button === "void" && view.key_on && !view.menu && view.actions.includes("void_round")) {
    return supervise(view, "void_round");
  }
  return (usesKey(button) ? sendAsSupervisor : send)({ action: "press", button }, view.turn);
}

/** Whether this press would be a supervisor's. The table decides; this only spares a PIN. */
function usesKey(button) {
  if (!view.key_on) return false;
  if (view.menu || button === "hold" || button === "void") return true;
  return button === "next" && view.state !== "settling";
}

function openMenu() {
  if (!view.key_on) throw new Refused("key_needed");
  return supervise(view);
}

const header = () =>
  h(
    "header",
    h("b", t("table", { id: view.table })),
    view.round !== null && h("span", t("round", { round: view.round })),
    h("span.state", t(view.amending ? "amending" : `state.${view.state}`)),
    h("span.meter", view.meter === null ? `${t("jackpot")}: ${t("offline")}` : money(view.meter)),
    h(
      "button",
      { class: { primary: view.key_on }, onclick: () => attempt(openMenu) },
      view.key_on ? `${t("supervisor")} · ${t("key_on")}` : t("supervisor"),
    ),
  );

/** One line: a refusal, or else a warning with its remedy, beside what to do next. */
function message() {
  if (problem ?? view.notice) {
    const refused = Boolean(problem) || view.refused;
    return h(
      "p.message.notice",
      { role: "status", class: { refused } },
      refused && "✕ ",
      problem ?? view.notice,
    );
  }
  const [first, ...more] = view.alarms.filter((alarm) => !alarm.holds);
  return h(
    "p.message",
    { role: "status" },
    first &&
      h(
        "span.warning",
        `⚠ ${first.title}: ${first.remedy}`,
        more.length > 0 && ` (+${more.length})`,
      ),
    view.prompt !== first?.remedy && h("span", view.prompt),
  );
}

function buttons() {
  const expected = view.menu ? "deal" : EXPECTED[view.state];
  const button = (name) =>
    h(
      "button",
      { class: { primary: name === expected }, onclick: () => attempt(() => press(name)) },
      name.toUpperCase(),
    );
  return h("footer", BUTTONS.map(button));
}

function draw() {
  if (!view) return;
  const onSeat = (seat) => attempt(() => enterAnte(seat, view.game));
  render(
    page,
    h(
      "main.console",
      { "data-state": view.state },
      header(),
      seats(view, onSeat),
      stage(view),
      message(),
      buttons(),
    ),
  );
}

ignoreDoubleTaps("button:not(.key)");
showCurtain(page, "connecting");
followTable((latest, reason) => {
  view = latest;
  if (!view?.key_on) forgetSupervisor();
  if (view) return draw();
  dismiss();
  forgetSetup();
  showCurtain(page, reason);
});

// The line under the stage: the last answer, an alarm that the stage does not show, what to do next.

import { post, Refused } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { alarmName } from "../shared/view.js";
import { latestAnswer, noteRefusal } from "./answer.js";
import { promptOf, remedyOf } from "./sentences.js";

/** It has room for two things. `staged` is what the stage has said already. */
export function message(view, staged) {
  const answer = latestAnswer(view);
  const [alarm, ...more] = view.alarms.filter((each) => each !== staged.alarm);
  const prompt = staged.prompt ?? promptOf(view);
  // The remedy is what to do next, unless the stage is asking for something else.
  const remedy = alarm && !answer && !staged.shown.matches(".to-confirm") && !view.menu;
  const hasRoom = !remedy && !answer?.refused && !(answer && alarm);
  return h(
    "p.message",
    { role: "status" },
    answer &&
      h("span.answer", { class: { refused: answer.refused } }, answer.refused && "✗ ", answer.text),
    alarm &&
      h(
        "span.warning",
        `⚠ ${alarmName(alarm)}`,
        remedy && `: ${remedyOf(alarm)}`,
        more.length > 0 && ` (+${more.length})`,
      ),
    prompt && hasRoom && h("span.prompt", prompt),
  );
}

const reprint = (round) =>
  post("/api/reprint", { round }).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    noteRefusal(error);
  });

/** Slips print themselves, so this offers only a reprint, or says why no slip has come. */
export function slipButton({ printer, slip_round, slip_seats, state, showing, seats }) {
  const isUnpaid = ({ seat, result }) =>
    slip_seats.includes(seat) && [0, seat].includes(showing) && result.order.stage !== "done";
  const note = (text) => h("p.slip-note", { role: "status" }, text);
  const onclick = () => reprint(slip_round);
  if (printer === "none") {
    return state === "settling" && seats.some(isUnpaid) && note(t("slip_from_pit"));
  }
  if (printer === "ready") return slip_round && h("button", { onclick }, t("reprint_slip"));
  if (printer === "unfinished" && slip_round) {
    return h("button.urgent", { onclick }, t("reprint_unfinished"));
  }
  return (slip_round || state === "betting") && note(t(`printer_fault.${printer}`));
}

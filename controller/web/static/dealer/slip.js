// Beside the message: the reprint button, or why no slip has come.

import { post, Refused } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { noteRefusal } from "./answer.js";

const reprint = (round) =>
  post("/api/reprint", { round }).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    noteRefusal(error);
  });

/** Slips print themselves, so the dealer never has to ask for the first. */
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

// The answer to the console's last command, and how long it stays.

import { noticeOf } from "./sentences.js";

const READING_MS = 4000;
/** No change at the table can mend these, so they stay long enough to be read. */
const FINAL = ["moved_on", "round_is_over", "no_answer", "no_table", "pin_locked"];
/** These change by themselves, or because of the answer. */
const PASSING = [
  ...["meters", "up_card", "notice", "notice_phrase", "refused"],
  ...["sound", "sound_count", "cue"],
];

let answer = null;
let situation = null;
let situationAtStart = null;
let notice = null;

function keep(text, refused, stayMs) {
  answer = { text, refused, until: performance.now() + stayMs };
}

export const noteDone = (text) => keep(text, false, READING_MS);

export function noteRefusal({ code, message, isInView }) {
  if (FINAL.includes(code)) keep(message, true, READING_MS);
  // If a change has overtaken the reply, the view knows better whether the refusal still stands.
  else if (!isInView || situation === situationAtStart) keep(message, true, 0);
}

export function forgetAnswer() {
  answer = null;
  situationAtStart = situation;
}

/** An answer goes when the table changes, which may have mended its cause, or says otherwise. */
export function followAnswer(view) {
  const now = JSON.stringify(Object.entries(view).filter(([name]) => !PASSING.includes(name)));
  const isStale = now !== situation && performance.now() >= answer?.until;
  const said = noticeOf(view);
  const isReplaced = said && said !== notice && !answer?.text.includes(said);
  if (isStale || isReplaced) answer = null;
  [situation, notice] = [now, said];
}

/** The console's own answer, or else the one that the table's buttons got. */
export const latestAnswer = (view) =>
  answer ?? (view.notice && { text: noticeOf(view), refused: view.refused });

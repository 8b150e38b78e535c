// The line under the stage: the last answer, an alarm that the stage does not show, what to do next.

import { h } from "../shared/dom.js";
import { alarmName } from "../shared/view.js";
import { latestAnswer } from "./answer.js";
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

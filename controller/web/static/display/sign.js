// The whole sign, from the view and what the records add to it.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { shownResult } from "../shared/view.js";
import { limits, paytable, prizes } from "./boards.js";
import { celebration } from "./celebration.js";
import { meters } from "./meter.js";
import { seats } from "./seats.js";
import { stage } from "./stage.js";

export function sign(view, extras) {
  const { jackpot } = view.game;
  return h(
    "main.sign",
    { "data-state": view.state, class: { plain: !jackpot.enabled } },
    h(
      "header",
      h("h1", "Caribbean Stud Poker"),
      jackpot.enabled && h("p", t("progressive")),
      extras.simulated && h("span.simulation", t("simulation")),
    ),
    jackpot.enabled && meters(view),
    paytable(view.game, shownResult(view)),
    stage(view),
    jackpot.enabled && prizes(jackpot, extras.hits),
    seats(view),
    h("footer", limits(view.game), h("p", extras.responsible_gaming ?? t("responsible"))),
    celebration(view),
  );
}

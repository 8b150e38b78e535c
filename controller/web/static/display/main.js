// The players' sign.

import { get } from "../shared/api.js";
import { followTable, showCurtain } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { limits, paytable, prizes } from "./boards.js";
import { celebration } from "./celebration.js";
import { meter } from "./meter.js";
import { seats } from "./seats.js";
import { stage } from "./stage.js";
import { t } from "../shared/language.js";
import { meterOf } from "../shared/view.js";

const page = document.getElementById("page");
let view = null;
let extras = { hits: [], responsible_gaming: null, simulated: false };
let extrasFor = null;

function draw() {
  if (!view) return;
  const shown = view.seats.find(({ seat }) => seat === view.showing)?.result;
  render(
    page,
    h(
      "main.sign",
      { "data-state": view.state },
      h(
        "header",
        h("h1", "Caribbean Stud Poker"),
        h("p", t("progressive")),
        extras.simulated && h("span.simulation", t("simulation")),
      ),
      meter(meterOf(view)),
      paytable(view.game.rules, shown?.outcome === "win" ? shown.hand : null),
      stage(view),
      prizes(view.game.jackpot, extras.hits),
      seats(view),
      h("footer", limits(view.game), h("p", extras.responsible_gaming ?? t("responsible"))),
      celebration(view),
    ),
  );
}

/** The winners change only when a round ends, is amended, or has an open prize confirmed. */
async function refreshExtras() {
  const moment = JSON.stringify([view.last, view.open_prizes]);
  if (moment === extrasFor) return;
  extrasFor = moment;
  try {
    extras = await get("/api/display");
    draw();
  } catch {
    extrasFor = null; // the next view tries again
  }
}

showCurtain(page, "connecting");
followTable((latest, reason) => {
  view = latest;
  if (!view) {
    extrasFor = null;
    return showCurtain(page, reason);
  }
  draw();
  refreshExtras();
});

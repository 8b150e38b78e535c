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

const POOL_WINNERS_MS = 3000;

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

/** A table's own winners change only with these. A pool's may change at any time. */
async function refreshExtras() {
  const tick = view.link !== "none" && Math.floor(performance.now() / POOL_WINNERS_MS);
  const moment = JSON.stringify([view.last, view.open_prizes, tick]);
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

// The players' sign.

import { get } from "../shared/api.js";
import { followTable, showCurtain } from "../shared/connection.js";
import { render } from "../shared/dom.js";
import { sign } from "./sign.js";

const POOL_WINNERS_MS = 3000;

const page = document.getElementById("page");
let view = null;
let extras = { hits: [], responsible_gaming: null, simulated: false, pooled: false };
let extrasFor = null;

function draw() {
  if (view) render(page, sign(view, extras));
}

/** A table's own winners change only with these. A pool's may change at any time. */
async function refreshExtras() {
  const tick = extras.pooled && Math.floor(performance.now() / POOL_WINNERS_MS);
  const moment = JSON.stringify([view.state, view.last, tick || view.meters]);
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
followTable("/api/events", (latest, reason) => {
  view = latest;
  if (!view) {
    extrasFor = null;
    return showCurtain(page, reason);
  }
  draw();
  refreshExtras();
});

// The players' sign.

import { get } from "../shared/api.js";
import { followTable, showCurtain } from "../shared/connection.js";
import { render } from "../shared/dom.js";
import { sign } from "./sign.js";

const page = document.getElementById("page");
let view = null;
let extras = { hits: [], responsible_gaming: null, simulated: false };
let extrasFor = null;

function draw() {
  if (view) render(page, sign(view, extras));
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

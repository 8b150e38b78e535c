// The pit's view, of one table or of the floor. The server says which tabs it has.

import { suit } from "../shared/cards.js";
import { adopt, follow, showCurtain } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { readAddress } from "./address.js";
import { banner, ring, soundButton } from "./calls.js";
import { health } from "./health.js";
import { overview } from "./overview.js";
import { pool } from "./pool.js";
import { recall } from "./recall.js";
import { report } from "./report.js";
import { isFloor, place, t } from "../shared/language.js";
import { signOut } from "../shared/session.js";
import { meterOf } from "../shared/view.js";

const TABS = { overview, recall, report, health, pool };
const REREAD_MS = 5000;

const page = document.getElementById("page");
let pit = null;
let beat = 0;
let outages = 0;

function draw() {
  if (!pit) return;
  const { view, tables, tabs, simulated } = pit; // the floor has no view
  const { tab: named, query } = readAddress();
  const tab = tabs.includes(named) ? named : pit.home;
  // The records are published only between rounds.
  const edition = JSON.stringify(
    view
      ? [outages, view.last, view.round ?? view.turn]
      : [outages, tables.map(copied)],
  );
  // Not all that reaches the server's copies shows in the overview, nor at the same moment.
  const liveEdition = view ? edition : edition + Math.floor(performance.now() / REREAD_MS);
  render(
    page,
    h(
      "header.bar",
      h("h1", suit("s"), place()),
      h(
        "nav",
        tabs.map((name) =>
          h("a", { href: `#${name}`, "aria-current": name === tab }, t(`tab.${name}`)),
        ),
      ),
      simulated && h("span.pill.simulated", t("simulation")),
      view && pills(view),
      pit.has_token && h("button.pill", { onclick: signOut }, t("sign_out")),
      soundButton(draw),
    ),
    banner(tables, draw),
    h(
      "main",
      { "data-key": tab },
      TABS[tab]({ view, tables, query, simulated, edition, liveEdition, beat, redraw: draw }),
    ),
  );
}

const copied = (table) => [table.last_round - table.rounds_behind, table.summary?.meters];

const pills = (view) => [
  view.alarms.length > 0 && h("a.pill.bad", { href: "#health" }, `⚠ ${view.alarms[0].title}`),
  Object.values(view.copies).includes(false) &&
    h("a.pill.bad", { href: "#health" }, `⚠ ${t("copy_behind")}`),
  view.warnings.map((name) => h("span.pill.bad", `⚠ ${t(`warning.${name}`)}`)),
  view.key_on && h("span.pill.gold", t("key_on")),
  h("span.pill", t(`state.${view.state}`)),
  "main" in view.meters &&
    h("b.meter", meterOf(view) === null ? t("offline") : money(meterOf(view))),
];

function hear(latest) {
  if (latest) adopt(latest.view ?? latest);
  pit = latest?.tables ? latest : null;
  beat++;
  if (pit) {
    ring(pit.tables);
    return draw();
  }
  outages++;
  showCurtain(page, latest ? (isFloor ? "no_server" : "silent") : "lost");
}

window.addEventListener("hashchange", draw);
showCurtain(page, "connecting");
follow("/api/overview", hear, { unseenToo: true });

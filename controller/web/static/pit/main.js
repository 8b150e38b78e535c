// The pit's view, of one table or of the floor. The server says which tabs it has.

import { suit } from "../shared/cards.js";
import { adopt, follow, showCurtain } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { readAddress } from "./address.js";
import { banner, ring, soundButton } from "./calls.js";
import { setFormsAside } from "./fields.js";
import { health } from "./health.js";
import { overview } from "./overview.js";
import { letterhead } from "./parts.js";
import { pool } from "./pool.js";
import { recall } from "./recall.js";
import { report } from "./report.js";
import { isFloor, locale, place, t } from "../shared/language.js";
import { signOut } from "../shared/session.js";

const TABS = { overview, recall, report, health, pool };
/** They show how things stand, so on paper they say when that was. */
const LIVE_TABS = ["overview", "health", "pool"];
const REREAD_MS = 5000;

const page = document.getElementById("page");
let pit = null;
let beat = 0;
let outages = 0;
let putFormsBack = null;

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
      LIVE_TABS.includes(tab) && letterhead(simulated, t(`tab.${tab}`), now()),
      TABS[tab]({ view, tables, query, simulated, edition, liveEdition, beat, redraw: draw }),
    ),
  );
}

const now = () =>
  new Date().toLocaleString(locale(), { dateStyle: "medium", timeStyle: "long", hourCycle: "h23" });

const copied = (table) => [table.last_round - table.rounds_behind, table.summary?.meters];

const pills = (view) => [
  Object.values(view.copies).includes(false) &&
    h("a.pill.bad", { href: "#health" }, `⚠ ${t("copy_behind")}`),
  view.warnings.map((name) => h("span.pill.bad", `⚠ ${t(`warning.${name}`)}`)),
  view.key_on && h("span.pill.gold", t("key_on")),
  h("span.pill", t(`state.${view.state}`)),
  Object.entries(view.meters).slice(0, 1).map(meter),
];

const meter = ([, amount]) => h("b.meter", amount === null ? t("offline") : money(amount));

function hear(latest) {
  if (latest) adopt(latest.view ?? latest);
  if (pit && !latest?.tables) putFormsBack = setFormsAside();
  pit = latest?.tables ? latest : null;
  beat++;
  if (!pit) {
    outages++;
    return showCurtain(page, latest ? (isFloor ? "no_server" : "silent") : "lost");
  }
  ring(pit.tables);
  draw();
  putFormsBack?.();
  putFormsBack = null;
}

for (const event of ["hashchange", "afterprint"]) window.addEventListener(event, draw);
showCurtain(page, "connecting");
follow("/api/overview", hear, { unseenToo: true });

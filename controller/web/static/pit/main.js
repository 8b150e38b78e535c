// The pit's view: records, report and health.

import { suit } from "../shared/cards.js";
import { followTable, showCurtain } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { health } from "./health.js";
import { pool } from "./pool.js";
import { recall } from "./recall.js";
import { report } from "./report.js";
import { t } from "../shared/language.js";
import { meterOf } from "../shared/view.js";

const TABS = { recall, report, health, pool };

const page = document.getElementById("page");
let view = null;
let beat = 0;
let outages = 0;

function draw() {
  if (!view) return;
  const [named, argument] = location.hash.slice(1).split("/");
  const tab = Object.hasOwn(TABS, named) ? named : "recall";
  // The records are published only between rounds.
  const edition = JSON.stringify([outages, view.last, view.round ?? view.turn]);
  const tabs = Object.keys(TABS).filter((name) => name !== "pool" || view.link !== "none");
  render(
    page,
    h(
      "header.bar",
      h("h1", suit("s"), t("table", { id: view.table })),
      h(
        "nav",
        tabs.map((name) =>
          h("a", { href: `#${name}`, "aria-current": name === tab }, t(`tab.${name}`)),
        ),
      ),
      view.alarms.length > 0 && h("a.pill.bad", { href: "#health" }, `⚠ ${view.alarms[0].title}`),
      Object.values(view.copies).includes(false) &&
        h("a.pill.bad", { href: "#health" }, `⚠ ${t("copy_behind")}`),
      view.warnings.map((name) => h("span.pill.bad", `⚠ ${t(`warning.${name}`)}`)),
      view.key_on && h("span.pill.gold", t("key_on")),
      h("span.pill", t(`state.${view.state}`)),
      h("b.meter", meterOf(view) === null ? t("offline") : money(meterOf(view))),
    ),
    h("main", { "data-key": tab }, TABS[tab]({ view, argument, edition, beat, redraw: draw })),
  );
}

window.addEventListener("hashchange", draw);
showCurtain(page, "connecting");
followTable((latest, reason) => {
  view = latest;
  beat++;
  if (view) return draw();
  outages++;
  showCurtain(page, reason);
});

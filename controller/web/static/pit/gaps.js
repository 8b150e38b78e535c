// What the server's copies may lack, which every search and report on the floor must own to.

import { h } from "../shared/dom.js";
import { isFloor, t } from "../shared/language.js";

function lags({ state, summary, last_round, rounds_behind }) {
  if (rounds_behind === null) return last_round > 0;
  return state ? summary.copies.server === false : rounds_behind > 0;
}

/** `only` is the table that was asked for, if any. `unindexed` names more that are behind. */
export function gaps(tables, only, unindexed = []) {
  if (!isFloor) return null;
  const asked = tables.filter(({ table }) => !only || table === only);
  const names = (test) => asked.filter(test).map(({ table }) => table);
  const behind = [...new Set([...names(lags), ...unindexed])];
  const off = names(({ table, connected }) => !connected && !behind.includes(table));
  return h(
    "div.gaps",
    behind.length > 0 && h("p.bad", `⚠ ${t("gap.behind", { tables: behind.join(", ") })}`),
    off.length > 0 && h("p", t("gap.off", { tables: off.join(", ") })),
  );
}

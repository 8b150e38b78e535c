// This page takes the console's place, so it has to show the alarms that the console would.

import { follow } from "../shared/connection.js";
import { h, render } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { alarmName } from "../shared/view.js";

/** `id` names the table, where the page is the floor's. */
export function followAlarms(root, id) {
  follow("/api/overview", (overview) => {
    const table = overview?.tables?.find((each) => !id || each.table === id);
    const texts = table?.connected ? table.summary?.alarms.map(alarmName) : [t("silent")];
    render(
      root,
      texts?.map((text) => h("p", `⚠ ${text}`)),
    );
  });
}

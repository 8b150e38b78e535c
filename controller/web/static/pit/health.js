// How the table's parts are doing now.

import { h } from "../shared/dom.js";
import { lcd } from "../shared/lcd.js";
import { t } from "../shared/language.js";
import { alarmName } from "../shared/view.js";
import { deviceName, mark, panel, Remote, table } from "./parts.js";

const remote = new Remote();

export const health = ({ view, beat, redraw }) =>
  remote.show("/healthz", beat, redraw, (status) => {
    const devices = { ...status.devices, storage: !status.alarms.includes("storage_fault") };
    if (view.link !== "none") devices.link = view.link === "up";
    Object.assign(devices, view.copies);
    const row = ([name, good]) =>
      h("li", h("span", deviceName(name)), mark(good, good ? "working" : "failing"));
    return h(
      "div.columns",
      panel("devices", h("ul.sums.roomy", Object.entries(devices).map(row))),
      h(
        "div.stack",
        panel("lcd_now", lcd(status.lcd)),
        panel(
          "active_alarms",
          table(
            ["col.what", "remedy"],
            view.alarms.map((a) => [alarmName(a), [a.detail, a.remedy].filter(Boolean).join(". ")]),
          ),
        ),
        h("p.hash", `studtable ${status.version}`),
      ),
    );
  });

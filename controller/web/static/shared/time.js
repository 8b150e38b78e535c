// Times are shown on the table's clock, as the records give them, wherever the browser is.

import { locale } from "./language.js";

const written = (iso, options) =>
  new Date(`${iso.slice(0, 19)}Z`).toLocaleString(locale(), {
    timeZone: "UTC",
    hourCycle: "h23",
    ...options,
  });

export const day = (iso) => written(iso, { day: "numeric", month: "short" });
export const clock = (iso) => written(iso, { timeStyle: "short" });
export const moment = (iso) => written(iso, { dateStyle: "medium", timeStyle: "medium" });

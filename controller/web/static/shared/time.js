// Times are shown on the table's clock, as the records give them, wherever the browser is.

import { locale } from "./language.js";

const formats = new Map();

/** `iso` is a time, or a day alone. */
function written(iso, options) {
  const key = JSON.stringify(options);
  if (!formats.has(key)) {
    const asWritten = { timeZone: "UTC", hourCycle: "h23", ...options };
    formats.set(key, new Intl.DateTimeFormat(locale(), asWritten));
  }
  return formats.get(key).format(new Date(iso.length > 10 ? `${iso.slice(0, 19)}Z` : iso));
}

export const day = (iso) => written(iso, { day: "numeric", month: "short" });
export const clock = (iso) => written(iso, { timeStyle: "short" });
export const date = (iso) => written(iso, { dateStyle: "medium" });
export const moment = (iso, timeStyle = "medium") =>
  written(iso, { dateStyle: "medium", timeStyle });

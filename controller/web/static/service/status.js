// The shoe, the printer, the copies and the Pi, a line each.

import { h } from "../shared/dom.js";
import { locale, t } from "../shared/language.js";

const LOW_DISK_MIB = 500;
/** The Pi slows itself down from here. */
const HOT_CELSIUS = 80;
/** The timer makes one a day. */
const OLD_BACKUP_S = 2 * 86400;
const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });

const measure = (value, unit) =>
  new Intl.NumberFormat(locale(), { style: "unit", unit, maximumFractionDigits: 1 }).format(value);

function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS.at(-1);
  return measure(Math.floor(seconds / size), unit);
}

const line = (name, text, bad) =>
  h("li", { "data-part": name }, t(`part.${name}`), h("b", { class: { bad } }, bad && "⚠ ", text));

/** A reading that the machine cannot give is said to be unknown, and never taken for good. */
const reading = (name, value, write, isBad) =>
  value === null || value === undefined
    ? line(name, t("not_known"))
    : line(name, write(value), isBad(value));

function shoe(connected, idle_s) {
  if (!connected) return line("shoe", t("not_connected"), true);
  return line("shoe", idle_s === null ? t("not_heard") : t("heard", { time: duration(idle_s) }));
}

const copy = ([place, behind_s]) =>
  behind_s === null
    ? line(place, t("up_to_date"))
    : line(place, t("behind_for", { time: duration(behind_s) }), true);

export function statusList({ devices, shoe_idle_s, copies_behind_s, printer }, machine) {
  const copies = Object.entries(copies_behind_s);
  const display = (name) => line(name, t(devices[name] ? "answers" : "no_reply"), !devices[name]);
  return h(
    "ul.status",
    "shoe" in devices && shoe(devices.shoe, shoe_idle_s),
    "lcd" in devices && display("lcd"),
    devices.meter === false && display("meter"), // it cannot be read, so only a fault is known
    printer !== "none" && line("printer", t(`printer.${printer}`), printer !== "ready"),
    copies.length ? copies.map(copy) : line("copy", t("no_copy"), true),
    reading(
      "backup",
      machine.backup_age_s,
      (age) => t("ago", { time: duration(age) }),
      (age) => age > OLD_BACKUP_S,
    ),
    reading(
      "disk",
      machine.free_mib,
      (mib) => measure((mib * 2 ** 20) / 1e9, "gigabyte"),
      (mib) => mib < LOW_DISK_MIB,
    ),
    reading(
      "temperature",
      machine.celsius,
      (celsius) => measure(celsius, "celsius"),
      (celsius) => celsius >= HOT_CELSIUS,
    ),
    reading("power", machine.undervoltage, (low) => t(low ? "undervoltage" : "power_ok"), Boolean),
  );
}

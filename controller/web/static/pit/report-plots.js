// Which plots a report has. A journal has every round, and the server each day's sums.

import { h } from "../shared/dom.js";
import { isFloor, t } from "../shared/language.js";
import { day } from "../shared/time.js";
import { meterName } from "../shared/view.js";
import { bars, plot } from "./plot.js";

const MOST_DEALERS = 12;

const wasPlayed = ({ rounds }) => rounds > 0;
const titled = (title, draw, note) => h("section.panel", h("h2", title), draw(title), note);

export function meterTitle({ name, table }) {
  const owner = table === null ? t("shared") : isFloor && t("table", { id: table });
  return [meterName(name), owner].filter(Boolean).join(" · ");
}

export function winPlots({ own, days, tables, dealers, seats, currency }) {
  const drawn = (title, rows, note) => titled(title, (name) => bars(rows, currency, name), note);
  const compared = (title, rows, note) => rows.length > 1 && drawn(title, rows, note);
  const running = own?.series.map((each) => ({
    ...each,
    value: each.win,
    expected: each.expected_win,
  }));
  const byDay = days.map((each) => ({ ...each, label: day(each.label) }));
  const byTable = tables.map(({ table, play }) => ({ ...play, label: table })).filter(wasPlayed);
  const shown = furthestOut(dealers);
  const cut = t("furthest", { count: shown.length, total: dealers.length });
  return [
    running
      ? titled(t("win_plot"), (name) => plot(running, currency, name))
      : [compared(t("win_by.day"), byDay), compared(t("win_by.table"), byTable)],
    compared(t("win_by.dealer"), shown, shown.length < dealers.length && h("p.muted", cut)),
    seats.length > 0 && drawn(t("win_by.seat"), seats),
  ];
}

/** Those whose win is furthest from the expected one, in their own order. */
function furthestOut(rows) {
  const gap = ({ win, expected_win }) => Math.abs(win - expected_win);
  const chosen = [...rows].sort((a, b) => gap(b) - gap(a)).slice(0, MOST_DEALERS);
  return rows.filter((row) => chosen.includes(row));
}

export function meterPlots({ own, days, currency }) {
  const lines = new Map();
  const add = (title, point) => lines.get(title)?.push(point) ?? lines.set(title, [point]);
  for (const { at, day, meters } of own?.series ?? []) {
    for (const [name, value] of Object.entries(meters)) {
      if (value !== null) add(meterName(name), { at, day, value });
    }
  }
  for (const { label, meters } of own || days.length < 2 ? [] : days) {
    for (const each of meters) add(meterTitle(each), { at: label, day: label, value: each.meter });
  }
  return [...lines].map(([meter, points]) =>
    titled(t("meter_plot", { meter }), (name) => plot(points, currency, name)),
  );
}

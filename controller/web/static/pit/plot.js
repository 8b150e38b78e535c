// One amount, against time or in bars. Floats place the marks; no figure is worked out from them.

import { h, range, svg } from "../shared/dom.js";
import { numberFormat } from "../shared/money.js";
import { clock, day } from "../shared/time.js";
import { t } from "../shared/language.js";

const [WIDTH, HEIGHT, RIGHT, TOP, BOTTOM] = [600, 240, 36, 12, 28];
const LETTER = 11; // at most, in the larger type of a printed plot
const DAY_MS = 86400000;

/** Round levels that span the values in about four steps. */
function levels(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(1, power * [1, 2, 5, 10].find((n) => n * power >= rough));
  const first = Math.floor(low / step);
  return range(Math.max(2, Math.ceil(high / step) - first + 1), first).map((n) => n * step);
}

/** The levels, where each value lies among them, and the room that their labels leave. */
function axis(values, currency) {
  const ticks = levels(values);
  const amount = numberFormat({ style: "currency", currency, maximumFractionDigits: 0 });
  const labels = ticks.map((tick) => amount.format(tick).replace("-", "−"));
  const left = 12 + LETTER * Math.max(...labels.map(({ length }) => length));
  const y = (value) =>
    TOP + ((HEIGHT - TOP - BOTTOM) * (ticks.at(-1) - value)) / (ticks.at(-1) - ticks[0]);
  const lines = ticks.map((tick, i) => [
    svg("path.level", { d: `M${left} ${y(tick)}H${WIDTH - RIGHT}`, class: { zero: tick === 0 } }),
    svg("text.amount", { x: left - 8, y: y(tick) + 4 }, labels[i]),
  ]);
  return { left, y, lines, floor: y(Math.min(ticks.at(-1), Math.max(ticks[0], 0))) };
}

const picture = (name, title, ...marks) =>
  svg(
    `svg.plot.${name}`,
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    marks,
  );

/** Each of `amounts` is a label and its amount. */
export function bars(amounts, currency, title) {
  const values = amounts.map(([, amount]) => Number(amount));
  const { left, y, lines, floor } = axis([0, ...values], currency);
  const step = (WIDTH - left - RIGHT) / values.length;
  const labels = amounts.map(([label]) => label.slice(0, 10));
  const every = Math.ceil((LETTER * Math.max(...labels.map(({ length }) => length + 1))) / step);
  const width = Math.min(0.7 * step, 48);
  const bar = (value, i) => {
    const x = left + step * (i + 0.5);
    const d = `M${x - width / 2} ${floor}V${y(value)}h${width}V${floor}Z`;
    return [
      svg("path.column", { d, class: { loss: value < 0 } }),
      i % every === 0 && svg("text.when", { x, y: HEIGHT - 6 }, labels[i]),
    ];
  };
  return picture("win", title, lines, values.map(bar));
}

export function plot(series, field, currency, title) {
  if (series.length < 2) return h("p.empty", t("too_few"));
  const values = series.map((point) => Number(point[field]));
  let latest = -Infinity; // rounds keep their order, even if the clock was stepped back
  const times = series.map(({ at }) => (latest = Math.max(latest, Date.parse(at))));
  const span = latest - times[0];
  const { left, y, lines, floor } = axis(values, currency);
  const x = (i) =>
    left + (WIDTH - left - RIGHT) * (span ? (times[i] - times[0]) / span : i / (times.length - 1));

  const line = values
    .map((value, i) => (i ? `H${x(i)}V${y(value)}` : `M${left} ${y(value)}`))
    .join("");
  const stamps = new Set(
    range(5).map((n) => times.findIndex((time) => time >= times[0] + (span * n) / 4)),
  );
  const spaced = [...stamps].filter(
    (i, n, all) => n === all.length - 1 || x(all[n + 1]) - x(i) > 60,
  );
  const labels = spaced.map((i) => (span > DAY_MS ? day : clock)(series[i].at));
  return picture(
    field,
    title,
    lines,
    spaced.map(
      (i, n) =>
        labels[n] !== labels[n - 1] && svg("text.when", { x: x(i), y: HEIGHT - 6 }, labels[n]),
    ),
    svg("path.area", { d: `${line}V${floor}H${left}Z` }),
    svg("path.line", { d: line }),
  );
}

// One amount against time. Floats place the line; no figure is worked out from them.

import { h, range, svg } from "../shared/dom.js";
import { numberFormat } from "../shared/money.js";
import { clock, day } from "../shared/time.js";
import { t } from "../shared/language.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [600, 240, 92, 24, 12, 28];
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

export function plot(series, field, currency, title) {
  if (series.length < 2) return h("p.empty", t("too_few"));
  const values = series.map((point) => Number(point[field]));
  let latest = -Infinity; // rounds keep their order, even if the clock was stepped back
  const times = series.map(({ at }) => (latest = Math.max(latest, Date.parse(at))));
  const span = latest - times[0];
  const ticks = levels(values);
  const x = (i) =>
    LEFT + (WIDTH - LEFT - RIGHT) * (span ? (times[i] - times[0]) / span : i / (times.length - 1));
  const y = (value) =>
    TOP + ((HEIGHT - TOP - BOTTOM) * (ticks.at(-1) - value)) / (ticks.at(-1) - ticks[0]);

  const line = values
    .map((value, i) => (i ? `H${x(i)}V${y(value)}` : `M${LEFT} ${y(value)}`))
    .join("");
  const floor = y(Math.min(ticks.at(-1), Math.max(ticks[0], 0)));
  const amount = numberFormat({ style: "currency", currency, maximumFractionDigits: 0 });
  const stamps = new Set(
    range(5).map((n) => times.findIndex((time) => time >= times[0] + (span * n) / 4)),
  );
  const spaced = [...stamps].filter(
    (i, n, all) => n === all.length - 1 || x(all[n + 1]) - x(i) > 60,
  );
  const labels = spaced.map((i) => (span > DAY_MS ? day : clock)(series[i].at));
  return svg(
    `svg.plot.${field}`,
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    ticks.map((tick) => [
      svg("path.level", { d: `M${LEFT} ${y(tick)}H${WIDTH - RIGHT}`, class: { zero: tick === 0 } }),
      svg("text.amount", { x: LEFT - 8, y: y(tick) + 4 }, amount.format(tick)),
    ]),
    spaced.map(
      (i, n) =>
        labels[n] !== labels[n - 1] && svg("text.when", { x: x(i), y: HEIGHT - 6 }, labels[n]),
    ),
    svg("path.area", { d: `${line}V${floor}H${LEFT}Z` }),
    svg("path.line", { d: line }),
  );
}

// Amounts against time or in bars, each with what was expected of it, if anything was.
// Floats place the marks; no figure is worked out from them.

import { h, range, svg } from "../shared/dom.js";
import { numberFormat } from "../shared/money.js";
import { clock, day } from "../shared/time.js";
import { t } from "../shared/language.js";

const [WIDTH, HEIGHT, RIGHT, TOP, BOTTOM] = [600, 240, 36, 12, 28];
const LETTER = 11; // at most, in the larger type of a printed plot
const SHORTEST_LABEL = 7;
const LABEL_GAP = 90;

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

const key = (name) =>
  h("p.plot-key", h(`span.${name}`, t("house_win")), h("span.expected", t("expected_win")));

/** Each row has a `label`, a `win` and an `expected_win`. */
export function bars(rows, currency, title) {
  const amounts = rows.flatMap(({ win, expected_win }) => [Number(win), Number(expected_win)]);
  const { left, y, lines, floor } = axis([0, ...amounts], currency);
  const step = (WIDTH - left - RIGHT) / rows.length;
  const room = Math.max(SHORTEST_LABEL, Math.floor(step / LETTER));
  const labels = rows.map(({ label }) => label.slice(0, room));
  const every = Math.ceil((LETTER * Math.max(...labels.map(({ length }) => length))) / step);
  const width = Math.min(0.6 * step, 48);
  const bar = ({ label, win, expected_win }, i) => {
    const x = left + step * (i + 0.5);
    const d = `M${x - width / 2} ${floor}V${y(win)}h${width}V${floor}Z`;
    return [
      svg("path.column", { d, class: { loss: win < 0 } }, svg("title", label)),
      svg("path.expected", { d: `M${x - 0.7 * width} ${y(expected_win)}h${1.4 * width}` }),
      i % every === 0 && svg("text.when", { x, y: HEIGHT - 6 }, labels[i]),
    ];
  };
  return [picture("win", title, lines, rows.map(bar)), key("bars")];
}

/** Each point has a time `at`, its gaming `day` and a `value`. A win has its `expected` too. */
export function plot(points, currency, title) {
  if (points.length < 2) return h("p.empty", t("too_few"));
  const isWin = "expected" in points[0];
  const values = points.map((point) => Number(point.value));
  const expected = isWin ? points.map((point) => Number(point.expected)) : [];
  let latest = -Infinity; // rounds keep their order, even if the clock was stepped back
  const times = points.map(({ at }) => (latest = Math.max(latest, Date.parse(at))));
  const span = latest - times[0];
  const { left, y, lines, floor } = axis([...values, ...expected], currency);
  const x = (i) =>
    left + (WIDTH - left - RIGHT) * (span ? (times[i] - times[0]) / span : i / (times.length - 1));
  const steps = (amounts) =>
    amounts.map((value, i) => (i ? `H${x(i)}V${y(value)}` : `M${left} ${y(value)}`)).join("");

  // Several days are marked where each gaming day's play begins.
  const label = points[0].day === points.at(-1).day ? ({ at }) => clock(at) : (p) => day(p.day);
  const texts = points.map(label);
  const stamps = [];
  for (const i of range(points.length).reverse()) {
    const isClear = !stamps.length || stamps[0].x - x(i) >= LABEL_GAP;
    if (isClear && texts[i] !== texts[i - 1]) stamps.unshift({ x: x(i), text: texts[i] });
  }
  const drawn = picture(
    isWin ? "win" : "meter",
    title,
    lines,
    stamps.map(({ x, text }) => svg("text.when", { x, y: HEIGHT - 6 }, text)),
    svg("path.area", { d: `${steps(values)}V${floor}H${left}Z` }),
    svg("path.line", { d: steps(values) }),
    isWin && svg("path.expected", { d: steps(expected) }),
  );
  return [drawn, isWin && key("line")];
}

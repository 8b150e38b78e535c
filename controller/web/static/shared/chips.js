import { h } from "./dom.js";
import { decimals, fromCents, numberFormat, toCents } from "./money.js";

const COLOURS = [
  [1000, "amber"],
  [500, "purple"],
  [100, "black"],
  [25, "green"],
  [10, "blue"],
  [5, "red"],
];
const STAKES = [10, 25, 5, 50, 100, 2, 20, 15, 200, 75, 250, 500, 150, 1000]; // the most usual first

/** A chip marked with an amount, or a plain one for null. */
export function chip(amount) {
  const colour = COLOURS.find(([from]) => Number(amount) >= from)?.[1] ?? "white";
  const label = amount === null ? "" : numberFormat({ maximumFractionDigits: 3 }).format(amount);
  return h(`span.chip.${colour}`, { "--length": Math.max(3, label.length) }, h("b", label));
}

/** Up to `count` round stakes within the table's limits, the minimum and maximum among them. */
export function usualStakes(rules, count) {
  const [min, max] = [rules.ante_min, rules.ante_max].map(toCents);
  const scale = 10 ** Math.max(decimals(), String(min).length - 2);
  const between = STAKES.map((n) => n * scale).filter((cents) => cents > min && cents < max);
  return [...new Set([min, ...between.slice(0, count - 2), max])]
    .sort((a, b) => a - b)
    .map(fromCents);
}

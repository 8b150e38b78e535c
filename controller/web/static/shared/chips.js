import { h } from "./dom.js";
import { decimals, fromCents, numberFormat, toCents } from "./money.js";
import { limitsOf } from "./view.js";

const COLOURS = [
  [1000, "amber"],
  [500, "purple"],
  [100, "black"],
  [50, "orange"],
  [25, "green"],
  [10, "blue"],
  [5, "red"],
  [2, "pink"],
];
const STAKES = [10, 25, 5, 50, 100, 2, 20, 15, 200, 75, 250, 500, 150, 1000]; // the most usual first

/** A chip marked with an amount, or a plain one for null. */
export function chip(amount) {
  const colour = COLOURS.find(([from]) => Number(amount) >= from)?.[1] ?? "white";
  const label = amount === null ? "" : numberFormat({ maximumFractionDigits: 3 }).format(amount);
  return h(`span.chip.${colour}`, { "--length": Math.max(3, label.length) }, h("b", label));
}

/** Up to `count` round stakes that the table takes on a bet, its limits among them. */
export function usualStakes(bet, game, count) {
  const [min, max] = limitsOf(bet, game).map(toCents);
  const scale = 10 ** Math.max(decimals(), String(min).length - 2);
  const smallestChip = toCents(game.rules.chips[0] ?? "1");
  const fits = (cents) => cents > min && cents < max && cents % smallestChip === 0;
  const between = STAKES.map((n) => n * scale).filter(fits);
  return [...new Set([min, ...between.slice(0, count - 2), max])]
    .sort((a, b) => a - b)
    .map(fromCents);
}

// The jackpot meter: each digit is a reel that rolls forward to its new value.

import { h, range } from "../shared/dom.js";
import { money, moneyParts } from "../shared/money.js";
import { t } from "../shared/language.js";

let before = null;
let now = null;

export function meter(amount) {
  if (amount !== now) [before, now] = [now, amount];
  if (amount === null) return h("div.meter.offline", t("jackpot_offline"));

  const oldDigits = [...(before ?? amount).replace(".", "")];
  let place = amount.replace(".", "").length;
  const cells = moneyParts(amount).flatMap(({ type, value }) => {
    if (type !== "integer" && type !== "fraction") return h(`span.${type}`, value);
    return [...value].map((digit) => reel(Number(oldDigits.at(-place--) ?? 0), Number(digit)));
  });
  return h(
    "div.meter",
    { role: "img", "aria-label": money(amount), "--length": money(amount).length },
    cells,
  );
}

function reel(from, to) {
  const steps = (to - from + 10) % 10;
  const digits = range(steps + 1, from).map((digit) => h("i", digit % 10));
  return h("span.reel", h("span", { "data-key": `${from}${to}`, "--steps": steps }, digits));
}

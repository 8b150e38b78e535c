// The jackpot meters: each digit is a reel that rolls forward to its new value.

import { h, range } from "../shared/dom.js";
import { money, moneyParts, short } from "../shared/money.js";
import { t } from "../shared/language.js";
import { meterName } from "../shared/view.js";
import { jackpotPrizes } from "./boards.js";

const MOST_HANDS_NAMED = 2; // the board of prizes has them all

const readings = new Map();

export function meters({ meters: amounts, game: { jackpot } }) {
  const names = Object.keys(amounts);
  const panel = (name, index) =>
    h(
      `div.panel.tint-${index}`,
      names.length > 1 && caption(name, jackpot),
      meter(name, amounts[name]),
    );
  return h("section.meters", { "data-count": names.length }, names.map(panel));
}

function caption(name, jackpot) {
  const ceiling = jackpot.levels[name]?.must_hit_by;
  const hands = jackpotPrizes(jackpot)
    .filter((prize) => prize.meter === name && prize.share_ppm)
    .map(({ hand }) => t(hand));
  const terms = ceiling
    ? t("must_hit_by", { amount: short(ceiling) })
    : hands.slice(0, MOST_HANDS_NAMED).join(" · ") + (hands.length > MOST_HANDS_NAMED ? " …" : "");
  const fitted = (tag, text) => h(tag, { "--length": text.length }, text);
  return h("div.caption", fitted("h2", meterName(name)), fitted("p", terms));
}

function meter(name, amount) {
  const [, latest] = readings.get(name) ?? [];
  if (amount !== latest) readings.set(name, [latest, amount]);
  if (amount === null) return h("div.meter.offline", h("p", t("jackpot_offline")));

  const [before] = readings.get(name);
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

// The server writes money as text. Any sum made here is in whole cents, never in fractions.

import { locale, t } from "./language.js";

let currency = { code: "USD", decimals: 2 };
const formats = new Map();

export function setCurrency(chosen) {
  currency = chosen;
}

export const decimals = () => currency.decimals;
export const isZero = (text) => !/[1-9]/.test(text);
export const unsigned = (text) => text.replace("-", "");
export const toCents = (text) => Number(text.replace(".", ""));

export function fromCents(cents) {
  const digits = String(Math.abs(cents)).padStart(currency.decimals + 1, "0");
  const point = digits.length - currency.decimals;
  const part = currency.decimals ? `.${digits.slice(point)}` : "";
  return `${cents < 0 ? "-" : ""}${digits.slice(0, point)}${part}`;
}

export function numberFormat(options) {
  const key = JSON.stringify([locale(), options]);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(locale(), options));
  return formats.get(key);
}

function moneyFormat(text, { short, signed, code = currency.code } = {}) {
  const places = text.split(".")[1]?.length ?? 0; // the ledger keeps fractions of a cent
  return numberFormat({
    style: "currency",
    currency: code,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    trailingZeroDisplay: short ? "stripIfInteger" : "auto",
    signDisplay: signed ? "exceptZero" : "auto",
  });
}

/** As the locale writes it. `short` drops zero cents, and `code` is a record's own currency. */
export const money = (text, options) => moneyFormat(text, options).format(text).replace("-", "−");
export const short = (text) => money(text, { short: true });
export const moneyParts = (text) => moneyFormat(text).formatToParts(text);

/** A number that the server wrote, with every place that it has and no currency. */
export function decimal(text) {
  const places = text.split(".")[1]?.length ?? 0;
  const format = numberFormat({ minimumFractionDigits: places, maximumFractionDigits: places });
  return format.format(text).replace("-", "−");
}

export const percent = (fraction) =>
  numberFormat({ style: "percent", maximumFractionDigits: 4 }).format(fraction).replace("-", "−");

/** A hand may pay the table's maximum in place of odds. */
export const oddsText = (odds) => (odds === "max" ? t("max") : `${odds}:1`);

/** For a seat whose ante is not known. */
export function antes(count, { signed } = {}) {
  const text = numberFormat({ signDisplay: signed ? "exceptZero" : "auto" }).format(count);
  return t(Math.abs(count) === 1 ? "one_ante" : "antes", { count: text.replace("-", "−") });
}

export const inStakes = (bet, count) => (bet === "ante" ? antes(count) : t("stakes", { count }));

/** A sum of money, and so many times each stake that is not known. */
export function winnings(amount, counts = {}, options) {
  const unknown = Object.entries(counts).map(([bet, count]) => inStakes(bet, count));
  const known = isZero(amount) && unknown.length ? [] : [money(amount, options)];
  return [...known, ...unknown].join(" + ");
}

/** What a seat won or lost, in money if that is known. */
export const net = ({ net, net_antes }, options) =>
  net === null ? antes(net_antes, { signed: true }) : money(net, { signed: true, ...options });

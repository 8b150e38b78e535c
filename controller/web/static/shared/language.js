// The table's catalogue. A page has the phrases of its `data-page`, and then the shared ones.

import phrases, { tableId } from "/words.js";

const { page } = document.documentElement.dataset;
let language = null;

export const locale = () => phrases["language.locale"];
export const keyboardRows = () => phrases["language.keyboard"].split(" ");

document.documentElement.lang = locale();

/** The table may come back with another language, and so another catalogue. */
export function setLanguage(code) {
  language ??= code;
  if (code !== language) location.reload();
}

/** The phrase for a key, if there is one. */
export const known = (key) => phrases[`page.${page}.${key}`] ?? phrases[`page.shared.${key}`];

export function t(key, values = {}) {
  const phrase = known(key);
  if (phrase === undefined) console.error(`The catalogue has no phrase for ${key}.`);
  return phrase?.replace(/\{(\w+)\}/g, (_, name) => values[name]) ?? key;
}

export const isFloor = tableId === null;
export const place = () => (isFloor ? t("floor") : t("table", { id: tableId }));

document.title = `${t(`title.${page}`)} · ${place()}`;

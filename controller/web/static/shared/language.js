// Each phrase is a pair, English then Portuguese, so that neither can be forgotten.

import common from "./words.js";

const LOCALES = { en: "en", pt: "pt-PT" };
let language = navigator.language.startsWith("pt") ? "pt" : "en";

export const locale = () => LOCALES[language];

export function setLanguage(code) {
  language = code;
  document.documentElement.lang = locale();
}

/** A page's `t(key, values)`, over its own phrases and the common ones. */
export function translator(words = {}) {
  const all = { ...common, ...words };
  return (key, values = {}) => {
    if (!Object.hasOwn(all, key)) return key;
    return all[key][language === "pt" ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  };
}

export const t = translator();

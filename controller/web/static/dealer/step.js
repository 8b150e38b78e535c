// The plain kind of stage: what is to be done next, in the largest type that it fits in.

import { h } from "../shared/dom.js";

const SHORT = 40; // letters

/** So that a line breaks between two sentences, if it can. */
const unbroken = (text) => text.split(/(?<=[.?] )/).map((each) => h("span.whole", each));

export const headline = (text) => h("h1", { class: { long: text.length > SHORT } }, unbroken(text));

/** `kind` is its classes. A `caption` says what has happened, and `notes` go underneath. */
export const step = (sentence, { kind = "", picture, caption, notes } = {}) =>
  h(
    `section.stage.step${kind}`,
    { role: Boolean(kind) && "alert" },
    picture,
    h("div", caption && h("h2", caption), headline(sentence), notes),
  );

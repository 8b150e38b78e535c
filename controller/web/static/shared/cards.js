// Cards are drawn, not typed, so they look the same with any fonts. One is 5 by 7 em.

import { h, svg } from "./dom.js";
import { t } from "./language.js";

const SUITS = {
  s: "M50 2C38 24 6 40 6 62c0 20 27 26 40 8-1 14-5 22-13 28h34c-8-6-12-14-13-28 13 18 40 12 40-8C94 40 62 24 50 2Z",
  h: "M50 96C38 74 4 56 4 30 4 4 42-2 50 26 58-2 96 4 96 30 96 56 62 74 50 96Z",
  d: "M50 1Q68 28 90 50 68 72 50 99 32 72 10 50 32 28 50 1Z",
  c: "M37 43a22 22 0 1 1 26 0 22 22 0 1 1-9 26c1 15 5 23 13 29H33c8-6 12-14 13-29a22 22 0 1 1-9-26Z",
};
const STAR = "m50 4 13 31 34 3-26 22 8 34-29-18-29 18 8-34L3 38l34-3Z";

const icon = (name, d) =>
  svg(`svg.${name}`, { viewBox: "0 0 100 100", "aria-hidden": true }, svg("path", { d }));

export const suit = (letter) => icon("suit", SUITS[letter]);
export const ornament = () => h("span.ornament", [..."shcd"].map(suit));
export const star = () => icon("star", STAR);
const rankOf = (name) => name[0].replace("T", "10");
export const cardLabel = (name) => t("card", { rank: rankOf(name), suit: t(`suit.${name[1]}`) });

const picture = (label, key) => ({ role: "img", "aria-label": label, "data-key": key });

/** A card by its name, such as `Th`. Null is a card that the shoe could not read. */
export function card(name) {
  if (name === null) return h("span.card.unread", picture(t("unread_card"), "?"), h("b", "?"));
  return h(
    "span.card",
    { ...picture(cardLabel(name), name), class: { red: "dh".includes(name[1]) } },
    h("b", rankOf(name)),
    suit(name[1]),
    suit(name[1]),
  );
}

export const cardBack = () => h("span.card.back", picture(t("face_down"), "back"));
export const hand = (names) => h("span.hand", names.map(card));

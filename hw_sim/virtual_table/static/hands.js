// Cards as they lie on the felt.

import { card, cardBack } from "/static/shared/cards.js";

export const DEALER = 0;

/** A card that is face up, and that the table is waiting to be told, is ringed. */
export const lying = (faces, owner, view) =>
  faces.map((face, index) => {
    if (face === "down") return cardBack();
    const drawn = card(face);
    const isWanted = view.unread.some(([seat, place]) => seat === owner && place === index + 1);
    drawn.classList.toggle("wanted", isWanted && (view.revealed || owner === DEALER));
    return drawn;
  });

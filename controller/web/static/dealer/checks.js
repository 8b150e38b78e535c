// The deck check, and the test of lamps and sensors.

import { card } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { sideBetsOf } from "../shared/view.js";

const DECK_SIZE = 52;
const MOST_DRAWN = 13; // any more are only counted

const screen = (title, body, label, onCommand) =>
  h(
    "section.stage.check",
    h(
      "header",
      h("h1", title),
      h("button.primary", { onclick: () => onCommand({ action: "press", button: "deal" }) }, label),
    ),
    body,
  );

/** Before REVEAL the cards are counted, but not named. */
function finding(label, cards) {
  const named = cards.length <= MOST_DRAWN ? cards.filter(Boolean) : [];
  return cards.length > 0 && h("li", h("b", `${label}: ${cards.length}`), named.map(card));
}

export function deckCheck({ deck_check: found }, onCommand) {
  const { counted, count, unread, missing, doubled } = found;
  const faults = [
    finding(t("missing"), missing),
    finding(t("doubled"), doubled),
    unread > 0 && h("li", h("b", `${t("unread")}: ${unread}`)),
  ].filter(Boolean);
  const verdict = faults.length ? faults : h("li.good", `✓ ${t("deck_complete")}`);
  const body = h(
    "ul",
    h("li", t("cards_drawn", { drawn: count, needed: DECK_SIZE })),
    counted ? verdict : h("li", t("draw_the_deck")),
  );
  return screen(t("action.check_deck"), body, t(counted ? "end_check" : "end_count"), onCommand);
}

export function lampTest({ lamp_test: covered, seats, game }, onCommand) {
  const sensor = (seat, spot) =>
    h("i", { class: { on: covered.some(([at, name]) => at === seat && name === spot) } }, seat);
  const row = (spot) =>
    h(
      "li",
      h("b", t(spot)),
      seats.map(({ seat }) => sensor(seat, spot)),
    );
  const body = h(
    "ul.sensors",
    h("li", t("cover_each_spot")),
    ["ante", "raise", ...sideBetsOf(game)].map(row),
  );
  return screen(t("action.check_lamps"), body, t("end_check"), onCommand);
}

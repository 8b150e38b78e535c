// A jackpot hand takes over the middle of the sign. The gold falls only once it is confirmed.

import { hand } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { t } from "../shared/language.js";
import { standingPrize } from "../shared/view.js";

const LINGER_MS = 8000;
const FLAKES = 48;

let firstSeen = new Map();

export function celebration(view) {
  const winner = choose(view);
  if (!winner) return null;
  const { cards, hand: name } = winner.result;
  const { amount: prize, status } = winner.prize;
  const won = status === "won";
  return h(
    "section.celebration",
    { class: { won }, "data-key": `${winner.seat} ${status}` },
    won && h("div.flakes", range(FLAKES).map(flake)),
    hand(cards),
    h(
      "div.award",
      h("h3", t("seat", { seat: winner.seat })),
      h("h2", t(name)),
      prize === null ? h("b.unpriced", t("unpriced")) : amount(money(prize)),
      h("p", t(won ? "winner" : `prize.${status}`)),
    ),
  );
}

const amount = (text) => h("b", { "--length": text.length }, text);

function choose(view) {
  const live = view.seats
    .map((seat) => ({ ...seat, prize: standingPrize(seat.result) }))
    .filter(({ result, prize }) => prize && result.hand)
    .sort((a, b) => b.prize.amount - a.prize.amount);
  const keyOf = ({ seat, prize }) => `${view.round} ${seat} ${prize.status}`;
  const now = performance.now();
  firstSeen = new Map(live.map((seat) => [keyOf(seat), firstSeen.get(keyOf(seat)) ?? now]));
  if (view.state !== "verifying" && view.state !== "settling") return null;
  return (
    live.find(({ seat }) => seat === view.showing) ??
    live.find(({ prize }) => prize.status === "pending") ??
    live.find((seat) => now - firstSeen.get(keyOf(seat)) < LINGER_MS)
  );
}

// Scattered by arithmetic, not chance, so that drawing the page again moves nothing.
const flake = (n) =>
  h("i", { "--x": (n * 61.8) % 100, "--phase": ((n * n * 7) % 31) / 31, "--pace": n % 5 });

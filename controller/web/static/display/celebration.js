// A jackpot prize takes over the middle of the sign. The gold falls only once it is confirmed.

import { hand, star } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { t } from "../shared/language.js";
import { meterName, standingPrizes } from "../shared/view.js";

const LINGER_MS = 8000;
const FLAKES = 48;

let firstSeen = new Map();

export function celebration(view) {
  const winner = choose(view);
  if (!winner) return null;
  const { seat, result, prize } = winner;
  const won = prize.status === "won";
  const isNamed = !prize.drawn && Object.keys(view.meters).length > 1;
  const level = isNamed && ` · ${meterName(prize.source)}`;
  const others = standingPrizes(result).filter((each) => each !== prize && each.status === "won");
  return h(
    "section.celebration",
    { class: { won }, "data-key": `${seat} ${prize.source} ${prize.status}` },
    won && h("div.flakes", range(FLAKES).map(flake)),
    prize.drawn ? star() : hand(result.cards),
    h(
      "div.award",
      h("h3", t("seat", { seat }), level),
      h("h2", prize.drawn ? meterName(prize.source) : t(result.hand)),
      prize.amount === null ? h("b.unpriced", t("unpriced")) : amount(money(prize.amount)),
      h("p", t(won ? "winner" : `prize.${prize.status}`)),
      others.length > 0 && h("ul", others.map(also)),
    ),
  );
}

const amount = (text) => h("b", { "--length": text.length }, text);
const also = (prize) => h("li", `+ ${meterName(prize.source)} ${money(prize.amount)}`);

function choose(view) {
  const all = view.seats.flatMap(({ seat, result }) =>
    standingPrizes(result).map((prize) => ({ seat, result, prize })),
  );
  const largestFirst = all.toSorted((a, b) => b.prize.amount - a.prize.amount);
  const keyOf = ({ seat, prize }) => `${seat} ${prize.source} ${prize.status}`;
  const now = performance.now();
  firstSeen = new Map(all.map((each) => [keyOf(each), firstSeen.get(keyOf(each)) ?? now]));
  if (view.state !== "verifying" && view.state !== "settling") return null;
  const isShown = ({ seat }) => seat === view.showing;
  return (
    all.find((each) => isShown(each) && each.prize.status === "pending") ??
    largestFirst.find(isShown) ??
    largestFirst.find((each) => now - firstSeen.get(keyOf(each)) < LINGER_MS)
  );
}

// Scattered by arithmetic, not chance, so that drawing the page again moves nothing.
const flake = (n) =>
  h("i", { "--x": (n * 61.8) % 100, "--phase": ((n * n * 7) % 31) / 31, "--pace": n % 5 });

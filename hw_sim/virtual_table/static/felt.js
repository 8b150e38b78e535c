// The felt from the players' side, on a grid of 1100 by 560. Seat 1 is on the dealer's left.

import { card, cardBack, star, suit } from "/static/shared/cards.js";
import { chip } from "/static/shared/chips.js";
import { h, range, svg } from "/static/shared/dom.js";
import { fromCents, money, net, toCents } from "/static/shared/money.js";
import { t } from "/static/shared/language.js";
import { standingPrize } from "/static/shared/view.js";

const SEAT_PITCH = 139;
const DEALER = 0;

export const felt = (table, actions) =>
  h(
    "section.felt",
    printing(),
    dealerHand(table),
    rack(table, actions),
    shoe(table, actions),
    table.felt.seats.map((place) => seat(place, table, actions)),
  );

function printing() {
  const arc = (id, y) => svg("path", { id, d: `M215 ${y}Q550 ${y + 150} 885 ${y}` });
  const along = (id, text) =>
    svg(`text.${id}`, svg("textPath", { href: `#${id}`, startOffset: "50%" }, text));
  return svg(
    "svg.printing",
    { viewBox: "0 0 1100 560", "aria-hidden": true },
    svg("defs", arc("game", 138), arc("rule", 164)),
    along("game", "CARIBBEAN STUD POKER"),
    along("rule", t("felt_rule").toUpperCase()),
  );
}

function dealerHand({ view, felt }) {
  const isUp = (position) => view.up_card && position === view.game.rules.up_card;
  const cards = view.dealer
    ? view.dealer.cards.map(card)
    : range(felt.cards[DEALER] ?? 0, 1).map((n) => (isUp(n) ? card(view.up_card) : cardBack()));
  const verdict =
    view.dealer?.hand && t(view.dealer.qualifies ? view.dealer.hand : "does_not_qualify");
  return h(
    "div.dealer",
    h(
      "div.slots",
      range(5).map((index) => h("span.slot", cards[index])),
    ),
    verdict && h("span.tag", verdict),
  );
}

const rack = ({ stakes, stake }, { pickStake, move }) =>
  h(
    "div.corner.rack",
    h(
      "div.tray",
      { role: "group", "aria-label": t("stake") },
      stakes.map((amount) =>
        h(
          "button",
          {
            "aria-label": money(amount),
            "aria-pressed": amount === stake,
            onclick: () => pickStake(amount),
          },
          chip(amount),
        ),
      ),
    ),
    h("button.aid", { onclick: () => move({ move: "clear" }) }, t("clear")),
  );

const shoe = ({ view }, { move }) =>
  h(
    "div.corner.by-shoe",
    h(
      "button.shoe",
      { "aria-label": t("draw_one"), onclick: () => move({ move: "draw", what: "one" }) },
      cardBack(),
      h("span.brand", suit("s"), t("shoe")),
    ),
    h(
      "button.aid",
      { disabled: view.state !== "dealing", onclick: () => move({ move: "draw", what: "rest" }) },
      t("draw_rest"),
    ),
  );

function seat(place, table, actions) {
  const { view, felt } = table;
  const known = view.seats.find(({ seat }) => seat === place.seat);
  const offset = (felt.seats.length + 1) / 2 - place.seat;
  return h(
    "div.seat",
    {
      "--x": 550 + offset * SEAT_PITCH,
      "--y": 290 - 5 * offset ** 2 - 0.6 * offset ** 4,
      class: { showing: view.showing === place.seat },
    },
    ["jackpot", "ante", "raise"].map((name) => spot(name, place, known, table, actions)),
    h("div.fan", playerCards(place, known, felt)),
    verdict(place, known?.result),
  );
}

function spot(name, place, known, { view, stake }, { move }) {
  const covered = place.covered.includes(name);
  const ante = known?.ante ?? null;
  const worth = {
    jackpot: view.game.jackpot.bet,
    ante,
    raise: ante && fromCents(2 * toCents(ante)),
  }[name];
  const stakes = name === "ante" && !covered && view.phase === "betting";
  const cover = { move: "cover", seat: place.seat, spot: name, covered: !covered };
  return h(
    `button.spot.${name}`,
    {
      "aria-label": t("spot", { seat: place.seat, spot: t(name).toLowerCase() }),
      "aria-pressed": covered,
      title: name === "jackpot" && t(place.lamp ? "lamp_on" : "lamp_off"),
      class: { lit: name === "jackpot" && place.lamp },
      onclick: () => move(stakes ? { ...cover, amount: stake } : cover),
    },
    h("span.print", name === "jackpot" ? star() : t(name)),
    covered && chip(worth),
  );
}

/** A player's cards stay face down until REVEAL: the simulator keeps the table's secrets too. */
function playerCards(place, known, felt) {
  if (known?.result) return known.result.cards.map(card);
  const folded = felt.cards[DEALER] === 5 && !place.covered.includes("ante");
  return folded ? [] : range(felt.cards[place.seat] ?? 0).map(cardBack);
}

function verdict({ seat }, result) {
  if (!result) return h("span.number", seat);
  const { outcome, net_antes } = result;
  const prize = standingPrize(result);
  if (prize) {
    return h(
      "span.tag.prize",
      star(),
      prize.amount === null ? t("jackpot") : money(prize.amount, { short: true }),
    );
  }
  const amount = net(result, { short: true });
  return h(
    "span.tag",
    { class: { won: net_antes > 0 } },
    t(`outcome.${outcome}`),
    net_antes !== 0 && h("b", amount),
  );
}

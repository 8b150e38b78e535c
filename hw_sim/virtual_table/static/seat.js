// One seat, placed on a grid of 1100 by 560. Seat 1 is on the dealer's left.

import { star } from "/static/shared/cards.js";
import { chip } from "/static/shared/chips.js";
import { h } from "/static/shared/dom.js";
import { t } from "/static/shared/language.js";
import { money, net, short } from "/static/shared/money.js";
import { betMark, seatOf } from "/static/shared/view.js";
import { control } from "./controls.js";
import { lying } from "./hands.js";

const SEAT_PITCH = 139;
const SIGNED = { short: true, signed: true };
const SPOT_KEYS = { jackpot: "J", bonus: "B", ante: "A", raise: "R" };

export function seat(place, table, actions) {
  const { view, felt, keyedSeat } = table;
  const known = seatOf(view, place.seat);
  const offset = (felt.seats.length + 1) / 2 - place.seat;
  const spots = (...names) =>
    h(
      "div.spots",
      names
        .filter((name) => felt.spots.includes(name))
        .map((name) => spot(name, place, known, table, actions)),
    );
  return h(
    "div.seat",
    {
      "--x": 550 + offset * SEAT_PITCH,
      "--y": 290 - 5 * offset ** 2 - 0.6 * offset ** 4,
      "data-seat": place.seat,
      class: {
        showing: view.showing === place.seat || view.antes_to_pay.includes(place.seat),
        keyed: keyedSeat === place.seat,
        folded: place.folded,
      },
    },
    spots("jackpot", "bonus"),
    spots("ante", "raise"),
    fan(place, table, actions),
    h("div.name", h("span.number", place.seat), verdict(place, known)),
    h("div.winnings", known.result && winnings(known.result, view.game)),
  );
}

/** Cards that lie face down can be picked up, as their player would. */
function fan({ seat, cards }, { view, keyedSeat, peeked }, { peek }) {
  if (!cards.includes("down")) return h("div.fan", lying(cards, seat, view));
  const seen = peeked?.seat === seat ? peeked.cards : [];
  return control(
    ".fan",
    keyedSeat === seat && "L",
    {
      "aria-label": seen.length ? false : t("peek", { seat }),
      title: t("peek", { seat }),
      onclick: () => peek(seat),
    },
    lying([...seen, ...cards.slice(seen.length)], seat, view),
  );
}

function spot(name, { seat, chips, lamp }, known, { trays, keyedSeat }, { move }) {
  const covered = name in chips;
  const out = known.out_of_service.includes(name);
  const hasLamp = name === "jackpot";
  return control(
    `.spot.${name}`,
    keyedSeat === seat && SPOT_KEYS[name],
    {
      "aria-label": t("spot", { seat, spot: t(name).toLowerCase() }),
      "aria-pressed": covered,
      title: out ? t("out_of_service") : hasLamp && t(lamp ? "lamp_on" : "lamp_off"),
      class: { lit: hasLamp && lamp, out },
      onclick: () => move({ move: "cover", seat, spot: name, amount: trays[name]?.stake }),
    },
    h("span.print", { jackpot: star(), bonus: betMark("bonus") }[name] ?? t(name)),
    covered && chip(chips[name]),
  );
}

function verdict({ folded, stacked }, { result, void: isVoid, blind, out_of_service }) {
  if (result) {
    return h(
      "span.tag",
      { class: { won: result.net_antes > 0 } },
      t(`outcome.${result.outcome}`),
      result.net_antes !== 0 && h("b", net(result, { short: true })),
    );
  }
  if (isVoid || folded) return h("span.tag", t(isVoid ? "outcome.void" : "outcome.fold"));
  if (blind) return h("span.tag", t("blind"));
  if (out_of_service.includes("ante")) return h("span.tag", t("out_of_service"));
  return stacked && h("span.tag.stacked", t(`stack.${stacked}`));
}

function bonusNet({ net, net_stakes: stakes }) {
  if (net) return money(net, SIGNED);
  return stakes > 0 ? `${stakes}:1` : t("outcome.lose");
}

/** All that a seat has besides its main result. */
function winnings({ awards, side_results: { bonus }, capped }, { jackpot }) {
  const prize = ({ source, amount, status }) =>
    h(
      "span.tag",
      { class: { prize: status, won: !status } },
      status ? star() : t("envy"),
      source in jackpot.levels && source,
      h("b", amount === null ? t("jackpot") : short(amount)),
    );
  return [
    awards.filter(({ status }) => status !== "rejected").map(prize),
    Boolean(bonus?.net_stakes) &&
      h(
        "span.tag",
        { class: { won: bonus.net_stakes > 0 } },
        t("bonus"),
        h("b", bonusNet(bonus)),
      ),
    capped && h("span.tag", t("capped")),
  ];
}

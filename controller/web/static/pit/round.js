// All that is on record about one finished round.

import { hand, star } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { decimal, isZero, money, net, oddsText } from "../shared/money.js";
import { moment } from "../shared/time.js";
import { meterName } from "../shared/view.js";
import { panel, table } from "./parts.js";
import { sheetTable } from "./sheet.js";
import { slipList } from "./slips.js";

export function roundView({ recall, ledger, felt_titles }, buttons, journal) {
  return [
    h("section.panel", heading(recall, buttons), result(recall, recall, felt_titles)),
    slipList(recall, journal),
    recall.corrections.length > 0 && h("div.corrections", corrections(recall.corrections)),
    recall.earlier.map((revision) =>
      h(
        "section.panel.replaced",
        h("h2", t("earlier", { at: moment(revision.at) })),
        result(revision, recall, felt_titles),
      ),
    ),
    h("div.columns.narrow", meters(recall), deck(recall)),
    ledger.rows.length > 0 && h("section.panel.ledger", h("h2", ledger.title), sheetTable(ledger)),
    panel("timeline", h("ol.timeline", recall.timeline.map(happening))),
    h("p.hash", `${t("round_id")} ${recall.id}`, h("br"), `${t("record")} ${recall.record}`),
  ];
}

const heading = (recall, buttons) =>
  h(
    "header.heading",
    h(
      "div",
      h("h1", t("round", { round: recall.round })),
      h(
        "p",
        h("span", t("table", { id: recall.table })),
        h("span", moment(recall.started)),
        recall.dealer_name && h("span", t("dealt_by", { name: recall.dealer_name })),
        recall.revision > 0 && h("span.gold", t("amended")),
        recall.manual && h("span.gold", t("no_shoe")),
        recall.simulated && h("span.paper", t("simulation")),
      ),
    ),
    buttons,
  );

function result(revision, { currency: code, jackpot_stake }, feltTitles) {
  const { dealer, seats, status, void_reason } = revision;
  const amount = (text) => (text === null ? "–" : money(text, { code }));
  const played = status !== "void" && dealer.hand;
  const verdict = played && t(dealer.qualifies ? "qualifies" : "does_not_qualify");
  const dealers = [h("b", t("dealer")), hand(dealer.cards), dealer.hand && t(dealer.hand), verdict];
  const row = (seat) => [
    h("b", seat.seat),
    hand(seat.cards),
    [seat.hand && t(seat.hand), seat.keyed && h("small", t("keyed"))],
    [
      t(`outcome.${seat.outcome}`),
      seat.raise_odds !== 0 && ` ${oddsText(seat.raise_odds)}`,
      seat.capped && h("small", t("capped")),
    ],
    amount(seat.ante),
    amount(seat.raise_bet),
    seat.outcome === "manual"
      ? "–"
      : h("b", { class: { good: seat.net_antes > 0 } }, net(seat, { code })),
  ];
  const sideBetRows = (seat) => [
    seat.jackpot_bet && [seat.seat, t("jackpot"), amount(jackpot_stake), awards(seat, code)],
    ...Object.entries(seat.felt_bets).map(([name, side]) => [
      seat.seat,
      feltTitles[name],
      amount(side.bet),
      feltResult(side, code),
    ]),
  ];
  const sideBets = seats.flatMap(sideBetRows).filter(Boolean);
  return [
    status === "void" && h("p.void", `${t("outcome.void")}: ${void_reason}`),
    table(
      ["col.seat", "col.cards", "col.hand", "col.result", "ante>", "raise>", "col.net>"],
      [[...dealers, "", "", ""], ...seats.map(row)],
    ),
    sideBets.length > 0 &&
      h("div.side-bets", table(["col.seat", "side_bet", "stake>", "col.result"], sideBets)),
  ];
}

/** All that a jackpot bet came to. Only a prize that stands is gold. */
function awards({ prizes, envy, forfeited, outcome }, code) {
  const prize = ({ meter, hand, status, amount }) => {
    const about = [hand ? t(hand) : t("must_hit"), meterName(meter)].join(" · ");
    if (status === "won") return h("p.prize", star(), h("b", money(amount, { code })), about);
    const standing = status === "open" ? t("unpriced") : t(`prize.${status}`);
    return h("p", `${standing} · ${about}`);
  };
  const lines = [
    ...prizes.map(prize),
    forfeited && h("p", t("forfeited")),
    !isZero(envy) && h("p.envy", `${t("envy")} ${money(envy, { code })}`),
  ].filter(Boolean);
  return lines.length ? lines : h("p.muted", t(outcome === "void" ? "returned" : "no_win"));
}

function feltResult({ hand, net, net_stakes, status }, code) {
  if (!net_stakes) return h("p.muted", t(status === "returned" ? "returned" : "outcome.manual"));
  const words = [
    hand && t(hand),
    net_stakes > 0 ? `${t("outcome.win")} ${net_stakes}:1` : t("outcome.lose"),
  ];
  return h(
    "p",
    { class: { good: net_stakes > 0 } },
    words.filter(Boolean).join(" · "),
    net && [" · ", h("b.whole", money(net, { code, signed: true }))],
  );
}

function meters({ meters, meters_before, linked, currency: code }) {
  const amount = (text) => (text ? money(text, { code }) : "–");
  const rows = Object.entries(meters).map(([name, after]) => [
    meterName(name),
    amount(meters_before[name]),
    h("b.gold", amount(after)),
  ]);
  return (
    rows.length > 0 &&
    panel(linked ? "tab.pool" : "jackpot", table(["meter", "meter_before>", "meter_after>"], rows))
  );
}

function deck({ deck, draws, burned, stub }) {
  const line = (label, value) => h("li", h("span", label), h("span", value));
  const [first, last] = [draws[0], draws.at(-1)].map((draw) => draw && elapsed(draw.after_ms));
  return panel(
    "deck.title",
    h(
      "ul.sums",
      line(t("deck.name"), deck?.name || t("deck.unnamed")),
      deck && line(t("deck.since"), moment(deck.since)),
      first && line(t("deck.dealt"), `${draws.length} (${first} – ${last})`),
      burned.length > 0 && line(t("deck.burned"), hand(burned)),
      stub > 0 && line(t("deck.stub"), stub),
    ),
  );
}

const corrections = (lines) =>
  panel(
    "corrections",
    table(
      ["col.time", "col.what", "col.reason", "col.by"],
      lines.map((line) => [h("time", moment(line.at)), line.text, line.reason, line.by]),
    ),
  );

/** In minutes, seconds and tenths. */
function elapsed(ms) {
  const tenths = Math.floor(Math.abs(ms) / 100);
  const seconds = decimal(((tenths % 600) / 10).toFixed(1)).padStart(4, "0");
  return `${ms < 0 ? "−" : ""}${Math.floor(tenths / 600)}:${seconds}`;
}

const happening = ({ after_ms, text, by }) =>
  h("li", h("time", elapsed(after_ms)), [text, by].filter(Boolean).join(" · "));

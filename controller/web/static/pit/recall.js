// Any finished round, with its cards.

import { hand, star } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { money, net } from "../shared/money.js";
import { clock, moment } from "../shared/time.js";
import { corrections, panel, Remote, table } from "./parts.js";
import { t } from "../shared/language.js";

const PAGE = 12;
const list = new Remote();
const detail = new Remote();
let upto = null;

export function recall({ edition, redraw, argument }) {
  const path = upto ? `/api/rounds?upto=${upto}` : "/api/rounds";
  return list.show(path, edition, redraw, ({ last, rounds }) => {
    if (!last) return h("p.empty", t("no_rounds"));
    const chosen = Number(argument) || last;
    const top = rounds[0].round;
    const turnTo = (number) => () => {
      upto = number < last ? number : null;
      redraw();
    };
    return h(
      "div.recall",
      h(
        "nav.panel",
        finder(last),
        h(
          "ol",
          rounds.map((round) => entry(round, chosen)),
        ),
        h(
          "div.pages",
          h("button", { disabled: top === last, onclick: turnTo(top + PAGE) }, t("newer")),
          h("button", { disabled: top <= PAGE, onclick: turnTo(top - PAGE) }, t("older")),
        ),
      ),
      h("div.stack", detail.show(`/api/rounds/${chosen}`, edition, redraw, round)),
    );
  });
}

function finder(last) {
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = `recall/${Number(event.target.number.value)}`;
  };
  const label = { placeholder: t("find"), "aria-label": t("find") };
  return h(
    "form",
    { onsubmit },
    h("input", { name: "number", type: "number", min: 1, max: last, required: true, ...label }),
    h("button", t("show")),
  );
}

function entry({ round, started, status, seats }, chosen) {
  const hit = seats.some(({ jackpot_won }) => Number(jackpot_won) > 0);
  return h(
    "li",
    h(
      "a",
      { href: `#recall/${round}`, "aria-current": round === chosen },
      h("b", round),
      h(
        "span",
        status === "void" ? t("outcome.void") : t("hands_played", { count: seats.length }),
        " ",
        hit && star(),
      ),
      h("time", clock(started)),
    ),
  );
}

function round({ recall }) {
  const code = recall.currency;
  return [
    h(
      "section.panel",
      h(
        "header",
        h("h1", t("round", { round: recall.round })),
        h("span", moment(recall.started)),
        recall.dealer_name && h("span", t("dealt_by", { name: recall.dealer_name })),
        recall.meter !== null &&
          h("span.end", `${t("meter_after")} `, h("b", money(recall.meter, { code }))),
      ),
      hands(recall, code),
    ),
    recall.corrections.length > 0 && corrections(recall.corrections),
    recall.earlier.map((revision) =>
      h("section.panel", h("h2", t("earlier", { at: moment(revision.at) })), hands(revision, code)),
    ),
    panel("timeline", h("ol.timeline", recall.timeline.map(happening))),
    h("p.hash", `${t("record")} ${recall.record}`),
  ];
}

function hands({ dealer, seats, status, void_reason }, code) {
  const amount = (text) => (text === null ? "–" : money(text, { code }));
  const played = status !== "void" && dealer.hand;
  const verdict = played && t(dealer.qualifies ? "qualifies" : "does_not_qualify");
  const rows = seats.map((seat) => [
    h("b", seat.seat),
    hand(seat.cards),
    seat.hand && t(seat.hand),
    [
      t(`outcome.${seat.outcome}`),
      seat.raise_odds > 0 && ` ${seat.raise_odds}:1`,
      seat.capped && ` · ${t("capped")}`,
    ],
    amount(seat.ante),
    amount(seat.raise_bet),
    h(`b.${seat.net_antes > 0 ? "good" : "plain"}`, net(seat, { code })),
    jackpot(seat, amount),
  ]);
  return [
    status === "void" && h("p.void", `${t("outcome.void")}: ${void_reason}`),
    table(
      [
        "col.seat",
        "col.cards",
        "col.hand",
        "col.result",
        "ante>",
        "raise>",
        "col.net>",
        "jackpot>",
      ],
      [
        [
          h("b", t("dealer")),
          hand(dealer.cards),
          dealer.hand && t(dealer.hand),
          verdict,
          "",
          "",
          "",
          "",
        ],
        ...rows,
      ],
    ),
  ];
}

function jackpot({ jackpot_bet, jackpot_won, prize_status, outcome }, amount) {
  if (!jackpot_bet) return "–";
  if (Number(jackpot_won) > 0) return h("b.gold", star(), " ", amount(jackpot_won));
  return t(prize_status ? `prize.${prize_status}` : outcome === "void" ? "outcome.void" : "no_win");
}

function happening({ after_ms, text, by }) {
  const seconds = Math.floor(Math.abs(after_ms) / 1000);
  return h(
    "li",
    h(
      "time",
      `${after_ms < 0 ? "−" : ""}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    ),
    [text, by].filter(Boolean).join(" · "),
  );
}

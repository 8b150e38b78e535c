// The Report tab: a gaming day or a range of them, for one table or for the floor.

import { h } from "../shared/dom.js";
import { isFloor, place, t } from "../shared/language.js";
import { antes, decimal, isZero, money, percent } from "../shared/money.js";
import { date, day, moment } from "../shared/time.js";
import { addressOf, pick, queryOf, roundLink } from "./address.js";
import { field, form, tableChoice } from "./fields.js";
import { gaps } from "./gaps.js";
import { keepButtons, saveButton } from "./keep.js";
import { figure, mark, meterName, namedFigure, panel, Remote } from "./parts.js";
import { bars, plot } from "./plot.js";
import { sheetTable } from "./sheet.js";

const SHOWN_IF_EMPTY = ["exception", "hit", "alarm"];
const CLOSING = ["meter", "reserve"];
const MOST_ROWS = 200;

const remote = new Remote();

export function report({ query, tables, edition, liveEdition, redraw }) {
  const asked = pick(query, ["from", "to", "table"]);
  const path = `/api/figures?${queryOf(asked)}`;
  let days = { from: asked.from || asked.to, to: asked.to || asked.from };
  const draw = (figures) => {
    days = { from: figures.first_day, to: figures.last_day };
    // A file is of the days on show, even if the next has begun since.
    const view = { asked: { ...asked, ...days }, whole: query.getAll("all"), redraw };
    const unindexed = figures.tables.filter(({ behind }) => behind).map(({ table }) => table);
    return [heading(figures, view), gaps(tables, asked.table, unindexed), sections(figures, view)];
  };
  // A chosen period may be long, so it is read once, and again only when asked.
  const body = days.from
    ? remote.showOnce(path, edition, redraw, draw)
    : remote.show(path, liveEdition, redraw, draw);
  const submit = (values) => {
    remote.forget();
    location.hash = addressOf("report", values);
    redraw();
  };
  const dayField = (name) =>
    field(t(name), h("input", { name, type: "date", required: true, value: days[name] }));
  return h(
    "div.stack.report",
    form(
      path,
      submit,
      ["from", "to"].map(dayField),
      tableChoice(tables, asked.table),
      h("button.primary", t("show")),
      queryOf(asked) && h("a", { href: "#report" }, t("latest_day")),
    ),
    body,
  );
}

function heading({ first_day, last_day, tables, currency, simulated }, { asked, redraw }) {
  const days = new Set([first_day, last_day].filter(Boolean).map(date));
  const spans = tables.filter(({ starts }) => starts).map(hours);
  const agree = new Set(spans).size === 1;
  return h(
    "header.heading",
    h(
      "div",
      h("h1", [...days].join(" – ")),
      h(
        "p",
        h("span", asked.table ? t("table", { id: asked.table }) : place()),
        spans.length > 0 && h("span", agree ? spans[0] : t("own_hours")),
        currency && h("span", t("amounts_in", { currency })),
        simulated && h("span.paper", t("simulation")),
      ),
    ),
    keepButtons("report", "/api/figures", asked, redraw),
  );
}

const hours = ({ starts, ends }) => `${moment(starts, "short")} – ${moment(ends, "short")}`;

function sections(figures, view) {
  const { sheets, meters, own, currency: code } = figures;
  if (!code) return h("p.empty", t("no_rounds"));
  const amount = (text) => money(text, { code });
  const { reconciliation, open_prize, ...others } = sheets;
  const isShown = ({ name, rows }) => rows.length > 0 || SHOWN_IF_EMPTY.includes(name);
  const panelOf = (sheet) => sheet && isShown(sheet) && sheetPanel(sheet, view);
  return [
    h("div.figures", totals(figures, amount)),
    leftOut(figures).map((text) => text && h("p.gold", text)),
    panelOf(open_prize),
    h("div.columns", plots(figures)),
    h(
      "div.columns.narrow",
      reconciliation?.rows.map((row, r) => meterPanel(meters[r], reconciliation, row, amount)),
    ),
    own?.linked && h("p.muted", t("shared_elsewhere")),
    Object.values(others).map(panelOf),
    own && h("p.hash", `${t("head")} ${own.head}`),
  ];
}

function totals({ play, jackpot, felt_bets, felt_titles, hours, has_jackpot }, amount) {
  const count = (number) => ({ count: decimal(String(Math.round(number))) });
  const notes = (...texts) => texts.filter(Boolean).map((text) => h("span", text));
  return [
    figure(
      "rounds",
      count(play.rounds).count,
      notes(
        t("hours_played", { hours: decimal(hours.toFixed(2)) }),
        play.rounds_per_hour && t("per_hour", count(play.rounds_per_hour)),
      ),
    ),
    figure("handle", amount(play.handle), t("hands_played", count(play.hands))),
    figure(
      "house_win",
      amount(play.win),
      play.hold_percent && t("hold", { percent: percent(play.hold_percent / 100) }),
    ),
    Object.entries(felt_bets).map(
      ([name, { bets, win, handle }]) =>
        bets > 0 &&
        namedFigure(
          t("felt_win", { bet: felt_titles[name] }),
          amount(win),
          `${t("handle")}: ${amount(handle)}`,
        ),
    ),
    has_jackpot && [
      figure("wagered", amount(jackpot.wagered), t("bets", count(jackpot.wagers))),
      figure(
        "jackpot_won",
        amount(jackpot.won),
        notes(
          t("hit_count", count(jackpot.hits)),
          !isZero(jackpot.envy) && t("with_envy", { amount: amount(jackpot.envy) }),
          jackpot.open_prizes > 0 && h("strong.gold", t("still_open", count(jackpot.open_prizes))),
        ),
      ),
    ],
  ];
}

function leftOut({ play, felt_bets, felt_titles, manual_hands }) {
  const win = antes(play.unknown_win_antes, { signed: true });
  return [
    play.unknown_hands > 0 && t("unknown_hands", { count: play.unknown_hands, win }),
    manual_hands > 0 && t("manual_hands", { count: manual_hands }),
    ...Object.entries(felt_bets).map(([name, { unknown_bets, manual_bets }]) => {
      const count = unknown_bets + manual_bets;
      return count > 0 && t("unknown_felt_bets", { bet: felt_titles[name], count });
    }),
  ];
}

/** A journal has every round to plot. The server has each day's and each table's sums. */
function plots({ own, days, tables, currency, first_day, last_day }) {
  if (own) {
    const metered = own.series.filter(({ meter }) => meter !== null);
    return [
      metered.length > 0 && panel("meter_plot", plot(metered, "meter", currency, t("meter_plot"))),
      panel("win_plot", plot(own.series, "win", currency, t("win_plot"))),
    ];
  }
  const wins =
    first_day !== last_day
      ? days.map((each) => [day(each.day), each.play.win])
      : tables.map((each) => [each.table, each.play.win]);
  return wins.length > 1 && panel("house_win", bars(wins, currency, t("house_win")));
}

function meterPanel(meter, { columns }, row, amount) {
  const lines = (isClosing) =>
    columns.map(
      ({ key, kind, heading }, c) =>
        kind === "money" &&
        CLOSING.includes(key) === isClosing &&
        h(
          "li",
          h("span", key === "prizes" ? t("prizes") : heading),
          h("span.whole", amount(row[c])),
        ),
    );
  const owner = meter.table === null ? t("shared") : isFloor && t("table", { id: meter.table });
  return h(
    "section.panel.meter",
    h("h2", [meterName(meter.name), owner].filter(Boolean).join(" · ")),
    h("ul.sums", lines(false)),
    h("ul.sums.total", lines(true)),
    meter.balanced !== null && mark(meter.balanced, meter.balanced ? "balanced" : "unbalanced"),
  );
}

function sheetPanel(sheet, { asked, whole, redraw }) {
  const { name, title, rows } = sheet;
  const shown = whole.includes(name) ? rows : rows.slice(0, MOST_ROWS);
  return h(
    "section.panel.sheet",
    { "aria-label": title, "data-key": name },
    h("h2", title),
    h("div.keep", saveButton("CSV", "/api/figures", { ...asked, by: name, save: "csv" }, redraw)),
    sheetTable({ ...sheet, rows: shown }),
    shown.length < rows.length &&
      h(
        "p.gold",
        `${t("card.of", { count: shown.length, total: rows.length })} `,
        h("a.more", { href: addressOf("report", { ...asked, all: [...whole, name] }) }, t("all")),
      ),
  );
}

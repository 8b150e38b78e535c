// The Report tab: a gaming day or a range of them, for one table or for the floor.

import { h } from "../shared/dom.js";
import { isFloor, place, t } from "../shared/language.js";
import { decimal, isZero, money, percent } from "../shared/money.js";
import { date, moment } from "../shared/time.js";
import { addressOf, pick, queryOf } from "./address.js";
import { field, form, tableChoice } from "./fields.js";
import { keepButtons, saveButton } from "./keep.js";
import { figure, mark, namedFigure, notices, Remote } from "./parts.js";
import { meterPlots, meterTitle, winPlots } from "./report-plots.js";
import { sheetTable } from "./sheet.js";

const SHOWN_IF_EMPTY = ["exception", "hit", "alarm"];
const CLOSING = ["meter", "reserve"];
const MOST_ROWS = 200;

const remote = new Remote();

export function report({ query, tables, edition, liveEdition, redraw }) {
  const asked = pick(query, ["from", "to", "table", "dealer"]);
  const path = `/api/figures?${queryOf(asked)}`;
  let days = { from: asked.from || asked.to, to: asked.to || asked.from };
  const draw = (figures) => {
    days = { from: figures.first_day, to: figures.last_day };
    // A file is of the days on show, even if the next has begun since.
    const view = { asked: { ...asked, ...days }, whole: query.getAll("all"), redraw };
    return [heading(figures, view), notices(figures), sections(figures, view)];
  };
  const standing = JSON.stringify(tables.map(whatNoticesTell));
  // A chosen period may be long, so it is read once, and again only when asked.
  const body = days.from
    ? remote.showOnce(path, edition + standing, redraw, draw)
    : remote.show(path, liveEdition + standing, redraw, draw);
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
      field(t("card.dealer"), h("input.short", { name: "dealer", value: asked.dealer })),
      h("button.primary", t("show")),
      queryOf(asked) && h("a", { href: "#report" }, t("latest_day")),
    ),
    body,
  );
}

const whatNoticesTell = ({ connected, summary }) => [
  connected,
  summary && [summary.copies.server, summary.link, summary.prizes],
];

function heading(figures, { asked, redraw }) {
  const { first_day, last_day, tables, dealer, currency, simulated, closed } = figures;
  const days = new Set([first_day, last_day].filter(Boolean).map(date));
  const spans = tables.filter(({ starts }) => starts).map(hours);
  const agree = new Set(spans).size === 1;
  return h(
    "header.heading",
    { class: { closed } },
    h(
      "div",
      h("h1", [...days].join(" – ")),
      h(
        "p",
        h("span", asked.table ? t("table", { id: asked.table }) : place()),
        dealer && h("span", t("dealt_by", { name: dealer })),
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
  const { reconciliation, open_prize, unusual, ...others } = sheets;
  const isShown = ({ name, rows }) => rows.length > 0 || SHOWN_IF_EMPTY.includes(name);
  const panelOf = (sheet) => sheet && isShown(sheet) && sheetPanel(sheet, view);
  return [
    h("div.figures", totals(figures, amount)),
    panelOf(open_prize),
    unusualPanel(unusual, figures, view),
    h("div.columns.plots", winPlots(figures), meterPlots(figures)),
    h(
      "div.columns.narrow",
      reconciliation?.rows.map((row, r) => meterPanel(meters[r], reconciliation, row, amount)),
    ),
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
      notes(
        t("expected", { amount: amount(play.expected_win) }),
        play.hold_percent && t("hold", { percent: percent(play.hold_percent / 100) }),
      ),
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
          !isZero(jackpot.house_paid) && t("house_paid", { amount: amount(jackpot.house_paid) }),
          !isZero(jackpot.envy) && t("with_envy", { amount: amount(jackpot.envy) }),
          jackpot.open_prizes > 0 && h("strong.gold", t("still_open", count(jackpot.open_prizes))),
        ),
      ),
    ],
  ];
}

/** Each entry leads to its rounds, whose times are what the video needs. */
function unusualPanel({ title }, { unusual }, { asked, redraw }) {
  const entry = ({ table, dealer, seat, hands, text }) => {
    const who = [
      isFloor && table && t("table", { id: table }),
      dealer && t("dealt_by", { name: dealer }),
      seat && t("seat", { seat }),
      t("hands_played", { count: decimal(String(hands)) }),
    ];
    // In quotes, Ana is not also Mariana.
    const whose = { dealer: dealer === null ? asked.dealer : `"${dealer}"`, seat };
    const search = { ...asked, ...whose, gaming_days: "true", table: isFloor && table };
    return h(
      "li",
      h("b", who.filter(Boolean).join(" · ")),
      h("p", text, " ", h("a.more", { href: addressOf("recall", search) }, t("see_rounds"))),
    );
  };
  return h(
    "section.panel.sheet.unusual",
    { "aria-label": title, class: { listed: unusual.length > 0 } },
    h("h2", title),
    csvButton("unusual", asked, redraw),
    unusual.length > 0 ? h("ul", unusual.map(entry)) : h("p.muted", t("nothing_unusual")),
  );
}

const csvButton = (by, asked, redraw) =>
  h("div.keep", saveButton("CSV", "/api/figures", { ...asked, by, save: "csv" }, redraw));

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
  return h(
    "section.panel.meter",
    h("h2", meterTitle(meter)),
    h("ul.sums", lines(false)),
    h("ul.sums.total", lines(true)),
    mark(meter.balanced, meter.balanced ? "balanced" : "unbalanced"),
  );
}

function sheetPanel(sheet, { asked, whole, redraw }) {
  const { name, title, rows } = sheet;
  const shown = whole.includes(name) ? rows : rows.slice(0, MOST_ROWS);
  return h(
    "section.panel.sheet",
    { "aria-label": title, "data-key": name },
    h("h2", title),
    csvButton(name, asked, redraw),
    sheetTable({ ...sheet, rows: shown }),
    shown.length < rows.length &&
      h(
        "p.gold",
        `${t("card.of", { count: shown.length, total: rows.length })} `,
        h("a.more", { href: addressOf("report", { ...asked, all: [...whole, name] }) }, t("all")),
      ),
  );
}

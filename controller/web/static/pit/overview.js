// Every table at a glance: the whole floor's, or a table's own.

import { star } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { money } from "../shared/money.js";
import { moment } from "../shared/time.js";
import { alarmName, meterName } from "../shared/view.js";
import { prizeText } from "./calls.js";
import { deviceName, figure } from "./parts.js";

export function overview({ tables, view }) {
  if (!tables.length) return h("p.empty", t("card.no_tables"));
  return h("div.stack", !view && totals(tables), h("div.floor", tables.map(card)));
}

function totals(tables) {
  const live = tables.filter(({ state }) => state).map(({ summary }) => summary);
  const seats = live.flatMap((summary) => Object.values(summary.seats));
  const share = (all, counts) =>
    t("card.of", { count: all.filter(counts).length, total: all.length });
  const connected = share(tables, (table) => table.connected);
  return h(
    "div.figures.totals",
    figure("card.connected", connected),
    figure("card.players", share(seats, Boolean)),
    figure("pending", live.flatMap(({ prizes }) => prizes).length),
    figure("card.held", live.filter(({ state }) => state === "held").length),
  );
}

function card(table) {
  const { state, summary, connected, last_seen } = table;
  const absent = connected ? t("card.unreadable") : t("offline");
  return h(
    "article.table",
    {
      "aria-label": t("table", { id: table.table }),
      "data-state": state ?? "offline",
      class: { wins: state && summary.prizes.length > 0 },
    },
    h("header", h("h2", table.table), h("span.pill", state ? t(`state.${state}`) : absent)),
    h(
      "div.baize",
      state && [meters(summary), seats(summary)],
      last_seen && h("p", t("card.last_seen", { at: moment(last_seen) })),
    ),
    h("dl", facts(table)),
    summary && h("ul.notes", notes(summary)),
  );
}

function meters({ meters, currency }) {
  const meter = ([name, amount]) =>
    h(
      "li",
      h("span", Object.keys(meters).length > 1 ? meterName(name) : t("jackpot")),
      h("b", amount === null ? t("offline") : money(amount, { code: currency })),
    );
  return h("ul.meters", Object.entries(meters).map(meter));
}

function seats({ seats, prizes }) {
  const all = Object.entries(seats);
  const seat = ([number, taken], index) =>
    h(
      "li",
      {
        class: { taken, wins: prizes.some((prize) => prize.seat === Number(number)) },
        "--from-middle": Math.abs(index - (all.length - 1) / 2),
      },
      number,
    );
  return h("ol.places", all.map(seat));
}

function facts(table) {
  const { summary, last_round } = table;
  const fact = (name, value, bad) => h("div", h("dt", name), h("dd", { class: { bad } }, value));
  const short = (amount) => money(amount, { short: true, code: summary.currency });
  const { fixed_ante, ante_min, ante_max, ...caps } = summary?.limits ?? {};
  return [
    summary && [
      fact(t("card.dealer"), summary.dealer_name || "–"),
      fact(t("ante"), (fixed_ante ? [fixed_ante] : [ante_min, ante_max]).map(short).join(" – ")),
      caps.max_raise_payout && fact(t("card.cap"), short(caps.max_raise_payout)),
      caps.max_round_payout && fact(t("card.round_cap"), short(caps.max_round_payout)),
    ],
    fact(t("card.last_round"), last_round || "–"),
    Object.entries(copies(table)).map(([place, lag]) =>
      fact(t(`device.${place}`), lag ?? t("card.up_to_date"), lag !== null),
    ),
  ];
}

/** By how much each copy lags, or null. A live table is the judge, since a copy takes a moment. */
function copies({ state, summary, rounds_behind }) {
  const counted = rounds_behind > 0 && t("card.rounds_behind", { count: rounds_behind });
  if (!state) return counted ? { server: counted } : {};
  const lag = (place) => (place === "server" && counted) || t("card.behind");
  return Object.fromEntries(
    Object.entries(summary.copies).map(([place, fresh]) => [place, fresh ? null : lag(place)]),
  );
}

function notes(summary) {
  const { prizes, to_pay, alarms, warnings, dead_devices, link, key_on } = summary;
  const trouble = (text) => h("li.bad", h("span", "⚠"), text);
  const dead = (name) => trouble(`${deviceName(name)} · ${t("failing")}`);
  return [
    [...prizes, ...to_pay].map((prize) => h("li.gold", star(), prizeText(prize, summary))),
    alarms.map(alarmName).map(trouble),
    dead_devices.map(dead),
    link === "down" && dead("link"),
    warnings.map((name) => trouble(t(`warning.${name}`))),
    key_on && h("li.gold", t("key_on")),
  ];
}

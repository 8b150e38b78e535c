// Each input's wire, and the check of one: the technician works it, and the page sees what moves.

import { h } from "../shared/dom.js";
import { known, t } from "../shared/language.js";

const CHECK_MS = 10000;
/** How long after one wire moves that another still counts as moving with it. */
const NEIGHBOURS_MS = 500;
/** More changes than this in that time are no hand's, even on a contact that bounces. */
const FLICKER = { changes: 20, ms: 3000 };

let history = [];
let check = null;
const verdicts = new Map();

const byName = (inputs) => Object.fromEntries(inputs.map((input) => [input.name, input]));

/** `ante-1` is a spot of seat 1, and `deal` has no seat. */
function partsOf(name) {
  const [, part, seat] = name.match(/^(.*?)(?:-(\d))?$/);
  return { label: known(`wire.${part}`) ?? known(part) ?? part.toUpperCase(), seat };
}

export function wireName(name) {
  const { label, seat } = partsOf(name);
  return seat ? `${label}\u00a0${seat}` : label;
}

const changesSince = (earlier, name) => history.at(-1).inputs[name].changes - earlier[name].changes;
const isFlickering = (name) => changesSince(history[0].inputs, name) > FLICKER.changes;

export function followInputs(inputs) {
  const now = performance.now();
  const latest = byName(inputs);
  const before = history.at(-1)?.inputs;
  // The counts start again with the table, whose wiring may then be another.
  if (before && inputs.some(({ name, changes }) => !(changes >= before[name]?.changes))) {
    [history, check] = [[], null];
  }
  history = [...history.filter(({ at }) => now - at < FLICKER.ms), { at: now, inputs: latest }];
  if (check) judge(now);
}

function judge(now) {
  const { name, before, restless } = check;
  const hasMoved = (each) => !restless.includes(each) && changesSince(before, each) > 0;
  const moved = Object.keys(history.at(-1).inputs).filter(hasMoved);
  if (moved.length) check.ends = Math.min(check.ends, now + NEIGHBOURS_MS);
  if (now < check.ends) return;
  const others = moved.filter((each) => each !== name);
  const found = moved.includes(name) ? ["ok", "shorted"] : ["dead", "swapped"];
  verdicts.set(name, { verdict: found[Math.min(others.length, 1)], others });
  check = null;
}

function begin(name) {
  const before = history.at(-1).inputs;
  const restless = Object.keys(before).filter((each) => each !== name && isFlickering(each));
  verdicts.delete(name);
  check = { name, before, restless, ends: performance.now() + CHECK_MS };
}

export function checkBanner() {
  if (!check) return null;
  const seconds = Math.max(0, Math.ceil((check.ends - performance.now()) / 1000));
  const ask = partsOf(check.name).seat ? "work_spot" : "work_control";
  return [
    h("p", t(ask, { wire: wireName(check.name), seconds })),
    h("button", { onclick: () => (check = null) }, t("stop_check")),
  ];
}

function finding({ name, level }) {
  if (level === "unread") return { verdict: "no_chip", others: [] };
  if (isFlickering(name)) return { verdict: "flickering", others: [] };
  return verdicts.get(name);
}

function tile(input) {
  const { name, pin, level, active, flickers } = input;
  const { verdict, others } = finding(input) ?? {};
  const classes = { active, checking: check?.name === name, bad: verdict && verdict !== "ok" };
  return h(
    "button.wire",
    { "data-wire": name, class: classes, onclick: () => begin(name) },
    h("b", h("i"), partsOf(name).label),
    h("small", pin),
    h("span.level", t(`level.${level}`)),
    h("small", t("flickers", { count: flickers })),
    verdict && h("em", t(`verdict.${verdict}`, { others: others.map(wireName).join(", ") })),
  );
}

export function inputGroups(inputs) {
  const seats = [...new Set(inputs.map(({ name }) => partsOf(name).seat))];
  const group = (seat) =>
    h(
      "section",
      h("h3", seat ? t("seat_wires", { seat }) : t("controls")),
      h("div.wires", inputs.filter(({ name }) => partsOf(name).seat === seat).map(tile)),
    );
  return seats.map(group);
}

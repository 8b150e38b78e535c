// All that a tab shows is in the address, as `#tab?query`, so that it can be kept and passed on.

import { h } from "../shared/dom.js";
import { isFloor } from "../shared/language.js";

export function readAddress() {
  const [, tab, rest] = location.hash.match(/^#?(\w*)\??(.*)/);
  return { tab, query: new URLSearchParams(rest) };
}

/** Blanks are left out, and a list repeats its name. */
export function queryOf(values) {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    [value].flat().map((each) => [name, each]),
  );
  return new URLSearchParams(pairs.filter(([, value]) => value)).toString();
}

export const addressOf = (tab, values) => `#${[tab, queryOf(values)].filter(Boolean).join("?")}`;

export const pick = (query, names) =>
  Object.fromEntries(names.map((name) => [name, query.get(name) ?? ""]));

/** On the floor a round needs its table, and the journal, since a table may have had several. */
export const roundKey = ({ round, table, journal }) =>
  isFloor ? { round, of: table, journal } : { round };

export const roundLink = (which) =>
  which.round && h("a", { href: addressOf("recall", roundKey(which)) }, which.round);

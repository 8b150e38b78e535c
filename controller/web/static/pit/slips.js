// A round's slips, each with a link to the page that prints it. Listing them prints nothing.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { winnings } from "../shared/money.js";
import { isPayout, meterName } from "../shared/view.js";
import { queryOf } from "./address.js";
import { panel, table } from "./parts.js";

const slipColumns = ["slip.number", "slip.seat>", "slip.for", "slip.amount>", "slip.print"];

/** `wanted` has the `round`, on the floor its `table` and any `journal`, and any slip's `number`. */
export const slipLink = (wanted) =>
  h("a", { href: `/slip?${queryOf(wanted)}`, target: "_blank" }, t("print_slip"));

function wonFor(source, hand) {
  if (isPayout(source)) return t("winnings");
  if (source === "envy") return t("envy");
  return hand ? t(hand) : meterName(source);
}

/** `recall` is a round as `recall --json` gives it. Nothing if it has never had a slip. */
export function slipList(recall, journal) {
  const slips = [...recall.slips, ...recall.envy_slips, ...recall.cancelled_slips];
  const row = ({ round, number, seat, source, hand, amount, in_stakes, currency, cancelled_at }) => [
    number,
    seat,
    wonFor(source, hand),
    winnings(amount, in_stakes, { code: currency }),
    [
      cancelled_at && h("span.bad", t("slip.cancelled"), " "),
      slipLink({ round, table: recall.table, journal, number }),
    ],
  ];
  return slips.length > 0 && panel("title.slip", table(slipColumns, slips.map(row)));
}

// The server's rows, as they are in a saved file, written for the page's language.

import { h } from "../shared/dom.js";
import { decimal } from "../shared/money.js";
import { date, moment } from "../shared/time.js";
import { meterName } from "../shared/view.js";
import { roundLink } from "./address.js";
import { grid } from "./parts.js";

const NUMBERS = ["count", "money", "rate"];

function cell({ key, kind }, value, [table, journal] = []) {
  if (value === null) return "–";
  if (key === "round") return roundLink({ round: value, table, journal });
  if (key === "name") return meterName(value);
  if (kind === "day") return h("time", date(value));
  if (kind === "time") return h("time", moment(value));
  return NUMBERS.includes(kind) ? decimal(String(value)) : value;
}

/** `sources` has the table and journal of each row that names a round. */
export const sheetTable = ({ columns, rows, sources }) =>
  grid(
    columns.map(({ key, heading, kind }) => ({
      heading,
      number: NUMBERS.includes(kind) && key !== "seat",
    })),
    rows.map((row, r) => row.map((value, c) => cell(columns[c], value, sources[r]))),
  );

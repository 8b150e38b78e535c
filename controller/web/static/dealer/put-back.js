// A void round's list of what to put back. Only its own button confirms it.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { money } from "../shared/money.js";
import { backOrder, maybePaid, parts } from "./due.js";
import { seatList } from "./seats.js";

const LINES_A_PAGE = 6; // each sum has a line to itself, so that none needs smaller type

/** The view shows a void round's list, to carry out or to look back at. */
export const showsList = (view) =>
  view.state === "betting" && view.review !== null && Boolean(view.last?.put_back);

/** One row for each order at a seat. `end` counts the lines as far as its last. */
function rowsOf({ lines, done }) {
  const rows = [];
  lines.forEach((line, index) => {
    if (!line.seats.length && !line.unaided) return;
    const owner = line.move ? line.seats[0] : line.bet;
    const key = `${owner} ${line.option} ${index < done}`;
    if (rows.at(-1)?.key !== key) rows.push({ ...line, key, owner, done: index < done, moves: [] });
    if (line.move) rows.at(-1).moves.push({ ...line.move, stake: line.stake });
    rows.at(-1).end = index + 1;
  });
  return rows;
}

const height = ({ done, moves }) => (done ? 1 : moves.length || 1);
const fits = (rows) => rows.reduce((sum, row) => sum + height(row), 0) <= LINES_A_PAGE;

/** The next rows to carry out. A seat's rows stay together, since they may be alternatives. */
function pageOf(rows) {
  const next = rows.findIndex((row) => !row.done);
  if (next < 0) return [];
  let start = rows.findIndex((row) => row.owner === rows[next].owner);
  let end = next + 1;
  while (start < next && !fits(rows.slice(start, end))) start++;
  while (end < rows.length && fits(rows.slice(start, end + 1))) end++;
  const page = rows.slice(start, end);
  const whole = page.filter((row) => row.owner !== rows[end]?.owner);
  return whole.length ? whole : page;
}

function orderRow({ seats, bet, option, moves, unaided }, onStake) {
  if (!moves.length) {
    const first = unaided && h("small", t("step.undo_by_hand"));
    return h("li", h("span", first, t(`return_all.${bet}`)), h("b", seatList(seats)));
  }
  const [seat] = seats;
  const label = t(option > 1 ? "or_instead" : option ? "if_settled" : "seat", { seat });
  const sum = (move) => h("p", stakeButton(seat, move, onStake), parts(move).map(backOrder));
  return h("li", h("span", label), h("div", moves.map(sum)));
}

/** Where a sum rests on the amount that was entered, the list asks whether that is right. */
const stakeButton = (seat, { bet, stake }, onStake) =>
  stake &&
  h("button", { onclick: () => onStake({ seat, bet, stake }) }, `${t(bet)} ${money(stake)}?`);

/** It has no verb, so that it cannot be read as an order. */
function doneRow({ seats, bet, option, moves }) {
  const sums = moves
    .flatMap(parts)
    .map(({ pays, size }) => `${pays ? "+" : "−"}${size}${option ? "?" : ""}`);
  const text = moves.length
    ? `${seatList(seats)}: ${sums.join(" ")}`
    : `${t(`returned_all.${bet}`)}: ${seats.join(", ")}`;
  return h("li.done", `✓ ${text}`);
}

export function putBack({ shows_put_back: isDue, last: { number, put_back: list } }, actions) {
  const rows = rowsOf(list);
  const title = h("h1", t("round_void", { round: number }));
  if (!isDue) {
    const done = rows.filter((row) => row.done).map(doneRow);
    const header = h("header", title, h("p", t("all_put_back")));
    return { shown: h("section.stage.void", header, h("ul.past", done)) };
  }
  const page = pageOf(rows);
  const isLast = !page.length || page.at(-1) === rows.at(-1);
  const command = { action: "put_back", lines: isLast ? list.lines.length : page.at(-1).end };
  const shown = h(
    "section.stage.void.to-confirm",
    h(
      "header",
      title,
      h(
        "button.primary",
        { onclick: () => actions.command(command, t(isLast ? "all_put_back" : "some_put_back")) },
        t(isLast ? "put_back" : "put_back_more"),
      ),
    ),
    list.in_doubt && maybePaid(t("some_may_be_done")),
    h(
      "ul.orders",
      page.map((row) => (row.done ? doneRow(row) : orderRow(row, actions.stake))),
      !page.length && h("li", t("nothing")),
    ),
  );
  return { shown, prompt: t(shown.querySelector(".orders button") ? "check_listed" : "do_listed") };
}

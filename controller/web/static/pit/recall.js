// The Rounds tab: a search, one page of what it finds, and the round that is open.

import { get } from "../shared/api.js";
import { star } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { isFloor, t } from "../shared/language.js";
import { decimal, isZero, money, net } from "../shared/money.js";
import { moment } from "../shared/time.js";
import { addressOf, pick, queryOf, roundKey } from "./address.js";
import { form } from "./fields.js";
import { keepButtons } from "./keep.js";
import { letterhead, notices, Remote } from "./parts.js";
import { roundView } from "./round.js";
import { CRITERIA, searchForm, searchWords, typedSearch } from "./search.js";

const list = new Remote();
const detail = new Remote();
let hasJackpot = false;
/** While a search is being printed, its rounds stand in for the one page of them. */
let printout = null;

for (const event of ["afterprint", "hashchange"]) {
  window.addEventListener(event, () => (printout = null));
}

export function recall({ query, tables, simulated, edition, liveEdition, redraw }) {
  const search = pick(query, CRITERIA);
  const after = query.getAll("after"); // where each page so far began, so that Newer can go back
  let open = pick(query, ["round", "of", "journal"]);
  const address = (changes) => addressOf("recall", { ...search, after, ...open, ...changes });

  function results(page) {
    hasJackpot = page.has_jackpot;
    if (!open.round && page.rounds.length) {
      // Once it is in the address, no later round takes its place.
      open = roundKey(page.rounds[0]);
      history.replaceState(null, "", address());
    }
    const turn = (label, pages) =>
      h(
        "button",
        { disabled: !pages, onclick: () => (location.hash = address({ after: pages })) },
        label,
      );
    if (!page.rounds.length && !after.length) {
      return [notices(page), h("p.empty", t(queryOf(search) ? "no_match" : "no_rounds"))];
    }
    const { rounds } = printout ?? page;
    return [
      notices(printout ?? page),
      h("p.paper", printedCount(printout ?? page, after.length)),
      h(
        "ol",
        { "data-key": after.length },
        rounds.map((round) => entry(round, search, open, address(roundKey(round)))),
      ),
      h(
        "div.pages",
        turn(t("newer"), after.length > 0 && after.slice(0, -1)),
        h("span", t("page", { page: after.length + 1 })),
        turn(t("older"), page.next && [...after, page.next]),
      ),
      keepButtons("found", "/api/search", search, redraw, readAll),
    ];
  }

  async function readAll() {
    printout = await get(`/api/search?${queryOf({ ...search, print: "all" })}`);
    redraw();
  }

  function submit(values) {
    list.forget();
    location.hash = addressOf("recall", values);
    redraw();
  }

  const asked = queryOf({ ...search, after: after.at(-1) });
  // A search may go through years of rounds, so only the plain list keeps itself up to date.
  const found = asked
    ? list.showOnce(`/api/search?${asked}`, edition, redraw, results)
    : list.show("/api/search", liveEdition, redraw, results);
  const which = { round: open.round, table: open.of || search.table, journal: open.journal };
  const byNumber = ({ round }) => {
    const typed = typedSearch();
    const isSame = CRITERIA.every((name) => (typed[name] ?? "") === search[name]);
    const wanted = { round: Number(round), of: typed.table || open.of };
    location.hash = addressOf("recall", { ...typed, after: isSame && after, ...wanted });
  };
  return h(
    "div.stack",
    searchForm(search, tables, hasJackpot, submit),
    h(
      "div.recall",
      h(
        "nav.panel.found",
        letterhead(simulated, t("tab.recall"), searchWords(search)),
        numberForm(byNumber),
        found,
      ),
      h(
        "div.stack.round",
        open.round &&
          detail.show(`/api/round?${queryOf(which)}`, liveEdition, redraw, (answer) =>
            roundView(answer, keepButtons("round", "/api/round", which, redraw), open.journal),
          ),
      ),
    ),
  );
}

/** Paper has no button for the next page, so it says whether it has every round. */
function printedCount({ rounds, next, total = rounds.length, more }, earlierPages) {
  const counts = { count: decimal(String(rounds.length)), total: decimal(String(total)) };
  if (next || (earlierPages && more === undefined)) {
    return t("printed.one_page", { page: earlierPages + 1 });
  }
  if (more) return t("printed.of_more", counts);
  return total > rounds.length ? t("printed.of", counts) : t("printed.all", counts);
}

function numberForm(submit) {
  const label = { placeholder: t("find"), "aria-label": t("find") };
  return form(
    "number",
    submit,
    h("input", { name: "round", type: "number", min: 1, max: 1e11, required: true, ...label }),
    h("button", t("show")),
  );
}

function entry(round, search, open, href) {
  const { seats, currency: code } = round;
  const isOpen = Object.entries(roundKey(round)).every(
    ([name, value]) => String(value) === String(open[name]) || (name === "journal" && !open[name]),
  );
  const isSought = (seat) =>
    (search.seat || search.hand) &&
    [String(seat.seat), ""].includes(search.seat) &&
    (!search.hand || [seat, ...Object.values(seat)].some((bet) => bet?.hand === search.hand));
  const isDealers = !search.seat && round.dealer.hand === search.hand;
  return h(
    "li",
    h(
      "a",
      { href, "aria-current": isOpen },
      h("b", isFloor && `${round.table} · `, round.round),
      h("time", moment(round.at)),
      h("span.dealer", round.dealer_name),
      h(
        "span.pips",
        range(7, 1).map((number) => pip(seats.find(({ seat }) => seat === number))),
      ),
      h(
        "small",
        round.status === "void" && h("span.bad", t("outcome.void")),
        round.revision > 0 && h("span", t("amended")),
        isDealers && h("span", `${t("dealer")} · ${t(search.hand)}`),
        seats.filter(isSought).map((seat) => h("span", handWords(seat, code))),
        seats.map((seat) => prizes(seat, code)),
      ),
    ),
  );
}

function pip(seat) {
  if (!seat) return h("i");
  const title = `${t("seat", { seat: seat.seat })}: ${t(`outcome.${seat.outcome}`)}`;
  return h("i", { title, "data-outcome": seat.outcome }, seat.seat);
}

function handWords(seat, code) {
  const settled = !["manual", "void"].includes(seat.outcome);
  const result = settled ? net(seat, { code }) : t(`outcome.${seat.outcome}`);
  const about = [t("seat", { seat: seat.seat }), seat.hand && t(seat.hand)].filter(Boolean);
  return [`${about.join(" · ")} · `, h("span.whole", result)];
}

function prizes({ awards, jackpot_won }, code) {
  const won = awards.filter(({ from, amount }) => from !== "envy" && amount && !isZero(amount));
  const texts = won.map(({ amount }) => money(amount, { code }));
  if (jackpot_won === null) texts.push(t("unpriced"));
  return texts.map((text) => h("span.gold", star(), " ", text));
}

// What several pages read from the table's view.

import { t } from "./language.js";

/** Null while a shared jackpot is out of reach. */
export const meterOf = (view) => view.meters.main;

/** A level goes by the name that the config gives it. */
export const meterName = (name) =>
  name === "main" ? t("main_meter") : name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

/** A payment or a slip for the winnings on the stakes themselves, and not from a meter. */
export const isPayout = (source) => source === "table-bets";

const RECORDS_MISSING = ["lcd.run_restore", "lcd.restore_or_lose"];

export function alarmName({ name, seat, remedy_key }) {
  const title = t(RECORDS_MISSING.includes(remedy_key) ? "records_missing" : `alarm.${name}`);
  return seat > 0 ? `${title} · ${t("seat", { seat })}` : title;
}

/** The side bets that stay on the felt, and whose amounts the dealer enters. */
export const feltBetsOf = (game) => Object.keys(game.felt_bets);
export const sideBetsOf = (game) =>
  [...(game.jackpot.enabled ? ["jackpot"] : []), ...feltBetsOf(game)];

// A bet's settings can change its mark, so that comes with the view and not from the catalogue.
let feltBets = {};
export function setFeltBets(bets) {
  feltBets = bets;
}
export const betMark = (bet) => feltBets[bet]?.mark ?? t(bet);

export const isMainLine = ({ bet }) => bet === "ante" || bet === "raise";
export const feltLines = (result) =>
  result?.lines.filter((line) => !isMainLine(line) && line.bet !== "jackpot") ?? [];

export const seatOf = ({ seats }, number) => seats.find(({ seat }) => seat === number);

/** The result of the seat that is being verified or settled, if one is. */
export const shownResult = (view) => seatOf(view, view.showing)?.result;

/** What was entered for one of a seat's bets, or null. */
export const stakeOf = (seat, bet) => (bet === "ante" ? seat.ante : (seat.amounts[bet] ?? null));

/** The least and the most that the table takes on a bet that the dealer enters. */
export function limitsOf(bet, { rules, felt_bets }) {
  if (bet !== "ante") return [felt_bets[bet].min, felt_bets[bet].max];
  return [rules.fixed_ante ?? rules.ante_min, rules.fixed_ante ?? rules.ante_max];
}

export const hasJackpotBet = (seat) => seat.side_bets.includes("jackpot");

/** A seat's prizes, but for any that a supervisor has rejected. Its other awards have no status. */
export const standingPrizes = (result) =>
  result?.awards.filter(({ status }) => status !== null && status !== "rejected") ?? [];

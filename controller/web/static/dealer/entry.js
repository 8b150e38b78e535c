// What the dealer has tapped on the tray: which seats, which bet, and how much so far.

import { Refused } from "../shared/api.js";
import { t } from "../shared/language.js";
import { fromCents } from "../shared/money.js";
import { seatOf, stakeOf } from "../shared/view.js";
import { enterableBets } from "./ante.js";
import { send } from "./commands.js";

/** After this long, a chip is more likely meant to start an amount than to add to one. */
const IDLE_MS = 60000;

/** `cents` is null until the first chip. `digits` is null unless the amount is being typed. */
const AFRESH = { seats: [], bet: null, cents: null, digits: null, isAll: false, isUsed: false };

let state = AFRESH;
let idleTimer;
let lastRound;
let sending = Promise.resolve();
/** The entry's latest `stakes`, and their `progress`: "sent", "answered", and then "shown". */
let latest = null;
/** The stakes that were tapped and that the table may not have, until their seats are tapped. */
let lost = [];

function change(fields) {
  state = { ...state, ...fields };
  clearTimeout(idleTimer);
  idleTimer = setTimeout(endEntry, IDLE_MS);
}

export const entry = ({ game }) => ({ ...state, bet: state.bet ?? enterableBets(game)[0] });

export function endEntry() {
  state = AFRESH;
}

const isInView = ({ seat, bet, amount }, view) => stakeOf(seatOf(view, seat), bet) === amount;

/** A chip must not add to an amount of an earlier round, or to one that was changed elsewhere. */
export function followEntry(view) {
  if (view.state !== "betting" || view.last?.number !== lastRound) endEntry();
  lastRound = view.last?.number;
  lost = lost.filter((stake) => !isInView(stake, view));
  if (state.cents === null) return;
  const agrees = latest.stakes.every((stake) => isInView(stake, view));
  if (agrees && latest.progress === "answered") latest.progress = "shown";
  if (!agrees && latest.progress === "shown") endEntry();
}

/** The seats with chips down whose amounts are not those that the dealer tapped. */
export const lostSeats = (view) =>
  lost.filter(({ seat, bet }) => seatOf(view, seat)?.covered.includes(bet)).map(({ seat }) => seat);

export function forgetLost(seats) {
  lost = lost.filter(({ seat }) => !seats.includes(seat));
}

/** Once chips have been tapped, the next seat starts afresh. A bet chosen since then is kept. */
function pickSeats(pick) {
  if (state.isUsed) state = { ...AFRESH, bet: state.cents === null ? state.bet : null };
  change(pick(state));
  forgetLost(state.seats);
}

export const pickSeat = (seat) =>
  pickSeats(({ seats }) => ({
    seats: seats.includes(seat) ? seats.filter((each) => each !== seat) : [...seats, seat].sort(),
    isAll: false,
  }));

/** Those with chips on the bet's spot, so that no amount is left waiting at an empty seat. */
function allSeats(view) {
  const open = view.seats.filter(({ out_of_service }) => !out_of_service.includes("ante"));
  const covered = open.filter(({ covered }) => covered.includes(entry(view).bet));
  return (covered.length ? covered : open).map(({ seat }) => seat);
}

export const pickAll = (view) =>
  pickSeats(({ isAll }) => ({ seats: isAll ? [] : allSeats(view), isAll: !isAll }));

export function pickBet(bet, view) {
  change({ bet, cents: null, digits: null });
  if (state.isAll) change({ seats: allSeats(view) });
}

export const switchKeys = () => change({ cents: null, digits: state.digits === null ? "" : null });

/**
 * Each tap sends the whole amount, after the one before has been answered. So quick taps all count,
 * in order, and one that is sent twice does no harm. Zero withdraws the amount.
 */
export function setAmount(cents, digits, view) {
  change({ cents, digits, isUsed: true });
  const { seats, bet } = entry(view);
  const amount = cents ? fromCents(cents) : null;
  const tap = { stakes: seats.map((seat) => ({ seat, bet, amount })), progress: "sent" };
  const sent = sending.then(() => send({ command: { action: "tray", seats, bet, amount } }));
  [sending, latest] = [sent, tap];
  sent.then(
    () => (tap.progress = "answered"),
    // Whatever was waiting behind a failure fails with it, and the entry has to be made again.
    () => {
      if (sending === sent) sending = Promise.resolve();
      const others = lost.filter((stake) => stake.bet !== bet || !seats.includes(stake.seat));
      lost = [...others, ...tap.stakes];
      endEntry();
    },
  );
  return sent;
}

/** DEAL must not overtake the last chip, nor follow one that was lost. */
export async function requireEntryStored(view) {
  await sending;
  const [seat] = lostSeats(view);
  if (seat) throw new Refused("chip_lost", t("chip_lost", { seat }));
}

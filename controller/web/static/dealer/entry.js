// What the dealer has tapped on the tray: which seats, which bet, and how much so far.

import { fromCents } from "../shared/money.js";
import { enterableBets } from "./ante.js";
import { send } from "./commands.js";

/** After this long, a chip is more likely meant to start an amount than to add to one. */
const IDLE_MS = 60000;

/** `cents` is null until the first chip. `digits` is null unless the amount is being typed. */
const AFRESH = { seats: [], bet: null, cents: null, digits: null, isAll: false, isUsed: false };

let state = AFRESH;
let sending = Promise.resolve();
let idleTimer;

function change(fields) {
  state = { ...state, ...fields };
  clearTimeout(idleTimer);
  idleTimer = setTimeout(endEntry, IDLE_MS);
}

export const entry = ({ game }) => ({ ...state, bet: state.bet ?? enterableBets(game)[0] });

export function endEntry() {
  state = AFRESH;
}

/** Once chips have been tapped, the next seat starts afresh. A bet chosen since then is kept. */
function pickSeats(pick) {
  if (state.isUsed) state = { ...AFRESH, bet: state.cents === null ? state.bet : null };
  change(pick(state));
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
  const command = { action: "tray", seats, bet, amount: cents ? fromCents(cents) : null };
  const sent = sending.then(() => send({ command }));
  sending = sent;
  // Whatever was waiting behind a failure fails with it, and the entry has to be made again.
  sent.catch(() => {
    if (sending === sent) sending = Promise.resolve();
    endEntry();
  });
  return sent;
}

/** DEAL must not overtake the last chip, nor follow one that was lost. */
export const entryIsSent = () => sending;

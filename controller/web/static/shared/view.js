// What several pages read from the table's view.

/** Null while a shared jackpot is out of reach. */
export const meterOf = (view) => view.meters.main;

export const hasJackpotBet = (seat) => seat.side_bets.includes("jackpot");

/** A seat's prize, if it has one. Its other awards have no status. */
export const prizeOf = (result) => result?.awards.find((award) => award.status !== null);

/** The same, unless a supervisor has rejected it. */
export function standingPrize(result) {
  const prize = prizeOf(result);
  return prize?.status === "rejected" ? undefined : prize;
}

// One tap on the seat, and one on the chip. A side bet takes one more, between the two.

import { chip, usualStakes } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { feltBetsOf, stakeOf } from "../shared/view.js";
import { preview, send } from "./commands.js";
import { ask, askForKey } from "./dialog.js";
import { askAmount } from "./keypads.js";
import { t } from "../shared/language.js";

const OTHER_AMOUNT = Symbol("other amount");

const isDealtIn = (seat) => seat.playing || seat.void;

/** What to ask about one bet. With no `round`, the amount is for the next one. */
function entry(bet, seat, round, entered, { rules, felt_bets }) {
  const { min, max } = felt_bets[bet] ?? { min: rules.ante_min, max: rules.ante_max };
  const title = round ? t(`in_round.${bet}`, { seat, round }) : t(`next_round.${bet}`, { seat });
  return { bet, seat, round, entered, title, limits: { ante_min: min, ante_max: max }, bounds: [min, max] };
}

/** The bets at a seat whose amounts the dealer can enter now. */
export function enteredBets(seat, { game, amending, round }) {
  if (amending || seat.out_of_service.includes("ante")) return [];
  const felt = feltBetsOf(game).filter((bet) => !isDealtIn(seat) || seat.side_bets.includes(bet));
  // A correction names its round, so that it cannot become the next round's amount.
  const named = isDealtIn(seat) ? round : null;
  const bets = game.rules.fixed_ante === null ? ["ante", ...felt] : felt;
  return bets.map((bet) => entry(bet, seat.seat, named, stakeOf(seat, bet), game));
}

/** Resolves to the bet that was chosen, and its amount. */
async function askStake(note, first, ...others) {
  const { title, entered, limits } = first;
  const amount = await ask(title, (answer) =>
    h(
      "div.stakes",
      note && h("p.note", note),
      usualStakes(limits, 10).map((stake) =>
        h(
          "button.stake",
          {
            onclick: () => answer(stake),
            "aria-label": money(stake),
            "aria-pressed": stake === entered,
          },
          chip(stake),
        ),
      ),
      h(
        "div.others",
        h("button", { onclick: () => answer(OTHER_AMOUNT) }, t("other_amount")),
        h("button", { onclick: () => answer(null) }, t("unknown_amount")),
        others.map((other) => h("button.primary", { onclick: () => answer(other) }, t(other.bet))),
      ),
    ),
  );
  if (others.includes(amount))
    return askStake(note, amount, first, ...others.filter((other) => other !== amount));
  if (amount !== OTHER_AMOUNT) return [first, amount];
  return [first, await askAmount(title, ...first.bounds)];
}

/** A seat that has just been settled may be tapped with that round in mind. */
const roundIsOver = ({ seat }, { round, last }) =>
  round === null && last?.seats[seat] && t("amend_instead", { round: last.number });

export const enterAmount = (seat, view) =>
  enter(roundIsOver(seat, view), ...enteredBets(seat, view));

/** The stake behind a line of a void round's list. Only the table knows that round's limits. */
export const correctListedStake = ({ seat, bet, stake }, { last, game }) =>
  enter(null, { ...entry(bet, seat, last.number, stake, game), bounds: [] });

/** Resolves to what was done, in words. */
async function enter(note, ...entries) {
  const [{ bet, seat, round, title }, amount] = await askStake(note, ...entries);
  const request = { command: { action: "ante", seat, bet, amount, round } };
  const said = `${title}: ${amount === null ? t("unknown_amount") : money(amount)}`;
  const foreseen = await preview(request).catch(async (refusal) => {
    if (refusal.code !== "needs_key") throw refusal;
    await askForKey(t(`late.${bet}`), [said]);
    return preview(request);
  });
  await send(request, foreseen);
  return said;
}

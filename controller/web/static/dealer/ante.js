// Entering an amount while the tray is away: a correction, which has to be right in one step.

import { chip, usualStakes } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { feltBetsOf, limitsOf, stakeOf } from "../shared/view.js";
import { preview, send } from "./commands.js";
import { ask, askForKey } from "./dialog.js";
import { askAmount } from "./keypads.js";
import { t } from "../shared/language.js";

const OTHER_AMOUNT = Symbol("other amount");

const isDealtIn = (seat) => seat.playing || seat.void;

/** What to ask about one bet. With no `round`, the amount is for the next one. */
function asking(bet, seat, round, entered, game) {
  const title = round ? t(`in_round.${bet}`, { seat, round }) : t(`next_round.${bet}`, { seat });
  const stakes = usualStakes(bet, game, 10);
  return { bet, seat, round, entered, title, stakes, limits: limitsOf(bet, game) };
}

export const enterableBets = (game) => [
  ...(game.rules.fixed_ante === null ? ["ante"] : []),
  ...feltBetsOf(game),
];

/** The bets at a seat whose amounts the dealer can enter now. */
export function betsAt(seat, { game, amending, phase, last }) {
  // While a void round's list is open, the table would take an amount to correct that list.
  const isListOpen = phase === "betting" && last?.put_back?.done < last?.put_back?.lines.length;
  if (amending || isListOpen || seat.out_of_service.includes("ante")) return [];
  const isOpen = (bet) => bet === "ante" || !isDealtIn(seat) || seat.side_bets.includes(bet);
  return enterableBets(game).filter(isOpen);
}

/** Resolves to the bet that was chosen, and its amount. */
async function askStake(first, ...others) {
  const { title, entered, stakes, limits } = first;
  const amount = await ask(title, (answer) =>
    h(
      "div.stakes",
      stakes.map((stake) =>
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
        others.map((other) => h("button", { onclick: () => answer(other) }, t(other.bet))),
      ),
    ),
  );
  if (others.includes(amount))
    return askStake(amount, first, ...others.filter((other) => other !== amount));
  if (amount !== OTHER_AMOUNT) return [first, amount];
  return [first, await askAmount(title, ...limits)];
}

export function enterAmount(seat, view) {
  // A correction names its round, so that it cannot become the next round's amount.
  const round = isDealtIn(seat) ? view.round : null;
  const about = (bet) => asking(bet, seat.seat, round, stakeOf(seat, bet), view.game);
  return enter(...betsAt(seat, view).map(about));
}

/** The stake behind a line of a void round's list. Only the table knows that round's limits. */
export const correctListedStake = ({ seat, bet, stake }, { last, game }) =>
  enter({ ...asking(bet, seat, last.number, stake, game), limits: [] });

/** Resolves to what was done, in words. */
async function enter(...bets) {
  const [{ bet, seat, round, title }, amount] = await askStake(...bets);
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

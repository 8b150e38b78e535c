// One tap on the seat, and one on the chip. A bonus bet takes one more, between the two.

import { chip, usualStakes } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { preview, send } from "./commands.js";
import { ask, askForKey } from "./dialog.js";
import { askAmount } from "./keypads.js";
import { t } from "../shared/language.js";

const OTHER_AMOUNT = Symbol("other amount");
const OTHER_BET = Symbol("other bet");

const isDealtIn = (seat) => seat.playing || seat.void;

/** The bets at a seat whose amounts the dealer can enter now. */
export function enteredBets(seat, { game: { rules, bonus }, amending, round }) {
  if (amending || seat.out_of_service.includes("ante")) return [];
  const where = { seat: seat.seat, round };
  const takesBonus = isDealtIn(seat) ? seat.side_bets.includes("bonus") : bonus;
  return [
    rules.fixed_ante === null && {
      bet: "ante",
      title: t(isDealtIn(seat) ? "ante_in_round" : "next_ante", where),
      late: t("late_ante"),
      entered: seat.ante,
      limits: rules,
    },
    takesBonus && {
      bet: "bonus",
      title: t(isDealtIn(seat) ? "bonus_in_round" : "next_bonus", where),
      late: t("late_bonus"),
      entered: seat.amounts.bonus,
      limits: { ante_min: bonus.min, ante_max: bonus.max },
    },
  ].filter(Boolean);
}

/** Resolves to the bet that was chosen, and its amount. */
async function askStake(note, first, other) {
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
        other && h("button.primary", { onclick: () => answer(OTHER_BET) }, t(other.bet)),
      ),
    ),
  );
  if (amount === OTHER_BET) return askStake(note, other, first);
  if (amount !== OTHER_AMOUNT) return [first, amount];
  return [first, await askAmount(title, limits.ante_min, limits.ante_max)];
}

/** A seat that has just been settled may be tapped with that round in mind. */
const roundIsOver = ({ seat }, { round, last }) =>
  round === null && last?.seats[seat] && t("amend_instead", { round: last.number });

/** Resolves to what was done, in words. */
export async function enterAmount(seat, view) {
  const [{ bet, title, late }, amount] = await askStake(roundIsOver(seat, view), ...enteredBets(seat, view));

  // A correction names its round, so that it cannot become the next round's amount.
  const round = isDealtIn(seat) ? view.round : null;
  const request = { command: { action: "ante", seat: seat.seat, bet, amount, round } };
  const said = `${title}: ${amount === null ? t("unknown_amount") : money(amount)}`;
  const foreseen = await preview(request).catch(async (refusal) => {
    if (refusal.code !== "needs_key") throw refusal;
    await askForKey(late, [said]);
    return preview(request);
  });
  await send(request, foreseen);
  return said;
}

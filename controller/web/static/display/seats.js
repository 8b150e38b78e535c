import { star } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { oddsText, short } from "../shared/money.js";
import { betMark, feltLines, hasJackpotBet, standingPrizes } from "../shared/view.js";

/** As the players see them: seat 1, on the dealer's left, is on their right. */
export const seats = (view) => h("ol.seats", view.seats.map((s) => tile(s, view)).reverse());

function tile(seat, view) {
  const staked = seat.covered.includes("ante");
  const isBetting = view.phase === "betting";
  const inPlay = seat.playing || (isBetting && staked);
  const takenAway = seat.playing && view.phase === "deciding" && !staked;
  const ruled = seat.void ? "void" : seat.forfeited ? "forfeit" : null;
  const outcome = ruled ?? seat.result?.outcome ?? (takenAway ? "fold" : null);
  return h(
    "li",
    {
      "aria-label": t("seat", { seat: seat.seat }),
      class: {
        active: inPlay && !["fold", "lose", "forfeit"].includes(outcome),
        won: outcome === "win" || outcome === "no_qualify",
        showing: view.showing === seat.seat,
      },
    },
    h("b.number", seat.seat),
    (isBetting && staked && ante(seat)) || h("span.status", status(seat, outcome, inPlay)),
    h("span.badges", !seat.forfeited && badges(seat, view.phase)),
  );
}

/** The amount that the table would pay on, so that the player can object before the cards. */
const ante = ({ ante: amount, out_of_service }) =>
  amount &&
  !out_of_service.includes("ante") &&
  h("span.status.ante", { "--length": short(amount).length }, short(amount));

/** Beside a result, a badge would read as a prize, so only a bet that has won keeps its own. */
function badges(seat, phase) {
  const [{ result }, isBetting] = [seat, phase === "betting"];
  // An envy bonus rests on another seat's prize, so it waits until that is confirmed.
  const envy = phase === "settling" && result?.awards.find(({ source }) => source === "envy");
  const jackpot = hasJackpotBet(seat) && (!result || envy || standingPrizes(result).length > 0);
  const felt = result
    ? feltLines(result).flatMap(({ bet, odds }) => (odds > 0 ? [[bet, `${odds}:1`]] : []))
    : seat.side_bets
        .filter((bet) => bet !== "jackpot")
        .map((bet) => [bet, isBetting && seat.amounts[bet] && short(seat.amounts[bet])]);
  const isCrowded = felt.length > 1 || felt.some(([, figure]) => figure);
  const label = envy && !standingPrizes(result).length ? short(envy.amount) : t("jackpot");
  return [
    jackpot && h("span.in-jackpot", star(), !isCrowded && label),
    felt.map(([bet, figure]) => h("span.felt-bet", betMark(bet), figure && ` · ${figure}`)),
  ];
}

const odds = ({ capped, raise_odds }) => (capped ? t("capped").toLowerCase() : oddsText(raise_odds));

function status({ result, covered, out_of_service, playing }, outcome, inPlay) {
  if (outcome === "win") return `${t("outcome.win")} ${odds(result)}`;
  if (outcome === "manual") return t("raised");
  if (outcome) return t(`outcome.${outcome}`);
  if (out_of_service.includes("ante")) return t("out_of_service");
  if (playing && covered.includes("raise")) return t("raised");
  return inPlay && t("playing");
}

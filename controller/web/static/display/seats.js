import { star } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { hasJackpotBet, standingPrizes } from "../shared/view.js";

/** As the players see them: seat 1, on the dealer's left, is on their right. */
export const seats = (view) => h("ol.seats", view.seats.map((s) => tile(s, view)).reverse());

function tile(seat, view) {
  const staked = seat.covered.includes("ante");
  const inPlay = seat.playing || (view.phase === "betting" && staked);
  const takenAway = seat.playing && view.phase === "deciding" && !staked;
  const outcome = seat.void ? "void" : (seat.result?.outcome ?? (takenAway ? "fold" : null));
  return h(
    "li",
    {
      "aria-label": t("seat", { seat: seat.seat }),
      class: {
        active: inPlay && !["fold", "lose"].includes(outcome),
        won: outcome === "win" || outcome === "no_qualify",
        showing: view.showing === seat.seat,
      },
    },
    h("b.number", seat.seat),
    h("span.status", status(seat, outcome, inPlay)),
    h("span.badges", badges(seat)),
  );
}

/** Beside a result, a badge would read as a prize, so only a bet that has won keeps its own. */
function badges(seat) {
  const { result } = seat;
  const jackpot = hasJackpotBet(seat) && (!result || standingPrizes(result).length > 0);
  const odds = result?.side_results.bonus?.net_stakes;
  const bonus = seat.side_bets.includes("bonus") && (!result || odds > 0);
  return [
    jackpot && h("span.in-jackpot", star(), !(bonus && result) && t("jackpot")),
    bonus && h("span.in-bonus", result ? `5+1 · ${odds}:1` : "5+1"),
  ];
}

const odds = ({ capped, raise_odds }) => (capped ? t("capped").toLowerCase() : `${raise_odds}:1`);

function status({ result, covered, out_of_service, playing }, outcome, inPlay) {
  if (outcome === "win") return `${t("outcome.win")} ${odds(result)}`;
  if (outcome === "manual") return t("raised");
  if (outcome) return t(`outcome.${outcome}`);
  if (out_of_service.includes("ante")) return t("out_of_service");
  if (playing && covered.includes("raise")) return t("raised");
  return inPlay && t("playing");
}

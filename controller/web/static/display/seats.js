import { star } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { hasJackpotBet, standingPrize } from "../shared/view.js";

/** As the players see them: seat 1, on the dealer's left, is on their right. */
export const seats = (view) => h("ol.seats", view.seats.map((s) => tile(s, view)).reverse());

function tile(seat, view) {
  const staked = seat.covered.includes("ante");
  const inPlay = seat.playing || (view.phase === "betting" && staked);
  const takenAway = seat.playing && view.phase === "deciding" && !staked;
  const outcome = seat.void ? "void" : (seat.result?.outcome ?? (takenAway ? "fold" : null));
  // Beside a result, the badge would read as a prize.
  const missed = seat.result && !standingPrize(seat.result);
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
    hasJackpotBet(seat) && !missed && h("span.in-jackpot", star(), t("jackpot")),
  );
}

const odds = ({ capped, raise_odds }) => (capped ? t("capped").toLowerCase() : `${raise_odds}:1`);

function status({ result, covered, out_of_service, playing }, outcome, inPlay) {
  if (outcome === "win") return `${t("outcome.win")} ${odds(result)}`;
  if (outcome) return t(`outcome.${outcome}`);
  if (out_of_service.includes("ante")) return t("out_of_service");
  if (playing && covered.includes("raise")) return t("raised");
  return inPlay && t("playing");
}

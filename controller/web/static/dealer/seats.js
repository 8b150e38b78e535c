// The seats as the dealer faces them, seat 1 on the left.

import { h } from "../shared/dom.js";
import { short, toCents } from "../shared/money.js";
import { betsAt } from "./ante.js";
import { marked } from "./due.js";
import { entry, lostSeats } from "./entry.js";
import { t } from "../shared/language.js";
import { betMark, feltBetsOf, hasJackpotBet, limitsOf, stakeOf } from "../shared/view.js";

export const seatList = (seats) =>
  seats.length > 0 && t(seats.length > 1 ? "seats" : "seat", { seat: seats.join(", ") });

export function seats(view, onTap) {
  const middle = (view.seats.length + 1) / 2;
  const spots = view.game.jackpot.enabled ? ["ante", "raise", "jackpot"] : ["ante", "raise"];
  return h(
    "nav.seats",
    view.seats.map((seat) => {
      const [label, tone] = status(seat, view);
      const occupied = seat.playing || seat.covered.includes("ante");
      const ante = seat.result?.ante ?? seat.ante;
      return h(
        "button.seat",
        {
          "aria-label": t("seat", { seat: seat.seat }),
          "--drop": (seat.seat - middle) ** 2,
          "aria-pressed": entry(view).seats.includes(seat.seat),
          disabled: !betsAt(seat, view).length,
          onclick: () => onTap(seat),
          class: {
            occupied,
            current: seat.seat === (view.showing ?? view.next_card),
            alarmed: view.alarms.some((alarm) => alarm.seat === seat.seat),
          },
        },
        h("span.top", h("b", seat.seat), h("span.spots", spots.map(spot(seat)))),
        h(
          "span.amounts",
          ante === null
            ? h("span.ante.unset", occupied ? t("set_ante") : "–")
            : fitted("span.ante", marked(short(ante), "ante", seat)),
          h("span.felt-bets", feltBetsOf(view.game).map(feltBet(seat))),
        ),
        h(`span.status.${tone || "plain"}`, label),
      );
    }),
  );
}

const fitted = (spec, text, classes = {}) =>
  h(spec, { class: classes, "--length": text.length }, text);

const feltBet = (seat) => (bet) => {
  const { side_bets, amounts, covered, playing, out_of_service } = seat;
  const on = side_bets.includes(bet) || (!playing && covered.includes(bet));
  const out = out_of_service.includes(bet);
  const entered = amounts[bet] && marked(short(amounts[bet]), bet, seat);
  const amount = entered || (on ? "?" : "");
  const label = [betMark(bet), amount].filter(Boolean).join(": "); // or 5+1 and 5 read as 5+15
  return (amount || out) && fitted("span.felt-bet", label, { on, out });
};

const spot = (seat) => (name) =>
  h(
    `i.${name}`,
    {
      title: t(name),
      class: {
        on: name === "jackpot" ? hasJackpotBet(seat) : seat.covered.includes(name),
        out: seat.out_of_service.includes(name),
      },
    },
    name === "raise" ? "2×" : name[0].toUpperCase(),
  );

function status(seat, view) {
  if (view.alarms.some((alarm) => alarm.seat === seat.seat)) return ["⚠", "take"];
  if (seat.result) return outcome(seat, view);
  if (seat.void) return [t("outcome.void"), "take"];
  if (seat.forfeited) return [t("outcome.forfeit"), "take"];
  if (seat.out_of_service.includes("ante")) return [t("out_of_service")];
  if (lostSeats(view).includes(seat.seat)) return [t("not_stored"), "take"];
  const [unfinished] = seat.outside_limits;
  if (unfinished) {
    const isLow = toCents(stakeOf(seat, unfinished)) < toCents(limitsOf(unfinished, view.game)[0]);
    return [t(isLow ? "too_low" : "too_high"), "take"];
  }
  if (view.to_sweep.includes(seat.seat)) return [t("sweep"), "todo"];
  if (seat.seat === view.next_card) return [t("next_card"), "todo"];
  if (seat.blind && seat.decision !== "fold") {
    return [t("blind"), view.phase === "betting" && "todo"]; // it may be the last round's raise
  }
  if (!seat.playing || view.phase !== "deciding") return [];
  const seen = seat.covered.includes("raise") ? "raise" : !seat.covered.includes("ante") && "fold";
  const decision = seat.decision ?? seen;
  if (!decision) return [t("waiting"), "todo"];
  if (decision === "fold" && seat.stays) return [t("keep_hand"), "todo"];
  return [t(decision === "raise" ? "raised" : "outcome.fold")];
}

function outcome({ seat, result }, { antes_to_pay }) {
  // A seat that is off the list of antes must not look as if it were to be paid with them.
  const isOffList = antes_to_pay.length > 0 && !antes_to_pay.includes(seat);
  if (isOffList && result.order.stage !== "done") return [t("later")];
  if (result.order.undo.length) return [t("maybe_paid"), "todo"];
  if (result.order.stage === "correction") return [t("correction"), "todo"];
  if (result.outcome === "manual") return [t("by_hand")];
  const label = t(`outcome.${result.outcome}`);
  if (result.order.stage === "done") return [`✓ ${label}`];
  return [label, { win: "pay", no_qualify: "pay", lose: "take", forfeit: "take" }[result.outcome]];
}

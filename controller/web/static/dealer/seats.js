// The seats as the dealer faces them, seat 1 on the left.

import { h } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { movements } from "./due.js";
import { t } from "./words.js";

export function seats(view, onTap) {
  const middle = (view.seats.length + 1) / 2;
  return h(
    "nav.seats",
    view.seats.map((seat) => {
      const reviewed = view.review === null ? undefined : view.last?.seats[seat.seat];
      const [label, tone] = status(seat, reviewed, view);
      const occupied = seat.playing || seat.covered.includes("ante");
      const ante = reviewed ? reviewed.ante : (seat.result?.ante ?? seat.ante);
      return h(
        "button.seat",
        {
          "aria-label": t("seat", { seat: seat.seat }),
          "--drop": (seat.seat - middle) ** 2,
          disabled: view.game.rules.fixed_ante !== null || seat.out_of_service.includes("ante"),
          onclick: () => onTap(seat),
          class: {
            occupied: occupied || reviewed,
            current: seat.seat === (view.showing ?? view.next_card),
            alarmed: view.alarms.some((alarm) => alarm.seat === seat.seat),
          },
        },
        h("span.top", h("b", seat.seat), h("span.spots", ["ante", "raise", "jackpot"].map(spot(seat)))),
        ante === null
          ? h("span.ante.unset", occupied ? t("set_ante") : "–")
          : h("span.ante", money(ante, { short: true })),
        h(`span.status.${tone ?? "plain"}`, label),
      );
    }),
  );
}

const spot = (seat) => (name) =>
  h(
    `i.${name}`,
    {
      title: t(name),
      class: {
        on: name === "jackpot" ? seat.jackpot : seat.covered.includes(name),
        out: seat.out_of_service.includes(name),
      },
    },
    name === "raise" ? "2×" : name[0].toUpperCase(),
  );

function status(seat, reviewed, view) {
  const alarm = view.alarms.find((alarm) => alarm.seat === seat.seat);
  if (alarm) return ["⚠", "take"];
  if (reviewed ?? seat.result) return outcome(reviewed ?? seat.result, Boolean(reviewed));
  if (seat.out_of_service.includes("ante")) return [t("out_of_service")];
  if (view.to_sweep.includes(seat.seat)) return [t("sweep"), "todo"];
  if (seat.seat === view.next_card) return [t("next_card"), "todo"];
  if (!seat.playing || view.phase !== "deciding") return [];
  const seen = seat.covered.includes("raise") ? "raise" : !seat.covered.includes("ante") && "fold";
  const decision = seat.decision ?? seen;
  if (!decision) return [t("waiting"), "todo"];
  return [t(decision === "raise" ? "raised" : "outcome.fold")];
}

function outcome(result, finished) {
  const [move] = result.due.correction ? movements(result, { short: true }) : [];
  if (move) return [`${t(move.verb)} ${move.amount}`, move.verb];
  const label = t(`outcome.${result.outcome}`);
  if (result.due.done && !finished) return [`✓ ${label}`];
  return [label, { win: "pay", no_qualify: "pay", lose: "take" }[result.outcome]];
}

// The supervisor's actions. Each is a few questions, and then a summary to confirm.

import { card, cardLabel } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { consoleSetup, sendAsSupervisor } from "./commands.js";
import { ask, choose, confirm } from "./dialog.js";
import { askAmount, askText } from "./keypads.js";
import { t } from "../shared/language.js";

const DEALER = 0;
const DECK = [..."shcd"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

// A question takes the view and the fields so far, and gives more fields and how to say them.

/** Options are pairs of fields and their label. A lone option is taken without asking. */
async function pick(title, options) {
  return options.length === 1
    ? options[0]
    : choose(
        title,
        options.map((o) => [o, o[1]]),
      );
}

const seatOption = ({ seat }) => [{ seat }, t("seat", { seat })];
const seatWhere = (fits) => (view) =>
  pick(t("which_seat"), view.seats.filter(fits).map(seatOption));
const wasDealt = (seat) => seat.playing || seat.result;
const hasPrize = ({ result }) => result?.prize_status && result.prize_status !== "rejected";

function whoseHand(view) {
  const seats = view.revealed ? view.seats.filter(wasDealt).map(seatOption) : [];
  return pick(t("whose_hand"), [[{ seat: DEALER }, t("dealer")], ...seats].map(flagUnread(view)));
}

function position(view, { seat }) {
  const positions = view.revealed ? range(5, 1) : [view.game.rules.up_card];
  const options = positions.map((position) => [{ seat, position }, t("position", { position })]);
  return pick(t("which_position"), options.map(flagUnread(view)));
}

const flagUnread =
  (view) =>
  ([fields, label]) => {
    const unread = view.unread.some(([s, p]) => s === fields.seat && p === (fields.position ?? p));
    return [fields, unread ? `${label} · ${t("unread_card")}` : label];
  };

const whichCard = () =>
  ask(t("which_card"), (answer) =>
    h(
      "div.deck",
      DECK.map((name) =>
        h("button", { onclick: () => answer([{ card: name }, cardLabel(name)]) }, card(name)),
      ),
    ),
  );

const decision = () =>
  pick(t("which_decision"), [
    [{ decision: "raise" }, t("raised")],
    [{ decision: "fold" }, t("outcome.fold")],
  ]);

const service = () =>
  pick(t("which_service"), [
    [{ in_service: false, jackpot_only: false }, t("seat_out")],
    [{ in_service: false, jackpot_only: true }, t("jackpot_out")],
    [{ in_service: true, jackpot_only: false }, t("back_in")],
  ]);

async function ante({ game: { rules } }) {
  const amount = await askAmount(t("new_ante"), rules.ante_min, rules.ante_max);
  return [{ amount }, money(amount)];
}

async function meter(view) {
  const meter = await askAmount(t("new_meter"));
  return [{ meter }, `${view.meter === null ? t("offline") : money(view.meter)} → ${money(meter)}`];
}

async function name() {
  const name = await askText(t("name"));
  return [{ name }, name];
}

/** A listed reason is sent as its code. The last one is typed. */
const reason = (list) => async () => {
  const listed = (await consoleSetup()).reasons[list];
  const options = listed.map(([code, label]) => [{ reason: code }, label]);
  const chosen = await pick(t("why"), options);
  if (chosen !== options.at(-1)) return chosen;
  const typed = await askText(t("why"));
  return [{ reason: typed }, typed];
};

const QUESTIONS = {
  void_round: [reason("round")],
  void_hand: [seatWhere((seat) => seat.playing), reason("round")],
  correct_card: [whoseHand, position, whichCard, reason("round")],
  enter_decision: [seatWhere((seat) => seat.playing), decision],
  correct_ante: [seatWhere(wasDealt), ante],
  reject_prize: [seatWhere(hasPrize), reason("round")],
  reinstate_prize: [
    seatWhere(({ result }) => result?.prize_status === "rejected"),
    reason("round"),
  ],
  adjust_meter: [meter, reason("meter")],
  set_service: [seatWhere(() => true), service],
  change_dealer: [name],
  change_deck: [name],
};

/** The command carries the turn at which it was begun, so it cannot land on a later round. */
export async function supervise(view, action) {
  action ??= await choose(
    t("supervisor"),
    view.actions.map((tag) => [tag, t(`action.${tag}`)]),
  );
  const command = { action };
  const details = [];
  for (const question of QUESTIONS[action] ?? []) {
    const [fields, said] = await question(view, command);
    Object.assign(command, fields);
    details.push(said);
  }
  await confirm(t(`action.${action}`), details);
  await sendAsSupervisor(command, view.turn);
}

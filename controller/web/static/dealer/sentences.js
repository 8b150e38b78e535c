// The table says what to tell the dealer by a key of its 20x4 display. The console never shows that
// display's text: it has a whole sentence for each key, and names its own buttons in it.

import { cardLabel } from "../shared/cards.js";
import { t } from "../shared/language.js";
import { money } from "../shared/money.js";
import { shownResult } from "../shared/view.js";

const APPROVALS = ["lcd.confirm_prize", "lcd.two_approvers", "lcd.second_approver"];

export function sentence({ key, values = {}, amounts = {} }) {
  const sums = Object.entries(amounts).map(([name, amount]) => [name, money(amount)]);
  const card = values.card && cardLabel(values.card);
  return t(`say.${key}`, { ...values, ...Object.fromEntries(sums), card });
}

export const noticeOf = (view) => view.notice && sentence(view.notice_phrase);

export const remedyOf = (alarm) => sentence({ key: alarm.remedy_key });

export function promptOf(view) {
  if (view.menu?.asks_pin) return t("dialling_prompt");
  if (view.menu && view.mode === "held") return t("say.lcd.menu_keys"); // the dealer's own
  if (view.prompt_key === "lcd.next_card" && view.next_card === 0) return t("deal_to_dealer");
  if (view.paying_later && APPROVALS.includes(view.prompt_key)) return t("approve_later");
  if (view.prompt_key === "lcd.settle_seat") {
    const result = shownResult(view);
    if (!result) return t(view.paying_later ? "next_for_prize" : "next_when_settled");
    if (result.order.stage === "done" && !result.order.undo.length) return t("seat_is_settled");
    if (view.paying_later) return t("pay_round", { round: view.round });
    const hasCards = result.cards.length > 0 || view.showing in view.dealer_only.kept_hands;
    if (!hasCards) return t("settle_stakes");
  }
  return sentence({ key: view.prompt_key, values: { seat: view.next_card } });
}

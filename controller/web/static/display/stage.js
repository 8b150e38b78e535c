// The middle of the sign: what is happening at the table now.

import { card, cardBack, hand, ornament } from "../shared/cards.js";
import { h, range } from "../shared/dom.js";
import { t } from "../shared/language.js";

export function stage(view) {
  return h("section.stage", { "data-key": view.state }, scene(view));
}

function scene(view) {
  const call = () => h("h2", t(`call.${view.state}`));
  switch (view.state) {
    case "betting":
      return [ornament(), call(), h("p", t(view.last?.status === "void" ? "was_void" : "needs"))];
    case "dealing":
    case "deciding":
      if (view.manual) return [ornament(), call()];
      return [h("h3", t(view.up_card ? "dealer_shows" : "dealer")), hiddenHand(view), call()];
    case "verifying":
    case "settling":
      if (view.manual) return [ornament(), h("h2", t("showdown"))];
      return view.dealer ? showdown(view) : [ornament(), h("h2", t("call.service"))];
    default:
      return [ornament(), call()];
  }
}

function hiddenHand({ up_card, game }) {
  const isUp = (position) => up_card && position === game.rules.up_card;
  return h(
    "span.hand",
    range(5, 1).map((position) => (isUp(position) ? card(up_card) : cardBack())),
  );
}

function showdown({ dealer, showing, seats }) {
  const result = seats.find(({ seat }) => seat === showing)?.result;
  if (!result?.hand) {
    const verdict = t(dealer.qualifies ? "qualifies" : "does_not_qualify");
    return [h("h3", t(dealer.hand ?? "dealer")), hand(dealer.cards), h("h2.verdict", verdict)];
  }
  return h(
    "div.duel",
    h("h3", `${t("dealer")} · ${t(dealer.hand)}`),
    hand(dealer.cards),
    hand(result.cards),
    h("h3.player", `${t("seat", { seat: showing })} · ${t(result.hand)}`),
  );
}

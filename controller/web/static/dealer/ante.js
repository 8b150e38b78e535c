// One tap on the seat, and one on the chip.

import { chip, usualStakes } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { preview, send } from "./commands.js";
import { ask, askForKey } from "./dialog.js";
import { askAmount } from "./keypads.js";
import { t } from "../shared/language.js";

const OTHER = Symbol("other");

/** Resolves to what was done, in words. */
export async function enterAnte({ seat, ante, playing, void: isVoid }, view) {
  const { rules } = view.game;
  const title = t("ante_for", { seat });
  let amount = await ask(title, (answer) =>
    h(
      "div.stakes",
      usualStakes(rules, 10).map((stake) =>
        h(
          "button.stake",
          {
            onclick: () => answer(stake),
            "aria-label": money(stake),
            "aria-pressed": stake === ante,
          },
          chip(stake),
        ),
      ),
      h("button.other", { onclick: () => answer(OTHER) }, t("other_amount")),
      h("button.unknown", { onclick: () => answer(null) }, t("unknown_amount")),
    ),
  );
  if (amount === OTHER) amount = await askAmount(title, rules.ante_min, rules.ante_max);

  // A correction names its round, so that it cannot become the next round's ante.
  const round = playing || isVoid ? view.round : null;
  const request = { command: { action: "ante", seat, amount, round } };
  const said = `${title}: ${amount === null ? t("unknown_amount") : money(amount)}`;
  const foreseen = await preview(request).catch(async (refusal) => {
    if (refusal.code !== "needs_key") throw refusal;
    await askForKey(t("late_ante"), [t("round", { round: view.round }), said]);
    return preview(request);
  });
  await send(request, foreseen);
  return said;
}

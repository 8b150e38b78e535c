// One tap on the seat, and one on the chip.

import { chip, usualStakes } from "../shared/chips.js";
import { h } from "../shared/dom.js";
import { money } from "../shared/money.js";
import { send } from "./commands.js";
import { ask } from "./dialog.js";
import { askAmount } from "./keypads.js";
import { t } from "../shared/language.js";

const OTHER = Symbol("other");

export async function enterAnte({ seat, ante }, { rules }) {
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
  await send({ action: "ante", seat, amount });
}

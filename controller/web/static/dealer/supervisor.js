// Actions. The server gives each one's form and questions, and the table any warning.

import { post, Refused } from "../shared/api.js";
import { card, cardLabel } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { isZero, money } from "../shared/money.js";
import { consoleSetup, preview, send } from "./commands.js";
import { ask, choose, confirm } from "./dialog.js";
import { askAmount, askText } from "./keypads.js";
import { t } from "../shared/language.js";

const DECK = [..."shcd"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

// Each kind of question gives more fields, and how to say them.
const ASK = {
  /** A lone option is taken without asking. */
  async choice({ title, options }) {
    const labelled = options.map((option) => [option, option.label]);
    const chosen = options.length === 1 ? options[0] : await choose(title, labelled);
    return chosen.typed ? ASK.name({ title, field: chosen.typed }) : [chosen.fields, chosen.label];
  },

  async amount({ title, field, start, low, high }) {
    const amount = await askAmount(title, low, high);
    const was = isZero(start) ? "" : `${money(start)} → `;
    return [{ [field]: amount }, was + money(amount)];
  },

  /** The last card answers. Until then, a second tap puts a card back. */
  async card({ title, field, count }) {
    const picked = new Set();
    await ask(title, (answer, redraw) => {
      const pick = (name) => () => {
        if (!picked.delete(name)) picked.add(name);
        (picked.size === count ? answer : redraw)();
      };
      return h(
        "div.deck",
        DECK.map((name) =>
          h("button", { onclick: pick(name), "aria-pressed": picked.has(name) }, card(name)),
        ),
      );
    });
    const cards = [...picked];
    return [{ [field]: count > 1 ? cards : cards[0] }, cards.map(cardLabel).join(", ")];
  },

  async name({ title, field }) {
    const text = await askText(title);
    return [{ [field]: text }, text];
  },
};

/**
 * Offers the forms that fit, and resolves to what was done, in words. The command carries the turn
 * at which it was begun, so it cannot land on a later round.
 */
export async function supervise({ turn }, title, fits = () => true) {
  const offered = (await consoleSetup()).forms.filter(fits);
  if (!offered.length) throw new Refused("moved_on");
  const options = offered.map((form) => [form, form.title]);
  const isPlain = offered.length === 1 && offered[0].asks_again;
  const form = isPlain ? offered[0] : await choose(title, options);

  const fields = { ...form.preset };
  const details = form.round === null ? [] : [t("round", { round: form.round })];
  for (const name of form.asks) {
    const question = await post("/api/question", { turn, name, fields });
    const [more, said] = await ASK[question.kind](question);
    Object.assign(fields, more);
    details.push(said);
  }

  const request = { command: { action: form.action, ...fields }, turn };
  const foreseen = await preview(request);
  if (form.asks_again || foreseen.message) await confirm(form.title, details, foreseen.message);
  const { message } = await send(request, foreseen);
  return [form.title, message, ...details].filter(Boolean).join(" · ");
}

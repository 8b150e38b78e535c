// Typing on a screen that has no keyboard.

import { h } from "../shared/dom.js";
import { decimals, fromCents, money, numberFormat, toCents } from "../shared/money.js";
import { ask } from "./dialog.js";
import { keyboardRows, t } from "../shared/language.js";

const LONGEST_TEXT = 200;

const key = (label, onclick, more) => h("button.key", { onclick, type: "button", ...more }, label);
const eraser = (onclick) => key("⌫", onclick, { "aria-label": t("erase") });

/** `accepts` says what may be typed so far, and `complete` what may be sent. */
function keypad(title, { accepts, complete, show, hint, point }) {
  let typed = "";
  return ask(title, (answer, redraw) => {
    const set = (text) => () => {
      if (accepts(text)) typed = text;
      redraw();
    };
    const digit = (letter) => key(letter, set(typed + letter));
    return h(
      "div.keypad",
      h(
        "div.entry",
        h("output", show(typed)),
        h("p", { role: "status" }, hint),
        h("button.primary", { disabled: !complete(typed), onclick: () => answer(typed) }, t("ok")),
      ),
      h(
        "div.digits",
        [..."123456789"].map(digit),
        point ? key(point, set(`${typed || 0}.`)) : h("span"),
        digit("0"),
        eraser(set(typed.slice(0, -1))),
      ),
    );
  });
}

export const askPin = (title, hint) =>
  keypad(title, {
    accepts: (text) => text.length <= 12,
    complete: (text) => text.length >= 4,
    show: (text) => "•".repeat(text.length),
    hint,
  });

export async function askAmount(title, min, max) {
  const shape = new RegExp(`^\\d{0,9}(\\.\\d{0,${decimals()}})?$`);
  const cents = (text) => {
    const [whole, part = ""] = text.split(".");
    return Number(whole + part.padEnd(decimals(), "0"));
  };
  const typed = await keypad(title, {
    accepts: (text) => shape.test(text),
    complete: (text) =>
      text && (!max || (cents(text) >= toCents(min) && cents(text) <= toCents(max))),
    show: (text) => money(fromCents(cents(text))),
    hint: max && t("between", { min: money(min), max: money(max) }),
    point: decimals() > 0 && numberFormat({}).format(1.5)[1],
  });
  return fromCents(cents(typed));
}

export function askText(title) {
  const field = () => document.getElementById("typed");
  const edit = (change) => () => {
    field().value = change(field().value).slice(0, LONGEST_TEXT);
  };
  const letter = (text, label = text) =>
    key(
      label,
      edit((typed) => typed + text),
    );
  return ask(title, (answer) => {
    const onsubmit = (event) => {
      event.preventDefault();
      if (field().value.trim()) answer(field().value.trim());
    };
    return h(
      "form.keyboard",
      { onsubmit },
      h("input", {
        id: "typed",
        maxlength: LONGEST_TEXT,
        inputmode: "none",
        autocomplete: "off",
        autofocus: true,
        "aria-label": title,
      }),
      keyboardRows().map((row) =>
        h(
          "div",
          [...row].map((text) => letter(text)),
        ),
      ),
      h(
        "div",
        eraser(edit((typed) => typed.slice(0, -1))),
        letter(" ", t("space")),
        h("button.primary", t("ok")),
      ),
    );
  });
}

// Typing on a screen that has no keyboard.

import { h } from "../shared/dom.js";
import { decimals, fromCents, money, numberFormat, toCents } from "../shared/money.js";
import { ask } from "./dialog.js";
import { keyboardRows, t } from "../shared/language.js";

const LONGEST_TEXT = 200;

const key = (label, onclick, more) => h("button.key", { onclick, type: "button", ...more }, label);
const eraser = (onclick) => key("⌫", onclick, { "aria-label": t("erase") });

/** The keys of a number, as a telephone has them. `typing(text)` makes a key's handler. */
function numberKeys(typed, typing, accepts, point) {
  const add = (more) => typing(accepts(typed + more) ? typed + more : typed);
  return [
    [..."123456789"].map((digit) => key(digit, add(digit))),
    point ? key(point, add(typed ? "." : "0.")) : h("span"),
    key("0", add("0")),
    eraser(typing(typed.slice(0, -1))),
  ];
}

export function amountKeys(typed, typing) {
  const shape = new RegExp(`^\\d{0,9}(\\.\\d{0,${decimals()}})?$`);
  const point = decimals() > 0 && numberFormat({}).format(1.5)[1];
  return numberKeys(typed, typing, (text) => shape.test(text), point);
}

export function typedCents(text) {
  const [whole, part = ""] = text.split(".");
  return Number(whole + part.padEnd(decimals(), "0"));
}

/** `complete` says what may be sent. */
function keypad(title, { keys, complete, show, hint }) {
  let typed = "";
  return ask(title, (answer, redraw) => {
    const typing = (text) => () => {
      typed = text;
      redraw();
    };
    return h(
      "div.keypad",
      h(
        "div.entry",
        h("output", show(typed)),
        h("p", { role: "status" }, hint),
        h("button.primary", { disabled: !complete(typed), onclick: () => answer(typed) }, t("ok")),
      ),
      h("div.digits", keys(typed, typing)),
    );
  });
}

export const askPin = (title, hint) =>
  keypad(title, {
    keys: (typed, typing) => numberKeys(typed, typing, (text) => text.length <= 12),
    complete: (text) => text.length >= 4,
    show: (text) => "•".repeat(text.length),
    hint,
  });

export async function askAmount(title, min, max) {
  const isWithin = (cents) => !max || (cents >= toCents(min) && cents <= toCents(max));
  const typed = await keypad(title, {
    keys: amountKeys,
    complete: (text) => text && isWithin(typedCents(text)),
    show: (text) => money(fromCents(typedCents(text))),
    hint: max && t("limits_are", { min: money(min), max: money(max) }),
  });
  return fromCents(typedCents(typed));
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

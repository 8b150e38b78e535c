// The labelled fields of the search and of the report's period.

import { h } from "../shared/dom.js";
import { isFloor, t } from "../shared/language.js";

export const field = (label, ...inputs) => h("label", h("span", label), inputs);

/** Each option is a value and its words. */
export function choice(label, name, chosen, options) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return field(
    label,
    h("select", { name, "aria-label": label }, [["", t("any")], ...options].map(option)),
  );
}

export function tableChoice(tables, chosen) {
  const names = new Set([...tables.map(({ table }) => table), chosen].filter(Boolean));
  const options = [...names].map((name) => [name, name]);
  return isFloor && choice(t("col.table"), "table", chosen, options);
}

/** It is drawn afresh when `key` changes, and otherwise keeps what is being typed. */
export function form(key, submit, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  };
  return h("form.fields", { onsubmit, "data-key": key }, fields);
}

/** Gives a way to put the forms back, with what was typed in them, once the page is drawn again. */
export function setFormsAside() {
  const [forms, focused] = [[...document.forms], document.activeElement];
  const { hash } = location;
  return () => {
    if (location.hash !== hash) return;
    for (const fresh of [...document.forms]) {
      fresh.replaceWith(forms.find(({ dataset }) => dataset.key === fresh.dataset.key) ?? fresh);
    }
    focused.focus({ preventScroll: true });
  };
}

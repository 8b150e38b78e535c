// Pages are functions from state to elements. Text only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";
const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit"];

/** `h("p.note", {title: "..."}, child, ...)`. Attributes are optional, and `--name` is CSS. */
export const h = (spec, ...rest) => fill((tag) => document.createElement(tag), spec, rest);
export const svg = (spec, ...rest) => fill((tag) => document.createElementNS(SVG, tag), spec, rest);

function fill(create, spec, rest) {
  const [tag, ...classes] = spec.split(".");
  const element = create(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name === "class") classes.push(...Object.keys(value).filter((key) => value[key]));
    else if (HANDLERS.includes(name)) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...present(rest));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/**
 * Make `target` hold these children, changing only what differs, so that focus, a tap in progress
 * and running animations survive. An element whose `data-key` changes is replaced.
 */
export function render(target, ...children) {
  patchChildren(target, h("div", ...children));
}

function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const current = old.childNodes[index];
    if (!current) old.append(node);
    else if (current.nodeName !== node.nodeName || keyOf(current) !== keyOf(node)) {
      current.replaceWith(node);
    } else patch(current, node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

const keyOf = (node) => node.dataset?.key;

function patch(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style")
      old.style.cssText = value; // the policy forbids the attribute itself
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  patchChildren(old, fresh);
}

export const range = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

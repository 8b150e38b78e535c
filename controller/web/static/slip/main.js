// A round's slips. What stays on the screen is a preview: only a button here prints a real one.

import { get, post, Refused } from "../shared/api.js";
import { h, render } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { ignoreDoubleTaps } from "../shared/taps.js";
import { paper } from "./paper.js";

const PX_PER_MM = 96 / 25.4;

const page = document.getElementById("page");
const address = new URLSearchParams(location.search);
const pageRule = new CSSStyleSheet();
document.adoptedStyleSheets = [pageRule];
let isBusy = false;

function show(slips, problem) {
  const offer = (slip) =>
    h(
      "section.offer",
      { "data-key": slip.number },
      h(
        "div.buttons",
        h("button.primary", { onclick: () => print(slip.number, "roll") }, t("on_roll")),
        h("button", { onclick: () => print(slip.number, "sheet") }, t("on_page")),
      ),
      paper(slip),
    );
  render(
    page,
    h(
      "nav",
      h("p", { role: "alert" }, problem ?? (!slips.length && t("none"))),
      h("button", { onclick: () => preview() }, t("refresh")),
    ),
    h("main", slips.map(offer)),
  );
}

async function preview(problem) {
  try {
    show((await get(`/api/slips?${address}`)).slips, problem);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    show([], error.message);
  }
}

async function print(number, medium) {
  if (isBusy) return;
  isBusy = true;
  try {
    const round = Number(address.get("round"));
    const wanted = { ...Object.fromEntries(address), round, number };
    const { slips } = await post("/api/slips/print", wanted);
    render(page, h(`main.printing.${medium}`, slips.map(paper)));
    await document.fonts.ready;
    // A roll has no length of its own, so the page is cut to the slip.
    const length = Math.ceil(page.querySelector(".slip").offsetHeight / PX_PER_MM) + 2;
    if (medium === "roll") pageRule.replaceSync(`@page { size: 80mm ${length}mm; margin: 0 }`);
    window.print();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    await preview(error.message);
  } finally {
    isBusy = false;
  }
}

// The slip leaves the page at once, or the browser's own Print would make a second original.
window.addEventListener("afterprint", () => {
  pageRule.replaceSync("");
  show([], "");
  preview();
});

ignoreDoubleTaps("button");
preview();

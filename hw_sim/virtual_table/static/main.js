// The virtual table.

import { order } from "/static/shared/api.js";
import { suit } from "/static/shared/cards.js";
import { usualStakes } from "/static/shared/chips.js";
import { adopt, follow, showCurtain } from "/static/shared/connection.js";
import { h, render } from "/static/shared/dom.js";
import { ignoreDoubleTaps } from "/static/shared/taps.js";
import { cabinet } from "./cabinet.js";
import { felt as drawFelt } from "./felt.js";
import { mischief } from "./mischief.js";
import { t } from "/static/shared/language.js";

const page = document.getElementById("page");
let view = null;
let felt = null;
let chosenStake = null;
let problem = null;
let sending = Promise.resolve();

const actions = {
  /** One at a time, so that quick clicks reach the table in the order made. */
  move(command) {
    sending = sending
      .then(() => order("/sim/move", { command }))
      .then(
        () => (problem = null),
        (error) => (problem = error.message),
      )
      .then(draw);
  },
  pickStake(amount) {
    chosenStake = amount;
    draw();
  },
};

function hint() {
  if (!felt.powered) return "off";
  if (felt.autoplay) return "autoplay";
  if (view.state === "betting" && felt.key_on) return "key";
  if (view.state === "betting" && felt.seats.some((s) => s.covered.includes("raise")))
    return "clear";
  if (["dealing", "deciding"].includes(view.state) && view.to_sweep.length) return "sweep";
  return view.state;
}

const header = () =>
  h(
    "header",
    h("h1", suit("s"), "studtable", h("span", t("title"))),
    h(
      "nav",
      ["display", "dealer", "pit"].map((name) =>
        h("a", { href: `/${name}`, target: name }, t(`page.${name}`)),
      ),
    ),
  );

const coach = () =>
  h(
    "div.coach",
    h("p", { role: "status" }, problem ?? t(`hint.${hint()}`)),
    felt.autoplay !== null &&
      h(
        "button",
        {
          class: { primary: felt.autoplay },
          onclick: () => actions.move({ move: "autoplay", on: !felt.autoplay }),
        },
        t(felt.autoplay ? "take_over" : "hand_back"),
      ),
  );

function draw() {
  if (!felt) return;
  const { rules } = view.game;
  const stakes = rules.fixed_ante ? [rules.fixed_ante] : usualStakes(rules, 6);
  const table = { view, felt, stakes, stake: chosenStake ?? stakes[1] ?? stakes[0] };
  render(
    page,
    h(
      "main.room",
      { "data-state": felt.powered ? view.state : "off", "aria-busy": felt.busy && !felt.autoplay },
      header(),
      drawFelt(table, actions),
      coach(),
      cabinet(table, actions),
      mischief(table, actions),
    ),
  );
}

ignoreDoubleTaps(".spot, .keyswitch");
showCurtain(page, "connecting");
follow("/sim/events", (message) => {
  const silent = message && !message.view.state && message.felt.powered;
  felt = silent ? null : message?.felt;
  if (!felt) return showCurtain(page, silent ? "silent" : "lost");
  view = felt.view_at_cut ?? message.view;
  adopt(view);
  draw();
});

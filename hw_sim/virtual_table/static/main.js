// The virtual table: it follows the simulator, and sends it each move.

import { order, randomId } from "/static/shared/api.js";
import { suit } from "/static/shared/cards.js";
import { usualStakes } from "/static/shared/chips.js";
import { adopt, follow, showCurtain } from "/static/shared/connection.js";
import { h, render } from "/static/shared/dom.js";
import { t } from "/static/shared/language.js";
import { cabinet } from "./cabinet.js";
import { control, ignoreDoubleClicks, listenForKeys } from "./controls.js";
import { felt as drawFelt } from "./felt.js";
import { mischief } from "./mischief.js";

const page = document.getElementById("page");
const chosenStakes = {};
const visitor = randomId();
let view = null;
let felt = null;
let keyedSeat = null;
let peeked = null;
/** The display with the digit of a PIN, which only the visitor who dials it is sent. */
let ownLcd = null;
let problem = null;
let sending = Promise.resolve();

const actions = {
  /** One at a time, so that quick clicks reach the table in the order made. */
  move(command, onAnswer) {
    sending = sending
      .then(() => order("/sim/move", { command }))
      .then(
        (answer) => {
          problem = null;
          onAnswer?.(answer);
        },
        (error) => (problem = error.message),
      )
      .then(draw);
  },
  press: (button) => actions.move({ move: "press", button, visitor }),
  takeOver() {
    if (felt.autoplay) actions.move({ move: "autoplay", on: false });
  },
  /** Pick up one seat's cards, or put them down again. */
  peek(seat) {
    const isHeld = peeked?.seat === seat;
    actions.move({ move: "peek", seat }, ({ cards }) => (peeked = isHeld ? null : { seat, cards }));
  },
  pickStake(bet, amount) {
    chosenStakes[bet] = amount;
    draw();
  },
};

/** The chips on offer for each bet that has an amount, and the one in hand. */
function trays(game) {
  const tray = (bet) => {
    const stakes = usualStakes(bet, game, 6);
    const stake = stakes.find((each) => each === chosenStakes[bet]) ?? stakes[1] ?? stakes[0];
    return [bet, { stakes, stake }];
  };
  return Object.fromEntries(["ante", ...(game.bonus ? ["bonus"] : [])].map(tray));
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
    h(
      "p",
      { role: "status", "data-hint": felt.hint.name },
      felt.note && h("small", t(`note.${felt.note}`)),
      problem ?? t(`hint.${felt.hint.name}`, felt.hint),
    ),
    felt.autoplay !== null &&
      control(
        "",
        "T",
        {
          class: { primary: felt.autoplay },
          onclick: () => actions.move({ move: "autoplay", on: !felt.autoplay }),
        },
        t(felt.autoplay ? "take_over" : "hand_back"),
      ),
  );

function draw() {
  if (!felt) return;
  const table = { view, felt, keyedSeat, peeked, ownLcd, trays: trays(view.game) };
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

function keySeat(seat) {
  if (!felt?.seats.some((place) => place.seat === seat)) return;
  keyedSeat = seat;
  draw();
  page.querySelector(".seat.keyed .ante").focus();
}

ignoreDoubleClicks();
listenForKeys(keySeat);
showCurtain(page, "connecting");
follow("/sim/events", (message) => {
  const silent = message && !message.view.state && message.felt.powered;
  felt = silent ? null : message?.felt;
  if (!felt?.seats[peeked?.seat - 1]?.cards.includes("down")) peeked = null;
  if (!felt) return showCurtain(page, silent ? "silent" : "lost");
  view = felt.view_at_cut ?? message.view;
  if (!message.view.menu?.asks_pin) ownLcd = null;
  else if (!felt.busy) actions.move({ move: "read_lcd", visitor }, ({ lcd }) => (ownLcd = lcd));
  adopt(view);
  draw();
});

"""From wherever random use leaves the table, its buttons and key lead back to betting."""

import random

from controller.locales.lines import LCD_COLUMNS
from controller.names import BUTTONS, STATES
from controller.poker.cards import DECK
from controller.table.actions import CloseTable
from hw_sim.scenario import model as step
from tests.table.playing import (
    EVERY_OPTION,
    FLUSH,
    QUADS,
    ROYAL,
    TWO_PAIR,
    assert_verifies,
    singles,
)

SEATS = (1, 2, 3)


def blunder(table, rng):
    match rng.choices(
        ["press", "chip", "card", "key", "menu", "ante", "cut", "close"],
        [8, 3, 2, 3, 4, 1, 0.3, 0.5],
    ):
        case ["press"]:
            table.press(rng.choice(BUTTONS))
        case ["chip"]:
            place = rng.choice(SEATS), rng.choice(table.settings.game.spots)
            table.lift(*place) if place in table.covered else table.place(*place)
        case ["card"]:
            table.draw([rng.choice([None, *DECK])])
        case ["key"]:
            table.key(not table.key_on)
        case ["menu"]:
            wander_in_the_menu(table, rng)
        case ["ante"]:
            table.rig.enter(rng.choice(SEATS), rng.choice([None, 1, 500, 2500]))
        case ["close"]:
            while table.view.shows_put_back:
                table.press("next")
            table.supervise(CloseTable())
        case ["cut"]:
            table.power_cut("500ms")


def wander_in_the_menu(table, rng):
    table.key("on")
    if table.view.menu is None:
        table.press("hold")
    for _ in range(rng.randrange(1, 7)):
        for button in (*[rng.choice(["next", "back"])] * rng.randrange(3), "deal"):
            table.press(button)
    if table.view.menu is not None:
        table.press("hold")


def play_on(table, rng):
    """One sensible step, since blunders alone would seldom get past the deal."""
    view = table.view
    playing = [seat.seat for seat in view.seats if seat.playing]
    table.key(view.state in ("held", "verifying"))
    if view.menu is not None:
        table.press("hold")
    elif view.state == "betting":
        lay_out(
            table,
            {
                (seat, spot)
                for seat in SEATS[:2]
                for spot in table.settings.game.spots
                if spot != "raise"
            },
        )
        for seat in SEATS[:2] if view.game.bonus else ():
            table.enter(seat, 10)
        table.press("next" if view.alarms or view.shows_put_back else "deal")
    elif view.state == "dealing":
        hands = dict(zip(playing, rng.sample([ROYAL, QUADS, TWO_PAIR, FLUSH], 3), strict=False))
        table.draw(singles(hands).split()[view.cards_drawn :] or [None])
    elif view.state == "deciding":
        lay_out(table, {(seat, spot) for seat in playing for spot in ("ante", "raise")})
        table.press("reveal")
    else:
        table.press("next")


def lay_out(table, wanted):
    changes = sorted(table.covered ^ wanted)
    table.move(step.Place(*each) if each in wanted else step.Lift(*each) for each in changes)


def find_the_way_out(table):
    table.key("on")
    for _ in range(12):
        if table.state == "betting":
            return
        if table.view.menu is not None:
            table.press("hold")
        elif table.state == "closed":
            table.press("hold")
            table.choose("OPEN")
            table.choose("YES")
        else:
            table.press("void")


def test_the_buttons_and_key_always_lead_back_to_betting(open_table):
    stranded_in = set()
    for seed in range(40):
        rng = random.Random(seed)
        table = open_table("table: {seats: 3}\n" + ("" if seed % 2 else EVERY_OPTION), seed=seed)
        for _ in range(4):
            for _ in range(rng.randrange(1, 25)):
                rng.choice([blunder, play_on])(table, rng)
                assert table.view.prompt, seed
                assert {len(line) for line in table.runtime.panel.lcd} == {LCD_COLUMNS}
            stranded_in.add(table.state)
            find_the_way_out(table)
            assert table.state == "betting", (seed, table.lcd)
        assert_verifies(table)
        table.close()
    assert stranded_in == set(STATES)

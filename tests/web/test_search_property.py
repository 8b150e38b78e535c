"""Whatever a round's own page shows finds that round, at its table and on the floor."""

import functools
import random
import re
from datetime import datetime

import pytest

from controller.locales import catalogue
from controller.office.records.archive import open_journal
from controller.office.records.search import Search
from controller.office.records.server_archive import open_floor
from controller.poker.cards import DECK
from controller.poker.hands import HANDS
from controller.table import actions as act
from hw_sim.people import People
from hw_sim.scenario.model import Round, SeatPlay
from tests.journal.shift import NINES, QUADS, ROYAL, STRAIGHT_FLUSH, deal, supervise
from tests.link.floor import eventually
from tests.web.casino import open_casino
from tests.web.house import HOUSE

ROUNDS = 14
HOUR_MS = 3_600_000
NAMES = {
    "Ana Silva": "ana silva",
    "João Conceição": "joao conceicao",
    "Søren Łuk-Müller": "soren luk-muller",
    "李小龙": "李小龙",
}
"""Each with how it is typed at a keyboard that has no accents."""
MONEY = re.compile(r"(?<![\d:.,])\d[\d,]*\.\d\d(?!\d)")


def random_round(chance):
    lucky = chance.choice(["", "", QUADS, STRAIGHT_FLUSH, ROYAL]).split()
    dealer = NINES.split() if lucky else chance.sample(DECK, 5)
    rest = [card for card in DECK if card not in (*lucky, *dealer)]
    cards = lucky + chance.sample(rest, len(rest))
    seats = (
        SeatPlay(
            seat,
            tuple(cards[5 * place : 5 * place + 5]),
            chance.choice(["raise", "raise", "fold"]) if place else "raise",
            chance.randrange(5, 100) * 100,
            jackpot=not place or chance.random() < 0.6,
            bonus=chance.choice([None, chance.randrange(1, 20) * 100]),
        )
        for place, seat in enumerate(chance.sample(range(1, 8), chance.randint(1, 3)))
    )
    return Round(tuple(dealer), tuple(sorted(seats, key=lambda each: each.seat)))


def play_at_random(rig, chance, *, amends):
    """At all hours, with voids and amendments, and for a while on a clock that is behind."""
    for number in range(1, ROUNDS + 1):
        step_ms = {9: -90 * HOUR_MS, 11: 99 * HOUR_MS}.get(number, chance.randrange(7 * HOUR_MS))
        rig.clock.step_wall(step_ms)
        supervise(rig, act.ChangeDealer(chance.choice([*NAMES])))
        if number % 7 == 0:
            deal(rig, "Qh 9c")
            rig.clock.step_wall(30 * HOUR_MS)
            supervise(rig, act.VoidRound("other"))
            continue
        played = random_round(chance)
        People(rig).play(played)
        if amends and chance.random() < 0.5:
            seat = played.seats[0].seat
            rulings = [act.VoidHand(seat, "other"), act.CorrectAnte(seat, 100_00 + number * 100)]
            supervise(rig, act.AmendLastRound(), chance.choice(rulings))


def searches_for(page, chance):
    """Each thing that the open round shows, read from the page as a person would."""
    text = page.locator(".round").inner_text()
    _, dealt, dealer = page.locator(".round .heading p span").all_inner_texts()[:3]
    moment = datetime.strptime(dealt, "%b %d, %Y, %H:%M:%S")
    for form in ("%Y-%m-%d", "%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S", "%H:%M", "%H:%M:%S"):
        yield dict.fromkeys(("from", "to"), moment.strftime(form))
    yield from ({"amount": each} for each in sorted(set(MONEY.findall(text)) - {"0.00"}))
    for hand in HANDS:
        if re.search(rf"\b{catalogue('en')[f'page.shared.{hand}']}\b(?! flush)", text):
            yield {"hand": hand}
    name = dealer.removeprefix("Dealt by ")
    for typed in (name, NAMES[name], name.upper()):
        start = chance.randrange(len(typed) - 1)
        yield {"dealer": typed[start : start + chance.randint(2, 6)]}


@pytest.fixture(scope="module")
def casino(tmp_path_factory):
    with open_casino(tmp_path_factory.mktemp("casino"), HOUSE.replace("LANGUAGE", "en")) as opened:
        yield opened


@pytest.mark.parametrize(("table", "seed"), [("T4", 1), ("T1", 2)], ids=["own meters", "linked"])
def test_all_that_a_rounds_page_shows_finds_it(casino, open_page, table, seed):
    chance, web = random.Random(seed), casino.tables[table]
    play_at_random(web.rig, chance, amends=table == "T4")
    with open_journal(web.rig.data) as own:
        listed = own.find(Search()).rounds

    def is_copied():
        with open_floor(casino.configs.reader) as floor:
            return floor.find(Search(table=table)).rounds == listed

    eventually(is_copied)
    pit, asked = open_page(web, "pit"), []
    with open_journal(web.rig.data) as own, open_floor(casino.configs.reader) as floor:

        @functools.cache  # many rounds show the same stake
        def found(**query):
            rounds = own.find(Search.read(query)).rounds
            assert floor.find(Search.read(query | {"table": table})).rounds == rounds, query
            return [each["round"] for each in rounds]

        for number in range(1, ROUNDS + 1):
            pit.page.evaluate("number => { location.hash = `recall?round=${number}`; }", number)
            pit.shows(".round h1", re.compile(f"^Round {number}$"))
            for query in searches_for(pit.page, chance):
                assert number in found(**query), query
                asked += query
    assert all(asked.count(name) > ROUNDS for name in ("from", "amount", "hand", "dealer"))

"""Two rounds that differ only in hidden cards must look the same from outside until REVEAL."""

import dataclasses
import logging
import shutil

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from controller.cli import main
from controller.poker.cards import DECK
from controller.table import actions
from controller.table.view import DealerOnly
from hw_sim.board import Board
from hw_sim.rig import VirtualRig
from tests.table.playing import (
    JUNK,
    PACKETS,
    QUADS,
    ROYAL,
    TWO_PAIR,
    deal,
    finish,
    key,
    key_next,
    lock_bets,
    menu,
    reveal,
    settings_from,
    singles,
    void,
)
from tests.table.test_approvals import PINS, SUPERVISORS, dial

RICH = {1: ROYAL, 2: QUADS}, "9c 9d 9h 2s Kd"
POOR = {1: "2d 4c 7h 8s Jd", 2: "3c 5d 7d Tc Qh"}, "Ac 8h 4s 3h Kd"
RECORDS_COMMANDS = [
    ["history"],
    ["history", "--json"],
    ["recall", "1"],
    ["recall", "2"],
    ["recall", "2", "--json"],
    ["report"],
    ["report", "--json"],
    ["report", "--csv"],
    ["verify"],
]


class Tap:
    """Passes every call on to a pin or bus, and writes it down with its time."""

    def __init__(self, target, clock, calls):
        self._target, self._clock, self._calls = target, clock, calls

    def __getattr__(self, name):
        member = getattr(self._target, name)
        if not callable(member):
            return member

        def call(*args, **options):
            self._calls.append((self._clock.now_ms(), name, repr(args), options))
            return member(*args, **options)

        return call


def observe(play, config, hands, dealer, folder, monkeypatch, caplog):
    """Play up to REVEAL with some irregularities, and return all that could be seen."""
    calls, views = [], []
    hardware = Board.hardware

    def tapped(board, open_serial):
        real = hardware(board, open_serial)
        taps = {
            name: Tap(getattr(real, name), real.clock, calls) for name in ("gpio", "i2c", "spi")
        }
        return dataclasses.replace(real, **taps)

    data = folder / "data"
    caplog.clear()
    with (
        monkeypatch.context() as patch,
        caplog.at_level(logging.DEBUG),
        caplog.at_level(logging.DEBUG, "controller"),
    ):
        patch.setattr(Board, "hardware", tapped)
        settings = settings_from(config, folder)
        with VirtualRig(settings, data, seed=1, wall_ms=1_800_000_000_000, sync=False) as table:
            table.attach(lambda runtime: runtime.watch(lambda *seen: views.append(seen)))
            reveal(table, {1: TWO_PAIR}, jackpot=[1])
            finish(table)
            printed = []
            for _ in play(table, hands, dealer):
                printed += read_records(data, folder)
            seen = {"pins": list(calls), "records": printed}
            seen["views"] = list(map(repr, views))
            # Some cards take the simulated display longer to write, which moves the times.
            seen["public"] = [(public(view), [each.fact for each in new]) for view, new in views]
            seen["dealer_only"] = [view.dealer_only for view, _ in views]
            seen["log"] = [record.getMessage() for record in caplog.records]
            table.press("reveal")
            if table.alarms:
                table.press("next")
            shown = table.view.dealer
    shutil.rmtree(data)
    return seen, shown


def public(view):
    return replace(view, dealer_only=DealerOnly())


def play_to_reveal(table, hands, dealer):
    cards = singles(hands, dealer).split()
    stub = [card for card in DECK if card not in cards]
    lock_bets(table, hands, jackpot=hands)
    table.draw(cards[:1])
    yield
    table.draw([cards[0], *cards[1:]])
    key_next(table)
    table.draw(stub[:1])
    key_next(table)
    table.power_cut(1000)
    with key(table):
        table.supervise(actions.CorrectCard(1, 1, "As", "fishing"))
        table.supervise(actions.CorrectCard(0, 5, "Ks", "fishing"))
        table.supervise(actions.CorrectCard(0, 5, "Kd", "as it was"))
        table.supervise(actions.CheckDeck())
        table.draw(stub[1:20])
        for button in ("deal", "next", "hold"):
            table.press(button)
    table.place(1, "raise")
    table.lift(2, "ante")
    yield


def misdeal(table, hands, dealer, cards, ruling):
    lock_bets(table, hands, jackpot=hands)
    table.draw(cards[:-1])
    table.wait(1500)
    table.draw(cards[-1:])
    table.wait(6000)
    yield
    with key(table):
        table.supervise(ruling)
    table.wait(3000)
    table.press("next")
    table.wait(3000)
    assert table.view.up_card == "Kd"
    table.place(2, "raise")
    table.lift(1, "ante")
    yield


def deal_six_cards(table, hands, dealer):
    cards = f"{hands[1]} 5s {hands[2]} {dealer}".split()
    return misdeal(table, hands, dealer, cards, actions.MiscountedHand(1, 6, "other"))


def deal_four_cards(table, hands, dealer):
    cards = f"{hands[1]} {hands[2]} {dealer}".split()[1:]
    return misdeal(table, hands, dealer, cards, actions.MiscountedHand(1, 4, "other"))


def deal_with_noise(table, hands, dealer):
    cards = [None, *singles(hands, dealer).split()]
    return misdeal(table, hands, dealer, cards, actions.DropUnreadCard(1, 1, "other"))


def read_records(data, folder):
    backup = folder / "backup.db"
    printed = []
    for command in [*RECORDS_COMMANDS, ["backup", str(backup)]]:
        result = CliRunner().invoke(main, ["--log-level", "debug", *command, "--data", str(data)])
        assert result.exit_code == (2 if command[:2] == ["recall", "2"] else 0), result.output
        printed.append(result.output)
    printed.append(backup.read_bytes())
    backup.unlink()
    return printed


def test_nothing_depends_on_a_hidden_card_before_reveal(tmp_path, monkeypatch, caplog):
    rich, rich_dealer = observe(play_to_reveal, "", *RICH, tmp_path, monkeypatch, caplog)
    poor, poor_dealer = observe(play_to_reveal, "", *POOR, tmp_path, monkeypatch, caplog)
    for output in ("pins", "views", "log", "records"):
        assert len(rich[output]) >= 20
        assert rich[output] == poor[output], output
    assert (rich_dealer.hand, poor_dealer.hand) == ("three_of_a_kind", "high_card")


@pytest.mark.parametrize(
    ("play", "config", "is_shifted"),
    [
        (deal_six_cards, PACKETS, True),
        (deal_four_cards, PACKETS, False),
        (deal_with_noise, "", True),
    ],
)
def test_a_miscount_shows_a_hidden_card_to_the_dealer_alone(
    play, config, is_shifted, tmp_path, monkeypatch, caplog
):
    rich, _ = observe(play, config, *RICH, tmp_path, monkeypatch, caplog)
    poor, _ = observe(play, config, *POOR, tmp_path, monkeypatch, caplog)
    for output in ("public", "log", "records"):
        assert rich[output] == poor[output], output
    assert (rich["dealer_only"] != poor["dealer_only"]) == is_shifted


def test_a_dialled_pin_reaches_no_view_log_or_file(open_table, caplog):
    caplog.set_level(logging.DEBUG, "controller")
    table, views = open_table(SUPERVISORS), []
    table.reveal({1: QUADS}, jackpot=[1])
    table.key("on")
    table.press("next")
    table.runtime.watch(lambda view, _records: views.append(view))
    dial(table, "Ana", PINS["Ana"])
    assert table.state == "settling"
    dialling = [view.menu.lines[1] for view in views if view.menu and "PIN" in view.menu.lines[0]]
    assert set(dialling) == {f">{'*' * digits}_" for digits in range(len(PINS["Ana"]) + 1)}
    stored = b"".join(path.read_bytes() for path in table.data.iterdir() if path.is_file())
    assert PINS["Ana"] not in f"{views} {caplog.text} {stored}"


def test_an_up_card_corrected_to_a_hidden_one_is_noticed_only_at_reveal(table):
    deal(table, {1: TWO_PAIR})
    menu(table, "CORRECT A CARD", "DEALER", "CARD 5", "Q", "HEARTS", "OTHER", "YES")
    assert (table.alarms, table.view.dealer_only.up_card) == ([], "Qh")
    table.place(1, "raise")
    table.press("reveal")
    assert (table.state, table.view.unread) == ("held", ((1, 1),))


@pytest.mark.parametrize("ending", [finish, void])
def test_a_folded_hand_is_never_in_the_view(table, ending):
    views = []
    table.runtime.watch(lambda view, _records: views.append(repr(view)))
    reveal(table, {1: TWO_PAIR, 2: JUNK}, folds=[2])
    ending(table)
    assert any("'Qh'" in view for view in views)
    assert not any(repr(card) in view for view in views for card in JUNK.split())

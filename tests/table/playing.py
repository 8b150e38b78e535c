"""Hands, house options, and short ways to read a table."""

import json

from click.testing import CliRunner

from controller.cli import main
from controller.journal.audit.verify import verify_folder
from controller.journal.store.reader import Reader
from controller.settings.load import load_settings
from controller.table.actions import tag
from controller.table.events import Console
from hw_sim.bench.table import DEALER_PAIR, BenchTable
from hw_sim.scenario.model import Wait

DEALER_FAILS = "Ad Qd 8d 5h 2s"
TWO_PAIR = "Qh Qc 7c 7s 3d"
JUNK = "Jc 8c 6d 4d 3s"
FULL_HOUSE = "Tc Td Th 4c 4s"
FLUSH = "Ah Kh Jh 9h 2h"
QUADS = "6c 6d 6h 6s 2c"
STRAIGHT_FLUSH = "3h 4h 5h 6h 7h"
ROYAL = "As Ks Qs Js Ts"

MAJOR = "major: {seed: 1000, meter_rate: 5%, prizes: {four_of_a_kind: 100%}}"
SURE_MYSTERY = "mystery: {seed: 100, meter_rate: 10%, must_hit_by: 100.10}"
"""Every bet hits it."""
PACKETS = "rules: {deal: packets}"
BONUS = "bonus: {enabled: yes}"
EVERY_OPTION = f"""{BONUS}
rules: {{max_round_payout: 500}}
jackpot:
  fold_forfeits: no
  levels: {{{MAJOR}, mystery: {{seed: 100, meter_rate: 10%, must_hit_by: 100.40}}}}
"""


def levels(*entries):
    return f"jackpot: {{levels: {{{', '.join(entries)}}}}}"


def settings_from(config, folder):
    path = folder / "config.yaml"
    path.write_text(f"extends: standard\n{config}\n")
    return load_settings(str(path))


def singles(hands, dealer=DEALER_PAIR):
    dealt = [*(cards for _, cards in sorted(hands.items())), dealer]
    return " ".join(card for lap in zip(*map(str.split, dealt), strict=True) for card in lap)


def finish(table):
    """Gives the round's record, which says more than its JSON."""
    _bench(table).finish()
    return table.rounds[-1]


# The fixture's routine, for tests that build their own rig. Amounts are in cents.


def _bench(table):
    return table if isinstance(table, BenchTable) else BenchTable(table)


def _stakes(table, ante, bonus):
    text = table.settings.game.currency.text
    return {"ante": ante and text(ante), "bonus": dict.fromkeys(bonus, text(500))}


def lock_bets(table, seats, jackpot=(), ante=1000, bonus=()):
    _bench(table).lock_bets(seats, jackpot=list(jackpot), **_stakes(table, ante, bonus))


def deal(table, hands, dealer=DEALER_PAIR, jackpot=(), ante=1000, bonus=()):
    _bench(table).deal(hands, dealer, jackpot=list(jackpot), **_stakes(table, ante, bonus))


def reveal(table, hands, dealer=DEALER_PAIR, jackpot=(), folds=(), ante=1000, bonus=()):
    bets = {"jackpot": list(jackpot), "folds": folds, **_stakes(table, ante, bonus)}
    _bench(table).reveal(hands, dealer, **bets)


def key(table):
    return _bench(table).keyed()


def key_next(table):
    _bench(table).key_next()


def enter_late(table, seat, amount, bet="ante"):
    """Change an amount once a card is out, which takes the key."""
    with table.keyed():
        table.enter(seat, amount, bet)


def void(table):
    _bench(table).void()


def menu(table, *choices):
    _bench(table).menu(*choices)


def seats(played):
    return {seat.seat: seat for seat in played.seats}


def said(table):
    """The display as running text."""
    return " ".join(table.lcd.split())


def facts(table, kind):
    with Reader(table.data) as reader:
        return [stored.fact for stored in reader.each(kind)]


def assert_verifies(table):
    assert [str(fault) for fault in verify_folder(table.data).faults] == []


def pages(table):
    """Read through the last round with NEXT."""
    text = []
    while table.view.review is not None:
        text.append(said(table))
        table.press("next")
    return " ".join(text)


def send(table, command, **options):
    """Give a command from the console, and return the table's answer."""
    receipts = []
    table.runtime.listen(lambda _console, receipt: receipts.append(receipt))
    table.runtime.submit(Console(command, **options))
    table.do(Wait(50))
    (receipt,) = receipts
    return receipt


def shows(table, state, text=""):
    assert (table.state, text in said(table)) == (state, True), said(table)


def refuses(table, command, why):
    """A button, or a command from the console, is refused and the table stays as it is."""
    state = table.state
    table.press(command) if isinstance(command, str) else send(table, command)
    assert table.view.refused, said(table)
    shows(table, state, why)


def does(table, command, **options):
    receipt = send(table, command, **options)
    assert receipt.done, receipt.message


def rule(table, action):
    with table.keyed():
        does(table, action)


def offered(table, kind):
    return tag(kind) in table.view.actions


def reconfigure(table, config):
    table.restart(settings_from(config, table.data.parent))


def exceptions(table):
    """The kind and seat of each exception in the report."""
    report = CliRunner().invoke(main, ["report", "--json", "--data", str(table.data)])
    return [(each["kind"], each["seat"]) for each in json.loads(report.stdout)["exceptions"]]

"""A folder that release 36b9af0 left in any state opens, and its round ends with the same payouts.

make_fixtures.py made each file of folders/ with the release's own code.
"""

import json

import pytest
import yaml

from tests.released.cases import LAST
from tests.released.compare import released_part
from tests.released.dealer import Dealer
from tests.released.folder import FOLDERS, build, history, restarted, studtable
from tests.released.pool import Pool, unplug_real_link


@pytest.fixture(params=sorted(FOLDERS.glob("*.yaml")), ids=lambda path: path.stem)
def released(request):
    return yaml.safe_load(request.param.read_text())


@pytest.fixture
def stored(released, tmp_path):
    build(released, tmp_path / "stored")
    return tmp_path / "stored"


def assert_holds(data, rounds):
    assert studtable("verify", "--data", data).startswith("OK")
    assert released_part(history(data), rounds) == rounds


def test_its_records_are_read_without_being_changed(released, stored, tmp_path):
    journal, rounds = (stored / "journal.db").read_bytes(), released["history_before"]
    assert_holds(stored, rounds)
    for played in rounds:
        recalled = json.loads(studtable("recall", played["round"], "--json", "--data", stored))
        assert recalled["round"] == played["round"]
        assert str(played["round"]) in studtable("recall", played["round"], "--data", stored)
    for command in (["history"], ["report", "--all"], ["report", "--all", "--json"]):
        assert studtable(*command, "--data", stored)
    studtable("backup", tmp_path / "backup.db", "--data", stored)
    assert_holds(tmp_path / "backup.db", rounds)
    assert (stored / "journal.db").read_bytes() == journal


def test_its_round_ends_with_the_same_payouts(released, stored, tmp_path, monkeypatch):
    unplug_real_link(monkeypatch)
    with restarted(released, stored, tmp_path) as rig:
        dealer = Dealer(rig, Pool(rig))
        dealer.follow(released["finish"])
        Dealer(rig).follow(["clear", *LAST.whole])

    for seat, orders in released["orders_before"].items():
        assert set(orders).isdisjoint(dealer.orders.get(seat, [])), f"seat {seat} is paid twice"
    assert dealer.orders == released["orders"]
    assert dealer.questioned >= set(released["questioned"])

    # A void's list may start again from its first page, and may ask about more seats.
    assert set(dealer.put_back) >= set(released["put_back"])
    added = set(dealer.put_back).difference(released["put_back"], released["put_back_before"])
    assert [entry for entry in added if "IF SETTLED" not in entry] == []

    assert_holds(rig.data, released["history"])

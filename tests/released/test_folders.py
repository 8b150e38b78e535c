"""A folder that a release left in any state opens whole, and its round ends with the same money.

Each fixture was made by the release's own code: see make/__main__.py.
"""

import json
import shutil

import pytest

from tests.no_server import reach_no_server
from tests.released import facts, internals
from tests.released.compare import assert_holds, assert_same, assert_same_money
from tests.released.dealer import Dealer
from tests.released.folder import (
    HERE,
    MIRROR,
    build,
    history,
    load,
    restarted,
    settings_of,
    studtable,
)
from tests.released.rounds import LAST

EVERY_FOLDER = [f"{path.parent.name}/{path.stem}" for path in sorted(HERE.glob("journal_*/*.yaml"))]


def folders(*names):
    return pytest.mark.parametrize("name", names)


@pytest.fixture
def released(name, monkeypatch):
    fixture = load(HERE / f"{name}.yaml")
    if "link" in fixture["config"]:
        reach_no_server(monkeypatch)
    return fixture


@pytest.fixture
def stored(released, tmp_path):
    build(released, tmp_path / "stored")
    return tmp_path / "stored"


def finish(released, rig):
    """Finish the round and play another. Gives the dealer of the first."""
    dealer = Dealer(rig)
    dealer.follow(released["finish"])
    Dealer(rig).follow(["clear", *LAST.whole])
    return dealer


def assert_same_list(dealer, released):
    today, then = sorted(dealer.put_back), sorted(released["put_back"])
    if released.get("format") == 1:
        # That format does not say how far a list was read, or every order that was in doubt.
        added = set(today).difference(then, released["put_back_before"])
        assert set(today) >= set(then)
        assert [entry for entry in added if not entry.endswith("if settled")] == []
    else:
        assert today == then


@folders(*EVERY_FOLDER)
def test_its_records_are_read_without_being_changed(released, stored, tmp_path):
    journal, rounds = (stored / "journal.db").read_bytes(), released["history_before"]
    assert_same(facts.verdict(stored), released.get("verdict", {"ok": True}))
    assert_same(history(stored), rounds)
    assert_same(facts.totals(stored), released.get("totals", {}))
    assert_same(facts.slips(stored, rounds), released.get("slips", {}))
    for played in rounds:
        recalled = json.loads(studtable("recall", played["round"], "--json", "--data", stored))
        assert recalled["round"] == played["round"]
        assert str(played["round"]) in studtable("recall", played["round"], "--data", stored)
    for command in (["history"], ["report", "--all"]):
        assert studtable(*command, "--data", stored)
    studtable("backup", tmp_path / "backup.db", "--data", stored)
    assert facts.verdict(tmp_path / "backup.db")["ok"] == facts.verdict(stored)["ok"]
    assert_same(history(tmp_path / "backup.db"), rounds)
    assert (stored / "journal.db").read_bytes() == journal


@folders(*EVERY_FOLDER)
def test_its_round_ends_with_the_same_money(released, stored, tmp_path):
    head = facts.totals(stored)["head"]
    with restarted(released, stored, tmp_path) as rig:
        if "standing" in released:
            assert facts.standing(rig.view) == released["standing"]
            assert set(facts.stoppages(rig.view)) >= set(released["stoppages"])
        dealer = finish(released, rig)

    assert set(released["orders_before"]).isdisjoint(dealer.orders), "a seat is paid twice"
    assert_same_money(dealer, released)
    assert_same_list(dealer, released)
    assert_holds(rig.data, released["history"], "--head", head)
    assert facts.verdict(rig.data)["losses"] == released.get("losses", 0)
    issued = facts.slips(rig.data, released["history"])
    standing = {slip["number"] for slip in issued["slips"] + issued["envy_slips"]}
    assert standing >= set(released.get("lasting_slips", ()))


@folders("journal_1/backup", "journal_2/backup")
def test_a_backup_is_restored_and_played_on(released, stored, tmp_path):
    studtable("restore", stored / "journal.db", "--data", tmp_path / "restored")
    assert_holds(tmp_path / "restored", released["history_before"])
    with restarted(released, tmp_path / "restored", tmp_path) as rig:
        assert_same_money(finish(released, rig), released)
    assert_holds(rig.data, released["history"])


@folders("journal_2/mirror-alone", "journal_2/mirror-beside-its-folder")
def test_a_mirror_is_added_to_and_then_restores_every_round(released, stored, tmp_path):
    mirror = tmp_path / MIRROR
    with restarted(released, stored, tmp_path) as rig:
        finish(released, rig)
        assert rig.view.copies == {"mirror": True}

    [(name, copied)] = (each for each in released["mirror"].items() if "records" in each[0])
    assert list(mirror.rglob("records.jsonl")) == [mirror / name]
    assert (mirror / name).read_text().startswith(copied)
    shutil.rmtree(rig.data)
    studtable("restore", mirror, "--data", rig.data)
    assert_holds(rig.data, released["history"])


@folders("journal_2/betting-slips")
def test_no_slip_gets_a_second_original(released, stored, tmp_path):
    def marks(slip):
        number = ("--slip-number", slip["number"])
        paper = studtable("recall", 2, "--slip", *number, "--data", rig.data)
        return [mark for mark in ("COPY", "CANCELLED") if mark in paper]

    [cancelled] = released["slips"]["cancelled_slips"]
    replacement, printed = sorted(released["slips"]["slips"], key=lambda slip: slip["seat"])
    with restarted(released, stored, tmp_path) as rig:
        assert "CANCELLED" in marks(cancelled)
        assert marks(printed) == ["COPY"]
        # It was never printed, but a folder that has been unpacked may be taken for a copy.
        assert marks(replacement) in ([], ["COPY"])
        assert marks(replacement) == ["COPY"]


@folders("journal_2/verifying-one-of-two-approvals")
def test_a_first_approval_and_the_count_of_wrong_pins_still_stand(released, stored, tmp_path):
    with restarted(released, stored, tmp_path) as rig:
        rig.key(True)
        internals.approve(rig, "Ben")
        rig.key(False)
        assert rig.state == "settling"
        finish(released, rig)
    [slip] = (each for each in facts.slips(rig.data, [{"round": 2}])["slips"] if each["seat"] == 1)
    assert (slip["first_approved_by"], slip["confirmed_by"]) == ("Ana", "Ben")

    settings = settings_of(released["config"], tmp_path)
    assert not internals.takes_pin(settings, rig.data, "Ana", "2468")
    assert internals.takes_pin(settings, rig.data, "Ben", "1357")

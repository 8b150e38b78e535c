"""No award can be cashed twice: each has one slip at a time, and one original of it at most."""

import fcntl
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from msgspec import structs

from controller.bets.hand_pay import HandPay
from controller.jackpot.claims import Answer
from controller.jackpot.ledger import Balances
from controller.journal.audit.slips import SlipAudit
from controller.journal.store import prints
from controller.journal.store.reader import Reader
from controller.money import MILLION
from controller.office.records.archive import open_journal
from controller.supervisor_pins import hash_pin
from controller.table import actions as act
from controller.table.events import PoolAnswered, PoolLost, Pressed
from controller.table.records import SlipCancelled, SlipIssued
from tests.cli.test_records import run
from tests.journal.shift import STRAIGHT_FLUSH, copy_of_shift, table
from tests.no_server import reach_no_server
from tests.released.folder import FOLDERS, build, restarted
from tests.table.playing import (
    FULL_HOUSE,
    JUNK,
    QUADS,
    ROYAL,
    SURE_MYSTERY,
    TWO_PAIR,
    assert_verifies,
    deal,
    finish,
    key,
    key_next,
    reveal,
    said,
    void,
)
from tests.table.test_accounts import send
from tests.table.test_linked import LINKED, answer, come_up, hear


def printed(data, *more, round_=1):
    """Each slip as running text."""
    text = run(data, f"recall {round_} --slip", *more).stdout
    assert max(map(len, text.splitlines())) == 48
    return [" ".join(each.split()) for each in text.split("\n\n====") if each]


def refusal(data, round_=1):
    return " ".join(run(data, f"recall {round_} --slip", exits=2).output.split())


def number(slip):
    return re.search(r"Slip no\. (\S+)", slip)[1]


def supervise(rig, *actions):
    with key(rig):
        for action in actions:
            assert send(rig, action).done


def test_a_slip_prints_before_it_is_paid_and_follows_its_award(tmp_path):
    with table(tmp_path / "data", meter=10_000_000) as rig:
        data, hands = rig.data, {1: ROYAL, 2: STRAIGHT_FLUSH, 3: JUNK}
        deal(rig, hands, jackpot=[1, 2])
        hidden = refusal(data)
        rig.place(1, "raise")
        rig.place(2, "raise")
        rig.lift(3, "ante")
        rig.press("reveal")
        key_next(rig)
        assert refusal(data) == hidden  # the other ruling could still change it
        key_next(rig)

        royal, lesser = printed(data)
        assert re.fullmatch("T7-1-1-[0-9A-F]{8}", number(royal))
        assert (
            "Seat 1 Cards As Ks Qs Js Ts Hand Royal flush Ante 10.00 Raise 20.00 Jackpot bet 1.00 "
            "Meter Main Meter before 100000.00 Meter after 10000.00 Prize 90000.63 USD "
            "Confirmed by supervisor's key"
        ) in royal
        assert re.findall(r"(\w+) _", royal)[-5:] == [
            "Player",
            "Dealer",
            "Supervisor",
            "Security",
            "Cage",
        ]
        assert "COPY" not in royal + lesser
        assert "Jc" not in royal + lesser
        head = re.search(r"Record ([^=]+)", royal)[1].replace(" ", "")
        run(data, "verify --head", head)

        rig.restart()
        rig.enter(1, 2000)
        again = printed(data)
        assert [("COPY" in each, number(each)) for each in again] == [
            (True, number(royal)),
            (True, number(lesser)),
        ]

        supervise(rig, act.RejectPrize(2, "other"))
        assert f"cancelled: {number(royal)}, {number(lesser)}" in refusal(data)
        [cancelled] = printed(data, "--slip-number", number(royal).lower())
        assert "CANCELLED: DO NOT PAY" in cancelled
        assert "___" not in cancelled
        key_next(rig)
        [larger] = printed(data)
        assert f"Cancels slip {number(royal)} for 90000.63 USD" in larger
        assert ("Prize 100000.70 USD" in larger, "COPY" in larger) == (True, False)

        finish(rig)
        supervise(rig, act.AmendLastRound(), act.VoidHand(1, "other"))
        assert "is being corrected" in refusal(data)
        supervise(rig, act.VoidRound("other"))
        recalled = json.loads(run(data, "recall 1 --json").stdout)
        assert (recalled["slips"], len(recalled["cancelled_slips"])) == ([], 3)
        assert rig.view.slip_round is None
        assert_verifies(rig)


def test_each_prize_of_a_seat_and_each_envy_bonus_has_its_own(tmp_path):
    config = f"jackpot: {{envy: {{four_of_a_kind: 25}}, levels: {{{SURE_MYSTERY}}}}}"
    with table(tmp_path / "data", config) as rig:
        reveal(rig, {1: QUADS, 2: TWO_PAIR}, jackpot=[1, 2])
        finish(rig)
        supervise(rig, act.AmendLastRound(), act.RejectPrize(2, "other"))
        supervise(rig, act.ReinstatePrize(2, "other"))
        assert "is being corrected" in refusal(rig.data)  # a ruling may yet change any of them
        assert rig.view.slip_round is None
        key_next(rig)
        finish(rig)
        recalled = json.loads(run(rig.data, "recall 1 --json").stdout)
        assert [(each["seat"], each["source"]) for each in recalled["slips"]] == [
            (1, "main"),
            (1, "mystery"),
            (2, "mystery"),
        ]
        assert run(rig.data, "recall 1").stdout.count("*** COPY ***") == 8
        _, drawn, envy, _ = slips = printed(rig.data)
        assert len(set(map(number, slips))) == 4
        assert "COPY" not in "".join(slips)
        assert "Seat 1 Won by Must-hit-by draw Ante" in drawn
        assert "Meter mystery Meter before 100.00 Meter after 100.00 Prize 100.10 USD" in drawn
        assert "ENVY BONUS SLIP" in envy
        assert "NOT A JACKPOT PRIZE" in envy
        assert "Jackpot bet 1.00 Envy bonus 25.00 USD Confirmed not required" in envy
        assert_verifies(rig)


def test_a_first_approval_survives_a_restart_but_not_a_change_and_one_may_override(tmp_path):
    pin = hash_pin("2468")
    config = f"web: {{supervisors: {{Ana: '{pin}', Rui: '{pin}'}}}}"
    with table(tmp_path / "data", config + "\ncontrols: {second_approver_from: 5000}") as rig:
        reveal(rig, {1: STRAIGHT_FLUSH, 2: ROYAL}, jackpot=[1, 2])
        with key(rig):
            send(rig, Pressed("next"), by="Ana")
        rig.restart()
        assert "PRIZE 9000.63 KEY+NEXT: PIN 2 OF 2" in said(rig)
        with key(rig):
            assert send(rig, act.RejectPrize(1, "other"), by="Ana").done
        assert "PRIZE 10000.70 KEY+NEXT: PIN 1 OF 2" in said(rig)
        with key(rig):
            send(rig, Pressed("next"), by="Rui")
            send(rig, Pressed("next"), by="Ana")
        [slip] = printed(rig.data)
        assert "Approved by Rui Confirmed by Ana" in slip
        assert "ONE APPROVER" not in slip
        finish(rig)

        reveal(rig, {1: ROYAL, 2: FULL_HOUSE}, jackpot=[1, 2])
        with key(rig):
            send(rig, act.ApproveAlone("other"), by="Ana")
        finish(rig)
        assert ["ONE APPROVER" in each for each in printed(rig.data, round_=2)] == [True, False]
        with open_journal(rig.data) as archive:
            exceptions = archive.figures().exceptions
        assert [(each.round, each.seat, each.kind) for each in exceptions] == [
            (1, 1, "override"),
            (2, 1, "override"),
        ]
        assert exceptions[1].text.endswith("without a second supervisor")
        assert_verifies(rig)


def test_a_late_priced_prize_gets_its_slip_once_and_keeps_it_if_priced_the_same(
    tmp_path, monkeypatch
):
    reach_no_server(monkeypatch)
    with table(tmp_path / "data", LINKED) as rig:
        come_up(rig)
        deal(rig, {1: ROYAL, 2: TWO_PAIR}, jackpot=[1, 2])
        hear(rig, PoolLost("unplugged"))
        rig.place(1, "raise")
        rig.place(2, "raise")
        rig.press("reveal")
        finish(rig)
        come_up(rig)
        claim, opening = rig.runtime.outbox[-1], Balances(meter=7_000_000 * MILLION)
        priced = Answer(claim.key, claim, {1: 7_000_035}, 1_000_000 * MILLION, opening=opening)
        hear(rig, PoolAnswered(priced))
        assert "no jackpot prize" in refusal(rig.data)
        key_next(rig)
        key_next(rig)
        answer(rig, {1: 7_000_035})
        [slip] = printed(rig.data)
        assert "Meter before 70000.00 Meter after 10000.00 Prize 70000.35 USD" in slip
        assert "COPY" not in slip

        supervise(rig, act.VoidHand(2, "other"))
        assert "priced again" in refusal(rig.data)
        answer(rig, {1: 7_000_035})
        assert list(map(number, printed(rig.data))) == [number(slip)]
        void(rig)
        answer(rig, {})
        assert f"cancelled: {number(slip)}." in refusal(rig.data)
        assert_verifies(rig)


def test_a_backup_or_a_restored_table_prints_only_copies_of_what_came_before(tmp_path):
    with table(tmp_path / "data") as rig:
        reveal(rig, {1: FULL_HOUSE}, jackpot=[1])
        finish(rig)
        run(rig.data, "backup", tmp_path / "backup.db")
        assert "COPY" in printed(tmp_path / "backup.db")[0]
        rig.fault("backup_restored")
        assert "COPY" in printed(rig.data)[0]
        key_next(rig)
        reveal(rig, {1: FULL_HOUSE}, jackpot=[1])
        assert "COPY" not in printed(rig.data, round_=2)[0]


def test_what_the_first_release_paid_prints_only_as_a_copy_under_one_number(tmp_path):
    released = yaml.safe_load((FOLDERS / "betting-last-round-on-review.yaml").read_text())
    build(released, tmp_path / "stored")
    [before] = printed(tmp_path / "stored", round_=2)
    with restarted(released, tmp_path / "stored", tmp_path) as rig:
        [after] = printed(rig.data, round_=2)
        assert (number(after), "COPY" in after, "COPY" in before) == (number(before), True, True)
        supervise(rig, act.AmendLastRound(), act.VoidRound("other"))
        assert number(before) in refusal(rig.data, 2)


@pytest.mark.parametrize("harm", ["missing", "cut", "edited", "unwritable", "locked"])
def test_a_slip_says_copy_unless_its_print_is_surely_the_first(harm, tmp_path, monkeypatch):
    data = copy_of_shift(tmp_path / "data")
    path = data / prints.PRINTS
    monkeypatch.setattr(prints, "_WAITS_S", ())
    with path.open("r+b") as file:
        if harm == "locked":
            fcntl.flock(file, fcntl.LOCK_EX)
        elif harm in ("cut", "edited"):
            path.write_bytes(file.read().replace(b"0", b"1", 1) if harm == "edited" else b"")
        else:
            path.unlink()
        if harm == "unwritable":
            path.mkdir()
        assert ["COPY" in each for each in printed(data, round_=2)] == [True, True]


@pytest.mark.parametrize("put_back", ["elsewhere", "in its place", "over its files"])
def test_an_earlier_image_of_the_folder_prints_no_second_original(put_back, tmp_path):
    data = copy_of_shift(tmp_path / "data")
    image = shutil.copytree(data, tmp_path / "image")
    assert ["COPY" in each for each in printed(data, round_=2)] == [False, False]
    if put_back == "in its place":
        shutil.rmtree(data)
    if put_back != "elsewhere":
        image = shutil.copytree(image, data, dirs_exist_ok=True)
        table(data).close()
    assert ["COPY" in each for each in printed(image, round_=2)] == [True, True]


@pytest.mark.parametrize("rebooted", [False, True])
def test_nor_does_an_image_of_the_whole_card_which_only_its_boot_gives_away(
    rebooted, tmp_path, monkeypatch
):
    boot = tmp_path / "boot_id"
    boot.write_text("one")
    monkeypatch.setattr(prints, "_BOOT_ID", boot)
    data = copy_of_shift(tmp_path / "data")
    boot.write_text("another" if rebooted else "one")
    table(data).close()
    assert ["COPY" in each for each in printed(data, round_=2)] == [rebooted, rebooted]


def test_one_of_many_printers_is_first_and_the_file_stays_small(tmp_path, monkeypatch):
    monkeypatch.setattr(prints, "KEPT", 2)
    prints.begin(tmp_path, 10, sync=False)
    with ThreadPoolExecutor(4) as printers:
        assert sum(printers.map(lambda _: prints.is_first_print(tmp_path, 11, 20), range(4))) == 1
    firsts = [prints.is_first_print(tmp_path, slip, 20) for slip in (10, 12, 13, 14, 11, 12, 15)]
    assert firsts == [False, True, True, True, False, False, True]
    assert b'"printed":[14,15]' in (tmp_path / prints.PRINTS).read_bytes()


def _twice(fact):
    return [fact, structs.replace(fact, number=fact.number.replace("-2-1-", "-2-2-"))]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda fact: [], "seat 1's award from main has no slip"),
        (_twice, "is for an award that has one"),
        (_twice, "does not name the slips that it cancels"),
        (lambda fact: [SlipCancelled(fact.number), fact], "is cancelled, but did not stand"),
        (lambda fact: [structs.replace(fact, round_id="x")], "does not have its award's number"),
        (lambda fact: [structs.replace(fact, pay=HandPay(1, "main", 1))], "its award does not"),
    ],
)
def test_verify_holds_slips_against_awards(change, fault, tmp_path):
    audit, faults = SlipAudit(), []
    with Reader(copy_of_shift(tmp_path / "data")) as reader:
        first = next(reader.each(SlipIssued))
        for stored in map(reader.decode, reader.rows()):
            for fact in change(stored.fact) if stored == first else [stored.fact]:
                faults += audit.check(stored.of(fact), by_first_release=False)
        faults += (text for _, text in audit.at_the_end(reader.state))
    assert fault in " ".join(faults)

from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from controller.bets.results import Award
from controller.jackpot.claims import Answer, MeterAnswer
from controller.journal.audit.verify import verify_folder
from controller.journal.store import chain, schema
from controller.journal.store.reader import Reader
from controller.table import actions
from controller.table.records import Answered, Posted, RoundPlayed, RulesAdopted
from controller.table.state import JackpotState
from tests.journal.plain import forge, tamper
from tests.journal.shift import (
    QUADS,
    ROYAL,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    copy_of_shift,
    deal,
    play,
    seat,
    supervise,
    table,
)


@pytest.fixture
def data(tmp_path):
    return copy_of_shift(tmp_path / "data")


def place(data, number):
    with Reader(data) as reader:
        return reader.round(number).seq


def faults(data, head=None):
    return [str(fault) for fault in verify_folder(data, head).faults]


def prize(amount, status="won"):
    return Award("jackpot", "main", amount, status)


def altered(meters, **fields):
    return {name: replace(balances, **fields) for name, balances in meters.items()}


def in_round(which, change):
    return lambda f: change(f) if isinstance(f, RoundPlayed) and f.number == which else f


def at_seat_1(which, **fields):
    return in_round(
        which, lambda f: replace(f, seats=(replace(f.seats[0], **fields), *f.seats[1:]))
    )


def test_real_play_passes(data):
    verdict = verify_folder(data)
    assert (verdict.ok, verdict.faults, verdict.rounds) == (True, (), 4)


@pytest.mark.parametrize(
    "change",
    [
        "body = replace(body, '201000', '201001')",
        "body = body || ' '",
        "body = x'fffe'",
        "at_ms = at_ms + 1",
        "at_ms = 'noon'",
        "kind = 'key'",
        "kind = CAST(kind AS BLOB)",
        "hash = zeroblob(32)",
    ],
)
def test_an_edit_to_any_column_is_named_with_its_round(data, change):
    seq = place(data, 2)
    tamper(data, f"UPDATE records SET {change} WHERE seq = {seq}")
    assert faults(data)[0].startswith(f"record {seq}, round 2: does not match its hash")


def test_a_record_moved_to_another_round_is_named(data):
    seq = place(data, 2)
    tamper(data, f"UPDATE records SET round = NULL WHERE seq = {seq}")
    assert faults(data)[0].startswith(f"record {seq}: does not match")


def test_a_deleted_record_is_named(data):
    seq = place(data, 2) - 1
    tamper(data, f"DELETE FROM records WHERE seq = {seq}")
    assert faults(data) == [f"record {seq}: is missing (near round 2)"]


def test_swapped_records_are_named(data):
    a, b = place(data, 1), place(data, 2)
    moves = [(a, -1), (b, a), (-1, b)]
    tamper(data, "".join(f"UPDATE records SET seq = {to} WHERE seq = {at};" for at, to in moves))
    assert faults(data)[0].startswith(f"record {a}, round 2")


def test_a_cut_tail_is_named(data):
    seq, end = place(data, 3), verify_folder(data).records
    tamper(data, f"DELETE FROM records WHERE seq > {seq}")
    assert faults(data) == [
        f"record {seq + 1}: is missing, and so are those up to record {end} (near round 3)"
    ]


@pytest.mark.parametrize("seq", [0, -5, 1000])
def test_an_added_record_is_named(data, seq):
    tamper(data, f"INSERT INTO records VALUES ({seq}, 0, NULL, 'stopped', '{{}}', x'00')")
    assert faults(data) == [f"record {seq}: was added: it lies outside the sealed chain"]


def test_a_last_record_rehashed_without_the_seal_is_named(data):
    with Reader(data) as reader:
        *_, before, last = reader.rows()
    digest = last._replace(at_ms=0).hash_after(before.hash).hex()
    tamper(data, f"UPDATE records SET at_ms = 0, hash = x'{digest}' WHERE seq = {last.seq}")
    assert "the chain was rewritten" in faults(data)[0]


def test_an_open_rounds_records_are_checked_but_not_counted(tmp_path):
    with table(tmp_path / "data") as rig:
        before = verify_folder(rig.data)
        deal(rig, "Qh")
        assert verify_folder(rig.data) == before
    tamper(rig.data, "DELETE FROM records WHERE kind = 'locked'")
    assert "is missing" in faults(rig.data)[0]


def test_an_index_that_hides_a_round_is_found(data):
    tamper(
        data,
        """DROP INDEX by_round; CREATE INDEX by_round ON records (round) WHERE round > 1;
        PRAGMA writable_schema = ON;
        UPDATE sqlite_master SET sql = replace(sql, '> 1', 'IS NOT NULL')
        WHERE name = 'by_round'""",
    )
    assert "by_round" in faults(data)[0]


def test_only_a_printed_head_exposes_a_history_rewritten_whole(data):
    with Reader(data) as reader:
        head = reader.head
    forged = forge(data, in_round(1, lambda played: replace(played, dealer_name="Bea")))
    assert faults(data, head) == faults(forged) == []
    assert "not the same history" in faults(forged, head)[0]
    assert "now ends at" in faults(data, chain.Head(head.seq + 1, head.hash))[0]


def _richer_pool(fact):
    if isinstance(fact, Posted) and fact.cause == "adjustment":
        return replace(fact, balances=replace(fact.balances, meter=fact.balances.meter + 1))
    return fact


def _other_paytable(fact):
    if not isinstance(fact, RulesAdopted):
        return fact
    rules = replace(fact.game.rules, paytable={**fact.game.rules.paytable, "two_pair": 3})
    return replace(fact, game=replace(fact.game, rules=rules))


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (
            at_seat_1(1, net=5100),
            "round 1: seat 1 has net 5100 on record, but settles again as 5000",
        ),
        (at_seat_1(1, outcome="lose"), "round 1: seat 1 has outcome lose"),
        (at_seat_1(1, cards=("Qh", "Qd", "7c", "7s", None)), "round 1: it cannot be settled"),
        (at_seat_1(1, cards=("Qh", "Qd", "7c", "7s", "Kd")), "round 1: one card is in two"),
        (at_seat_1(1, cards=("Qh", "Qd", "7c", "7s", "Zz")), "round 1: it cannot be settled"),
        (at_seat_1(1, awards=(prize(500),)), "round 1: seat 1 has prize 500"),
        (at_seat_1(1, awards=(Award("jackpot", "envy", 100),)), "round 1: seat 1 has envy 100"),
        (at_seat_1(1, side_bets=()), "round 1: the ledger's entries for it are wrong"),
        (at_seat_1(2, awards=(prize(1),)), "round 2: seat 1 has prize 1 on record"),
        (at_seat_1(2, awards=(prize(50000, "open"),)), "round 2: seat 1 has prize_status open"),
        (at_seat_1(3, net=1000), "round 3: seat 1 has net 1000"),
        (at_seat_1(3, outcome="fold"), "round 3: it is void, but a seat is settled"),
        (
            in_round(1, lambda f: replace(f, meters={"main": 1})),
            "round 1: its meter is not the ledger's",
        ),
        (in_round(1, lambda f: replace(f, arithmetic=9)), "its arithmetic, version 9, is not"),
        (in_round(1, lambda f: replace(f, rules=9)), "round 1: its rules, number 9, are not"),
        (in_round(1, lambda f: replace(f, openings={})), "round 1: it has jackpot bets but no"),
        (in_round(1, lambda f: replace(f, number=7)), "round 1: it holds round 7"),
        (in_round(1, lambda f: replace(f, openings=altered(f.openings, reserve=1))), "its opening"),
        (in_round(1, lambda f: replace(f, dealer=replace(f.dealer, qualifies=False))), "dealer"),
        (in_round(3, lambda f: replace(f, totals=replace(f.totals, won=0))), "total won"),
        (in_round(2, lambda f: [f, f]), "round 2: it is revision 0, where 1 comes next"),
        (in_round(2, lambda f: []), "round 2: the ledger is posted, but it has no result"),
        (in_round(3, lambda f: []), "round 4: round 3 is not on record"),
        (lambda f: [] if isinstance(f, Posted) and f.cause == "rework" else f, "round 4: the led"),
        (_richer_pool, "the ledger does not balance"),
        (_richer_pool, "do not follow from the ones before"),
        (_other_paytable, "round 1: seat 1 has net 5000 on record, but settles again as 7000"),
    ],
)
def test_a_wrong_record_is_found_even_with_every_hash_right(data, change, found):
    assert found in "\n".join(faults(forge(data, change)))


def test_the_state_must_agree_with_the_records(data):
    def change(state):
        jackpot = replace(state.jackpot, own=altered(state.jackpot.own, meter=1))
        return replace(state, rounds=replace(state.rounds, finished=5), jackpot=jackpot)

    assert faults(forge(data, lambda fact: fact, change)) == [
        "journal: the table's jackpot is not the one that the ledger ends with",
        "journal: the table has played 5 rounds, not 4",
    ]


@pytest.mark.parametrize(("award", "ok"), [(1_000_007, True), (1_000_008, False)])
def test_a_linked_share_must_be_what_the_pool_answered(tmp_path, award, ok):
    with table(tmp_path / "data", meter=10_000_035) as rig:
        play(rig, seat(1, STRAIGHT_FLUSH))

    def as_linked(fact):
        if isinstance(fact, RoundPlayed):
            answer = Answered(Answer(fact.id, None, {1: award}, 0))
            return [answer, replace(fact, linked=True, openings={})]
        return [] if isinstance(fact, Posted) else fact

    forged = forge(rig.data, as_linked, lambda state: replace(state, jackpot=JackpotState()))
    assert verify_folder(forged).ok == ok


def test_a_pools_draw_must_be_the_rounds_and_must_never_change(tmp_path):
    mystery = "jackpot: {levels: {mystery: {seed: 1, meter_rate: 10%, must_hit_by: 1.10}}}"
    with table(tmp_path / "data", mystery) as rig:
        play(rig, seat(1, TWO_PAIR))

    def as_linked(fact):
        if isinstance(fact, RoundPlayed):
            told = [MeterAnswer({1: 110}, 0, draws={1: True}), MeterAnswer({}, 0, draws={1: False})]
            answers = [Answer(fact.id, None, {}, 0, levels={"mystery": each}) for each in told]
            return [*map(Answered, answers), replace(fact, linked=True, openings={})]
        return [] if isinstance(fact, Posted) else fact

    forged = forge(rig.data, as_linked, lambda state: replace(state, jackpot=JackpotState()))
    assert [fault.partition(": ")[2] for fault in faults(forged)] == [
        "the pool's draws for mystery are not those first made",
        "its draws are not the pool's",
    ]


def test_house_options_changed_rules_and_a_reworked_royal_pass(tmp_path):
    config = """rules: {max_raise_payout: 500, deal: packets, burn: 1}
jackpot: {cap: 10000.50, fixed_prizes_from: meter, order: seat_order, envy: {royal_flush: 100}}"""
    with table(tmp_path / "data", config) as rig:
        play(rig, seat(1, ROYAL), seat(2, QUADS), seat(3, TWO_PAIR))
        supervise(rig, actions.AdjustMeter(1_000_020, "test"))
        supervise(rig, actions.AmendLastRound(), actions.RejectPrize(1, "marked cards"))
    with table(tmp_path / "data") as rig:
        play(rig, seat(1, ROYAL))
        supervise(rig, actions.AmendLastRound(), actions.VoidRound("wrong deck"))
    verdict = verify_folder(rig.data)
    assert (verdict.faults, verdict.rounds) == ((), 2)


def test_a_row_that_claims_an_absurd_size_is_a_fault_and_not_a_crash(tmp_path, monkeypatch):
    data = copy_of_shift(tmp_path / "data")
    monkeypatch.setattr(schema, "commit_count", Mock(side_effect=MemoryError))
    (fault,) = verify_folder(data).faults
    assert "claims more memory" in fault.problem

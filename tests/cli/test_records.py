import csv
import io
import json
import re
import shutil

import pytest
from click.testing import CliRunner

from controller.cli import main
from tests.hw_sim.test_bench_scenarios import SHIPPED
from tests.journal.plain import tamper
from tests.journal.shift import ROYAL, TYPED, copy_of_shift, deal, key, play, seat, table

READERS = ["history", "history --json", "recall 1", "recall 1 --json", "report", "report --json"]
READERS += ["report --csv", "verify", "verify --json"]


@pytest.fixture
def data(tmp_path):
    return copy_of_shift(tmp_path / "data")


def run(data, command, *more, exits=0):
    arguments = [*command.split(), *map(str, more), "--data", str(data)]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == exits, result.output
    return result


def words(result):
    return " ".join(result.stdout.split())


def history(data, *more):
    return [json.loads(line) for line in run(data, "history --json", *more).stdout.splitlines()]


def test_history_prints_each_round_once_as_it_now_stands(data):
    first, _, misdeal, amended = history(data)
    assert first | {"seats": first["seats"][2:]} == {
        "type": "round",
        "round": 1,
        "at": "2026-07-01T20:00:00+01:00",
        "dealer_name": "Ana",
        "status": "settled",
        "meter": "100000.70",
        "meters": {"main": "100000.70"},
        "dealer": {"cards": ["9c", "9d", "5h", "2s", "Kd"], "hand": "pair", "qualifies": True},
        "seats": [
            {
                "seat": 3,
                "cards": ["Ah", "Ad", "4s", "6s", "Tc"],
                "hand": "pair",
                "outcome": "win",
                "ante": None,
                "net": None,
                "net_antes": 3,
                "jackpot_bet": False,
                "jackpot_won": "0.00",
                "awards": [],
            }
        ],
    }
    assert (misdeal["status"], misdeal["seats"][0]["net"]) == ("void", "0.00")
    assert [(each["outcome"], each["jackpot_won"]) for each in amended["seats"]] == [
        ("win", "0.00"),
        ("void", "0.00"),
    ]
    assert history(data, "--last", 2) == [misdeal, amended]
    assert len(history(data, "--last", 10**30)) == 4


def test_history_reads_as_a_table(data):
    text = words(run(data, "history"))
    assert "Table T7 (SIMULATED PLAY)" in text
    assert "9c 9d 5h 2s Kd WFW.... +45.00 100000.70 +3 antes of unknown amount" in text
    assert "seat 1 four of a kind rejected; amended" in text


def test_a_capped_payout_is_shown_as_capped(tmp_path):
    with table(tmp_path / "data", "rules: {max_raise_payout: 500}") as rig:
        play(rig, seat(1, ROYAL, jackpot=False))
    assert history(rig.data)[0]["seats"][0]["capped"] is True
    assert "win 100:1 capped 10.00 20.00 +510.00" in words(run(rig.data, "recall 1"))


def test_recall_shows_an_amendment_beside_what_it_replaced(data):
    now, replaced = words(run(data, "recall 4")).split("Replaced: revision 0")
    assert "4 Qh Qd 7c 7s 3d Two pair void 10.00 0.00" in now
    assert "Seat 1's prize rejected: cards switched" in now
    assert "REVEAL locked the decisions" in now
    assert "4 Qh Qd 7c 7s 3d Two pair win 2:1 10.00 20.00 +50.00" in replaced
    assert "SLIP" not in replaced

    recalled = json.loads(run(data, "recall 4 --json").stdout)
    assert [
        each["seats"][0]["prizes"][0]["amount"] for each in (*recalled["earlier"], recalled)
    ] == [
        "500.00",
        "0.00",
    ]
    assert [draw["seat"] for draw in recalled["draws"]] == [1, 4, 0] * 5


def test_a_slip_is_worded_in_the_language_asked_for(data):
    slips = run(data, "recall 2 --slip --slip-language es").stdout
    assert max(map(len, slips.splitlines())) == 48
    assert re.findall(r"Premio +(.*)", slips) == ["90001,26 USD", "10000,14 USD"]
    assert "Escalera real" in slips


def test_a_slip_fits_a_receipt_and_its_record_can_be_checked(data):
    slips = run(data, "recall 2 --slip").stdout
    assert max(map(len, slips.splitlines())) == 48
    assert re.findall(r"Prize +(.*)", slips) == ["90001.26 USD", "10000.14 USD"]
    assert run(data, "recall 2 --slip").stdout in run(data, "recall 2").stdout
    head = re.search(r"Record ([^=]+)", slips)[1]
    assert "is the one whose head you gave" in run(data, "verify --head", head).stdout


def test_the_report_says_the_same_in_every_form(data):
    text, figures = words(run(data, "report")), json.loads(run(data, "report --json").stdout)
    rows = list(csv.reader(io.StringIO(run(data, "report --csv").stdout)))
    assert "House win -3475.00" in text
    assert "Balanced yes" in text
    assert f"Chain head {figures['head']}" in text
    assert figures["play"]["win"] == "-3475.00"
    assert ["play", "", "win", "-3475.00"] in rows
    assert {len(row) for row in rows} == {4}
    assert json.loads(run(data, "report --json --day 2026-07-02").stdout)["play"]["rounds"] == 0
    assert "from 2026-06-01 to 2026-07-09" in words(
        run(data, "report --from 2026-06-01 --to 2026-07-09")
    )


@pytest.mark.parametrize("command", ["history", "recall 3", "report", "report --csv"])
def test_typed_text_stays_text(data, command):
    output = run(data, command).stdout
    assert r"[bold]\x1b[2J\n\u202e" in output
    assert output.removeprefix("\ufeff").replace("\n", "").isprintable()


def test_typed_text_is_no_formula_in_csv_and_is_exact_in_json(data):
    cells = [
        cell for row in csv.reader(io.StringIO(run(data, "report --csv").stdout)) for cell in row
    ]
    assert any(cell.startswith("'=HYPERLINK") for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
    output = run(data, "recall 3 --json").stdout
    assert (output.isascii(), json.loads(output)["void_reason"]) == (True, TYPED)


def test_verify_exits_1_and_names_the_place(data):
    assert "Rounds: 4" in run(data, "verify").stdout
    tamper(data, "UPDATE records SET at_ms = 1 WHERE kind = 'round' AND round = 2")
    assert re.match(r"FAILED record \d+, round 2: ", run(data, "verify", exits=1).stdout)
    verdict = json.loads(run(data, "verify --json", exits=1).stdout)
    assert (verdict["ok"], verdict["head"], verdict["faults"][0]["round"]) == (False, None, 2)


def test_a_round_filed_under_text_is_damage_not_a_crash(data):
    tamper(data, "UPDATE records SET round = 'x' WHERE kind = 'round'")
    assert "edited or damaged" in run(data, "history", exits=1).stderr
    assert "is damaged" in run(data, "recall 9", exits=2).stderr


EDITS = {
    "amounts": "UPDATE records SET body = replace(body, ':1000,', ':9000,')",
    "a time": "UPDATE records SET at_ms = at_ms + 1 WHERE kind = 'round' AND round = 2",
    "a deletion": "DELETE FROM records WHERE kind = 'slip_issued' OR (kind, round) = ('ledger', 2)",
    "the last hash": "UPDATE records SET hash = x'00' WHERE seq = (SELECT max(seq) FROM records)",
}


@pytest.mark.parametrize("edit", EDITS)
def test_edited_records_give_no_figures_in_any_form(data, edit):
    tamper(data, EDITS[edit])
    workbook = data.with_name("saved.xlsx")
    forms = ["", "--json", "--csv", f"--xlsx {workbook}"]
    commands = [f"{name} {form}" for name in ("history", "report") for form in forms]
    commands += ["history --last 3", "report --by seat", "recall 2", "recall 2 --slip"]
    for command in commands:
        result = run(data, command, exits=1)
        assert (result.stdout, "edited or damaged" in result.stderr) == ("", True), command
    assert not workbook.exists()


def test_a_search_checks_what_it_finds_before_it_prints_any(data):
    tamper(data, "UPDATE records SET body = body || ' ' WHERE kind = 'round' AND round = 4")
    assert run(data, "history --seat 1", exits=1).stdout == ""
    assert "round 1" in run(data, "recall 1").stdout


def test_an_unreadable_journal_fails_verify_and_stops_the_rest(data):
    (data / "journal.db").write_bytes(b"rubbish" * 1000)
    assert "not a database" in run(data, "verify", exits=1).stdout
    for command in ("history", "recall 1", "report", f"backup {data.parent}"):
        assert "is damaged" in run(data, command, exits=2).stderr


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("recall 5", "Choose one from 1 to 4"),
        (f"recall {10**30}", "Choose one from 1 to 4"),
        ("recall 0", "ROUND"),
        ("recall 1 --slip", "no jackpot prize"),
        ("recall 2 --slip --json", "not both"),
        ("report --day 2026-02-30", "--day"),
        ("report --day 2026-07-01 --all", "Give one period"),
        ("report --json --csv", "not both"),
        ("verify --head 12:abc", "copy it whole"),
        ("backup nowhere/", "no folder nowhere/"),
        ("backup nowhere/copy.db", "no folder nowhere"),
        ("backup copy.db --keep 2", "no folder copy.db"),
    ],
)
def test_bad_input_exits_2_with_a_remedy(data, command, says, monkeypatch):
    monkeypatch.chdir(data.parent)
    assert says in run(data, command, exits=2).stderr
    assert list(data.parent.iterdir()) == [data]


@pytest.mark.parametrize("command", ["history", "report"])
def test_a_mistyped_folder_is_refused_and_never_created(tmp_path, command):
    for missing in ("new/typo", "copy.db"):
        assert "no journal" in run(tmp_path / missing, command, exits=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_missing_folder_proves_nothing_and_an_empty_one_is_a_table_with_no_rounds(tmp_path):
    for command in ("verify", "recall 1", f"backup {tmp_path}"):
        assert "no journal" in run(tmp_path / "typo", command, exits=2).stderr
    assert history(tmp_path) == []
    assert "Rounds 0" in words(run(tmp_path, "report"))
    assert "no records yet" in run(tmp_path, "verify").stdout
    assert "nothing to back up" in run(tmp_path, "backup", tmp_path / "copy.db", exits=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_backup_can_be_read_as_it_is_and_a_restored_table_waits_for_a_supervisor(data, tmp_path):
    shelf, restored = tmp_path / "shelf", tmp_path / "restored"
    shelf.mkdir()
    for _ in range(3):
        run(data, "backup", shelf, "--keep", 2)
    copy, _ = shelf.iterdir()
    assert history(copy) == history(data)
    assert run(copy, "verify").stdout == run(data, "verify").stdout

    restored.mkdir()
    shutil.copyfile(copy, restored / "journal.db")
    with table(restored) as rig:
        assert (rig.state, rig.alarms, rig.meter) == ("held", ["restored"], "11999.65")
        with key(rig):
            rig.press("next")
        assert play(rig, seat(1, ROYAL)).number == 5
    assert "Rounds: 5" in run(restored, "verify").stdout


def test_nothing_printed_or_written_varies_with_an_open_rounds_cards(tmp_path, monkeypatch):
    seen = []
    for name, cards in enumerate(
        ["As 2c Ks 2d Qs 2h Js 3c Ts 9d", "2s 7c 4s 8d 6d Jh ?? Ac Qh 9d"]
    ):
        (tmp_path / str(name)).mkdir()
        monkeypatch.chdir(tmp_path / str(name))
        with table(copy_of_shift(tmp_path / str(name) / "data")) as rig:
            deal(rig, cards)
            assert rig.state == "deciding"
            outputs = [run("data", command).output for command in (*READERS, "backup copy.db")]
            outputs.append(run("data", "recall 5", exits=2).output)
        seen.append((outputs, (tmp_path / str(name) / "copy.db").read_bytes()))
    assert seen[0] == seen[1]


def test_a_forfeited_hand_is_in_every_command(tmp_path):
    scenario = SHIPPED / "supervisor/forfeit-a-hand.yaml"
    run(tmp_path / "data", "bench", scenario)
    assert re.search(r" [.A-Z]*D[.A-Z]* ", run(tmp_path / "data", "history").stdout.splitlines()[2])
    assert "forfeit" in run(tmp_path / "data", "recall 1").stdout
    for command in (*READERS, "history --csv"):
        run(tmp_path / "data", command)

"""Searches and reports as rows: on the terminal, in CSV and in a workbook."""

import csv
import io
import json
import re
from datetime import datetime

import openpyxl
import pytest

from controller.table import actions
from tests.cli.test_records import history, run, words
from tests.journal.shift import TWO_PAIR, TYPED, copy_of_shift, play, seat, supervise, table

NAMES = ["João", "=1+1", "<r><t>x</t></r>", "007"]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    data = copy_of_shift(tmp_path_factory.mktemp("sheets") / "data")
    with table(data, at="2026-07-02T20:00+01:00") as rig:
        for name in NAMES:
            supervise(rig, actions.ChangeDealer(name))
            play(rig, seat(3, TWO_PAIR))
    return data


def rows(data, command, delimiter=","):
    content = run(data, command).stdout_bytes
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_history_finds_rounds_oldest_first(data):
    def numbers(*more):
        return [each["round"] for each in history(data, *more)]

    assert numbers("--seat", 3) == [1, 5, 6, 7, 8]
    assert numbers("--seat", 3, "--last", 2) == [7, 8]
    assert numbers("--dealer", "joão", "--from", "2026-07-02", "--last", 10**30) == [5]
    assert numbers("--prize", "--hand", "royal_flush", "--at-least", 1000) == [2]
    assert numbers("--void", "--amount", 10, "--to", "2026-07-01 23:00") == [3, 4]
    at = history(data)[5]["at"]
    assert 6 in numbers("--from", at, "--to", at)
    assert "dealt by João" in words(run(data, "history --seat 3"))
    assert words(run(data, "history --seat 7")) == "No round matches."


def test_a_date_alone_is_a_gaming_day_and_the_list_also_has_what_it_shows_on_that_date(tmp_path):
    with table(tmp_path / "data", at="2026-07-01T23:00+01:00") as rig:
        for _ in range(3):  # at 23:00, and then at 03:00 and 07:00 on the next date
            play(rig, seat(3, TWO_PAIR))
            rig.clock.step_wall(4 * 3_600_000)

    def numbers(since, *more):
        return [each["round"] for each in history(rig.data, "--from", since, "--to", since, *more)]

    assert (numbers("2026-07-01"), numbers("2026-07-02")) == ([1, 2], [3])
    assert numbers("2026-07-02T03:00") == [2]
    assert numbers("2026-07-02", "--calendar-days") == [2, 3]

    def listed(options):
        text = run(rig.data, f"history {options}").output
        return re.findall(r"^(?:Gaming day \d+-| +)([\d-]+)\b", text, re.MULTILINE)

    assert listed("--from 2026-07-01 --to 2026-07-01") == ["07-01", "1", "2"]
    assert listed("--from 2026-07-02 --to 2026-07-02") == ["07-01", "2", "07-02", "3"]
    assert listed("--from 2026-07-02 --last 1") == ["07-02", "3"]
    assert listed(f"--from 2026-07-02T02:00 --to 2026-07-01 --last {10**30}") == ["07-01", "2"]
    assert listed("--to 2026-07-01 --calendar-days") == ["07-01", "1"]
    assert words(run(rig.data, "history --from 2026-07-03")) == "No round matches."


def test_history_as_csv_has_a_row_a_hand(data):
    hands = rows(data, "history --csv")
    seats = [
        (each["round"], at["seat"], at["net"]) for each in history(data) for at in each["seats"]
    ]
    assert [(int(row["Round"]), int(row["Seat"]), row["Net"] or None) for row in hands] == seats
    assert [row["Dealer"] for row in hands[-4:]] == ["João", "'=1+1", *NAMES[2:]]
    assert hands[5]["Notes"].startswith("'=HYPERLINK")
    assert rows(data, "history --csv --language pt", ";")[0]["Mão"] == "dois pares"


@pytest.mark.parametrize(("by", "count"), [("day", 2), ("dealer", 5), ("seat", 4)])
def test_the_rows_add_up_to_the_report(data, by, count):
    whole = json.loads(run(data, "report --all --json").stdout)
    parts = rows(data, f"report --all --csv --by {by}")
    assert len(parts) == len(whole[f"{by}s"]) == count
    for heading, total in {
        "Hands": whole["play"]["hands"],
        "Handle": whole["play"]["handle"],
        "House win": whole["play"]["win"],
        "Jackpot won": whole["jackpot"]["won"],
    }.items():
        assert sum(int(row[heading].replace(".", "")) for row in parts) == int(
            str(total).replace(".", "")
        )
    assert parts[0]["House win"] in run(data, f"report --all --by {by}").stdout


def test_a_void_is_listed_once_with_its_date_and_dealer(data):
    text = words(run(data, "report --all"))
    assert text.count("voided") == 2
    assert "2026-07-01 20:00" in text.split("Exceptions")[1]
    assert words(run(data, "report --by outage")).endswith("Link outages: none.")


def test_a_day_with_no_play_still_has_its_meter(data):
    (meter,) = rows(data, "report --day 2026-07-09 --by meter --csv")
    assert (meter["Day"], meter["Opening meter"], meter["Closing meter"]) == (
        "2026-07-09",
        "12001.05",
        "12001.05",
    )


def test_a_workbook_has_numbers_dates_and_no_formula(data, tmp_path):
    file = tmp_path / "july.xlsx"
    run(data, "report --all --by dealer --xlsx", file)
    book = openpyxl.load_workbook(file)
    assert book.sheetnames[0] == "By dealer"
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n", "d"}
    assert {row[0] for row in book["By dealer"].values} == {"Dealer", "Ana", *NAMES}
    first = dict(zip(*list(book["By day"].values)[:2], strict=True))
    assert (first["Day"], first["House win"]) == (datetime(2026, 7, 1), -3475)
    void = dict(zip(*list(book["Exceptions"].values)[:2], strict=True))
    assert (void["Time"].hour, void["Reason"]) == (20, TYPED.encode("unicode_escape").decode())
    assert "already exists" in run(data, "history --xlsx", file, exits=2).stderr

    run(data, "history --seat 2 --language es --xlsx", tmp_path / "hands.xlsx")
    assert openpyxl.load_workbook(tmp_path / "hands.xlsx")["Manos"].max_row == 1 + 3 + 2


def test_a_csv_has_offsets_and_its_languages_decimal_mark(data):
    (first, *_) = rows(data, "history --csv --language pt", ";")
    assert (first["Hora"], first["Ante"]) == ("2026-07-01T20:00:00+01:00", "10,00")
    every = rows(data, "report --all --csv --language pt", ";")
    values = {(row["section"], row["item"], row["field"]): row["value"] for row in every}
    assert values["play", "", "win"] == "-3675,00"
    assert values["exceptions", "1", "at"].endswith("+01:00")
    assert values["dealers", "1", "dealer"] == "007"


def test_a_month_is_its_gaming_days(data):
    def report(*period):
        return json.loads(run(data, "report --json", *period).stdout)

    assert report("--month", "2026-07") == report("--from", "2026-07-01", "--to", "2026-07-31")
    assert report("--month", "2028-02")["last_day"] == "2028-02-29"
    assert "Give one period" in run(data, "report --month 2026-07 --all", exits=2).stderr
    assert "2026-13" in run(data, "report --month 2026-13", exits=2).stderr


def test_a_dealers_report_has_only_her_play(data):
    whole = json.loads(run(data, "report --all --json").stdout)
    his = json.loads(run(data, "report --all --json --dealer", " JOAO ").stdout)
    assert his["dealers"] == [each for each in whole["dealers"] if each["dealer"] == "João"]
    assert (his["dealer"], his["play"]) == ("João", his["dealers"][0]["play"])
    assert [(each["seat"], each["play"]["hands"]) for each in his["seats"]] == [(3, 1)]
    assert (his["exceptions"], his["meters"], "events" in his) == ([], [], False)
    assert "all records, dealt by Ana, in USD" in run(data, "report --all --dealer an").stdout
    assert "any of 'Ana', 'João'" in run(data, "report --all --dealer a", exits=2).stderr
    assert "The dealers are: '007', " in run(data, "report --dealer Bo", exits=2).stderr


def test_every_file_of_a_dealers_report_says_whose_it_is(data):
    (row,) = rows(data, "report --all --dealer joao --by total --csv")
    assert "Only the play under João is in these sums." in row["Notices"]
    assert "Lifetime" not in run(data, "report --all --dealer joao").stdout


def test_a_dealers_report_refuses_a_sheet_of_the_tables_log(data):
    assert "no sheet 'alarm'" in run(data, "report --dealer joao --by alarm", exits=2).stderr


def test_a_dealers_report_names_each_spelling_that_it_adds_up(tmp_path):
    with table(data := tmp_path / "data") as rig:
        play(rig, seat(3, TWO_PAIR))
        for name in ("Peña", "Pena"):
            supervise(rig, actions.ChangeDealer(name))
            play(rig, seat(3, TWO_PAIR))
    report = json.loads(run(data, "report --json --dealer Peña").stdout)
    assert (report["dealer"], report["play"]["rounds"]) == ("Pena / Peña", 2)
    assert "No dealer" in run(data, "report --dealer \u00b4", exits=2).stderr


def test_changes_of_dealer_are_counted_in_the_text_and_listed_in_a_file(data):
    text = run(data, "report --all").stdout
    assert ("Dealer changed" in text, "listed in the files: 5" in text) == (False, True)
    events = rows(data, "report --all --by event --csv")
    assert sum(row["What"].startswith("Dealer changed") for row in events) == 5


def test_a_report_in_spanish_has_no_english_line(data):
    def lines(language):
        return set(run(data, "report --all --language", language).stdout.splitlines())

    assert {line for line in lines("es") & lines("en") if line.strip()} == set()


def test_every_file_says_what_the_sums_leave_out(data, tmp_path):
    said = "Hands with no ante entered are not in these sums: 1."
    assert said in run(data, "report --all --by seat").stdout
    assert all(said in row["Notices"] for row in rows(data, "report --all --by seat --csv"))
    assert any(said in row["value"] for row in rows(data, "report --all --csv"))
    run(data, "report --all --xlsx", tmp_path / "all.xlsx")
    book = openpyxl.load_workbook(tmp_path / "all.xlsx")
    assert (said in book["Notices"]["A2"].value, book.active.title) == (True, "Totals")
    assert "Notices" not in rows(data, "report --by seat --csv")[0]

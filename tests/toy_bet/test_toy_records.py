"""A side bet that is added as one module is recalled, reported and saved with no other change."""

import csv
import io
import json

from openpyxl import load_workbook


def read(played, *command):
    return played.run(*command, "--data", played.data)


def rows(played, *command):
    return list(csv.DictReader(io.StringIO(read(played, *command).removeprefix("\ufeff"))))


def test_it_is_recalled_beside_the_bonus(played):
    text = " ".join(read(played, "recall", 1).split())
    assert "Pairs Seat Bet Hand Net 1 5.00 Two pair +30.00 2 3.00 High card -3.00" in text
    assert "Bonus Seat Bet Hand Net 1 2.00 Two pair -2.00" in text
    first, second = json.loads(read(played, "recall", 1, "--json"))["seats"]
    assert (first["pairs"]["net"], first["pairs"]["net_stakes"]) == ("30.00", 6)
    assert (second["pairs"]["status"], second["bonus"]) == ("lost", None)


def test_it_is_reported_apart_and_its_void_bet_is_left_out(played):
    report = json.loads(read(played, "report", "--json"))
    totals = [[report[bet][key] for key in ("bets", "handle", "win")] for bet in ("pairs", "bonus")]
    assert totals == [[2, "8.00", "-27.00"], [1, "2.00", "2.00"]]
    assert [seat["pairs"]["win"] for seat in report["seats"]] == ["-30.00", "3.00"]
    text = " ".join(read(played, "report").split())
    assert "Pairs bets 2 Pairs handle 8.00 Pairs win -27.00" in text


def test_it_is_found_and_saved(played, tmp_path):
    hands = rows(played, "history", "--csv", "--amount", 30)
    assert [(row["Pairs bet"], row["Pairs hand"], row["Pairs net"]) for row in hands] == [
        ("5.00", "two pair", "30.00"),
        ("3.00", "high card", "-3.00"),
        ("4.00", "", "0.00"),  # it won 30 until its stake was corrected
    ]
    file = tmp_path / "report.xlsx"
    seats = rows(played, "report", "--csv", "--by", "seat", "--xlsx", file)
    assert [row["Pairs win"] for row in seats] == ["-30.00", "3.00"]
    assert dict(zip(*load_workbook(file)["Totals"].values, strict=True))["Pairs win"] == -27

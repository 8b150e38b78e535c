"""A report holds the same figures as text, JSON, CSV, workbook and page, at a table and a floor."""

import csv
import io
import json
from contextlib import closing
from decimal import Decimal, InvalidOperation
from functools import reduce
from typing import NamedTuple

import pytest
import yaml
from click.testing import CliRunner
from openpyxl import load_workbook

from controller.cli import main
from controller.table import actions as act
from tests.journal.shift import wall_ms
from tests.journal.test_figures import FOUR_DIAMONDS, order
from tests.link import people
from tests.link.floor import eventually
from tests.table.playing import BONUS, JUNK, QUADS, TWO_PAIR, deal, finish, reveal
from tests.web.casino import open_casino
from tests.web.client import settings_from
from tests.web.hosted import Hosted
from tests.web.house import HOUSE, play_house
from tests.web.test_record_tabs import save

PLAY = {
    "Rounds": "play.rounds",
    "Hands": "play.hands",
    "Handle": "play.handle",
    "House win": "play.win",
    "Hold %": "play.hold_percent",
    "Bonus handle": "bonus.handle",
    "Bonus win": "bonus.win",
    "Jackpot wagered": "jackpot.wagered",
    "Jackpot won": "jackpot.won",
}
TOTALS = {
    **PLAY,
    "Void rounds": "play.void_rounds",
    "Antes": "play.antes",
    "Bonus bets": "bonus.bets",
    "Jackpot bets": "jackpot.wagers",
    "Hits": "jackpot.hits",
    "Paid by the house": "jackpot.house_paid",
}
BALANCES = {
    "Opening meter": "opening_meter",
    "Opening reserve": "opening_reserve",
    "Contributions": "contributions",
    "Adjustments": "adjustments",
    "Closing meter": "meter",
    "Closing reserve": "reserve",
}
SHEETS = {
    "total": ("Totals", None, TOTALS),
    "reconciliation": ("Jackpot reconciliation", "meters", BALANCES),
    "day": ("By day", "days", PLAY),
    "table": ("By table", "tables", PLAY),
    "dealer": ("By dealer", "dealers", PLAY),
    "seat": ("By seat", "seats", {"Seat": "seat", **PLAY}),
    "adjustment": ("Meter adjustments", "adjustments", {"Amount": "amount"}),
    "exception": ("Exceptions", "exceptions", {"Round": "round"}),
    "hit": ("Last hits", "last_hits", {"Round": "round", "Seat": "seat", "Amount": "amount"}),
}
"""Each one's title, the list in the JSON that has its rows, and their figures by heading."""
LABELLED = "all => all.map(({ children: [a, b] }) => [a.textContent, b.textContent])"
PAGE_ROWS = """table => {
  const texts = (row) => [...row.cells].map((cell) => cell.textContent);
  return [...table.rows].map(texts);
}"""


class Subject(NamedTuple):
    command: list
    web: object
    address: str
    sheets: list

    def run(self, *more):
        words = [*map(str, (*self.command, *more))]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout_bytes.decode("utf-8-sig")

    def report(self):
        return json.loads(self.run("--json"))


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    settings = settings_from(folder, HOUSE.replace("LANGUAGE", "en"))
    at = wall_ms("2026-07-01T21:00+01:00")
    with closing(Hosted(settings, folder / "data", wall_ms=at)) as web:
        play_house(web.rig)
        command = ["report", "--data", folder / "data", "--all"]
        yield Subject(command, web, "pit#report", [each for each in SHEETS if each != "table"])


@pytest.fixture(scope="module")
def floor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("floor")
    with open_casino(folder, BONUS) as casino:
        shared, apart = (casino.tables[name].rig for name in ("T1", "T4"))
        people.wait_until(shared, lambda: shared.view.link == "up")
        order(shared, act.AdjustMeter(12_000_00, "promotion"))
        people.wait_until(shared, lambda: shared.view.meter == 12_000_00)
        reveal(shared, {1: FOUR_DIAMONDS, 3: TWO_PAIR}, jackpot=[3], bonus=[1, 3], folds=[1])
        people.finish(shared)
        reveal(apart, {2: QUADS}, jackpot=[2], ante=25_00)
        finish(apart)
        deal(apart, {5: JUNK})
        order(apart, act.VoidRound("other"))
        finish(apart)

        link = casino.configs.reader.link
        document = {"link": {"url": link.url, "password_file": str(link.password_file)}}
        (folder / "reader.yaml").write_text(yaml.safe_dump(document))
        command = ["link", "report", "--config", folder / "reader.yaml", "--all"]
        sheets = [each for each in SHEETS if each not in ("day", "hit")]
        subject = Subject(command, casino.floor, "#report", sheets)

        def has_arrived():
            for each in casino.tables.values():
                each.rig.wait(10)
            report = subject.report()
            shared_meter = report["meters"][0]["meter"]
            counts = report["play"]["rounds"], len(report["exceptions"])
            return (*counts, shared_meter) == (3, 2, "12000.35")

        eventually(has_arrived)
        yield subject


@pytest.fixture(params=["table", "floor"])
def subject(request):
    return request.getfixturevalue(request.param)


def number(cell):
    """However a form writes it. None for a blank."""
    text = str(cell).translate(str.maketrans({"\N{MINUS SIGN}": "-", ",": None, "$": None}))
    try:
        return Decimal(text)
    except InvalidOperation:
        assert text in ("None", "", "\N{EN DASH}"), cell
        return None


def expected(report, name):
    _, key, paths = SHEETS[name]
    rows = [
        {head: number(reduce(dict.get, path.split("."), row)) for head, path in paths.items()}
        for row in (report[key] if key else [report])
    ]
    assert all(any(row[heading] for row in rows) for heading in paths if "Opening" not in heading)
    return rows


def found(name, rows):
    """From rows of cells, the first of which has the headings."""
    headings, *cells = rows
    return [{head: number(row[headings.index(head)]) for head in SHEETS[name][2]} for row in cells]


def text_rows(text, name):
    title, _, paths = SHEETS[name]
    lines = text.split(f"\n\n{title}\n")[1].split("\n\n")[0].splitlines()
    if name in ("total", "reconciliation"):
        cells = ([cell.strip() for cell in line.split("  ") if cell] for line in lines)
        return list(zip(*(row for row in cells if row[0] in paths), strict=True))
    # A column begins after two places that are blank in every line.
    used = "".join(
        "x" if any(line[at : at + 1].strip() for line in lines) else " "
        for at in range(max(map(len, lines)))
    )
    edges = [at for at in range(2, len(used)) if used[at - 2 : at + 1] == "  x"]
    spans = list(zip(edges, [*edges[1:], None], strict=True))
    rows = [[line[start:stop].strip() for start, stop in spans] for line in lines]
    depth = 1 + next(at for at, row in enumerate(rows) if row[0])
    return [
        [" ".join(filter(None, each)) for each in zip(*rows[:depth], strict=True)],
        *rows[depth:],
    ]


def test_the_text_has_the_figures_of_the_json(subject):
    report, text = subject.report(), subject.run()
    for name in subject.sheets:
        assert found(name, text_rows(text, name)) == expected(report, name), name


def test_each_csv_and_the_workbook_have_them(subject, tmp_path):
    report = subject.report()
    subject.run("--xlsx", tmp_path / "report.xlsx")
    book = load_workbook(tmp_path / "report.xlsx")
    for name in subject.sheets:
        rows = list(csv.reader(io.StringIO(subject.run("--csv", "--by", name))))
        assert found(name, rows) == expected(report, name), name
        assert found(name, list(book[SHEETS[name][0]].values)) == expected(report, name), name


def test_a_tables_plain_csv_has_every_value_of_its_json(table):
    def count(value):
        parts = value.values() if isinstance(value, dict) else value
        return sum(map(count, parts)) if isinstance(value, dict | list) else 1

    report = table.report()
    _, *rows = csv.reader(io.StringIO(table.run("--csv")))
    assert len({tuple(row[:3]) for row in rows}) == len(rows) == count(report)
    for section, item, field, cell in rows:
        value = report if section == "report" else report[section]
        for step in filter(None, [item, *field.split(".")]):
            value = value[int(step) - 1] if isinstance(value, list) else value[step]
        text = "" if value is None else value if isinstance(value, str) else json.dumps(value)
        assert cell.removeprefix("'") == text


def test_the_page_and_its_workbook_have_them(subject, open_page):
    report = subject.report()
    days = [day["day"] for day in report["days"]]
    screen = open_page(subject.web, subject.address + f"?from={days[0]}&to={days[-1]}")
    screen.shows(".figures", "House win")
    page, (_, book) = screen.page, save(screen, ".heading", "Excel")
    for name in subject.sheets:
        title, rows = SHEETS[name][0], expected(report, name)
        assert found(name, list(book[title].values)) == rows, name
        if name == "reconciliation":
            meters = [
                dict(each.locator("li").evaluate_all(LABELLED))
                for each in page.locator("section.meter").all()
            ]
            assert [{head: number(each[head]) for head in BALANCES} for each in meters] == rows
        elif name != "total":
            cells = page.locator(f"section[aria-label='{title}'] table").evaluate(PAGE_ROWS)
            assert found(name, cells) == rows, name

    [totals] = expected(report, "total")
    tiles = dict(page.locator(".figure").evaluate_all(LABELLED))
    assert {label: number(text) for label, text in tiles.items()} == {
        "Rounds": totals["Rounds"],
        "Handle": totals["Handle"],
        "House win": totals["House win"],
        "Bonus: house win": totals["Bonus win"],
        "Jackpot bets": totals["Jackpot wagered"],
        "Jackpot prizes": totals["Jackpot won"],
    }

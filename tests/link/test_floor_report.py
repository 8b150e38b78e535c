"""The floor's searches and figures on a real server, against each table's own journal."""

import json
import shutil
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from decimal import Decimal
from functools import partial
from itertools import pairwise

import msgspec
import psycopg
import pytest
import yaml
from click.testing import CliRunner

from controller.cli import main
from controller.errors import StudtableError
from controller.journal.store.reader import Reader
from controller.link import indexer, schema
from controller.office.records.archive import RoundArchive, open_journal
from controller.office.records.book import JournalBook
from controller.office.records.search import Search
from controller.office.records.server_archive import open_floor
from controller.settings.load import load_settings
from controller.table import actions
from hw_sim.postgres import sql
from hw_sim.proxy import Proxy
from hw_sim.rig import VirtualRig
from tests.journal.shift import QUADS, ROYAL, TWO_PAIR, play, play_shift, seat, supervise
from tests.journal.shift import wall_ms as ms
from tests.link import people
from tests.link.floor import eventually
from tests.web.client import settings_from

DAY_MS = 86_400_000
DAYS = [date(2026, 7, 1) + timedelta(days=each) for each in range(-1, 5)]
JULY = ("--from", "2026-07-01", "--to", "2026-07-31")
TABLES = ("linked", "own", "restored", "behind", "moved")

# The pool goes by the server's clock, which this lets a test set.
SERVERS_CLOCK = """
    CREATE TABLE public.clock AS SELECT timestamptz '2026-07-01 20:00+01' AS now;
    CREATE FUNCTION public.date_it() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
        AS $$ BEGIN NEW.at = (SELECT now FROM public.clock); RETURN NEW; END $$;
    CREATE TRIGGER dated BEFORE INSERT ON postings FOR EACH ROW EXECUTE FUNCTION public.date_it();
    UPDATE terms SET at = '2026-07-01 12:00+01';
    UPDATE ledger_hours SET at_ms = extract(epoch FROM timestamptz '2026-07-01 12:00+01') * 1000
    """


class Casino:
    def __init__(self, server, folder):
        self.server, self.folder, self.url = server, folder, server.new_database()
        self.owner = self.config("owner", {"url": self.url})
        self.run("link", "init", "--simulated", "--config", self.owner)
        self.links = {}

    def add_role(self, command, name):
        role, password = f"report_{name}", str(self.folder / f"{name}.password")
        self.run("link", command, role, "--password-file", password, "--config", self.owner)
        url = self.server.url(self.url.rpartition("/")[2], role)
        self.links[name] = {"url": url, "password_file": password}

    def link(self, name):
        return self.links.get(name, {"url": self.url})

    def config(self, name, link, day_starts="06:30", currency="USD"):
        table = {
            "id": name,
            "timezone": "Europe/Lisbon",
            "day_starts": day_starts,
            "currency": currency,
        }
        jackpot = {"prizes": {"straight_flush": "10% or 5000"}}
        path = self.folder / f"{name}.yaml"
        document = {"extends": "standard", "table": table, "link": link, "jackpot": jackpot}
        path.write_text(yaml.safe_dump(document))
        return str(path)

    def table(self, name, at, *, shares=False, route=str, **config):
        link = self.link(name) | {"url": route(self.link(name)["url"]), "share_jackpot": shares}
        settings = load_settings(self.config(name, link, **config))
        return VirtualRig(settings, self.folder / name, wall_ms=ms(f"{at}+01:00"), sync=False)

    def set_clock(self, at):
        sql(self.url, f"UPDATE public.clock SET now = '{at}+01'")

    def run(self, *words):
        result = CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    def report(self, *words):
        return json.loads(
            self.run("link", "report", "--json", "--config", self.owner, *words).stdout
        )

    def own_report(self, name, *words):
        return json.loads(self.run("report", "--json", "--data", self.folder / name, *words).stdout)

    def archive(self):
        return open_floor(load_settings(self.config("pit", self.link("pit"))))


def play_linked(casino, proxy):
    with casino.table("linked", "2026-07-01T20:00", shares=True, route=proxy.route) as rig:
        supervise(rig, actions.ChangeDealer("Zoë\0"))
        play(rig, seat(1, "4s 5s 6s 7s 8s"), seat(2, "Qh Qd 7c 4c 3d", "fold"))
        casino.set_clock("2026-07-02 06:29:59")
        play(rig, seat(1, QUADS), seat(2, TWO_PAIR))
        casino.set_clock("2026-07-02 06:30")
        rig.clock.step_wall(DAY_MS)
        supervise(rig, actions.AmendLastRound(), actions.VoidHand(2, "other"))
        people.supervise(rig, actions.AdjustMeter(859_882_75, "promotion"))
        people.wait_until(rig, lambda: rig.view.meter == 859_882_75)
        casino.set_clock("2026-07-03 20:00")
        rig.clock.step_wall(DAY_MS)
        play(rig, seat(3, TWO_PAIR))
        people.deal(rig, ROYAL)
        people.go_offline(rig, proxy)
        rig.press("reveal")
        people.finish(rig)
    offline = casino.own_report("linked", *JULY)
    proxy.down = False
    with casino.table("linked", "2026-07-04T20:00", shares=True) as rig:
        people.wait_until(rig, lambda: rig.view.link == "up")
        people.collect_open_prize(rig)
    return offline


def play_restored(casino):
    with casino.table("restored", "2026-07-01T21:00") as rig:
        play(rig, seat(4, TWO_PAIR))
        backup = people.back_up(rig, casino.folder / "backup.db")
        play(rig, seat(4, QUADS))
        play(rig, seat(4, QUADS))
        people.restore(rig, backup)
    with casino.table("restored", "2026-07-02T21:00") as rig:
        for _ in range(2):  # the backup is one alarm, and the copy that knew better another
            people.keyed(rig, rig.press, "next")
        play(rig, seat(5, TWO_PAIR, ante=25_00))


@pytest.fixture(scope="module")
def casino(server, tmp_path_factory):
    server.start()
    casino = Casino(server, tmp_path_factory.mktemp("casino"))
    sql(casino.url, SERVERS_CLOCK)
    casino.add_role("add-reader", "pit")
    for name in TABLES:
        casino.add_role("add-table", name)
    with closing(Proxy(server.port)) as proxy:
        casino.offline = play_linked(casino, proxy)
    with casino.table("own", "2026-07-01T20:00") as rig:
        play_shift(rig)
    play_restored(casino)
    for at in ("2026-07-01T22:00", "1970-01-01T02:00", "2026-06-30T20:00", "2026-07-03T20:00"):
        with casino.table("behind", at) as rig:
            play(rig, seat(6, TWO_PAIR))
    with casino.table("moved", "2026-07-02T05:00", day_starts="12:00") as rig:
        for _ in range(2):
            play(rig, seat(7, TWO_PAIR))
            rig.clock.step_wall(DAY_MS // 12)
    casino.table("moved", "2026-07-02T08:00").close()  # which cuts its day in two
    return casino


def test_the_floor_has_each_tables_own_figures_and_their_sum(casino):
    floor, own = casino.report(*JULY), [casino.own_report(name, *JULY) for name in TABLES]
    assert [each["play"]["rounds"] for each in own] == [4, 4, 2, 4, 2]
    assert sql(casino.url, "SELECT count(*) FROM copies WHERE name = 'restored'") == [(2,)]
    assert {
        (day["day"], each["table"]): (each["play"], each["jackpot"])
        for day in floor["days"]
        for each in day["tables"]
    } == {
        (day["day"], each["table"]): (day["play"], day["jackpot"])
        for report in own
        for day in report["days"]
        for each in day["tables"]
    }
    for part, name in [("play", "handle"), ("play", "win"), ("jackpot", "won")]:
        assert Decimal(floor[part][name]) == sum(Decimal(each[part][name]) for each in own)
    for key in ("exceptions", "outages", "tables"):
        lines = [line for each in own for line in each[key]]
        assert lines
        assert Counter(map(json.dumps, floor[key])) == Counter(map(json.dumps, lines))


@pytest.mark.parametrize("name", TABLES)
def test_a_copy_reads_as_its_journal_does(casino, name):
    searches = [
        {},
        {"void": "1"},
        {"prize": "1", "seat": "1"},
        {"dealer": "zoë\0", "hand": "two_pair"},
        {"amount": "25"},
        {"at_least": "410"},
        {"from": "2026-07-01", "to": "2026-07-01"},
        {"from": "2026-07-01", "to": "2026-07-01", "gaming_days": "1"},
        {"from": "2026-07-01T21:00", "to": "2026-07-02T05:00"},
        {"from": "21:00", "to": "02:30"},
        {"dealer": "ZOE", "amount": "500"},
    ]
    with casino.archive() as floor, open_journal(casino.folder / name) as own:
        for day in DAYS:
            ours, theirs = (
                msgspec.to_builtins(each.figures(day, day, table=name)) for each in (floor, own)
            )
            ours["meters"] = [each for each in ours["meters"] if each["table"]]
            ours["adjustments"] = [each for each in ours["adjustments"] if not each["shared"]]
            apart = {"days": 0, "log": 0, "notices": 0}
            assert msgspec.json.encode(ours | apart) == msgspec.json.encode(theirs | apart)
        for search in (Search.read(query | {"table": name}) for query in searches):
            assert floor.find(search) == own.find(search)
        for each in own.find(Search()).rounds:
            assert floor.recall(each["round"], name) == own.recall(each["round"])


def test_pages_of_the_whole_floor_have_every_round_once_newest_first(casino):
    with casino.archive() as floor:
        pages = [floor.find(Search(), limit=3)]
        while pages[-1].next:
            pages.append(floor.find(Search(), pages[-1].next, limit=3))
    rounds = [each for page in pages for each in page.rounds]
    assert len({(each["table"], each["round"]) for each in rounds}) == len(rounds) == 16
    hours = [each["at"][:13] for each in rounds if each["at"] > "2026-07"]
    assert hours == sorted(hours, reverse=True)


def test_each_day_of_each_meter_opens_where_the_last_closed(casino):
    days = casino.report(*JULY)["days"]
    assert [day["day"] for day in days] == [str(day) for day in DAYS[1:4]]
    meters = [{each["table"]: each for each in day["meters"]} for day in days]
    assert set(meters[0]) == {None, *TABLES[1:]}
    for before, after in pairwise(meters):
        for table, closed in before.items():
            opened = after.get(table, {"opening_meter": "0.00", "opening_reserve": "0.00"})
            assert (opened["opening_meter"], opened["opening_reserve"]) == (
                closed["meter"],
                closed["reserve"],
            )
    for day in days:
        assert casino.report("--day", day["day"])["days"] == [day]
    status = json.loads(casino.run("link", "status", "--json", "--config", casino.owner).stdout)
    assert (meters[-1][None]["meter"], meters[-1][None]["reserve"]) == (
        status["meter"],
        status["reserve"],
    )
    assert [each[None]["tables"][0]["contributions"] for each in meters] == [
        "1.48",
        "-0.37",
        "0.74",
    ]


def test_the_shared_meters_go_by_the_tables_gaming_day_and_not_the_configs(casino):
    elsewhere = casino.folder / "floor.yaml"
    elsewhere.write_text(yaml.safe_dump({"link": casino.link("pit")}))
    report = casino.run("link", "report", "--json", "--config", elsewhere, "--month", "2026-07")
    assert json.loads(report.stdout) == casino.report(*JULY)


def named(report, kind):
    return [each["tables"] for each in report["notices"] if each["kind"] == kind]


def test_the_days_from_which_a_restored_table_lost_rounds_are_marked(casino):
    for report in (casino.report, partial(casino.own_report, "restored")):
        lost = [named(report("--day", day), "lost") for day in DAYS[:4]]
        assert lost == [[], [["restored"]], [["restored"]], []]


def test_a_table_that_is_off_is_doubted_only_for_days_that_its_copy_does_not_pass(casino):
    def doubted(*period):
        return named(casino.report(*period), "off")

    assert doubted(*JULY) == [sorted(TABLES)]
    assert doubted("--day", "2026-07-02") == [["moved", "own", "restored"]]
    assert doubted("--day", "2026-07-02", "--table", "linked") == []


def test_a_day_is_closed_once_the_floor_has_passed_it_though_some_tables_are_idle(casino):
    assert [casino.report("--day", day)["closed"] for day in DAYS[2:5]] == [True, True, False]


def test_a_day_is_not_closed_while_it_runs_on_at_a_table_whose_day_starts_later(tmp_path):
    for name, day_starts in (("early", "06:00"), ("late", "08:00")):
        config = f"table: {{id: {name}, timezone: UTC, day_starts: '{day_starts}'}}"
        settings = settings_from(tmp_path, config)
        VirtualRig(settings, tmp_path / name, wall_ms=ms("2026-07-02T07:00Z"), sync=False).close()
    with Reader(tmp_path / "early") as early, Reader(tmp_path / "late") as late:
        floor, day = RoundArchive([JournalBook(early), JournalBook(late)]), date(2026, 7, 1)
        closed = [floor.figures(day, day, table=name).closed for name in ("early", "late", "")]
    assert closed == [True, False, False]


def test_a_dealers_report_is_the_same_from_the_server(casino):
    floor, own = (
        report("--dealer", "zoe", *JULY)
        for report in (casino.report, partial(casino.own_report, "linked"))
    )
    assert floor["play"]["rounds"] == 4
    for key in ("dealer", "play", "jackpot", "dealers", "seats", "exceptions", "meters"):
        assert floor[key] == own[key]


def test_it_says_who_adjusted_a_meter_and_why(casino):
    adjustments = casino.report(*JULY)["adjustments"]
    assert [
        (each["day"], each["table"], each["shared"], each["reason"]) for each in adjustments
    ] == [
        ("2026-07-01", "own", False, "promotion"),
        ("2026-07-02", "linked", True, "promotion"),
    ]
    text = " ".join(casino.run("link", "report", "--config", casino.owner, *JULY).stdout.split())
    assert f"2026-07-02 06:30:00 linked main {adjustments[1]['amount']} promotion" in text


def test_an_open_prize_and_its_outage_show_until_they_end(casino):
    before, after = casino.offline, casino.own_report("linked", *JULY)
    assert [(each["round"], each["hand"]) for each in before["open_prizes"]] == [(4, "royal_flush")]
    assert [(each["cause"], each["until"]) for each in before["outages"]] == [
        ("server unreachable", None)
    ]
    in_spanish = casino.own_report("linked", "--language", "es", *JULY)
    assert "servidor inaccesible" in in_spanish["outages"][0]["cause"]
    assert "unreachable" not in json.dumps(in_spanish)
    assert casino.report("--day", "2026-07-03")["outages"] == after["outages"]
    assert (after["open_prizes"], after["outages"][0]["until"][:10]) == ([], "2026-07-04")
    # The meter gave a tenth of 10,000.70 towards the straight flush, and the house the quads.
    assert after["jackpot"]["house_paid"] == "4499.93"


def test_a_tables_role_reaches_only_its_own_index(casino, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", (casino.folder / "own.password").read_text().strip())
    url = casino.link("own")["url"]
    ((own,),) = sql(url, "SELECT number FROM copies")
    for name in ("indexed_copies", "summaries", "indexed_rounds"):
        assert sql(url, f"SELECT DISTINCT copy FROM {name}") == [(own,)]
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            sql(url, f"UPDATE {name} SET copy = 1")
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        sql(url, "UPDATE ledger_hours SET meter = 0")
    with open_floor(load_settings(str(casino.folder / "own.yaml"))) as archive:
        assert archive.tables == ["own"]


def test_an_upgrade_indexes_the_copies_and_the_ledger_that_are_there(casino, monkeypatch):
    before = casino.report(*JULY)
    index, search = schema.MIGRATIONS[5], schema.MIGRATIONS[7]
    sql(
        casino.url,
        "DROP TABLE indexed_copies, summaries, indexed_rounds, ledger_hours;"
        "DROP FUNCTION sum_ledger, ledger_hour CASCADE;" + index + search,
    )
    unindexed = casino.run("link", "report", "--json", "--config", casino.owner).stderr
    assert "The latest rounds of these tables are missing here: behind, linked," in unindexed
    monkeypatch.setattr(indexer, "_STEP", 7)
    casino.run("link", "init", "--simulated", "--config", casino.owner)
    assert casino.report(*JULY) == before


def test_an_edited_copy_does_not_keep_the_others_from_being_indexed(server, tmp_path):
    server.start()
    casino = Casino(server, tmp_path)
    for name in ("edited", "sound"):
        with casino.table(name, "2026-09-01T20:00") as rig:
            play(rig, seat(7, TWO_PAIR))
    sql(
        casino.url,
        "TRUNCATE indexed_copies, summaries, indexed_rounds;"
        "ALTER TABLE copied_records DISABLE TRIGGER append_only;"
        "UPDATE copied_records SET at_ms = at_ms + 1 WHERE copy = 1 AND kind = 'round'",
    )
    result = casino.run("link", "init", "--simulated", "--config", casino.owner)
    assert "copy 1 have been edited or damaged" in result.stderr
    assert casino.report("--all", "--table", "sound")["play"]["rounds"] == 1


@pytest.fixture(scope="module")
def annex(server, tmp_path_factory):
    """For tests that add play. Each has tables of its own."""
    server.start()
    return Casino(server, tmp_path_factory.mktemp("annex"))


def test_a_table_whose_index_fails_still_copies_and_the_report_says_so(annex, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(indexer, "RoundMarks", None)
        with annex.table("failing", "2026-09-01T20:00") as rig:
            play(rig, seat(7, TWO_PAIR))
            assert rig.view.copies == {"server": True}
    (stale,) = annex.report("--all", "--table", "failing")["tables"]
    annex.table("failing", "2026-09-01T21:00").close()
    (fresh,) = annex.report("--all", "--table", "failing")["tables"]
    assert (stale["behind"], stale["play"]["rounds"]) == (True, 0)
    assert (fresh["behind"], fresh["play"]["rounds"]) == (False, 1)


@pytest.mark.parametrize("shares", [True, False])
def test_a_released_table_is_not_missed_unless_it_is_heard_from_again(annex, shares):
    def doubted():
        return [each["kind"] for each in annex.report("--all", "--table", name)["notices"]]

    name = "shared" if shares else "copied"
    for day, is_sharing in ((1, shares), (2, False)):
        with annex.table(name, f"2026-09-0{day}T20:00", shares=is_sharing) as rig:
            if is_sharing:
                people.wait_until(rig, lambda: rig.view.link == "up")
        eventually(lambda: doubted() == ["off"])
        annex.run("link", "release", name, "--reason", "sold", "--config", annex.owner)
        assert doubted() == []


def test_two_currencies_are_never_added_up(annex):
    for currency in ("USD", "EUR"):
        annex.table(currency, "2026-09-01T20:00", currency=currency).close()
    with annex.archive() as floor:
        with pytest.raises(StudtableError, match="Report on one table"):
            floor.figures(whole=True)
        euros = floor.figures(whole=True, table="EUR")
        assert (euros.currency, [each.table for each in euros.meters]) == ("EUR", ["EUR"])


def test_a_replaced_data_folder_adds_to_its_table(annex):
    for at in ("2026-08-01T20:00", "2026-08-01T21:00"):
        with annex.table("replaced", at) as rig:
            for _ in range(2):  # to give up the missing records
                people.keyed(rig, rig.press, "next")
            play(rig, seat(7, TWO_PAIR))
        shutil.rmtree(rig.data)
    (day,) = annex.report("--day", "2026-08-01")["days"]
    assert [(each["table"], each["play"]["rounds"]) for each in day["tables"]] == [("replaced", 2)]
    assert named(annex.report("--day", "2026-07-31", "--table", "replaced"), "lost") == []
    with annex.archive() as floor:
        new, old = floor.find(Search(table="replaced")).rounds
        assert floor.recall(1, "replaced").started == new["at"]
        assert floor.recall(1, "replaced", old["journal"]).started == old["at"]

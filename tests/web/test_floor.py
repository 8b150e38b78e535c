"""The floor, and the pit of a table, in Chromium and on a real PostgreSQL.

The tests share one casino, and each leaves its tables between rounds.
"""

import json
from contextlib import closing

import psycopg
import pytest
import yaml
from click.testing import CliRunner
from msgspec import structs
from playwright.sync_api import expect

from controller.cli import main
from controller.link.connect import read_password
from controller.link.reading_session import ReadingSession
from controller.link.winners import read_winners
from controller.office.pool.admin import init_pool
from controller.table.actions import ChangeDealer
from controller.web.connection_limiter import ConnectionLimits
from controller.web.floor_site import FloorSite
from controller.web.guard import OPEN_PATHS
from hw_sim.demo_floor import DEALERS
from hw_sim.people import People, Routine
from hw_sim.postgres import sql
from hw_sim.rig import VirtualRig
from tests.link.floor import eventually
from tests.web.client import settings_from
from tests.web.deals import ROYAL, TWO_PAIR, deal, play
from tests.web.hosted import Served, routes_of

TOKEN = "a-token-for-the-tests"
MARKUP = "<img src=x>"
COUNT_NOTES = """() => {
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def listening(screen):
    screen.page.evaluate(COUNT_NOTES)
    return screen


def notes(screen):
    return screen.page.evaluate("notes")


def tidy(rig):
    People(rig).recover()
    Routine(rig).clear()


def card(name):
    return f"article[aria-label='Table {name}']"


def as_role(settings, statement):
    password = read_password(settings.link.password_file)
    return sql(f"{settings.link.url}?password={password}", statement)


def command(folder, settings, *words):
    link = {key: value for key, value in structs.asdict(settings.link).items() if value}
    path = folder / "command.yaml"
    path.write_text(yaml.safe_dump({"extends": "standard", "link": link}))
    return CliRunner().invoke(main, [*words, "--config", str(path)])


def test_the_floor_shows_each_table_and_calls_for_a_prize_an_alarm_and_a_display(casino, open_page):
    one, two, _, apart = (web.rig for web in casino.tables.values())
    floor = listening(open_page(casino.floor, ""))
    sign = open_page(casino.tables["T2"], "display")
    for name, dealer in DEALERS.items():
        floor.shows(card(name), f"Dealer{dealer}Ante$5 – $500")
    floor.shows("header.bar", "Simulation")
    expect(floor.page).to_have_title("Pit · Floor")
    floor.lacks(".call")

    deal(one, ROYAL)
    floor.shows(card("T1"), "Deciding")
    one.press("reveal")
    floor.shows(".call.prize", "Table T1Prize waitingRoyal flush · $10,000.35 · Seat 1 · Round 1")
    assert notes(floor) > 0
    assert casino.tables["T2"].get("/api/display").json["hits"] == []
    floor.click("Silence")
    tidy(one)
    floor.lacks(".call")
    sign.shows(".prizes li:has(time)", "T1Royal flush$10,000.35")

    rung = notes(floor)
    apart.supervise(ChangeDealer(MARKUP))
    deal(apart, TWO_PAIR)
    apart.draw("8h")
    floor.shows(".call.held", "Table T4Play is heldExtra card")
    floor.shows(card("T4"), MARKUP)
    floor.lacks("img")
    assert notes(floor) > rung
    listed = casino.listed("T4")
    assert (listed["connected"], listed["state"], listed["alarms"]) == (
        True,
        "held",
        ["extra_card"],
    )
    tidy(apart)
    apart.supervise(ChangeDealer(DEALERS["T4"]))

    two.fault("lcd_dead")
    two.wait(3000)
    floor.shows(".call.display", "Table T2The dealer’s display is dead")
    two.heal("lcd_dead")
    two.wait(1000)
    floor.lacks(".call")


def test_a_lone_pit_has_the_same_overview_banner_and_sound(web, open_page):
    pit = listening(open_page(web, "pit"))
    pit.shows("header.bar", "Simulation")
    expect(pit.page).to_have_title("Pit · Table T1")
    deal(web.rig, ROYAL)
    pit.page.evaluate(HIDE)
    web.rig.press("reveal")
    pit.shows(".call.prize", "Royal flush · $10,000.35")
    assert notes(pit) > 0
    pit.page.get_by_role("link", name="Overview").click()
    pit.shows(card("T1"), "VerifyingJackpot")
    assert "studtable_prizes_waiting 1.0" in web.get("/metrics").text

    tidy(web.rig)
    deal(web.rig, TWO_PAIR)
    assert web.rig.view.round == 2
    assert "studtable_last_round 1.0" in web.get("/metrics").text
    assert [each["last_round"] for each in web.get("/api/tables").json] == [1]
    open_page(web, "pit")  # to which the hidden tab leaves the watch
    pit.lacks("article")


def test_the_overview_names_each_meter_and_a_prize_that_has_no_hand(host, open_page, tmp_path):
    web = host("jackpot: {levels: {mystery: {seed: 100, meter_rate: 10%, must_hit_by: 100.10}}}")
    pit = open_page(web, "pit")
    pit.page.get_by_role("link", name="Overview").click()
    pit.shows(".meters", "Main$10,000.00Mystery$100.00")
    deal(web.rig, TWO_PAIR)
    web.rig.press("reveal")
    pit.shows(".call.prize", "Prize waitingMystery · $100.10 · Seat 1")
    tidy(web.rig)
    [hit] = web.get("/api/display").json["hits"]
    assert (hit["hand"], hit["source"], hit["amount"]) == (None, "mystery", "100.10")

    web.rig.restart(settings_from(tmp_path, "jackpot: {enabled: no}"))
    pit.lacks(".meters li, .bar .meter")
    pit.shows(card("T1"), "Betting")


def test_a_table_that_is_off_stays_listed_with_how_far_its_copy_is_behind(
    casino, open_page, tmp_path
):
    owner, apart = casino.configs.owner, casino.configs.tables["T4"]
    settings = structs.replace(apart, table=structs.replace(apart.table, id="T10"))
    floor = open_page(casino.floor, "")
    with VirtualRig(settings, tmp_path / "T10", sync=False) as rig:
        play(rig, TWO_PAIR)
        casino.listed("T10", lambda each: (each["last_round"], each["rounds_behind"]) == (1, 0))
        sql(owner.link.url, "REVOKE INSERT ON copied_records FROM table_t4")
        play(rig, TWO_PAIR)
        eventually(lambda: rig.wait(10) or not rig.view.copies["server"])
        floor.shows(card("T10"), "Last round2Copy on the serverRounds behind: 1")
    sql(owner.link.url, "GRANT INSERT ON copied_records TO table_t4")
    floor.shows(card("T10"), "OfflineLast heard")
    floor.lacks(f"{card('T10')} .meters")
    off = casino.floor.get("/api/tables").json[-1]
    assert (off["table"], off["connected"], off["state"]) == ("T10", False, None)
    assert (off["last_round"], off["rounds_behind"]) == (2, 1)

    sql(owner.link.url, "DELETE FROM live_tables WHERE name = 'T10'")  # as a crash would
    assert casino.listed("T10", lambda each: not each["summary"])["last_round"] == 1


def test_no_summary_depends_on_a_hidden_card(casino):
    rig, seen = casino.tables["T4"].rig, []
    for cards in (ROYAL, TWO_PAIR):  # which have the same up card
        deal(rig, cards)
        summary = casino.listed("T4", lambda each: each["state"] == "deciding")["summary"]
        seen.append(summary | {"last_round": None, "copies": None})
        tidy(rig)
        casino.listed("T4", lambda each: each["state"] == "betting")
    assert seen[0] == seen[1]


def test_a_confirmed_prize_leaves_the_pools_winners_when_its_round_is_voided(casino):
    rig = casino.tables["T3"].rig
    with closing(ReadingSession(casino.configs.tables["T1"].link)) as session:
        before = session.ask(read_winners)
        deal(rig, ROYAL)
        rig.press("reveal")
        Routine(rig).key_next()
        newest, *earlier = session.ask(read_winners)
        assert (newest.table, newest.hand, earlier) == ("T3", "royal_flush", before)
        Routine(rig).void()
        tidy(rig)
        assert session.ask(read_winners) == before


def test_a_frozen_server_is_never_shown_as_live(casino, open_page, monkeypatch):
    floor, pit = open_page(casino.floor, ""), open_page(casino.tables["T1"], "pit")
    pit.page.get_by_role("link", name="Shared jackpot").click()
    pit.shows("main", "Balances")
    with monkeypatch.context() as patch, casino.server.frozen():
        patch.setattr("controller.web.server_read.WAIT_S", 0.2)
        floor.shows(".curtain", "The server is not answering")
        floor.lacks("article")
        assert casino.floor.get("/api/tables").refusal == (503, "no_server")
        assert casino.floor.get("/healthz").status == 503
        pit.shows("main", "The shared jackpot is out of reach.")
        assert casino.tables["T1"].get("/api/display").json["simulated"]
    floor.shows(card("T1"), "Betting")
    pit.shows("main", "Balances")
    for name in ("T1", "T2", "T3"):
        casino.listed(name, lambda each: each["state"] and each["summary"]["link"] == "up")


def test_a_changed_token_signs_a_browser_out_and_it_can_sign_in_again(
    casino, open_page, tmp_path, stack
):
    file, reader = tmp_path / "token", casino.configs.reader
    file.write_text(TOKEN)
    settings = structs.replace(
        reader,
        web=structs.replace(reader.web, token_file=str(file)),
        table=structs.replace(reader.table, language="pt"),
    )
    web = stack.enter_context(closing(Served(FloorSite(settings, TOKEN, ConnectionLimits()))))
    for method, path in routes_of(web.site):
        assert web.request(method, path, headers={"Host": "elsewhere.example"}).status == 403
        is_open = path in OPEN_PATHS or path.startswith("/static/")
        reply = web.request(method, path, "{}", {"Content-Type": "application/json"})
        assert is_open or reply.status == 401, path

    floor = open_page(web, "", ready="form")

    def sign_in(token):
        floor.page.get_by_label("Código de acesso da sala").fill(token)
        floor.click("Entrar")

    expect(floor.page).to_have_title("Entrar · Sala")
    sign_in(TOKEN)
    floor.shows("article", "Pagador214")
    file.write_text(TOKEN + "-2")
    sign_in(TOKEN)
    floor.shows("[role=alert]", "Esse não é o código de acesso.")
    sign_in(TOKEN + "-2")

    sql(casino.configs.owner.link.url, "UPDATE pool SET reserve = reserve + 1000000")
    floor.page.get_by_role("link", name="Jackpot em rede").click()
    floor.shows("main", "em reserva, mas os totais das mesas somam")
    sql(casino.configs.owner.link.url, "UPDATE pool SET reserve = reserve - 1000000")
    floor.click("Sair")
    floor.shows("form h1", "Sala")


def test_a_reader_sees_all_but_the_saved_states_even_in_a_later_schema(casino):
    owner, reader = casino.configs.owner, casino.configs.reader
    later = "CREATE TABLE later AS SELECT 1 AS one; ALTER TABLE later ENABLE ROW LEVEL SECURITY"
    sql(owner.link.url, later)
    init_pool(owner, simulated=True)
    tables = sql(owner.link.url, "SELECT tablename FROM pg_tables WHERE schemaname = 'studtable'")
    names = {name for (name,) in tables} - {"copied_states"}
    counts = "SELECT " + ", ".join(f"(SELECT count(*) FROM {name})" for name in names)
    assert {"copies", "copied_records", "postings", "ledger", "later"} < names
    eventually(lambda: as_role(reader, counts) == sql(owner.link.url, counts))
    for statement in (
        "SELECT FROM copied_states",
        "UPDATE pool SET meter = 0",
        "INSERT INTO live_tables (name, identity, summary) VALUES ('T1', '', '{}')",
        "SELECT report_loss('T1', '', 0, 0, '')",
    ):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            as_role(reader, statement)


def test_one_role_cannot_be_both_a_table_and_a_reader(casino, tmp_path):
    def link(*words):
        result = command(tmp_path, casino.configs.owner, "link", *words)
        return result.exit_code, result.output

    assert link("add-reader", "floor") == (0, "The floor can now connect as floor.\n")
    for words, cause in {
        ("add-reader", "table_t1"): "can write to the pool",
        ("add-reader", "keeper"): "more than a reader should",
        ("add-reader", "nobody_yet"): "--password-file",
        ("add-table", "floor"): "reads every table's records",
    }.items():
        code, output = link(*words)
        assert (code, cause in output) == (2, True), output


def test_a_tables_role_cannot_change_or_hide_anothers_summary(casino):
    other = casino.configs.tables["T3"]
    changed = "UPDATE live_tables SET summary = '{}' WHERE name <> 'T3' RETURNING name"
    assert as_role(other, changed) == []
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        as_role(other, "INSERT INTO live_tables (role, name) VALUES ('table_t1', 'T1')")
    bad = json.dumps(casino.listed("T1")["summary"] | {"currency": "no such"})
    as_role(
        other,
        "INSERT INTO live_tables (name, identity, summary)"
        f" VALUES ('T1', 'x', '{bad}'), ('T99', 'x', '{bad}')",
    )
    assert casino.listed("T99")["summary"] is None
    assert casino.listed("T1", lambda each: each["state"] == "betting")["connected"]


def test_the_command_says_what_it_lacks(casino, tmp_path, monkeypatch):
    def refusal(result):
        assert result.exit_code == 2
        return result.output

    assert "floor --demo" in refusal(CliRunner().invoke(main, ["floor"]))
    reader = casino.configs.reader
    taken = str(casino.floor.port)
    assert "Cannot listen" in refusal(command(tmp_path, reader, "floor", "--port", taken))
    empty = structs.replace(casino.configs.owner.link, url=casino.server.url("postgres"))
    unopened = structs.replace(reader, link=empty)
    assert "link init" in refusal(command(tmp_path, unopened, "floor", "--port", "0"))
    monkeypatch.setattr("hw_sim.postgres.find_programs", lambda: None)
    assert "apt install" in refusal(CliRunner().invoke(main, ["floor", "--demo", "--port", "0"]))

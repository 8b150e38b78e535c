"""`learn-deck` runs on a thread of its own, and a scanner draws cards at it through a pty."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event
from time import sleep

import pytest
from click.testing import CliRunner

from controller.cli import learn_deck, main
from controller.devices.shoe import scanner
from controller.devices.shoe.port import open_or_explain
from controller.settings.deck_map import dump_deck_map, load_deck_map
from hw_sim.serial_line import PtyLine
from tests.devices.shoe import cable

ORDER = [rank + suit for suit in "shdc" for rank in "A23456789TJQK"]
AWKWARD = ["010", "10", "1:30", "no", 'a"b', "#x", "x: y", "a??b", "\\", "null"]
CODES = [*AWKWARD, *(f"{number:06}" for number in range(42))]
MAP = dict(zip(CODES, ORDER, strict=True))
OTHER_CODES = [f"B{number}" for number in range(52)]
TAGS = list(cable.TAGS)
GREETING = "RFID reader v1.2 ready"
FILE = Path("deck-map.yaml")
PROGRESS = Path("deck-map.yaml.partial")


@pytest.fixture
def line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("table.yaml").write_text("shoe: {protocol: barcode, port: shoe}")
    with closing(PtyLine(tmp_path)) as line:
        yield line


@pytest.fixture
def teach(line, monkeypatch):
    """Draw the codes, and pull the plug if the command still wants more."""
    opened = Event()

    def open_and_tell(settings):
        port = open_or_explain(settings)
        opened.set()
        return port

    def teach(codes, *arguments, meanwhile=lambda: None, typed=None):
        monkeypatch.setattr(learn_deck, "_at_a_terminal", lambda: typed is not None)
        opened.clear()
        line.plug()
        with ThreadPoolExecutor() as pool:
            running = pool.submit(invoke, *arguments, typed=typed)
            assert opened.wait(30), running.result().output
            meanwhile()
            line.write("".join(f"{code}\r\n" for code in codes).encode("latin-1"))
            while line.pending and not running.done():
                sleep(0.005)
            line.unplug()
            return running.result()

    monkeypatch.setattr(learn_deck, "open_or_explain", open_and_tell)
    return teach


def invoke(*arguments, typed=None):
    return CliRunner().invoke(main, ["learn-deck", "--config", "table.yaml", *arguments], typed)


def test_a_deck_drawn_in_order_makes_a_map_that_the_table_reads(teach):
    result = teach(CODES)
    assert result.exit_code == 0, result.output
    assert "[1/52] Draw As\n[2/52] Draw 2s\n" in result.stdout
    assert sorted(path.name for path in Path().iterdir()) == [FILE.name, "table.yaml"]
    table = cable.Cable("barcode", deck_map=load_deck_map(FILE))
    assert table.send(*(f"{code}\r".encode() for code in CODES)) == ORDER


def test_misreads_and_repeats_do_not_shift_the_map(teach):
    result = teach([*CODES[:2], CODES[1], CODES[1], "NR", "1\xff0", CODES[0], *CODES[2:]])
    assert load_deck_map(FILE) == MAP
    assert result.stdout.count("Stop: that was not read. Draw 3s again.") == 2
    assert result.stdout.count("Stop: that code belongs to") == 1


def test_the_prefix_and_aim_identifier_are_no_part_of_a_code(teach):
    Path("table.yaml").write_text("shoe: {protocol: barcode, prefix: ID=}")
    teach(["D=010", *(f"ID=]C0{code}" for code in CODES)], "--port", "shoe")
    assert load_deck_map(FILE) == MAP


def test_a_deck_may_come_in_another_order(teach):
    teach(reversed(TAGS), "--order", ",".join(reversed(ORDER)))
    assert load_deck_map(FILE) == dict(zip(TAGS, ORDER, strict=True))


def test_interrupted_teaching_carries_on_where_it_stopped(teach):
    result = teach(CODES[:30])
    assert (result.exit_code, FILE.exists()) == (2, False)
    assert "was disconnected" in result.stderr
    assert "[1/52]" not in teach(CODES[29:]).stdout
    assert load_deck_map(FILE) == MAP


def test_an_existing_map_is_not_overwritten_unasked(line):
    FILE.write_text("mine")
    result = invoke()
    assert (result.exit_code, FILE.read_text()) == (2, "mine")
    assert "--replace" in result.stderr


def test_nor_is_one_that_appears_meanwhile(teach):
    assert teach(CODES, meanwhile=lambda: FILE.write_text("mine")).exit_code == 2
    assert FILE.read_text() == "mine"
    teach([], "--replace")
    assert load_deck_map(FILE) == MAP


def test_a_map_is_replaced_only_by_a_finished_one(teach):
    FILE.write_text(dump_deck_map(MAP))
    teach(OTHER_CODES[:51], "--replace")
    assert load_deck_map(FILE) == MAP
    teach(OTHER_CODES[51:], "--replace")
    assert list(load_deck_map(FILE)) == OTHER_CODES


def test_a_second_deck_is_added_without_changing_the_first(teach):
    FILE.write_text(dump_deck_map(MAP))
    assert "belongs to 2s" in teach([CODES[1], *OTHER_CODES], "--add").stdout
    assert load_deck_map(FILE) == MAP | dict(zip(OTHER_CODES, ORDER, strict=True))


def test_a_check_finds_two_cards_that_were_taught_swapped(teach):
    FILE.write_text(dump_deck_map(MAP))
    assert teach([CODES[0], "NR", *CODES], "--check").exit_code == 0
    FILE.write_text(dump_deck_map(MAP | {CODES[4]: "6s", CODES[5]: "5s"}))
    result = teach(CODES, "--check")
    assert result.exit_code == 1
    assert "takes that card for 6s, not 5s" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--config", "standard"], "needs no deck map"),
        (["--port", "absent"], "absent is not there"),
        (["nowhere/map.yaml"], "Cannot write"),
        (["--order", "As Zz"], "'Zz' is not a card"),
        (["--order", "As 2s"], "missing or named twice"),
        (["--add", "--replace"], "only one of"),
        (["--add"], "cannot be read"),
    ],
)
def test_bad_input_is_refused_before_a_card_is_drawn(line, arguments, complaint):
    result = invoke(*arguments)
    assert result.exit_code == 2
    assert complaint in result.stderr


@pytest.mark.parametrize("content", [b"{", b"\xff", b'{"1": "Zz"}', b'{"1": "As", "2": "As"}'])
def test_damaged_progress_is_left_for_its_owner(line, content):
    PROGRESS.write_bytes(content)
    assert "not progress that can be resumed" in invoke().stderr
    assert PROGRESS.read_bytes() == content


def taught():
    return list(load_deck_map(FILE).items()) == list(zip(TAGS, ORDER, strict=True))


@pytest.mark.parametrize("typed", [None, "n\n"])
def test_a_greeting_is_not_learned_as_the_first_card(teach, typed):
    result = teach([GREETING, *TAGS], typed=typed)
    assert (result.exit_code, FILE.exists()) == (1, False)
    assert f"'{GREETING}' is unlike the other codes" in result.stderr
    Path("table.yaml").write_text("shoe: {protocol: barcode, port: shoe, ignore: RFID}")
    teach([GREETING, *TAGS])
    assert taught()


def test_an_unknown_word_for_a_failed_read_has_the_card_asked_for_again(teach):
    result = teach([*TAGS[:9], "NOREAD", "NOREAD", *TAGS[9:], "?"])
    assert result.stdout.count("Draw Ts") == 3
    assert taught()


def test_a_known_one_does_so_from_the_first_card(teach):
    Path("table.yaml").write_text("shoe: {protocol: barcode, port: shoe, no_read: FFFFFFFFFFFF}")
    assert "not read. Draw As again" in teach(["FFFFFFFFFFFF", *TAGS]).stdout
    assert taught()


def test_the_operator_can_vouch_for_an_odd_code(teach):
    codes = [*TAGS[:9], "spare tag", *TAGS[10:]]
    teach([*codes[:10], *codes[9:]], typed="y\n")
    assert load_deck_map(FILE)["spare tag"] == "Ts"
    assert teach(codes, "--check", typed="y\n").exit_code == 0


@pytest.mark.parametrize(("at", "stray"), [(0, GREETING), (20, "NOREAD")])
def test_a_check_fails_a_map_that_holds_something_other_than_a_code(line, at, stray):
    FILE.write_text(dump_deck_map(dict(zip([*TAGS[:at], stray, *TAGS[at:]], ORDER, strict=False))))
    result = invoke("--check")
    assert result.exit_code == 1
    assert f"takes '{stray}' for {ORDER[at]}" in result.stderr


def test_a_check_of_a_sound_map_passes_over_a_greeting(teach):
    FILE.write_text(dump_deck_map(dict(zip(TAGS, ORDER, strict=True))))
    assert teach([GREETING, *TAGS], "--check").exit_code == 0


def test_a_code_with_no_ending_is_not_met_with_silence(monkeypatch):
    monkeypatch.setattr(scanner, "PATIENCE_MS", 0)
    ends = cable.Cable("barcode")
    port = ends.line.open(ends.settings)
    ends.line.write(b"0012\t")
    assert next(scanner.read_codes(port, ends.settings)) is scanner.Misread.UNFINISHED

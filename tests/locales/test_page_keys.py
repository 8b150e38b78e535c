"""The scripts and the catalogue's `page` section ask for and offer the same keys."""

import inspect
import re
from random import Random
from typing import get_args

import pytest

from controller.bets.arithmetic import SIDE_BETS
from controller.bets.results import PrizeStatus
from controller.felt_bets import FELT_BETS
from controller.locales import ENGLISH, section
from controller.names import ALARMS, ENVY, LAMPS, STATES, PrinterFault, WarningName
from controller.poker.hands import HandName, Outcome
from controller.settings.load import load_settings
from controller.table import prompts
from controller.table.actions import ACTIONS
from controller.table.forms import SUPPLY_CARD, Choice, question
from controller.table.recorder import Moment
from controller.table.table import Table
from controller.table.view import Step
from controller.web.base_site import STATIC
from controller.web.table_site import PAGES, TABS
from hw_sim.scenario.model import FAULTS, PASSING_FAULTS
from hw_sim.virtual_table import routes
from hw_sim.virtual_table.deck import STACKS
from hw_sim.virtual_table.hints import HintName

FOLDERS = {path.name.replace("-", "_"): path for path in STATIC.iterdir() if path.is_dir()}
FOLDERS["virtual_table"] = routes.STATIC
IDLE = Table(load_settings("standard"), None, Moment(0, 0), Random(0)).view()
ASKED = {name for form in (*ACTIONS.values(), SUPPLY_CARD) for name in form.asks}
QUESTIONS = [question(name, IDLE, {}) for name in ASKED]

PROMPTS_AND_REMEDIES = {
    *re.findall(r'"(lcd\.\w+)"', inspect.getsource(prompts)),
    *(f"lcd.remedy.{name}" for name in ALARMS),
    *("lcd.run_restore", "lcd.restore_or_lose"),
} - {"lcd.same_chips"}  # an alarm's detail, where the console asks a question of its own

# The names that a script puts after a prefix, as in t(`state.${view.state}`).
FAMILIES = {
    "shared": {
        "": (*get_args(HandName), ENVY, *FELT_BETS),
        "state.": STATES,
        "alarm.": ALARMS,
        "outcome.": get_args(Outcome),
        "prize.": get_args(PrizeStatus),
        "suit.": "cdhs",
        "title.": set(FOLDERS) - {"shared"},
    },
    "dealer": {
        "action.": (*ACTIONS, SUPPLY_CARD.name),
        "ask.": {each.title for each in QUESTIONS if isinstance(each, Choice)},
        "enter.": {each.field for each in QUESTIONS if not isinstance(each, Choice)},
        # The console may have its own words for any answer that the 20x4 menu has.
        "option.": set(section(ENGLISH, "page.dealer.option")) & set(section(ENGLISH, "menu")),
        "bets_in_play.": SIDE_BETS,
        "printer_fault.": get_args(PrinterFault),
        "return_bet.": SIDE_BETS,
        "take_back_bet.": SIDE_BETS,
        "leave_settled.": ("ante", *SIDE_BETS),
        "return_all.": ("ante", "jackpot"),
        "returned_all.": ("ante", "jackpot"),
        **dict.fromkeys(
            ("in_round.", "next_round.", "for_next_round.", "late."), ("ante", *FELT_BETS)
        ),
        "step.": get_args(Step),
        "still.": ("ante", "raise", *FELT_BETS),
        "say.": {*PROMPTS_AND_REMEDIES, *(f"notice.{code}" for code in section(ENGLISH, "notice"))},
    },
    "display": {"call.": set(STATES) - {"verifying", "settling"}},
    "pit": {
        "warning.": get_args(WarningName),
        "tab.": TABS,
        "call.": ("prize", "to_pay", "held", "stopped", "display"),
        "device.": (
            "gpio",
            "expander",
            "spots",
            "shoe",
            "lcd",
            "meter",
            "storage",
            "link",
            "mirror",
            "server",
        ),
    },
    "service": {
        "level.": ("high", "low", "unread", "hidden"),
        "verdict.": ("ok", "dead", "swapped", "shorted", "flickering", "no_chip"),
        "wire.": ("ante", "raise", "key", "lamp", "buzzer", *(n.replace("_", "-") for n in LAMPS)),
        "printer.": ("ready", *get_args(PrinterFault)),
        "part.": (
            *("shoe", "lcd", "meter", "printer", "mirror", "server"),
            *("copy", "backup", "disk", "temperature", "power"),
        ),
    },
    "virtual_table": {
        "page.": PAGES,
        "lamp.": (*LAMPS, "buzzer"),
        "stack.": STACKS,
        "fault.": {name for name in FAULTS if not name.endswith("_commit")} - {"power_off"},
        "draw.": ("unread", "duplicate"),
        "hint.": get_args(HintName),
        "note.": (*PASSING_FAULTS, "lcd_dead"),
        "stake.": ("ante", "bonus"),
    },
}


def scripts(page):
    return "".join(path.read_text(encoding="utf-8") for path in FOLDERS[page].glob("*.js"))


def offered(page):
    return set(section(ENGLISH, f"page.{page}"))


def families(page):
    return {prefix + name for prefix, names in FAMILIES.get(page, {}).items() for name in names}


def asked_by_name(source):
    """Each key that is written out as a first argument, or as a column of a table."""
    first = re.findall(r'\b(?:t|panel|figure|group|button)\(\s*((?:[^(),"`]|"[^"]*")*)', source)
    columns = re.findall(r"(?:\btable\(\s*|Columns = )\[([^\]]*)\]", source)
    marks = re.findall(r"\bmark\([^,]*,([^)]*)\)", source)
    choices = re.sub(r'=== "[^"]*"', "", " ".join(first + columns + marks))
    return set(re.findall(r'"([\w.]+)>?"', choices))


@pytest.mark.parametrize("page", FOLDERS)
def test_every_key_that_a_script_asks_for_exists(page):
    asked = asked_by_name(scripts(page))
    assert asked
    assert (asked | families(page)) - offered(page) - offered("shared") == set()


@pytest.mark.parametrize("page", FOLDERS)
def test_every_prefix_that_a_script_completes_has_its_names_listed(page):
    prefixes = set(re.findall(r"\b(?:t|button)\([^()`]*`(\w+\.)\$\{", scripts(page)))
    assert prefixes <= {*FAMILIES.get(page, ()), *FAMILIES["shared"]}


@pytest.mark.parametrize("page", FOLDERS)
def test_no_key_is_unused(page):
    source = "".join(map(scripts, FOLDERS if page == "shared" else [page]))
    server = "".join(path.read_text(encoding="utf-8") for path in STATIC.parent.glob("*.py"))
    refusals = re.findall(r'(?:Error(?:: )?\(\s*\d+,\s*|Refused\()"(\w+)"', server + source)
    used = {*re.findall(r'"([\w.]+)>?"', source), *(f"error.{code}" for code in refusals)}
    assert offered(page) - used - families(page) == set()


def test_every_section_belongs_to_a_page():
    assert {key.partition(".")[0] for key in section(ENGLISH, "page")} == set(FOLDERS)

"""Settings that are valid, but are probably not what was meant."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import Final

from controller.money import MILLION
from controller.settings.load import load_settings
from controller.settings.model import Game, LinkSettings, Settings, ShoeSettings, Wiring
from controller.settings.odd_codes import odd_codes
from controller.settings.pins import pin_text
from controller.settings.words import quoted

_LAST_PULLED_UP: Final = 8
_FEWEST_BETS_IN_A_SEED: Final = 100
_SPELLED_OUT: Final = r"(?i)<?(STX|ETX|EOT|TAB|HT|CR|LF|CRLF|ENTER)>?|(\\[trn]|[\\0]x[0-9a-f]{2})+"


def likely_mistakes(settings: Settings) -> Iterator[str]:
    """A sentence for each, naming the key and the fix."""
    yield from _small_amounts(settings.game)
    yield from _prizes_for_another_bet(settings.game)
    yield from _shoe(settings.shoe)
    yield from _outputs_on_at_boot(settings.wiring)
    yield from _link(settings.link)
    yield from _controls(settings)
    yield from _too_few_approvers(settings)


def _small_amounts(game: Game) -> Iterator[str]:
    """`10,00` is ten, so a dropped zero shows only beside the other amounts."""
    jackpot, rules, text = game.jackpot, game.rules, game.currency.text
    fixed = {hand: prize.amount for hand, prize in jackpot.prizes.items() if not prize.share_ppm}
    floor = max(_FEWEST_BETS_IN_A_SEED * jackpot.bet, *fixed.values(), 0)
    if jackpot.seed < floor and any(p.share_ppm == MILLION for p in jackpot.prizes.values()):
        yield (
            f"jackpot.seed is only {text(jackpot.seed)}, less than a fixed prize or "
            f"{_FEWEST_BETS_IN_A_SEED} bets; check it for a missing zero"
        )
    for better, lesser in combinations(fixed, 2):
        if fixed[better] < fixed[lesser]:
            yield (
                f"jackpot.prizes pays {text(fixed[better])} for {better} but {text(fixed[lesser])} "
                f"for {lesser}; check them for a missing zero"
            )
            break
    if rules.max_raise_payout and rules.max_raise_payout < 2 * (rules.fixed_ante or rules.ante_max):
        yield (
            f"rules.max_raise_payout is only {text(rules.max_raise_payout)}, less than even money "
            "on the largest raise; check it for a missing zero"
        )


def _prizes_for_another_bet(game: Game) -> Iterator[str]:
    def figures(each: Game) -> tuple[float, dict[str, float]]:
        unit, prizes = 10**each.currency.decimals, each.jackpot.prizes
        fixed = {str(hand): prize.amount / unit for hand, prize in prizes.items() if prize.amount}
        return each.jackpot.bet / unit, fixed

    (bet, prizes), (usual_bet, usual_prizes) = figures(game), figures(load_settings().game)
    if bet != usual_bet and prizes and prizes.items() <= usual_prizes.items():
        yield (
            f"jackpot.bet is {game.currency.text(game.jackpot.bet)}, but the fixed prizes are "
            f"still those for a bet of {usual_bet:g}; set jackpot.prizes to match the felt"
        )


def _shoe(shoe: ShoeSettings) -> Iterator[str]:
    for key, text in (("prefix", shoe.prefix), ("suffix", shoe.suffix)):
        if re.fullmatch(_SPELLED_OUT, text):
            yield (
                f"shoe.{key} is the {len(text)} characters {quoted(text)}; write a control "
                r'character in double quotes, such as "\x02" for STX, "\x03" for ETX or "\t"'
            )
    if re.fullmatch(r"/dev/(ttyUSB|ttyACM|input/event)[0-9]+", shoe.port):
        yield (
            f"shoe.port {shoe.port} may be another device after a restart; "
            "`studtable selftest` prints a udev rule that gives the shoe a name of its own"
        )
    deck_map = shoe.deck_map or {}
    if odd := odd_codes(deck_map):
        yield (
            f"shoe.deck_map's code for {deck_map[odd[0]]} is unlike the others, and may be a "
            "greeting or a failed read; run `studtable learn-deck --check`"
        )


def _outputs_on_at_boot(wiring: Wiring) -> Iterator[str]:
    outputs = {f"seat {seat}'s lamp": wires.lamp for seat, wires in wiring.seats.items()}
    outputs |= {f"the {name} lamp": line for name, line in wiring.lamps.items()}
    outputs |= {"the buzzer": wiring.buzzer} if wiring.buzzer else {}
    for name, line in outputs.items():
        if line and line.expander is None and (line.pin <= _LAST_PULLED_UP) != line.active_low:
            pull, others = ("down", "0 to 8") if line.active_low else ("up", "9 to 27")
            yield (
                f"{name} is on {pin_text(line)}, which the Pi pulls {pull} at boot, so it may be "
                f"on until the table starts; use BCM {others}, or an expander"
            )


def _too_few_approvers(settings: Settings) -> Iterator[str]:
    names = {name.casefold() for name in settings.web.supervisors}
    if settings.controls.second_approver_from and settings.game.jackpot.enabled and len(names) < 2:
        yield (
            "controls.second_approver_from needs two supervisors, or every such prize will be "
            "an override by the key alone; name them under web.supervisors"
        )


def _link(link: LinkSettings) -> Iterator[str]:
    """Only libpq knows its own options. Its complaint is not repeated, as it quotes the URL."""
    if link.url is None:
        return
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        return
    try:
        conninfo_to_dict(link.url)
    except (ProgrammingError, UnicodeError):
        yield "link.url is not one that PostgreSQL takes; check the spelling of its options"


def _controls(settings: Settings) -> Iterator[str]:
    if settings.controls.late_amounts == "dealer" and settings.game.rules.fixed_ante is None:
        yield (
            "the dealer alone can change an ante after the player has seen the cards; "
            "set controls.late_amounts to key"
        )

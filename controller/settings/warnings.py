"""Settings that are valid, but are probably not what was meant."""

import math
import re
from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise
from typing import Final

from controller.money import MILLION, Cents
from controller.names import MAIN
from controller.poker.hands import HANDS, HandName
from controller.poker.settlement import PAYS_MAX, RAISE_ANTES, RaiseOdds, odds_text
from controller.settings.load import load_settings
from controller.settings.model import Game, LinkSettings, Settings, ShoeSettings, Wiring
from controller.settings.network import sslmode
from controller.settings.odd_codes import odd_codes
from controller.settings.pins import pin_text
from controller.settings.words import means_none, quoted

_LAST_PULLED_UP: Final = 8
_FEWEST_BETS_IN_A_SEED: Final = 100
_SPELLED_OUT: Final = r"(?i)<?(STX|ETX|EOT|TAB|HT|CR|LF|CRLF|ENTER)>?|(\\[trn]|[\\0]x[0-9a-f]{2})+"


def likely_mistakes(settings: Settings, *, live: bool = False) -> Iterator[str]:
    """A sentence for each, naming the key and the fix."""
    if live and settings.table.timezone is None:
        yield (
            "table.timezone is not set, so the gaming day follows the machine's own zone, which "
            "may not be the casino's; name it, such as Europe/Lisbon"
        )
    yield from _meters_that_cannot_grow(settings.game)
    yield from _small_jackpot_amounts(settings.game)
    yield from _small_caps(settings.game)
    yield from _better_hands_that_lose(settings.game)
    yield from _prizes_for_another_bet(settings.game)
    yield from _shoe(settings.shoe)
    yield from _outputs_on_at_boot(settings.wiring)
    yield from _key_active_high(settings.wiring)
    yield from _link(settings.link)
    yield from _controls(settings)


def _small_jackpot_amounts(game: Game) -> Iterator[str]:
    """`10,00` is ten, so a dropped zero shows only beside the other amounts."""
    jackpot, text = game.jackpot, game.currency.text
    for name, meter in jackpot.meters.items():
        fixed = [prize.amount for prize in meter.prizes.values() if not prize.share_ppm]
        floor = max([_FEWEST_BETS_IN_A_SEED * jackpot.bet, *fixed])
        if meter.seed < floor and any(p.share_ppm == MILLION for p in meter.prizes.values()):
            yield (
                f"{_section(name)}.seed is only {text(meter.seed)}, less than a fixed prize or "
                f"{_FEWEST_BETS_IN_A_SEED} bets; check it for a missing zero"
            )
    amounts = _fixed_prizes(game)
    for better, lesser in combinations(amounts, 2):
        if amounts[better] < amounts[lesser]:
            yield (
                f"the jackpot pays {text(amounts[better])} for {better} but "
                f"{text(amounts[lesser])} for {lesser}; check its prizes for a missing zero"
            )
            break


def _meters_that_cannot_grow(game: Game) -> Iterator[str]:
    for name, meter in game.jackpot.meters.items():
        if not meter.meter_rate_ppm:
            yield f"{_section(name)}.meter_rate is 0%, so the meter cannot grow; raise it"
        elif meter.cap == meter.seed:
            yield (
                f"{_section(name)}.cap is the same as the seed, so the meter cannot grow; "
                "raise the cap, or write none"
            )


def _section(meter: str) -> str:
    return "jackpot" if meter == MAIN else f"jackpot.levels.{meter}"


def _fixed_prizes(game: Game) -> dict[str, Cents]:
    paid = game.jackpot.paid_hands.items()
    return {hand: prize.amount for hand, (_, prize) in paid if not prize.share_ppm}


def _small_caps(game: Game) -> Iterator[str]:
    rules = game.rules
    for key in ("max_raise_payout", "max_round_payout"):
        if (cap := getattr(rules, key)) and cap < RAISE_ANTES * rules.ante_limits[1]:
            yield (
                f"rules.{key} is only {game.currency.text(cap)}, less than even money "
                "on the largest raise; check it for a missing zero"
            )


def _better_hands_that_lose(game: Game) -> Iterator[str]:
    prizes = game.jackpot.paid_hands
    for lesser, better in pairwise(HANDS):
        if lesser in prizes and better not in prizes:
            yield f"the jackpot pays {lesser} but not {better}; check jackpot.prizes"
            break
    paytables: dict[str, Mapping[HandName, RaiseOdds]] = {"rules": game.rules.paytable}
    paytables |= {name: rules.paytable for name, rules in game.felt_bets.items()}
    for name, odds in paytables.items():
        worth = {hand: math.inf if each == PAYS_MAX else each for hand, each in odds.items()}
        for lesser, better in pairwise(HANDS):
            if worth.get(better, 0) < worth.get(lesser, 0):
                pays = f"pays {odds_text(odds[better])}" if better in odds else "loses"
                yield (
                    f"{name}.paytable pays {odds_text(odds[lesser])} for {lesser}, "
                    f"but {better} {pays}; check their odds"
                )
                break


def _prizes_for_another_bet(game: Game) -> Iterator[str]:
    def figures(each: Game) -> tuple[float, dict[str, float]]:
        unit = 10**each.currency.decimals
        fixed = {hand: amount / unit for hand, amount in _fixed_prizes(each).items()}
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
    if shoe.fitted and means_none(shoe.no_read):
        yield (
            "shoe.no_read names no word, so a card that the scanner cannot read may go uncounted "
            "and shift the deal; have the scanner send a word for a failed read, and name it"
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


def _key_active_high(wiring: Wiring) -> Iterator[str]:
    if not wiring.key.active_low:
        yield (
            "wiring.key is active high, so a cut or loose wire may read as a turned key; "
            "wire it to close to ground, and take out `active high`"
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
        options = conninfo_to_dict(link.url)
    except (ProgrammingError, UnicodeError):
        yield "link.url is not one that PostgreSQL takes; check the spelling of its options"
        return
    if sslmode(link) == "verify-full" and not options.keys() & {"sslrootcert", "service"}:
        yield (
            "link.url names no authority for the server's certificate, so the table may stay "
            "offline; add sslrootcert=FILE"
        )


def _controls(settings: Settings) -> Iterator[str]:
    game = settings.game
    entered = ["an ante"] if game.rules.fixed_ante is None else []
    entered += [f"a {name} bet" for name in game.felt_bets]
    if settings.controls.late_amounts == "dealer" and entered:
        yield (
            f"the dealer alone can change {' or '.join(entered)} after the player has seen the "
            "cards; set controls.late_amounts to key"
        )

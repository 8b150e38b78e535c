"""`studtable learn-deck`."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Final, NoReturn

import click
import msgspec
from msgspec.structs import replace

from controller.cli.options import config_option
from controller.devices.shoe.learner import DeckMapLearner
from controller.devices.shoe.port import open_or_explain
from controller.devices.shoe.scanner import Misread, read_codes
from controller.errors import StudtableError
from controller.files import replace_file
from controller.poker.cards import DECK, card_name
from controller.settings.deck_map import dump_deck_map, load_deck_map
from controller.settings.load import load_settings
from controller.settings.model import ShoeSettings
from controller.settings.odd_codes import odd_codes
from controller.settings.protocols import find_protocol
from controller.settings.words import quoted
from controller.terminal import plain

USUAL_ORDER: Final = tuple(rank + suit for suit in "shdc" for rank in "A23456789TJQK")

_BELL: Final = "\a"
_NAME_IT: Final = "List a greeting in shoe.ignore, and a word for a failed read in shoe.no_read."

_Codes = Iterator[str | Misread]


def _parse_order(_: click.Context, __: click.Parameter, text: str | None) -> tuple[str, ...]:
    if text is None:
        return USUAL_ORDER
    try:
        order = tuple(card_name(name) for name in text.replace(",", " ").split())
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    if wrong := [card for card in DECK if order.count(card) != 1]:
        raise click.BadParameter(f"name each card once; {wrong[0]} is missing or named twice")
    return order


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="deck-map.yaml")
@config_option
@click.option("--port", metavar="DEVICE", help="The scanner's port, if not the config's.")
@click.option(
    "--order",
    metavar="CARDS",
    callback=_parse_order,
    help="All 52 cards as drawn, if not ace to king of spades, hearts, diamonds, then clubs.",
)
@click.option("--add", is_flag=True, help="Add another deck's codes to FILE.")
@click.option("--replace", "overwrite", is_flag=True, help="Replace FILE if it exists.")
@click.option("--check", is_flag=True, help="Teach nothing: check FILE against the deck.")
def learn_deck(
    file: Path,
    config: str | None,
    port: str | None,
    order: tuple[str, ...],
    add: bool,
    overwrite: bool,
    check: bool,
) -> None:
    """Teach a barcode or RFID deck map by drawing a deck in order.

    The map is written to FILE (deck-map.yaml). If interrupted, run it again to carry on.
    """
    if add + overwrite + check > 1:
        raise click.UsageError("Give only one of --add, --replace and --check.")
    shoe = load_settings(config).shoe
    if not find_protocol(shoe.protocol).sends_codes:
        raise StudtableError(
            f"The {shoe.protocol} protocol names its cards, and needs no deck map. "
            "For a scanner or an RFID reader, give a --config with `shoe: {protocol: barcode}`."
        )
    shoe = replace(shoe, port=port or shoe.port)
    known = load_deck_map(file) if add or check else {}
    if not (known or overwrite):
        _refuse_existing(file)
    if check:
        _check_codes(known, shoe)
    with closing(open_or_explain(shoe)) as scanner:
        codes = read_codes(scanner, shoe)
        if check:
            _check(DeckMapLearner(order, {}, known), codes)
            return
        progress = file.with_name(f"{file.name}.partial")
        learner = DeckMapLearner(order, _load_progress(progress, known), known)
        _teach(learner, codes, progress)
    if not (known or overwrite):
        _refuse_existing(file)  # drawing a deck takes minutes
    _save(file, dump_deck_map(learner.deck_map).encode())
    progress.unlink()
    click.echo(
        f"Wrote {plain(str(file))}. Set shoe.deck_map to it.\n"
        "A card drawn out of order is learned wrong, so sort the deck and run this with --check."
    )


def _teach(learner: DeckMapLearner, codes: _Codes, progress: Path) -> None:
    _save(progress, msgspec.json.encode(learner.learned))  # fail now, not after the first card
    click.echo(f"Progress is kept in {plain(str(progress))}. Delete it to start afresh.")
    while True:
        # With nobody to ask, wait for the whole deck, which may yet show such codes to be usual.
        if _at_a_terminal() or not learner.wanted:
            _question_earlier_codes(learner, progress)
        if not learner.wanted:
            return
        _learn_card(learner, codes)
        _save(progress, msgspec.json.encode(learner.learned))


def _learn_card(learner: DeckMapLearner, codes: _Codes) -> None:
    """An odd code is learned only if it comes twice, and the operator then vouches for it."""
    card, passed_over = learner.wanted, None
    while True:
        code = _next_code(learner, codes)
        if code not in learner.deck_map and code in learner.doubted(code):
            if code != passed_over or not _vouched_for(code, card):
                passed_over = code
                click.echo(f"{_BELL}Stop: {_unlike(code)}. {_NAME_IT}")
                continue
            learner.vouched_for.add(code)
        if learner.learn(code):
            return
        click.echo(f"{_BELL}Stop: that code belongs to {learner.deck_map[code]}.")


def _question_earlier_codes(learner: DeckMapLearner, progress: Path) -> None:
    """The first few codes can be judged only once there are others to compare them with."""
    for code in learner.doubted():
        card = learner.learned[code]
        if not _vouched_for(code, card):
            learner.forget_from(code)
            _save(progress, msgspec.json.encode(learner.learned))
            _fail(
                f"{_unlike(code)}, so it is not taken for {card}. {_NAME_IT} "
                f"Then run this again, and draw from {card} onward."
            )
        learner.vouched_for.add(code)


def _check_codes(deck_map: dict[str, str], shoe: ShoeSettings) -> None:
    """Drawing cannot show up a greeting in the map, if the reader greets at every start."""
    odd = odd_codes(deck_map)
    for code, card in deck_map.items():
        no_card = code == shoe.no_read or code.startswith(shoe.ignore)
        if no_card or (code in odd and not _vouched_for(code, card)):
            _fail(
                f"The map takes {quoted(code)} for {card}, but that looks like no card's code. "
                f"{_NAME_IT} Then teach the deck again with --replace."
            )


def _check(learner: DeckMapLearner, codes: _Codes) -> None:
    deck_map = learner.deck_map
    while card := learner.wanted:
        code = _next_code(learner, codes)
        if code not in deck_map and code in odd_codes([*deck_map, code]):
            click.echo(f"{_BELL}Stop: {_unlike(code)}. {_NAME_IT}")
        elif deck_map.get(code) != card:
            _fail(
                f"The map takes that card for {deck_map.get(code, 'none of the 52')}, not {card}. "
                "If the deck is in order, teach it again with --replace."
            )
        else:
            learner.learn(code)
    click.echo("All 52 cards match the map.")


def _next_code(learner: DeckMapLearner, codes: _Codes) -> str:
    """Ask for the next card, until a code comes that is not the last card's."""
    click.echo(f"[{len(learner.learned) + 1}/{len(DECK)}] Draw {learner.wanted}")
    while isinstance(code := next(codes), Misread) or code == learner.last_code:
        if isinstance(code, Misread):
            click.echo(f"{_BELL}Stop: {code.value}. Draw {learner.wanted} again.")
    return code


def _at_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _vouched_for(code: str, card: str | None) -> bool:
    question = f"{_BELL}Stop: {_unlike(code)}. Is it really the code on {card}?"
    return _at_a_terminal() and click.confirm(question)


def _unlike(code: str) -> str:
    return f"{quoted(code)} is unlike the other codes"


def _fail(message: str) -> NoReturn:
    click.echo(message, err=True)
    raise click.exceptions.Exit(1)


def _refuse_existing(file: Path) -> None:
    if os.path.lexists(file):
        raise StudtableError(
            f"{plain(str(file))} already exists. Give --add to teach it another deck, "
            "--replace to overwrite it, or another file name."
        )


def _load_progress(progress: Path, known: dict[str, str]) -> dict[str, str]:
    problem = f"{plain(str(progress))} is not progress that can be resumed. Delete or move it."
    try:
        learned = msgspec.json.decode(progress.read_bytes(), type=dict[str, str])
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, msgspec.DecodeError):
        raise StudtableError(problem) from None
    clash = any(known.get(code, card) != card for code, card in learned.items())
    if clash or len(set(learned.values()) & set(DECK)) != len(learned):
        raise StudtableError(problem)
    return learned


def _save(file: Path, content: bytes) -> None:
    try:
        replace_file(file, content, mode=0o666)
    except OSError as error:
        raise StudtableError(
            f"Cannot write {plain(str(file))} ({error.strerror}). Check the folder and its space."
        ) from None

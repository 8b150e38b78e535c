"""`studtable learn-deck`."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Final

import click
import msgspec
from msgspec.structs import replace

from controller.cli.options import config_option
from controller.cli.terminal import plain
from controller.devices.shoe.lesson import Lesson
from controller.devices.shoe.port import open_or_explain
from controller.devices.shoe.scanner import read_codes
from controller.errors import StudtableError
from controller.journal.store.folder import sync_to_disk
from controller.poker.cards import DECK, card_name
from controller.settings.deck_map import dump_deck_map, load_deck_map
from controller.settings.load import load_settings

USUAL_ORDER: Final = tuple(rank + suit for suit in "shdc" for rank in "A23456789TJQK")

_BELL: Final = "\a"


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
    if shoe.protocol != "barcode":
        raise StudtableError(
            f"The {shoe.protocol} protocol names its cards, and needs no deck map. "
            "For a scanner or an RFID reader, give a --config with `shoe: {protocol: barcode}`."
        )
    shoe = replace(shoe, port=port or shoe.port)
    known = load_deck_map(file) if add or check else {}
    if not (known or overwrite):
        _refuse_existing(file)
    with closing(open_or_explain(shoe)) as scanner:
        codes = read_codes(scanner, shoe)
        if check:
            _check(Lesson(order, {}, known), codes)
            return
        progress = file.with_name(f"{file.name}.partial")
        lesson = Lesson(order, _load_progress(progress, known), known)
        _teach(lesson, codes, progress)
    if not (known or overwrite):
        _refuse_existing(file)  # drawing a deck takes minutes
    _save(file, dump_deck_map(lesson.deck_map).encode())
    progress.unlink()
    click.echo(
        f"Wrote {plain(str(file))}. Set shoe.deck_map to it.\n"
        "A card drawn out of order is learned wrong, so sort the deck and run this with --check."
    )


def _teach(lesson: Lesson, codes: Iterator[str | None], progress: Path) -> None:
    _save(progress, msgspec.json.encode(lesson.learned))  # fail now, not after the first card
    click.echo(f"Progress is kept in {plain(str(progress))}. Delete it to start afresh.")
    while lesson.wanted:
        while not lesson.learn(code := _next_code(lesson, codes)):
            click.echo(f"{_BELL}Stop: that code belongs to {lesson.deck_map[code]}.")
        _save(progress, msgspec.json.encode(lesson.learned))


def _check(lesson: Lesson, codes: Iterator[str | None]) -> None:
    deck_map = lesson.deck_map
    while card := lesson.wanted:
        code = _next_code(lesson, codes)
        if deck_map.get(code) != card:
            click.echo(
                f"The map takes that card for {deck_map.get(code, 'none of the 52')}, not {card}. "
                "If the deck is in order, teach it again with --replace.",
                err=True,
            )
            raise click.exceptions.Exit(1)
        lesson.learn(code)
    click.echo("All 52 cards match the map.")


def _next_code(lesson: Lesson, codes: Iterator[str | None]) -> str:
    """Ask for the next card, until a code comes that is not the last card's."""
    click.echo(f"[{len(lesson.learned) + 1}/{len(DECK)}] Draw {lesson.wanted}")
    while (code := next(codes)) is None or code == lesson.last_code:
        if code is None:
            click.echo(f"{_BELL}Stop: that was not read. Draw {lesson.wanted} again.")
    return code


def _refuse_existing(file: Path) -> None:
    if os.path.lexists(file):
        raise StudtableError(
            f"{plain(str(file))} already exists. Give --add to teach it another deck, "
            "--replace to overwrite it, or another file name."
        )


def _load_progress(progress: Path, known: dict[str, str]) -> dict[str, str]:
    problem = f"{plain(str(progress))} is not a lesson that can be resumed. Delete or move it."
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
    """Write all of a file or none of it."""
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        try:
            draft.write_bytes(content)
            sync_to_disk(draft)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        sync_to_disk(file.parent)
    except OSError as error:
        raise StudtableError(
            f"Cannot write {plain(str(file))} ({error.strerror}). Check the folder and its space."
        ) from None

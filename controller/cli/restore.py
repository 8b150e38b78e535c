"""`studtable restore`: rebuild a table's records on a new card."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import click

from controller.cli.options import config_option, data_option
from controller.copying import places
from controller.errors import StudtableError
from controller.journal.copies.mirror import Mirror, is_mirror
from controller.journal.copies.place import Place
from controller.journal.copies.restore import (
    Candidate,
    choose,
    from_copy,
    from_journal,
    rebuild,
    require_restorable,
)
from controller.journal.days import Calendar
from controller.journal.store.reader import Reader
from controller.money import whole_cents
from controller.office.records.printing import clock_text, say, table_title
from controller.settings.load import load_settings
from controller.terminal import plain


@click.command()
@click.argument("source", required=False, type=click.Path(exists=True, path_type=Path))
@data_option
@config_option
@click.option("--copy", "wanted", metavar="NAME", help="Take this copy, even if it is shorter.")
def restore(source: Path | None, data: Path, config: str | None, wanted: str | None) -> None:
    """Rebuild a table's records in an empty data folder, or one that shows RECORDS MISSING.

    It takes the longest sound chain in SOURCE, which is a backup or a mirror, and in the config's
    mirror and server. The table then starts held, for a supervisor to check.
    """
    require_restorable(data)
    with ExitStack() as stack:
        found = _find(stack, source, config, data)
        named = [each for each in found if wanted in (None, each.name)]
        if not named:
            names = ", ".join(each.name for each in found)
            raise StudtableError(plain(f"There is no copy {wanted}. Choose from {names}."))
        chosen = choose(named)
        apart = rebuild(data, chosen, found)
    _describe(data, chosen, found, apart)


def _find(stack: ExitStack, source: Path | None, config: str | None, data: Path) -> list[Candidate]:
    settings = load_settings(config)
    configured = places(settings, data)
    if source is None:
        if not configured:
            raise StudtableError(
                "There is nothing to restore from. Name a backup or a mirror, or give a --config "
                "that sets records.mirror or link.url."
            )
        return _require_any(_search(stack, configured))
    if is_mirror(source):
        mirror = Mirror(source, settings.table.id if config else None, data)
        found = _require_any(_search(stack, [mirror], "source"))
        if settings.records.mirror == str(source.absolute()):
            configured = [place for place in configured if place.name != "mirror"]
    else:
        found = [from_journal(stack.enter_context(Reader(source, revealed=True)))]
    tables = {(each.identity, each.simulated) for each in found}
    later = _search(stack, configured)
    return found + [each for each in later if (each.identity, each.simulated) in tables]


def _search(stack: ExitStack, among: Iterable[Place], name: str = "") -> list[Candidate]:
    """Whatever cannot be reached or used is named, and passed over."""
    found = []
    for place in among:
        try:
            with ExitStack() as opened:
                copies = opened.enter_context(place.open(None))
                for copy in copies.all():
                    try:
                        found.append(from_copy(name or place.name, copies, copy))
                    except StudtableError as error:
                        _warn(str(error))
                stack.push(opened.pop_all())
        except StudtableError as error:
            _warn(f"The {place.name} was not read, and may hold later play. {error}")
    return found


def _require_any(found: list[Candidate]) -> list[Candidate]:
    if not found:
        raise StudtableError(
            "No sound copy of this table was found. Check table.id in the config, mount the "
            "mirror or mend the link, or name a backup."
        )
    if len({each.simulated for each in found}) > 1:
        raise StudtableError(
            "One of the mirror and the server holds live records, and the other simulated ones. "
            "Give a --config that names only the right one."
        )
    return found


def _describe(
    data: Path, chosen: Candidate, found: list[Candidate], apart: list[Candidate]
) -> None:
    with Reader(data, revealed=True) as reader:
        state, table, last_ms = reader.state, reader.table, reader.latest_ms()
    assert state is not None
    assert last_ms is not None
    calendar = Calendar(table)
    title = table_title(table.id if table else "", chosen.simulated)
    say(f"{title} is restored in {data}, from {chosen.name}.")
    say(f"Records: {reader.head.seq}. Rounds: {state.rounds.finished}.")
    for name, own in () if state.jackpot.linked else state.jackpot.own.items():
        if name in state.game.jackpot.meters:
            say(f"The {name} meter: {state.game.currency.text(whole_cents(own.meter))}")
    if state.rounds.current is not None:
        say(f"Round {state.rounds.current.number} resumes. Any order marked PAID? may be paid.")
    say(f"Play after {calendar.text(last_ms)} may be lost.", "bold")
    same_history = [each for each in (*found, chosen) if each not in apart]
    if kept := [each.config for each in same_history if each.config]:
        say(f"The table's config, and any deck map, are in {kept[-1]}")
    say("Start the table. It waits for a supervisor to check the meter: key + NEXT.")
    if chosen.unusable:
        _warn(f"{chosen.name} is damaged or incomplete: {chosen.unusable} later records are lost.")
    for other in apart:
        if (played_ms := other.survey.last_played_ms) is not None:
            is_later = played_ms > (chosen.survey.last_played_ms or 0)
            _warn(
                f"{other.name} holds a different history{', WITH LATER PLAY' if is_later else ''}: "
                f"{other.checkpoint.head.seq} records, last played on at "
                f"{clock_text(calendar.text(played_ms))}. To take it instead, move "
                f"{data} aside and restore again with --copy {other.name}."
            )


def _warn(text: str) -> None:
    click.echo(plain(f"Warning: {text}"), err=True)

"""The scenario's text: the steps, what they must come to, and what they leave out."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from controller.felt_bets import FELT_BETS
from controller.journal.days import Calendar
from controller.journal.store.source import RecordSource
from controller.locales import ENGLISH, Translator
from controller.office.records.wording import note_text
from controller.settings.load import read_settings
from controller.settings.model import Game
from controller.table.actions import ApproveAlone, tag
from controller.table.records import Note, RoundPlayed
from hw_sim.bench.session import data_folder, no_log
from hw_sim.checks import CheckError, check_round
from hw_sim.replay.history import History, read_history
from hw_sim.replay.reenact import Reenactment
from hw_sim.rig import VirtualRig
from hw_sim.scenario.config import game_config
from hw_sim.scenario.model import ExpectRound
from hw_sim.scenario.python_values import node_of
from hw_sim.scenario.results import expectation
from hw_sim.scenario.writing import dump_scenario

_COLUMNS: Final = 96
_FIRST_FREE_EXPANDER: Final = 0x22
_NEVER_KEPT: Final = (
    "The records hold no wiring, shoe protocol, controls, refused press, menu key or cause of a "
    "fault, so these are the bench's own. Supervisors act by the key alone, a restart is a power "
    "cut, and a card that waited through a hold is drawn after it."
)


def round_scenario(records: RecordSource, number: int) -> str:
    """The round is played once on a scratch table, to find its steps and to try them."""
    history = read_history(records, number)
    played, currency, table = history.revisions[-1], history.game.currency, records.table
    config = game_config(history.game, table.language if table else ENGLISH)
    if history.game.felt_bets:
        config["wiring"] = _felt_bet_wiring(history.game)
    with (
        no_log(),
        data_folder(None) as folder,
        VirtualRig(read_settings(node_of(config)), folder, start=history.start, sync=False) as rig,
    ):
        acting = Reenactment(history, rig)
        acting.play()
    steps, final = list(rig.steps), _expected(history, played)
    steps.append(final)
    for earlier in [] if played.linked else reversed(history.revisions[:-1]):
        at = acting.endings.get(len(earlier.timeline))
        if at is not None and earlier.status == "settled":
            steps.insert(at, _expected(history, earlier))

    kind = "simulated table" if records.simulated else "table"
    whose = f"{kind} {table.id if table else 'unknown'}"
    dealt = Calendar(table).text(played.started_ms)
    lines = [f"Round {number} of {whose}, dealt {dealt}. Its id is {played.id}.", _NEVER_KEPT]
    lines += _caveats(history, rig.rounds)
    try:
        check_round(final, rig.rounds, currency)
    except CheckError as error:
        lines += ["THIS DOES NOT REPLAY TO THE RECORDED RESULT:", *str(error).splitlines()]
    comment = "\n".join(textwrap.fill(line, _COLUMNS) for line in lines)
    return dump_scenario(steps, currency, start=history.start, config=config, comment=comment)


def _felt_bet_wiring(game: Game) -> dict[str, str]:
    """The standard wiring need not have pins for every bet, so each is given an expander."""
    return {
        FELT_BETS[bet].wiring_key: f"{address:#x} GPA0-6"
        for address, bet in enumerate(game.felt_bets, _FIRST_FREE_EXPANDER)
    }


def _expected(history: History, played: RoundPlayed) -> ExpectRound:
    if played.linked and _has_exact_prizes(history):
        played = replace(played, linked=False, meters={})
    return expectation(played, history.game.currency)


def _has_exact_prizes(history: History) -> bool:
    """Whether every prize of a linked round is settled, and owes nothing to a guessed meter."""
    paid = history.game.jackpot.paid_hands
    return not any(
        prize.status == "open"
        or (
            prize.source in history.guessed
            and prize.amount
            and (prize.drawn or (seat.hand in paid and paid[seat.hand][1].share_ppm))
        )
        for seat in history.revisions[-1].seats
        for prize in seat.prizes
    )


def _caveats(history: History, replayed: list[RoundPlayed]) -> Iterator[str]:
    played = history.revisions[-1]
    if played.linked:
        yield "It shared a jackpot, and replays on a lone table. Its meters are not expected."
    if history.guessed:
        yield f"The pool gave no balances for {', '.join(history.guessed)}, so they are not exact."
    if played.linked and not _has_exact_prizes(history):
        yield "Its prizes are not expected, as one is still open or its balances are not on record."
    if played.stub:
        yield f"Left out: {played.stub} cards after REVEAL, which were only counted."
    if not replayed:
        return
    again, say = replayed[-1], Translator(ENGLISH, history.game.currency)
    if again.arithmetic != played.arithmetic:
        yield f"Its arithmetic was version {played.arithmetic}; the bench's is {again.arithmetic}."
    repeated = Counter((note.kind, note.seat, note.detail) for note in again.timeline)
    for note in played.timeline:
        repeated[what := (note.kind, note.seat, note.detail)] -= 1
        if repeated[what] < 0 and not _is_incidental(note):
            yield f"Not reproduced, at {note.after_ms / 1000:.1f} s: {note_text(note, say)}"


def _is_incidental(note: Note) -> bool:
    return note.kind in ("key", "resume", "end", "approved") or note.detail == tag(ApproveAlone)

"""What one event leaves behind: records to save, notes on the round, a sound and a remark."""

from typing import Final, NamedTuple, Protocol

from controller.locales import Message
from controller.names import Bet, Sound
from controller.table.records import CardChange, DeckChecked, Fact, Note, NoteKind, Record
from controller.table.state import Round, Rounds

MAX_ROUTINE_NOTES: Final = 400
"""A faulty sensor must not grow a round's timeline without end."""
_ROUTINE_NOTES: Final = frozenset({"placed", "lifted", "alarm", "cleared", "key"})


class Moment(NamedTuple):
    now_ms: float
    """Monotonic, for timers."""
    wall_ms: int


class Chance(Protocol):
    """Where ids and must-hit-by draws come from."""

    def randbytes(self, n: int, /) -> bytes: ...
    def randrange(self, stop: int, /) -> int: ...


def new_id(chance: Chance) -> str:
    return chance.randbytes(12).hex()


class Recorder:
    def __init__(self, rounds: Rounds, moment: Moment, chance: Chance) -> None:
        self._rounds = rounds
        self.moment = moment
        self._chance = chance
        self.randrange = chance.randrange
        self.records: list[Record] = []
        self.sound: Sound | None = None
        self.sound_count = 0
        self.remark: Message | None = None
        """What to tell the sender of the command in hand, besides that it is done."""

    def new_id(self) -> str:
        return new_id(self._chance)

    def record(self, fact: Fact, round_: Round | None = None) -> None:
        round_ = round_ or self._rounds.current
        self.records.append(Record(self.moment.wall_ms, round_.number if round_ else None, fact))

    def note(
        self,
        kind: NoteKind | Bet,
        seat: int = 0,
        detail: str = "",
        by: str = "",
        *,
        change: CardChange | None = None,
        deck: DeckChecked | None = None,
    ) -> None:
        """Add to the timeline of the round in progress, which is published only when it ends."""
        round_ = self._rounds.current
        if round_ is None:
            return
        if kind not in _ROUTINE_NOTES or len(round_.timeline) < MAX_ROUTINE_NOTES:
            after_ms = self.moment.wall_ms - round_.started_ms
            round_.timeline.append(Note(after_ms, kind, seat, detail, by, change, deck))

    def has_noted(self, kind: NoteKind, seat: int, detail: str) -> bool:
        timeline = self._rounds.current.timeline if self._rounds.current else []
        return any((note.kind, note.seat, note.detail) == (kind, seat, detail) for note in timeline)

    def play(self, sound: Sound) -> None:
        self.sound = sound
        self.sound_count += 1

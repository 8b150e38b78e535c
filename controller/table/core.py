"""What the rules of play work on: the stored state, the senses, and the records not yet saved."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from controller.money import whole_cents
from controller.names import SPOTS, Place
from controller.panel.outputs import Sound
from controller.settings.model import Settings
from controller.table import words
from controller.table.machine import Flow
from controller.table.records import Fact, Note, NoteKind, Record
from controller.table.state import Round, TableState
from controller.table.voice import RefusedError, Voice

NOTICE_MS: Final = 4000
MAX_ROUTINE_NOTES: Final = 400
"""A faulty sensor must not grow a round's timeline without end."""
_ROUTINE_NOTES: Final = frozenset({"placed", "lifted", "alarm", "cleared", "key"})


class Moment(NamedTuple):
    now_ms: float
    """Monotonic, for timers."""
    wall_ms: int


class Notice(NamedTuple):
    text: str
    until_ms: float
    refused: bool


@dataclass
class Senses:
    """What the table has learnt since it started. None of it is stored; None is not yet known."""

    covered: frozenset[Place] = frozenset()
    stale: frozenset[Place] | None = None
    unseen: set[Place] = field(default_factory=set)
    """Spots with no good reading since the start."""
    raise_down_ms: dict[int, float] = field(default_factory=dict)
    key_on: bool = False
    shoe_up: bool | None = None
    pool_up: bool | None = None
    pool_meter: int | None = None
    saving: bool = True
    void_armed_until_ms: float | None = None
    notice: Notice | None = None
    sound: Sound | None = None
    sound_count: int = 0


class Actor(NamedTuple):
    """Who is acting: whether the key is theirs to use, and their name if the console knows it."""

    keyed: bool
    by: str = ""


class Core:
    def __init__(
        self, settings: Settings, state: TableState, moment: Moment, new_id: Callable[[], str]
    ) -> None:
        self.settings = settings
        self.state = state
        self.moment = moment
        self.new_id = new_id
        self.say = Voice(settings.table.language, state.game.currency)
        self.fire = Flow(state).fire
        self.places = frozenset((seat, spot) for seat in settings.wiring.seats for spot in SPOTS)
        self.senses = Senses(unseen=set(self.places))
        self.records: list[Record] = []

    @property
    def round(self) -> Round:
        """The round in progress, for code that only runs in one."""
        assert self.state.round is not None
        return self.state.round

    @property
    def covered(self) -> frozenset[Place]:
        """The covered spots that are in service."""
        covered, out = self.senses.covered, self.state.out_of_service
        return covered.difference(out) if out else covered

    @property
    def stale(self) -> frozenset[Place]:
        """The spots in service whose readings cannot be trusted."""
        stale = self.places if self.senses.stale is None else self.senses.stale
        round_, wired = self.state.round, self.settings.wiring.seats
        if round_ is not None and not round_.seats.keys() <= wired.keys():
            # A restart with fewer seats has left a dealt hand with no sensors.
            stale |= {(seat, spot) for seat in round_.seats.keys() - wired for spot in SPOTS}
        return stale.difference(self.state.out_of_service)

    @property
    def meter(self) -> int | None:
        """The meter in cents, or None while the shared pool is out of reach."""
        if not self.state.linked:
            return whole_cents(self.state.pool.meter)
        if self.senses.pool_up and self.senses.pool_meter is not None:
            return whole_cents(self.senses.pool_meter)
        return None

    def record(self, fact: Fact, round_: Round | None = None) -> None:
        round_ = round_ or self.state.round
        self.records.append(Record(self.moment.wall_ms, round_.number if round_ else None, fact))

    def note(self, kind: NoteKind, seat: int = 0, detail: str = "", by: str = "") -> None:
        """Add to the timeline of the round in progress, which is published only when it ends."""
        round_ = self.state.round
        if round_ is None:
            return
        if kind not in _ROUTINE_NOTES or len(round_.timeline) < MAX_ROUTINE_NOTES:
            after_ms = self.moment.wall_ms - round_.started_ms
            round_.timeline.append(Note(after_ms, kind, seat, detail, by))

    def needs_key(self) -> RefusedError:
        """The refusal for an actor without the key. If it is turned, what they lack is a PIN."""
        return RefusedError(words.NEEDS_PIN if self.senses.key_on else words.NEEDS_KEY)

    def sound(self, sound: Sound) -> None:
        self.senses.sound = sound
        self.senses.sound_count += 1

    def drop_refusal(self) -> None:
        """Take a refusal off the display, now that its cause may have been mended."""
        if self.senses.notice is not None and self.senses.notice.refused:
            self.senses.notice = None

    def tell(self, text: str, *, refused: bool = False) -> None:
        self.senses.notice = Notice(text, self.moment.now_ms + NOTICE_MS, refused)

"""Watching all that leaves the controller: for hidden cards, and for results that are not saved."""

import logging
import math
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

import msgspec

from controller.names import DEALER
from controller.runtime import Runtime
from controller.table.records import Record
from controller.table.view import DealerOnly, View
from hw_sim.rig import Rig
from hw_sim.soak.referee.journal_on_disk import JournalOnDisk
from hw_sim.soak.referee.lcd_parser import CARD
from hw_sim.soak.referee.round_books import RoundBooks
from hw_sim.soak.referee.truth import Hands, Truth
from hw_sim.soak.referee.violation import ViolationError

_LOGGED_CARD: Final = re.compile(r"\b(10|[2-9TJQKA])([cdhsCDHS])\b")
_AT_REST_MS: Final = 2000
_LOG: Final = logging.getLogger("controller")
_encode: Final = msgspec.json.Encoder().encode


def _scan(public: object) -> tuple[list[str], bool]:
    """The cards that a part of the view names, and whether it holds a result."""
    text = _encode(public).decode()
    return CARD.findall(text), '"outcome"' in text


class Watch(logging.Handler):
    """Nothing is raised into the controller: what is found waits for the next `check_outputs`."""

    def __init__(self, rig: Rig, archive: JournalOnDisk, books: RoundBooks) -> None:
        super().__init__()
        self._rig = rig
        self._archive = archive
        self._books = books
        self.secret: set[str] = set()
        """The cards that nothing may name."""
        self._dealers_own: dict[str, float] = {}
        """Those of them that the dealer's display may show, and from when anything else may."""
        self.revealed = False
        self.pin = ""
        """The one that is being dialled."""
        self.starts = 0
        self._found: ViolationError | None = None
        self._saved: object = None
        self._in_round = self._is_paused = False
        self._seats: object = ()
        self._seats_say = _scan(())

        commit = rig.disk.commit

        def look_then_commit(connection: sqlite3.Connection) -> None:
            if rig.running and not self._is_paused:
                self._check_saved(rig.view)
            commit(connection)

        rig.disk.commit = look_then_commit  # type: ignore[method-assign]
        rig.attach(self._follow)

    def begin_deal(self, secret: set[str]) -> None:
        self.secret, self._dealers_own, self.revealed = secret, {}, False

    def expect_up_card(self, truth: Truth, hands: Hands) -> None:
        """The table is about to have these hands. It may trust them if nothing is amiss."""
        looks_sound = len(hands[DEALER]) == 5 and not truth.in_question
        from_ms = self._rig.clock.now_ms() + _AT_REST_MS if looks_sound else math.inf
        for card in filter(None, hands[DEALER][truth.up : truth.up + 1]):
            self._dealers_own[card] = from_ms

    def withhold_up_card(self) -> None:
        self.secret -= self._public()
        self._dealers_own = dict.fromkeys(self._dealers_own, math.inf)

    def reveal(self, truth: Truth, hands: Hands) -> None:
        """Only the hidden hands are secret now. The dealer checks any that still has a bet."""
        hidden = truth.hidden(hands)
        self.secret &= {card for number in hidden for card in hands[number]}
        self.secret -= self._public()
        kept = (n for n in hidden if n in truth.playing and truth.stays(truth.seats[n]))
        self._dealers_own |= {card: math.inf for n in kept for card in hands[n] if card}
        self.revealed = True

    def _public(self) -> set[str]:
        now_ms = self._rig.clock.now_ms()
        return {card for card, from_ms in self._dealers_own.items() if now_ms >= from_ms}

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Keep off files that are being damaged. The table may come back in any earlier round."""
        self._archive.close()
        self._is_paused = True
        self.begin_deal(set())
        yield
        self._is_paused = self._in_round = False

    @contextmanager
    def logs(self) -> Iterator[None]:
        """Take the controller's log away from the terminal, and read it."""
        level, propagate = _LOG.level, _LOG.propagate
        _LOG.propagate = False
        _LOG.addHandler(self)
        try:
            yield
        finally:
            _LOG.removeHandler(self)
            _LOG.propagate = propagate
            _LOG.setLevel(level)

    def read_debug_log(self, on: bool) -> None:
        _LOG.setLevel(logging.DEBUG if on else logging.INFO)

    def emit(self, record: logging.LogRecord) -> None:
        text = self.format(record).replace(str(self._rig.data), "")
        cards = (
            rank.replace("10", "T") + suit.lower() for rank, suit in _LOGGED_CARD.findall(text)
        )
        self._check_secret("the log", cards)
        self._check_pin("the log", text)

    def check_outputs(self, lcd: list[str]) -> None:
        """Look at the display, and raise anything found since the last call."""
        cards = CARD.findall("\n".join(lcd))
        # Noise on the display's wires can spell a card, so it must also have been sent.
        leaked = self.secret.intersection(cards).difference(self._dealers_own)
        if leaked and (leaked := leaked & self._cards_sent()):
            card = min(leaked)
            raise ViolationError("secrecy", f"the display shows {card}", lcd_lacks=card)
        if len(cards) >= 5 and self._disk_at_fault:
            stored = self._archive.state().rounds.current
            if stored is not None and stored.result is None:
                self._unsaved(self._rig.view)
        if self._found is not None:
            raise self._found

    def _cards_sent(self) -> set[str]:
        runtime = self._rig.runtime
        return set(CARD.findall("\n".join(runtime.panel.lcd))) if runtime else set()

    @property
    def _disk_at_fault(self) -> bool:
        return self._rig.disk.full or self._rig.disk.read_only

    def _follow(self, runtime: Runtime) -> Callable[[], None]:
        self.starts += 1
        runtime.watch(self._see)
        self._see(runtime.view, ())
        return self._archive.close

    def _see(self, view: View, records: Sequence[Record]) -> None:
        if self._is_paused:
            return
        self._check_saved(view)
        if view.dealer and view.link == "none" and self._books.bank.awaits_draws:
            self._read_draws()
        if self.pin:
            self._check_pin("a record", _encode(records).decode())
            self._check_pin("the public view", _encode(view).decode())
            if view.menu and view.menu.asks_pin and re.search(r">\**\d", "".join(view.menu.lines)):
                self._found = ViolationError("secrecy", "the public view has a digit of a PIN")
        if not self.secret or (self.revealed and view.dealer is None and view.last is None):
            return
        # The table's name is anyone's text, and the round before this one is public.
        last = view.last if view.round is None else None
        if view.seats != self._seats:  # most of the view, and it seldom changes
            self._seats, self._seats_say = view.seats, _scan(view.seats)
        rest = msgspec.structs.replace(
            view, table="", game=None, last=last, seats=(), dealer_only=DealerOnly()
        )
        for cards, has_result in (self._seats_say, _scan(rest)):
            self._check_secret("the public view", cards)
            if not self.revealed and view.round is not None and (view.dealer or has_result):
                self._found = ViolationError(
                    "secrecy", "the public view has a result before REVEAL"
                )

    def _read_draws(self) -> None:
        """Nobody can foresee a draw, so it is taken on the table's word, but only once."""
        if stored := self._archive.state().rounds.current:
            self._books.bank.draws = {
                level: {**hits} for level, hits in stored.pricing.draws.items()
            }

    def _check_secret(self, where: str, cards: Iterable[str]) -> None:
        if (leaked := self.secret.intersection(cards)) and (leaked := leaked - self._public()):
            self._found = ViolationError("secrecy", f"{where} names {min(leaked)}")

    def _check_pin(self, where: str, text: str) -> None:
        if self.pin and re.search(rf"\b{self.pin}\b", text):
            self._found = ViolationError("secrecy", f"{where} gives a PIN away")

    def _check_saved(self, view: View) -> None:
        ended, self._in_round = self._in_round and view.round is None, view.round is not None
        if ended and self._archive.state().rounds.current is not None:
            self._unsaved(view)
        if view.dealer is None or view.dealer is self._saved:
            return
        self._saved, stored = view.dealer, self._archive.state().rounds.current
        result = stored.result if stored else None
        shown = [(s.seat, s.result.net, s.result.awards) for s in view.seats if s.result]
        if (
            result is None
            or result.dealer != view.dealer
            or shown != [(seat.seat, seat.net, seat.awards) for seat in result.seats.values()]
        ):
            self._unsaved(view)

    def _unsaved(self, view: View) -> None:
        expect = {}
        # A commit that succeeds is over before anyone could look.
        if self._disk_at_fault or any(alarm.name == "storage_fault" for alarm in view.alarms):
            expect["state"] = "held"
            if view.dealer:
                expect["lcd_lacks"] = " ".join(map(str, view.dealer.cards))
        self._found = ViolationError("durability", "a result is shown but not on disk", **expect)

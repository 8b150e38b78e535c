"""A simulated table for a test: each scenario step as a method, and the dealer's routine."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Final, Self

from controller.journal.days import Calendar
from controller.journal.round_json import round_json
from controller.settings.node import DocumentError
from controller.settings.values import parse_integer
from controller.table.actions import Action
from controller.table.records import RoundPlayed
from hw_sim.bench.timeline import Timeline
from hw_sim.checks import CheckError
from hw_sim.people import People, Routine
from hw_sim.rig import Rig, VirtualRig
from hw_sim.scenario import model as step
from hw_sim.scenario.fields import by_seat, parse_seat, parse_stake_on, read_hand
from hw_sim.scenario.python_values import caller, node_of, step_of
from hw_sim.scenario.reading import read_table
from hw_sim.scenario.writing import step_text

__tracebackhide__ = True

DEALER_PAIR: Final = "9c 9d 5h 2s Kd"

Json = dict[str, Any]


class BenchTable:
    """Each step is a method, with values as a scenario writes them.

    Any other attribute is the rig's.
    """

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self._timeline = Timeline(rig)
        self._routine = Routine(rig, lambda act, _beats: self._note(act))

    @classmethod
    def open(cls, keys: Mapping[str, object], data: Path, where: tuple[Path, int]) -> Self:
        """A config's path is taken from the folder of the file in `where`."""
        given = node_of(keys, where).fields(optional=("config", "meter", "start", "seed"))
        settings, meter, start = read_table(given)
        seed = given["seed"].optional(parse_integer, 0, 10**9) if "seed" in given else None
        return cls(
            VirtualRig(
                settings, data, meter=meter, start=start, seed=seed, sync=False, scratch=True
            )
        )

    def __getattr__(self, name: str) -> Any:
        return partial(self._take, name) if name in step.STEPS else getattr(self.rig, name)

    def timeline(self) -> str:
        self._timeline.add(0, "as it stands")
        return str(self._timeline)

    # The steps that give an answer.

    def round(self, *values: object, **keys: object) -> Json:
        round_ = self._read("round", values, keys)
        assert isinstance(round_, step.Round)
        people = People(self.rig, lambda act, _beats: self._note(f"round: {act}"))
        return self._json(people.play(round_))

    def look(self, label: str = "") -> Json:
        look = {"type": "look", "label": label, **self.rig.look()}
        self._note(f"look: {label}")
        return look

    # The routine, a part at a time. It tidies nothing up first, and stops where the table does.

    def lock_bets(self, seats: Iterable[object], **bets: Any) -> None:
        """Place and enter these seats' bets, press DEAL, and sweep the jackpot chips."""
        self._lock(self._round(dict.fromkeys(seats, [None] * 5), DEALER_PAIR, **bets))

    def deal(self, hands: Mapping[Any, object], dealer: object = DEALER_PAIR, **bets: Any) -> None:
        """Play as far as the last card."""
        self._deal(self._round(hands, dealer, **bets))

    def reveal(
        self, hands: Mapping[Any, object], dealer: object = DEALER_PAIR, **bets: Any
    ) -> None:
        """Play as far as REVEAL. Every seat raises but those in `folds`."""
        round_ = self._round(hands, dealer, **bets)
        self._deal(round_)
        self._routine.decide(round_.seats)
        self._routine.press("reveal")

    def finish(self) -> Json:
        """Confirm every payment, settle every seat or go through a void's list, and clear up."""
        self._routine.settle()
        if self.rig.state != "betting" or not self.rig.rounds:
            raise CheckError(f"there is no round to finish: the table is in state {self.rig.state}")
        self._routine.put_back()
        self._routine.clear()
        return self._json(self.rig.rounds[-1])

    def void(self) -> None:
        """Press VOID twice, with the key."""
        self._routine.void()

    def key_next(self) -> None:
        self._routine.key_next()

    @contextmanager
    def keyed(self) -> Iterator[None]:
        with self._routine.key():
            yield

    def menu(self, *choices: object) -> None:
        """Open the supervisor's menu, answer all that it asks with these choices, and leave it."""
        with self.keyed():
            self.press("hold")
            for choice in choices:
                self.choose(choice)
            asked, mode = self.rig.view.menu, self.rig.view.mode
            if not asked:
                return
            self.press("hold")
            if self.rig.view.mode == mode == "menu":  # HOLD only went up from a question
                self.press("hold")
                question = asked.lines[0].strip()
                raise CheckError(f"nothing was done, as the menu still asks {question!r}")

    def _round(
        self,
        hands: Mapping[Any, object],
        dealer: object,
        *,
        ante: object = 10,
        jackpot: Iterable[object] = (),
        bonus: Mapping[Any, object] = {},
        folds: Iterable[object] = (),
    ) -> step.Round:
        settings = self.rig.settings
        given = {"hands": hands, "dealer": dealer, "ante": ante, "bonus": bonus}
        keys = node_of(given | {"jackpot": jackpot, "folds": folds}).entries()
        dealt, bonuses = by_seat(keys["hands"], settings), by_seat(keys["bonus"], settings)
        seats = {"bonus": set(bonuses)} | {
            name: {each.read(parse_seat, settings) for each in keys[name].items()}
            for name in ("jackpot", "folds")
        }
        for name, named in seats.items():
            if strays := named - dealt.keys():
                raise keys[name].error(f"seat {min(strays)} has no hand; give it one")
        stakes = {seat: at.read(parse_stake_on, "bonus", settings) for seat, at in bonuses.items()}
        plays = (
            step.SeatPlay(
                seat,
                read_hand(cards),
                "fold" if seat in seats["folds"] else "raise",
                keys["ante"].optional(parse_stake_on, "ante", settings),
                jackpot=seat in seats["jackpot"],
                bonus=stakes.get(seat),
            )
            for seat, cards in dealt.items()
        )
        return step.Round(read_hand(keys["dealer"]), tuple(plays))

    def _lock(self, round_: step.Round) -> None:
        self._routine.take_bets(round_.seats)
        self._routine.press("deal")
        self._routine.sweep(round_.seats)

    def _deal(self, round_: step.Round) -> None:
        self._lock(round_)
        self._routine.deal(round_)

    def _take(self, name: str, /, *values: object, **keys: object) -> None:
        what = self._read(name, values, keys)
        try:
            self.rig.do(what)
        finally:
            self._note(step_text(what, self.rig.settings))

    def _read(self, name: str, values: tuple[object, ...], keys: dict[str, object]) -> step.Step:
        if name == "supervise" and not keys and len(values) == 1 and isinstance(values[0], Action):
            return step.Supervise(values[0])
        try:
            return step_of(name, _value(values, keys, step.STEPS[name].names()), self.rig.settings)
        except DocumentError as error:  # it names the test's line, and the reader's would bury it
            raise error.with_traceback(None) from None

    def _note(self, act: str) -> None:
        self._timeline.add(caller()[1], act)

    def _json(self, played: RoundPlayed) -> Json:
        settings = self.rig.settings
        return round_json(played, settings.game.currency, Calendar(settings.table))


def _value(values: tuple[object, ...], keys: dict[str, object], names: list[str]) -> object:
    """A step's one value, or its keys: as one mapping, as keywords, or in the order of `names`."""
    if len(values) == len(names) == 1 and not keys:
        return values[0]
    if len(values) == 1 and isinstance(values[0], Mapping):
        return {**values[0], **keys}
    if len(values) > len(names) or keys.keys() & names[: len(values)]:
        raise TypeError(
            "give each of the step's keys once, by its name; "
            f"without a name, the order is {', '.join(names)}"
        )
    return dict(zip(names, values, strict=False)) | keys

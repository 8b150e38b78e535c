"""What a table does on learning that it may have played further than its records go."""

from msgspec import structs

from controller.locales import Translator
from controller.locales.lines import fit
from controller.names import CopyPlace
from controller.table.alarms import Alarms
from controller.table.events import CopyAhead, CopyDeparted, CopyStatus
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import RecordsLost
from controller.table.round import accounts, lifecycle, open_prizes
from controller.table.state import Alarm, Round, Rounds, TableState
from controller.table.view import AlarmView


class Losses:
    def __init__(self, state: TableState, meters: Meters, alarms: Alarms, log: Recorder) -> None:
        self._state = state
        self._meters = meters
        self._alarms = alarms
        self._log = log
        self._resumed = {round_.id for round_ in _in_hand(state.rounds)}
        """The rounds that were unfinished at the start, and so may have gone on in lost records."""
        self._unchecked: set[CopyPlace] = set()

    def hold(self) -> None:
        """Have a supervisor check the meter, and doubt whatever is not known to be paid."""
        rounds = self._state.rounds
        lifecycle.forget_last_round(rounds)  # it may have been amended since
        self._alarms.raise_(Alarm("restored", holds=True))
        open_prizes.ask_again(rounds, self._meters)
        if rounds.current and rounds.current.id in self._resumed:
            # First, so that the doubt waits for the price.
            open_prizes.ask_after_resumed(rounds.current, self._meters)
        self._doubt_resumed()

    def _doubt_resumed(self) -> None:
        """Any order of a round that was in hand at the start may have been carried out."""
        for round_ in _in_hand(self._state.rounds):
            if round_.id in self._resumed:
                accounts.lose_records(round_)

    def copy_status(self, news: CopyStatus) -> None:
        """Until the journal has been compared with a copy, it may be a new card or an old image."""
        if news.compared:
            self._unchecked.discard(news.place)
            if not self._unchecked:
                self._alarms.clear(self._alarms.named("copy_unchecked"))
            return
        self._unchecked.add(news.place)
        is_new = not (self._state.rounds.finished or self._resumed)
        if is_new and self._state.game.jackpot.enabled and not self._meters.linked:
            self._alarms.raise_(Alarm("copy_unchecked", holds=True), news.place)
        if news.place == "mirror":
            self._doubt_resumed()

    def copy_departed(self, news: CopyDeparted) -> None:
        name = f"{news.source}:{news.mark}"
        state, ahead = self._state, news.ahead
        if name in state.differing_copies:
            return
        state.differing_copies.append(name)
        self._log.record(
            RecordsLost(
                news.source, news.mark, news.reached, news.found, news.commits, news.departs
            )
        )
        if ahead and not (state.copy_ahead and state.copy_ahead.records > ahead.records):
            state.copy_ahead = ahead
        self.hold()


def needs_warning(state: TableState) -> bool:
    """Going on would give up a copy's records, and with them the true meter."""
    ahead = state.copy_ahead
    return ahead is not None and not (ahead.shared or ahead.warned)


def accept(state: TableState) -> bool:
    """A supervisor's key + NEXT on the alarm. False if that only brings up the warning."""
    if state.copy_ahead and needs_warning(state):
        state.copy_ahead = structs.replace(state.copy_ahead, warned=True)
        return False
    state.copy_ahead = None
    return True


def missing_records(ahead: CopyAhead, say: Translator) -> AlarmView:
    detail = ""
    if ahead.meter is not None:
        amount = say.money(ahead.meter)
        detail = fit(say("lcd.copy_meter", amount=amount), say("lcd.copy_has", amount=amount))
    key = "lcd.restore_or_lose" if ahead.warned else "lcd.run_restore"
    title = say("lcd.records_missing")
    return AlarmView("restored", 0, True, title, say(key), detail, ahead.meter, remedy_key=key)


def _in_hand(rounds: Rounds) -> list[Round]:
    return [round_ for round_ in (rounds.current, rounds.last, *rounds.open) if round_ is not None]

"""What a table does on learning that it may have played further than its records go."""

from msgspec import structs

from controller.table.events import CopyDeparted
from controller.table.meters import Meters
from controller.table.recorder import Recorder
from controller.table.records import RecordsLost
from controller.table.round import accounts, lifecycle, open_prizes
from controller.table.state import Alarm, Round, Rounds, TableState
from controller.table.supervision.alarms import Alarms


class Losses:
    def __init__(self, state: TableState, meters: Meters, alarms: Alarms, log: Recorder) -> None:
        self._state = state
        self._meters = meters
        self._alarms = alarms
        self._log = log
        self._resumed = {round_.id for round_ in _in_hand(state.rounds)}
        """Only these can have gone on in lost records: any other was dealt since this start."""

    def hold(self) -> None:
        """Have a supervisor check the meter, and doubt whatever is not known to be paid."""
        rounds = self._state.rounds
        lifecycle.forget_last_round(rounds)  # it may have been amended since
        self._alarms.raise_(Alarm("restored", holds=True))
        open_prizes.ask_again(rounds, self._meters)
        for round_ in _in_hand(rounds):
            if round_.id in self._resumed:
                if round_ is rounds.current:  # first, so that the doubt waits for the price
                    open_prizes.ask_after_resumed(round_, self._meters)
                accounts.lose_records(round_)

    def copy_departed(self, news: CopyDeparted) -> None:
        name = f"{news.source}:{news.mark}"
        if name not in self._state.differing_copies:
            self._state.differing_copies.append(name)
            self._log.record(RecordsLost(**structs.asdict(news)))
            self.hold()


def _in_hand(rounds: Rounds) -> list[Round]:
    return [round_ for round_ in (rounds.current, rounds.last, *rounds.open) if round_ is not None]

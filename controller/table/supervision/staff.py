"""Who works the table: the dealer's name, and the record of each supervisor's action."""

from controller.table import actions as act
from controller.table.events import Actor
from controller.table.recorder import Recorder
from controller.table.records import Supervised
from controller.table.state import Rounds, TableState


def record_action(rounds: Rounds, log: Recorder, actor: Actor, command: act.Action) -> None:
    amended = rounds.last if isinstance(command, act.AmendLastRound) else None
    log.record(Supervised(command, actor.by), amended)
    log.note("supervisor", getattr(command, "seat", 0), act.tag(type(command)), actor.by)


def change_dealer(state: TableState, command: act.ChangeDealer) -> None:
    state.dealer_name = command.name

"""Taking the shoe, a seat or a spot out of service, and putting it back."""

from controller.names import SIDE_BET_NAMES, SPOTS
from controller.settings.model import Settings
from controller.table import actions as act
from controller.table.alarms import Alarms
from controller.table.events import Actor, RefusedError
from controller.table.inputs import LiveInputs
from controller.table.state import Rounds, TableState


def stop_shoe(state: TableState, alarms: Alarms, actor: Actor) -> None:
    state.without_shoe = True
    alarms.clear(alarms.named("shoe_lost") + alarms.named("early_card"), actor.by)


def shoe_is_stopped(state: TableState, settings: Settings) -> bool:
    return state.without_shoe and settings.shoe.fitted


def require_working_shoe(inputs: LiveInputs) -> None:
    if not inputs.shoe_up:
        raise RefusedError("shoe_is_lost")


def start_shoe(state: TableState) -> None:
    state.without_shoe = False


def require_free_seat(rounds: Rounds, inputs: LiveInputs, command: act.SetService) -> None:
    if command.seat not in inputs.seats:
        raise RefusedError("no_such_seat", seat=command.seat)
    if command.only not in ("", *SIDE_BET_NAMES):
        raise RefusedError("not_applicable")
    dealt = rounds.current is not None and command.seat in rounds.current.wagers
    if dealt and not (command.only or command.in_service):
        raise RefusedError("seat_in_play", seat=command.seat)  # it would read as a fold


def set_service(inputs: LiveInputs, command: act.SetService) -> None:
    spots = [command.only] if command.only else SPOTS
    inputs.set_service({(command.seat, spot) for spot in spots}, in_service=command.in_service)

"""The ante limits that a supervisor sets, within the config's."""

from controller.settings.model import Settings
from controller.table import actions as act
from controller.table.events import RefusedError
from controller.table.round import amounts
from controller.table.state import TableState


def limits_can_vary(settings: Settings) -> bool:
    return settings.game.rules.fixed_ante is None


def require_house_limits(settings: Settings, command: act.SetLimits) -> None:
    low, high = settings.game.rules.ante_min, settings.game.rules.ante_max
    if command.ante_min > command.ante_max:
        raise RefusedError("limits_crossed")
    if command.ante_min < low or command.ante_max > high:
        raise RefusedError("ante_limits", {"low": low, "high": high})
    amounts.require_chips(settings.game, command.ante_min)
    amounts.require_chips(settings.game, command.ante_max)


def set_limits(state: TableState, command: act.SetLimits) -> None:
    """They are adopted like any other change of rules, once no stake is in play."""
    state.ante_limits = command.ante_min, command.ante_max

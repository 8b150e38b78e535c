"""Joining a shared pool, and leaving it."""

from controller.settings.model import Game, Settings
from controller.table.events import Actor, RefusedError
from controller.table.meters import Meters
from controller.table.state import Rounds


def can_join(settings: Settings, meters: Meters) -> bool:
    return settings.link.shares_jackpot and not meters.linked


def require_pool(meters: Meters) -> None:
    if not meters.pool.up:
        raise RefusedError("pool_is_down")


def join_pool(game: Game, meters: Meters, actor: Actor) -> None:
    meters.join(game.jackpot, actor.by)


def is_linked(meters: Meters) -> bool:
    return meters.linked


def require_no_open_prize(rounds: Rounds) -> None:
    if rounds.open:
        raise RefusedError("pool_is_owed")


def leave_pool(game: Game, meters: Meters) -> None:
    meters.leave(game.jackpot)

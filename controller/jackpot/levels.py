"""Starting meters, changing their rules and closing them, for a lone table and a pool alike.

Each meter holds the house's seed and the players' money. Whatever happens here, the house gets
back only its seed, and the players' money goes on to another meter whole.
"""

from collections.abc import Container, Mapping

from msgspec.structs import replace

from controller.jackpot.ledger import Balances, Entry, LedgerMove
from controller.jackpot.meter import open_meter, post_adjustment, under_rules
from controller.money import NO_CENTS, NO_MICROCENTS, Cents, Microcents, microcents
from controller.settings.model import JackpotRules, MeterRules


def start(
    meters: Mapping[str, Balances],
    rules: JackpotRules,
    running: Container[str] = (),
    amounts: Mapping[str, Cents | None] = {},
) -> list[LedgerMove]:
    """Seed each meter that comes into play, unless it has kept its seed from earlier play."""
    moves = []
    for name, meter in rules.meters.items():
        if name not in meters:
            entry, balances = open_meter(meter, amounts.get(name))
        elif name not in running and _is_closed(meters[name]):
            entry, balances = _reopen(meters[name], meter)
        else:
            continue
        moves.append(LedgerMove(name, (entry,), balances))
    return moves


def _is_closed(balances: Balances) -> bool:
    """A late correction may have returned money to a closed level of a pool."""
    return not balances.held or not (balances.floor or balances.ceiling)


def _reopen(closed: Balances, rules: MeterRules) -> tuple[Entry, Balances]:
    entry = Entry("top_up", microcents(rules.seed))
    house = closed.house_seed + entry.meter
    seeded = replace(closed.post([entry]), floor=entry.meter, house=house, ceiling=NO_CENTS)
    return entry, under_rules(seeded, rules)


def change_rules(
    meters: Mapping[str, Balances], was: JackpotRules, now: JackpotRules
) -> list[LedgerMove]:
    """Start the meters that come into play, and note the ceiling of any that has none noted."""
    moves = {move.name: move for move in start(meters, now, was.meters)}
    for name, balances in meters.items():
        # Under no earlier rules, a meter with no ceiling is taken never to have faced a draw.
        noted = balances if name in was.meters else replace(balances, house=balances.house_seed)
        for rules in (was.meters.get(name), now.meters.get(name)):
            if rules and not noted.ceiling:
                noted = under_rules(noted, rules)
        if noted.ceiling != balances.ceiling:
            moves.setdefault(name, LedgerMove(name, (), noted))
    return list(moves.values())


def closable(meters: Mapping[str, Balances], running: Container[str]) -> list[str]:
    """The levels that hold money, and that no bet feeds."""
    return [name for name, each in meters.items() if each.held and name not in running]


def takers(rules: JackpotRules) -> list[str]:
    """The meters that can take a closed level's money. It would steer a must-hit-by level."""
    return [name for name, meter in rules.meters.items() if meter.must_hit_by is None]


def empty(name: str, balances: Balances) -> LedgerMove:
    """Take everything off a meter. With no floor, a late correction does not seed it again."""
    entry = Entry("adjustment", Microcents(-balances.meter), Microcents(-balances.reserve))
    emptied = replace(
        balances.post([entry]), floor=NO_MICROCENTS, house=NO_MICROCENTS, ceiling=NO_CENTS
    )
    return LedgerMove(name, (entry,), emptied)


def close(meters: Mapping[str, Balances], name: str, into: MeterRules) -> list[LedgerMove]:
    """Move a level's players' money to another meter, and give the house back its seed."""
    level = meters[name]
    growth = Microcents(level.meter - level.house_seed)
    added = post_adjustment(meters[into.name], into, growth, level.reserve)
    return [empty(name, level), LedgerMove(into.name, *added)]

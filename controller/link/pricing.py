"""What a request does to each of the pool's meters. The arithmetic is a lone table's."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import field, json, structs

from controller.jackpot.claims import Adjustment, Claim, Request
from controller.jackpot.ledger import Balances
from controller.jackpot.meter import JackpotCalculation, Randrange, Stakes, hits, never_draw
from controller.jackpot.posting import Calculations, MeterChanges, post
from controller.link.database import json_text
from controller.link.errors import MisconfiguredError
from controller.money import Cents
from controller.names import MAIN
from controller.poker.hands import HandName
from controller.settings.model import JackpotRules


class _Stored(JackpotCalculation, frozen=True):
    """The main meter's part is at the top, where schema 1 has it."""

    levels: dict[str, JackpotCalculation] = field(default_factory=dict)


class PoolPrize(NamedTuple):
    meter: str
    seat: int
    hand: HandName | None
    """None for a must-hit-by prize."""
    amount: Cents
    pending: bool


def encode_calculations(calculations: Calculations) -> str | None:
    if not calculations:
        return None
    levels = {name: each for name, each in calculations.items() if name != MAIN}
    return json_text(_Stored(**structs.asdict(calculations[MAIN]), levels=levels))


def decode_calculations(text: str | None) -> Calculations:
    if text is None:
        return {}
    main = structs.asdict(json.decode(text, type=_Stored))
    levels = main.pop("levels")
    return {MAIN: JackpotCalculation(**main), **levels}


def price(
    pool: Mapping[str, Balances],
    rules: JackpotRules,
    request: Request,
    earlier: Calculations,
    randrange: Randrange = never_draw,
) -> MeterChanges:
    """Only a table's own session may make a draw."""
    _require_same_game(rules, request)
    change = request.stakes if isinstance(request, Claim) else request
    return post(pool, rules, change, earlier, randrange)


def _require_same_game(rules: JackpotRules, request: Request) -> None:
    if isinstance(request, Adjustment):
        if request.level not in rules.meters:
            raise _for_another_pool(
                f"no meter {request.level}", f"An adjustment is for a level {request.level!r}"
            )
        return
    stakes = request.stakes
    if unknown := sorted(set(stakes.winners.values()) - rules.paid_hands.keys()):
        raise _for_another_pool(
            f"no prize for {unknown[0]}", f"Round {request.round} claims a prize for {unknown[0]}"
        )
    has_draws = any(level.must_hit_by for level in rules.levels.values())
    if len(stakes.entrants) != (stakes.bets if has_draws else 0):
        raise _for_another_pool(
            "must-hit-by differs", f"Round {request.round} was played for a set of levels"
        )


def _for_another_pool(cause: str, what: str) -> MisconfiguredError:
    return MisconfiguredError(
        cause,
        f"{what}, which this pool does not have. Point link.url at the pool that it was meant for.",
    )


def prizes(claim: Claim, calculations: Calculations) -> Iterator[PoolPrize]:
    """Those that are neither void nor rejected."""
    for name, each in calculations.items():
        for seat, amount in sorted(each.awards.items()):
            drawn = bool(each.draws)
            hand = None if drawn else claim.stakes.winners[seat]
            yield PoolPrize(name, seat, hand, amount, claim.is_pending(name, seat, drawn=drawn))


def is_share(prize: PoolPrize, rules: JackpotRules) -> bool:
    """Whether it depends on what its meter holds."""
    return prize.hand is None or bool(rules.paid_hands[prize.hand][1].share_ppm)


def share_winners(stakes: Stakes, rules: JackpotRules) -> dict[int, str]:
    """The seats whose hands win a share, each with its meter."""
    paid = {seat: rules.paid_hands[hand] for seat, hand in stakes.winners.items()}
    return {seat: meter for seat, (meter, prize) in paid.items() if prize.share_ppm}


def shared_out(request: Request, calculations: Calculations, rules: JackpotRules) -> set[str]:
    """The meters that a round moves by what they held. A hit does so even if it is void."""
    if isinstance(request, Adjustment):
        return set()
    drawn = {name for name, each in calculations.items() if hits(each.draws)}
    return drawn.union(share_winners(request.stakes, rules).values())

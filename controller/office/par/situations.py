"""Every choice that a player can face, and how the dealer's hidden cards would settle a raise.

Suits matter only to a flush, and the dealer can make one only in the up card's suit. So a
situation is a hand's value, the up card's rank, and the ranks that the player holds in the up
card's suit. The dealer's hands are first counted by rank, as if none were a flush. Then the
flushes are taken out, and put back at their true value.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from controller.poker.cards import RANKS, SUITS, Card
from controller.poker.evaluator import LOWEST_QUALIFIER, evaluate

Ints: TypeAlias = NDArray[np.int32]

HOLE_CARDS: Final = comb(46, 4)
"""The ways to deal the dealer's four hidden cards."""

_CHOOSE: Final = np.array([[comb(n, k) for k in range(5)] for n in range(5)], np.int32)
_RANK_BITS: Final = 1 << np.arange(len(RANKS), dtype=np.int32)


class Situations(NamedTuple):
    """The situations with one rank of up card, as columns."""

    value: Ints
    suited: Ints
    """A bit for each rank that the player holds in the up card's suit."""
    ways: Ints
    """How many pairs of a hand and an up card are this situation."""
    no_qualify: Ints
    wins: Ints
    pushes: Ints

    @property
    def losses(self) -> Ints:
        return HOLE_CARDS - self.no_qualify - self.wins - self.pushes


class _Shapes(NamedTuple):
    """Hands by their ranks, worst first."""

    value: Ints
    held: Ints
    """A row for each hand: how many cards it has of each rank."""

    @property
    def ranks(self) -> Ints:
        """A bit for each rank that a hand has."""
        return (self.held > 0) @ _RANK_BITS


@cache
def situations() -> tuple[Situations, ...]:
    """The situations for each rank of up card, from the two to the ace."""
    mixed, flushes = _shapes(flush=False), _shapes(flush=True)
    players = _Shapes(*map(np.concatenate, zip(mixed, flushes, strict=True)))
    by_rank = _count_by_rank(players, mixed)
    player, suited, ways = _split_by_suit(mixed, flushes)

    # Five different ranks fall in the same order whether or not they are a flush.
    ranks, values_as_mixed = flushes.ranks, mixed.value[_unpaired(mixed)]
    found = []
    for up_rank, bit in enumerate(_RANK_BITS):
        possible = suited & bit == 0
        rows, blocked = player[possible], suited[possible]
        value = players.value[rows]
        showing = ranks & bit != 0
        counts = by_rank[up_rank][:, rows]
        counts -= _count_flushes(ranks[showing], values_as_mixed[showing], blocked, value)
        counts += _count_flushes(ranks[showing], flushes.value[showing], blocked, value)
        no_qualify, wins, pushes = np.diff(counts, axis=0, prepend=np.int32(0))
        found.append(
            Situations(value, blocked, len(SUITS) * ways[possible], no_qualify, wins, pushes)
        )
    return tuple(found)


def _shapes(*, flush: bool) -> _Shapes:
    """One hand for each value that is a flush, or for each that is not."""
    suits = "sssss" if flush else "cdhsc"
    choose = combinations if flush else combinations_with_replacement
    cards = [[Card(rank + suit) for rank in RANKS] for suit in suits]
    hands = sorted(
        (evaluate(map(list.__getitem__, cards, ranks)), ranks)
        for ranks in choose(range(len(RANKS)), 5)
        if ranks[0] != ranks[-1]
    )
    values, ranks = (np.array(column, np.int32) for column in zip(*hands, strict=True))
    return _Shapes(values, (ranks[..., None] == np.arange(len(RANKS))).sum(1, dtype=np.int32))


def _unpaired(shapes: _Shapes) -> NDArray[np.bool_]:
    unpaired: NDArray[np.bool_] = shapes.held.max(1) == 1
    return unpaired


def _limits(values: Ints) -> Ints:
    """For each player, the lowest dealer's value that qualifies, is not beaten, and wins."""
    return np.maximum([np.zeros_like(values), values, values + 1], LOWEST_QUALIFIER)


def _count_by_rank(players: _Shapes, dealers: _Shapes) -> Ints:
    """The dealer's hands under each limit, suits aside: `[up rank, limit, player]`.

    It is quicker to deal the dealer first, when only the player's own ranks need a factor. That
    counts the player's suits and the up card's too, so they are divided out at the end.
    """
    dealt = np.ascontiguousarray(dealers.held.T * _CHOOSE[4, dealers.held].prod(1, dtype=np.int32))
    left = np.ascontiguousarray(_CHOOSE[4 - dealers.held].transpose(1, 2, 0))
    stops = np.searchsorted(dealers.value, _limits(players.value)).T.tolist()

    counts = np.zeros((len(players.value), 3, len(RANKS)), np.int32)
    for count, held, (qualifier, equal, better) in zip(
        counts, players.held.tolist(), stops, strict=True
    ):
        ways = np.ones(better, np.int32)
        for rank, cards in enumerate(held):
            if cards:
                ways *= left[rank, cards, :better]
        for out, part in zip(
            count, (slice(qualifier), slice(qualifier, equal), slice(equal, better)), strict=True
        ):
            np.einsum("rd,d->r", dealt[:, part], ways[part], out=out)

    suits = _CHOOSE[4, players.held].prod(1, dtype=np.int32)[:, None]
    overcount = suits * np.maximum(4 - players.held, 1)
    totals: Ints = counts.cumsum(1, dtype=np.int32) // overcount[:, None]
    return totals.T


def _split_by_suit(mixed: _Shapes, flushes: _Shapes) -> tuple[Ints, Ints, Ints]:
    """Split the players' shapes by the ranks held in one suit: rows, those ranks, and ways."""
    rows = np.arange(len(mixed.value), dtype=np.int32)
    suited, ways = np.zeros_like(rows), np.ones_like(rows)
    for rank, bit in enumerate(_RANK_BITS):
        held = mixed.held[rows, rank]
        some = held > 0
        rows = np.concatenate([rows, rows[some]])
        suited = np.concatenate([suited, suited[some] | bit])
        ways = np.concatenate([ways * _CHOOSE[3, held], ways[some] * _CHOOSE[3, held[some] - 1]])

    # A player's flush is wholly in this suit, or wholly in one of the three others.
    unpaired = _unpaired(mixed)[rows]
    ways[unpaired & (suited == 0)] -= 3
    ways[unpaired & (suited == mixed.ranks[rows])] -= 1
    flush_rows = len(mixed.value) + np.arange(len(flushes.value), dtype=np.int32)
    each = np.ones_like(flush_rows)
    return (
        np.concatenate([rows, flush_rows, flush_rows]),
        np.concatenate([suited, 0 * each, flushes.ranks]),
        np.concatenate([ways, 3 * each, each]),
    )


def _count_flushes(ranks: Ints, values: Ints, blocked: Ints, players: Ints) -> Ints:
    """How many of these flushes are under each limit and not blocked: `[limit, player]`."""
    masks, row = np.unique(blocked, return_inverse=True)
    running = np.zeros((len(masks), len(ranks) + 1), np.int32)
    np.cumsum(masks[:, None] & ranks == 0, axis=1, out=running[:, 1:])
    counts: Ints = running[row, np.searchsorted(values, _limits(players))]
    return counts

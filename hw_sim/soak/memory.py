"""What the people remember of each round, for a table that has lost records and gone back."""

from copy import deepcopy

from msgspec import json, structs

from controller.table.state import Round
from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.people.stage import RoundInHand
from hw_sim.soak.referee.orders import NOTHING


class Memory:
    """It keeps each round as it stood at each step, under what the table's disk then said of it."""

    def __init__(self, world: CarelessWorld) -> None:
        self._world = world
        self._steps: dict[bytes, RoundInHand] = {}
        self.latest: dict[str, RoundInHand] = {}
        """By its id, each round as it truly stands."""

    def note(self, round_: RoundInHand) -> None:
        if stored := self.unfinished():
            self.latest[stored.id] = round_
            if round_.truth.is_dealt or round_.truth.void:
                self._steps[self._landmark(stored)] = self._copy(round_)

    def recall(self, stored: Round) -> RoundInHand | None:
        """The round as the table now has it, but with all the chips that have really moved.

        None if the table has gone back to the midst of a step, or to cards that have gone.
        """
        if (noted := self._steps.get(self._landmark(stored))) is None:
            return None
        round_, real = self._copy(noted), self.latest[stored.id].truth
        round_.truth.has_gone_back = True
        round_.truth.take_rulings(stored)
        has_lost_a_ruling = any(
            seat.rulings != noted.truth.seats[number].rulings
            for number, seat in round_.truth.seats.items()
        )
        for number, seat in round_.truth.seats.items():
            seat.go_back_from(real.seats[number], round_.truth.by_hand(number))
            # Chips may have moved, with no NEXT yet, on the order of a ruling that is now lost.
            seat.is_ahead_of_table |= has_lost_a_ruling and seat.moved != NOTHING
        return round_

    def unfinished(self) -> Round | None:
        rounds, last = self._world.archive.state().rounds, self._world.rig.view.last
        has_list = last and last.put_back and last.put_back.done < len(last.put_back.lines)
        return rounds.current or (rounds.last if has_list else None)

    def _landmark(self, stored: Round) -> bytes:
        """All that the table has been told of the round, and that it knows to have been paid."""
        wagers = [structs.replace(wager, rulings={}) for wager in stored.wagers.values()]
        deal, accounts = structs.replace(stored.deal, up_card="waiting"), stored.accounts
        paid = [account.settled for account in accounts.seats.values()], accounts.put_back
        revision = stored.played.revision if stored.played else None
        is_told = stored.revealed or stored.played
        chips = paid if is_told else sorted(self._world.rig.covered)
        # A REVEAL that was lost draws afresh, and a later restore may bring back either of them.
        draws = [each.draws for each in stored.pricing.calculations.values()]
        return json.encode((stored.id, revision, wagers, deal, chips, draws))

    def _copy(self, round_: RoundInHand) -> RoundInHand:
        shared = self._world, self._world.lcd_parser, self._world.layout, round_.truth.game
        return deepcopy(round_, {id(each): each for each in shared})

"""Comparing the records on the disk, and the chips that moved, with what really happened."""

from collections import Counter
from collections.abc import Mapping

from controller.names import DEALER, MAIN
from controller.table.actions import Action
from controller.table.records import AlarmRaised, Posted, RoundPlayed, Supervised
from hw_sim.soak.referee.archive import Archive
from hw_sim.soak.referee.bank import MILLIONTH, Balances, Bank
from hw_sim.soak.referee.lcd_parser import figure
from hw_sim.soak.referee.poker import strength
from hw_sim.soak.referee.truth import BURNT, Seat, Truth
from hw_sim.soak.referee.violation import ViolationError


class Books:
    """It takes the balances that it finds, and from then on keeps its own."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        found = archive.state()
        pool, rules = found.jackpot.own[MAIN], found.game.jackpot
        seed = min(rules.seed, int(pool.floor * MILLIONTH))
        self.bank = Bank(rules, Balances(pool.meter * MILLIONTH, pool.reserve * MILLIONTH, seed))
        self.rounds = found.rounds.finished
        self.orders: list[Action] = []
        """The supervisor's actions on record since this was last emptied."""
        self.alarms: list[str] = []
        """Likewise the alarms."""
        self._played: list[RoundPlayed] = []
        self._wagers = found.rounds.totals.wagers
        self._won: int = found.rounds.totals.won
        self._opening = pool.meter + pool.reserve
        self._ledger = Counter(meter=pool.meter, reserve=pool.reserve)
        self._ledger_at_deal = self._ledger.copy()

    def open_round(self) -> None:
        self.read()
        self._ledger_at_deal = self._ledger.copy()

    def lose_round(self) -> None:
        """A restore has taken the records back to before DEAL."""
        self._archive.skip_to_end()
        self._ledger = self._ledger_at_deal
        self.bank.post(0, {})

    def read(self) -> None:
        for fact in self._archive.new_facts():
            match fact:
                case RoundPlayed():
                    self._played.append(fact)
                case Supervised():
                    self.orders.append(fact.action)
                case AlarmRaised():
                    self.alarms.append(fact.alarm)
                case Posted():
                    for entry in fact.entries:
                        self._ledger["meter"] += entry.meter
                        self._ledger["reserve"] += entry.reserve
                        self._ledger[entry.kind] += entry.meter + entry.reserve

    def close_round(self, truth: Truth) -> None:
        """Check a round that will not be amended again."""
        self.read()
        played, self._played = self._played, []
        self.rounds += 1
        versions = [(each.number, each.revision) for each in played]
        if not played or versions != [(self.rounds, at) for at in range(len(played))]:
            raise ViolationError("record", f"round {self.rounds} is recorded as {versions}")
        _check_cash(truth)
        _check_record(truth, played[-1])
        self._wagers += sum(seat.jackpot for seat in truth.live.values())
        self._won += sum(truth.jackpot_won(truth.felt).values())
        _same("the table's totals", played[-1].totals, {"wagers": self._wagers, "won": self._won})
        self.check_ledger()

    def check_ledger(self) -> None:
        ledger, balances = self._ledger, self.bank.balances
        causes = ("opening", "contribution", "top_up", "adjustment", "prize")
        if self._opening + sum(map(ledger.__getitem__, causes)) != (
            ledger["meter"] + ledger["reserve"]
        ):
            raise ViolationError("ledger", "the ledger's entries do not add up to its balances")
        wanted = {cause: balances.flows.get(cause, 0) for cause in causes}
        for name, cents in (
            wanted | {"meter": balances.meter, "reserve": balances.reserve}
        ).items():
            if ledger[name] * cents.denominator != cents.numerator * MILLIONTH.denominator:
                found = ledger[name] * MILLIONTH
                raise ViolationError("ledger", f"{name} is {found} cents, and should be {cents}")


def _main_game_chips(seat: Seat) -> int:
    return seat.chips.amount + seat.chips.antes * seat.stake


def _check_cash(truth: Truth) -> None:
    game, won = truth.game, truth.jackpot_won(truth.felt)
    bet = game.jackpot.bet

    def text(cents: int) -> str:
        return figure(cents, game.currency.decimals)

    for number, seat in truth.seats.items():
        net = truth.result(number, truth.felt).net(seat.stake, game.rules.max_raise_payout)
        side = won[number] + bet * (seat.void and seat.swept)
        main, jackpot = _main_game_chips(seat), seat.chips.jackpot + bet * seat.chips.bets_returned
        if (main, jackpot) != (net, side):
            raise ViolationError(
                "payout",
                f"by the display, seat {number} ends with {text(main)}, and {text(jackpot)} on its "
                f"jackpot bet; it should have {text(net)} and {text(side)}",
            )


def _check_record(truth: Truth, played: RoundPlayed) -> None:
    told, dealer = truth.told, strength(truth.told[DEALER])
    status = "void" if truth.void else "settled"
    _same("the round", played, {"status": status, "burned": (*told[BURNT], *truth.extra)})
    _same(
        "the dealer",
        played.dealer,
        {
            "cards": tuple(told[DEALER]),
            "hand": dealer and dealer.hand,
            "qualifies": dealer and dealer.qualifies,
        },
    )
    if [seat.seat for seat in played.seats] != sorted(truth.seats):
        raise ViolationError("record", f"the record's seats are not {sorted(truth.seats)}")
    won = truth.jackpot_won(told)
    for recorded in played.seats:
        number = recorded.seat
        seat, result = truth.seats[number], truth.result(number, told)
        wanted = {
            "cards": tuple(told[number]),
            "hand": result.hand,
            "outcome": result.outcome,
            "ante": seat.entered,
            "net": _main_game_chips(seat) if seat.void or seat.entered else None,
            "net_antes": result.net_antes,
            "jackpot_bet": seat.jackpot,
            "jackpot_won": won[number],
        }
        _same(f"seat {number}", recorded, wanted)


def _same(subject: str, record: object, wanted: Mapping[str, object]) -> None:
    for name, value in wanted.items():
        if (found := getattr(record, name)) != value:
            raise ViolationError("record", f"{subject}: {name} is {found}, and should be {value}")

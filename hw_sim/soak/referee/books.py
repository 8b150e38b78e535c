"""Comparing the records on the disk, and the chips that moved, with what really happened."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from controller.names import DEALER
from controller.table.actions import Action
from controller.table.records import AlarmRaised, Posted, RoundPlayed, Supervised
from hw_sim.soak.referee.archive import Archive
from hw_sim.soak.referee.bank import Bank, levels
from hw_sim.soak.referee.lcd_parser import figure
from hw_sim.soak.referee.meter import MILLIONTH, Balances
from hw_sim.soak.referee.poker import strength
from hw_sim.soak.referee.seat import Seat
from hw_sim.soak.referee.truth import BURNT, Truth
from hw_sim.soak.referee.violation import ViolationError


class Books:
    """It takes the balances that it finds, and from then on keeps its own."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        found = archive.state()
        own, rules = found.jackpot.own, found.game.jackpot
        balances = {
            name: Balances(
                own[name].meter * MILLIONTH,
                own[name].reserve * MILLIONTH,
                min(level.seed, int(own[name].floor * MILLIONTH)),
            )
            for name, level in levels(rules).items()
        }
        self.bank = Bank(rules, balances)
        self.rounds = found.rounds.finished
        self.orders: list[Action] = []
        """The supervisor's actions on record since this was last emptied."""
        self.alarms: list[str] = []
        """Likewise the alarms."""
        self._played: list[RoundPlayed] = []
        self._wagers = found.rounds.totals.wagers
        self._won: int = found.rounds.totals.won
        self._opening = {name: pool.meter + pool.reserve for name, pool in own.items()}
        self._ledgers: dict[str, Counter[str]] = defaultdict(Counter)
        for name, pool in own.items():
            self._ledgers[name].update(meter=pool.meter, reserve=pool.reserve)
        self._ledgers_at_deal: dict[str, Counter[str]] = {}

    def open_round(self) -> None:
        self.read()
        self._ledgers_at_deal = {name: ledger.copy() for name, ledger in self._ledgers.items()}

    def lose_round(self) -> None:
        """A restore has taken the records back to before DEAL."""
        self._archive.skip_to_end()
        self._ledgers.update(self._ledgers_at_deal)
        self.bank.lose_round()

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
                    ledger = self._ledgers[fact.meter]
                    for entry in fact.entries:
                        ledger["meter"] += entry.meter
                        ledger["reserve"] += entry.reserve
                        ledger[entry.kind] += entry.meter + entry.reserve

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
        for meter in self.bank.meters:
            self._check_ledger(meter)

    def _check_ledger(self, meter: str) -> None:
        ledger, balances = self._ledgers[meter], self.bank.meters[meter].balances
        causes = ("opening", "contribution", "top_up", "adjustment", "prize")
        if self._opening[meter] + sum(map(ledger.__getitem__, causes)) != (
            ledger["meter"] + ledger["reserve"]
        ):
            raise ViolationError("ledger", f"the entries of {meter} do not add up to its balances")
        wanted = {cause: balances.flows.get(cause, 0) for cause in causes}
        for name, cents in (
            wanted | {"meter": balances.meter, "reserve": balances.reserve}
        ).items():
            if ledger[name] * cents.denominator != cents.numerator * MILLIONTH.denominator:
                found = ledger[name] * MILLIONTH
                message = f"on {meter}, {name} is {found} cents, and should be {cents}"
                raise ViolationError("ledger", message)


def _main_game_chips(seat: Seat) -> int:
    return seat.chips.amount + seat.chips.antes * seat.stake


def _bonus_chips(seat: Seat) -> int:
    return seat.chips.bonus + seat.chips.bonus_stakes * (seat.bonus.stake if seat.bonus else 0)


def _check_cash(truth: Truth) -> None:
    game, won = truth.game, truth.jackpot_won(truth.felt)
    bet = game.jackpot.bet

    def text(cents: int) -> str:
        return figure(cents, game.currency.decimals)

    for number, seat in truth.seats.items():
        bonus = truth.bonus_odds(number, truth.felt) * (seat.bonus.stake if seat.bonus else 0)
        jackpot = seat.chips.jackpot + bet * seat.chips.bets_returned
        for name, has, earned in (
            ("ante and raise", _main_game_chips(seat), truth.net(number, truth.felt)),
            ("jackpot bet", jackpot, won[number] + bet * (seat.void and seat.swept)),
            ("bonus", _bonus_chips(seat), bonus),
        ):
            if has != earned:
                raise ViolationError(
                    "payout",
                    f"by the display, seat {number} ends with {text(has)} on its {name}; "
                    f"it should have {text(earned)}",
                )
        if seat.void and seat.bonus_is_on_felt:
            raise ViolationError("payout", f"the bonus bet of seat {number} is never returned")
        if truth.stays(seat) and not (seat.had_order or seat.void or truth.manual):
            raise ViolationError("payout", f"seat {number} has a live bet and gets no order")


def _check_record(truth: Truth, played: RoundPlayed) -> None:
    told, dealer = truth.told, strength(truth.told[DEALER])
    status = "void" if truth.void else "settled"
    _same("the round", played, {"status": status, "burned": (*told[BURNT], *truth.extra)})
    _same("the round", played, {"manual": truth.manual, "draws": truth.bank.draws})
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
        is_known = seat.void or (seat.entered and result.outcome != "manual")
        wanted = {
            "cards": tuple(told[number]),
            "hand": result.hand,
            "outcome": result.outcome,
            "ante": seat.entered,
            "net": _main_game_chips(seat) if is_known else None,
            "net_antes": result.net_antes,
            "jackpot_bet": seat.jackpot,
            "jackpot_won": won[number],
        }
        _same(f"seat {number}", recorded, wanted)
        if list(recorded.side_results) != ["bonus"] * bool(seat.bonus):
            raise ViolationError("record", f"the record is wrong about seat {number}'s bonus bet")
        if seat.bonus:
            is_known = seat.void or (seat.bonus.entered and not truth.manual)
            wanted = {
                "stake": seat.bonus.entered,
                "net_stakes": truth.bonus_odds(number, told),
                "net": _bonus_chips(seat) if is_known else None,
            }
            _same(f"seat {number}'s bonus", recorded.side_results["bonus"], wanted)


def _same(subject: str, record: object, wanted: Mapping[str, object]) -> None:
    for name, value in wanted.items():
        if (found := getattr(record, name)) != value:
            raise ViolationError("record", f"{subject}: {name} is {found}, and should be {value}")

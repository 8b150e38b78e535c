"""Comparing the records on the disk, and the chips that moved, with what really happened."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Final

from controller.names import DEALER
from controller.settings.model import JackpotRules, Settings
from controller.table import actions as act
from controller.table.actions import Action
from controller.table.records import (
    AlarmRaised,
    BetTouched,
    Fact,
    Posted,
    PrizeApproved,
    PrizeConfirmed,
    RoundPlayed,
    SlipCancelled,
    SlipIssued,
    Supervised,
)
from controller.table.state import Round
from hw_sim.soak.referee.bank import Bank, levels
from hw_sim.soak.referee.exact_meter import MILLIONTH, ExactBalances
from hw_sim.soak.referee.journal_on_disk import JournalOnDisk
from hw_sim.soak.referee.lcd_parser import figure
from hw_sim.soak.referee.poker import strength
from hw_sim.soak.referee.pool_books import PoolBooks, PooledBank
from hw_sim.soak.referee.seat import TrueSeat
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError

_RULINGS: Final = (
    *(act.CorrectCard, act.CountMissedCard, act.MiscountedHand, act.DropUnreadCard, act.KeyInHand),
    *(act.CorrectAnte, act.CorrectBonus, act.EnterDecision, act.VoidHand, act.ForfeitHand),
    *(act.RejectPrize, act.ReinstatePrize, act.ApproveAlone, act.AdjustMeter, act.AmendLastRound),
)


def needs_name(action: Action, *, revealed: bool) -> bool:
    """Where the config names supervisors."""
    return isinstance(action, _RULINGS) or (revealed and isinstance(action, act.VoidRound))


class RoundBooks:
    """It takes the balances that it finds, and from then on keeps its own."""

    def __init__(self, archive: JournalOnDisk, table: str, pool: PoolBooks | None) -> None:
        self._archive = archive
        self._table = table
        self._pool = pool
        self.orders: list[Action] = []
        """The supervisor's actions on record since this was last emptied."""
        self.alarms: list[str] = []
        """Likewise the alarms, with each touched bet."""
        self.confirmed: list[PrizeConfirmed] = []
        """Likewise the payments."""
        self._slips: dict[str, int] = {}
        """The seat of each of the round's that stands."""
        self.take_over()

    def take_over(self) -> None:
        """Begin afresh from the records as they are found."""
        self.read()
        self._archive.skip_to_end()
        found = self._archive.state()
        own, rules = found.jackpot.own, found.game.jackpot
        balances = {
            name: ExactBalances(
                own[name].meter * MILLIONTH,
                own[name].reserve * MILLIONTH,
                min(level.seed, int(own[name].floor * MILLIONTH)),
                own[name].ceiling,
            )
            for name, level in levels(rules).items()
            if not self._pool
        }
        self.bank = PooledBank(rules) if self._pool else Bank(rules, balances)
        self.rounds = found.rounds.finished
        approvals = found.rounds.current.approvals if found.rounds.current else []
        self.approver = approvals[-1].by if approvals else ""
        """The latest to be the first of two."""
        self._played: list[RoundPlayed] = []
        self._wagers = found.rounds.totals.wagers
        self._won: int = found.rounds.totals.won
        self._opening = {name: pool.meter + pool.reserve for name, pool in own.items()}
        self._ledgers: dict[str, Counter[str]] = defaultdict(Counter)
        for name, pool in own.items():
            self._ledgers[name].update(meter=pool.meter, reserve=pool.reserve)

    def open_round(self, rules: JackpotRules) -> None:
        self.read()
        self.bank, self._has_whole_round = self.bank.next_round(rules), True
        self._slips.clear()

    def enter_round(self, truth: Truth) -> None:
        if self._pool and (stored := self._archive.state().rounds.current):
            self._pool.enter(self._table, stored.id, truth)

    def reopen_round(self, stored: Round, truth: Truth) -> None:
        """The table is back in a round whose earlier records these books have not seen."""
        self.take_over()
        self.bank, self.rounds, self._has_whole_round = truth.bank, stored.number - 1, False
        self._played = [stored.played] if stored.played else []
        if self._pool:
            self._pool.enter(self._table, stored.id, truth)

    def follow_pool(self) -> None:
        if self._pool:
            self.read()
            self._pool.follow(self._archive.state())

    def _new_facts(self) -> list[Fact]:
        facts = self._archive.new_facts()
        if self._pool:
            for fact in facts:
                self._pool.hear(self._table, fact)
        return facts

    def read(self) -> None:
        for fact in self._new_facts():
            match fact:
                case RoundPlayed():
                    self._played.append(fact)
                case Supervised():
                    self.orders.append(fact.action)
                case AlarmRaised():
                    self.alarms.append(fact.alarm)
                case BetTouched():
                    self.alarms.append("touched_bet")
                case PrizeApproved():
                    self.approver = fact.by
                case PrizeConfirmed():
                    self.confirmed.append(fact)
                case SlipIssued():
                    self._slips[fact.number] = fact.pay.seat
                case SlipCancelled():
                    self._slips.pop(fact.number, None)
                case Posted():
                    ledger = self._ledgers[fact.meter]
                    for entry in fact.entries:
                        ledger["meter"] += entry.meter
                        ledger["reserve"] += entry.reserve
                        ledger[entry.kind] += entry.meter + entry.reserve

    def check_approvers(self, truth: Truth, number: int, settings: Settings) -> None:
        """A payment is confirmed by as many named supervisors as it needs, or overridden."""
        self.read()
        names, least = settings.web.supervisors, truth.controls.second_approver_from
        needed = min(len(names), 2 if least and truth.most_won(number) >= least else 1)
        for each in self.confirmed:
            signed = len({each.by, each.first_by} - {""})
            if each.seat != number or signed < (1 if each.alone and each.reason else needed):
                message = f"seat {each.seat}'s payment needs {needed} names, and has {signed}"
                raise ViolationError("payout", message)

    def close_round(self, truth: Truth) -> None:
        """Check a round that will not be amended again."""
        self.read()
        played, self._played = self._played, []
        self.rounds += 1
        versions = [(each.number, each.revision) for each in played]
        first = played[0].revision if played and not self._has_whole_round else 0
        if not played or versions != [(self.rounds, first + at) for at in range(len(played))]:
            raise ViolationError("record", f"round {self.rounds} is recorded as {versions}")
        _check_cash(truth)
        _check_record(truth, played[-1])
        if self._has_whole_round:
            self._check_totals(truth, played[-1])

    def _check_totals(self, truth: Truth, played: RoundPlayed) -> None:
        for number in truth.seats.keys() - self._slips.values():
            if truth.wins_much(number):
                raise ViolationError("record", f"seat {number} wins a large sum and has no slip")
        self._wagers += sum(seat.jackpot for seat in truth.live.values())
        won = truth.jackpot_won(truth.felt)
        self._won += sum(won[number] for number in won if not truth.waits_for_pool(number))
        _same("the table's totals", played.totals, {"wagers": self._wagers, "won": self._won})
        for meter in () if self._pool else self.bank.meters:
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


def _main_game_chips(seat: TrueSeat) -> int:
    return seat.chips.amount + seat.chips.antes * seat.stake


def _bonus_chips(seat: TrueSeat) -> int:
    return seat.chips.bonus + seat.chips.bonus_stakes * (seat.bonus.stake if seat.bonus else 0)


def _check_cash(truth: Truth) -> None:
    if unknown := truth.prizes(truth.felt).keys() - truth.prizes(truth.told).keys():
        raise ViolationError("payout", f"the table never learns of seat {min(unknown)[0]}'s prize")
    game, won = truth.game, {n: truth.jackpot_due(n, truth.felt) for n in truth.seats}
    bet = game.jackpot.bet

    def text(cents: int) -> str:
        return figure(cents, game.currency.decimals)

    if truth.has_unsensed_seat and not truth.void:
        raise ViolationError(
            "payout", "a round is settled with a hand that the table does not know"
        )
    for number, seat in truth.seats.items():
        if (by_hand := sorted(seat.by_hand.elements())) != truth.by_hand(number):
            message = f"seat {number} has {by_hand} settled by hand, not {truth.by_hand(number)}"
            raise ViolationError("payout", message)
        net = 0 if "ante" in by_hand else truth.net(number, truth.felt)
        odds = 0 if "bonus" in by_hand else truth.bonus_odds(number, truth.felt)
        bonus = odds * (seat.bonus.stake if seat.bonus else 0)
        jackpot = seat.chips.jackpot + bet * seat.chips.bets_returned
        for name, has, earned in (
            ("ante and raise", _main_game_chips(seat), net),
            ("jackpot bet", jackpot, won[number] + bet * (seat.void and seat.swept)),
            ("bonus", _bonus_chips(seat), bonus),
        ):
            if has != earned:
                raise ViolationError(
                    "payout",
                    f"by the display, seat {number} ends with {text(has)} on its {name}; "
                    f"it should have {text(earned)}",
                )
        if seat.void and seat.bonus_is_on_felt and not truth.void:
            raise ViolationError("payout", f"the bonus bet of seat {number} is never returned")
        if number in truth.playing and truth.stays(seat) and not (seat.had_order or truth.manual):
            raise ViolationError("payout", f"seat {number} has a live bet and gets no order")


def _check_record(truth: Truth, played: RoundPlayed) -> None:
    told, dealer = truth.told, strength(truth.told[DEALER])
    status = "void" if truth.void else "settled"
    draws = truth.bank.draws if played.draws or not played.linked else {}  # a pool's may be late
    _same("the round", played, {"status": status, "manual": truth.manual, "draws": draws})
    if Counter(played.burned) != Counter(truth.burned):
        raise ViolationError("record", f"the burned cards are {played.burned}, not {truth.burned}")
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
            "net": truth.net(number, told, as_entered=True) if is_known else None,
            "net_antes": result.net_antes,
            "jackpot_bet": seat.jackpot,
            "jackpot_won": None if truth.waits_for_pool(number) else won[number],
        }
        _same(f"seat {number}", recorded, wanted)
        if list(recorded.side_results) != ["bonus"] * bool(seat.bonus):
            raise ViolationError("record", f"the record is wrong about seat {number}'s bonus bet")
        if seat.bonus:
            odds = truth.bonus_odds(number, told)
            is_known = seat.void or bool(seat.bonus.entered and odds)
            wanted = {
                "stake": seat.bonus.entered,
                "net_stakes": odds,
                "net": odds * (seat.bonus.entered or 0) if is_known else None,
            }
            _same(f"seat {number}'s bonus", recorded.side_results["bonus"], wanted)


def _same(subject: str, record: object, wanted: Mapping[str, object]) -> None:
    for name, value in wanted.items():
        if (found := getattr(record, name)) != value:
            raise ViolationError("record", f"{subject}: {name} is {found}, and should be {value}")

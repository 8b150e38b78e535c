"""The table: inputs and commands in, records and a view out."""

from collections.abc import Sequence
from typing import Final, assert_never

from msgspec import structs

from controller.errors import StudtableError
from controller.locales import Message, Translator, reason_code
from controller.money import Cents
from controller.names import State
from controller.settings.model import Settings
from controller.table import events
from controller.table.actions import MAX_TEXT, Action, VoidRound, tag
from controller.table.events import Actor, Command, Input, RefusedError
from controller.table.machine import Machine, state_name
from controller.table.parts import Parts, bind
from controller.table.present import Presenter
from controller.table.recorder import Chance, Moment, new_id
from controller.table.records import (
    BetsReturned,
    KeyUsed,
    PrizeConfirmed,
    Record,
    RecordsLost,
    RoundPlayed,
    RulesAdopted,
    SlipIssued,
    Started,
    Stopped,
    Supervised,
)
from controller.table.round import (
    accounts,
    amounts,
    chips,
    count,
    lifecycle,
    open_prizes,
    void_list,
)
from controller.table.state import Alarm, JackpotState, TableState
from controller.table.supervision import clock, conditions
from controller.table.supervision.losses import Losses
from controller.table.transition_table import ROWS
from controller.table.view import View

MACHINE: Final = Machine(ROWS)
MAX_ADVANCES: Final = 500
"""After one event. The most that play needs is one for each card of a full pile."""
_MONEY_FACTS: Final = (PrizeConfirmed, SlipIssued, RoundPlayed, Supervised, BetsReturned)


class Table:
    """After each event, save `state` and `records` together, call `saved`, and only then show."""

    def __init__(
        self,
        settings: Settings,
        state: TableState | None,
        moment: Moment,
        chance: Chance,
        opening_meter: Cents | None = None,
    ) -> None:
        """Resume from a stored state, or with None open a new table."""
        game = settings.game
        if state is not None and state.game.currency != game.currency:
            raise StudtableError(
                f"these records are kept in {state.game.currency.code}, but the config says "
                f"{game.currency.code}. Change table.currency back, or use a new data folder."
            )
        linked = settings.link.shares_jackpot
        self.state = state or TableState(new_id(chance), game, 1, JackpotState(linked=linked))
        lifecycle.merge_copies(self.state.rounds)
        amounts.resume(self.state.standing, self.state.clock.latest_ms or moment.wall_ms)
        self._parts = parts = Parts(settings, self.state, moment, chance)
        self._presenter = Presenter(parts, Translator(settings.table.language, game.currency))
        self._losses = Losses(self.state, parts.meters, parts.alarms, parts.log)
        self._unsaved_turns = 0
        if state is None:
            parts.log.record(RulesAdopted(self.state.rules, game))
            parts.meters.open(game.jackpot, opening_meter)

    @property
    def records(self) -> list[Record]:
        """The records not yet saved."""
        return self._parts.log.records

    @property
    def state_name(self) -> State:
        return state_name(self.state.phase, self.state.mode)

    @property
    def turn(self) -> int:
        return self.state.turn + self._unsaved_turns

    @property
    def pays(self) -> bool:
        """Whether money may change hands on the strength of what is about to be saved."""
        rounds = self.state.rounds
        return any(
            round_ is not None and round_.accounts.displayed is not None
            for round_ in (rounds.current, rounds.last)
        ) or any(isinstance(record.fact, _MONEY_FACTS) for record in self.records)

    def saved(self) -> None:
        self._parts.log.records = []
        self._parts.inputs.saving = True

    def view(self) -> View:
        return self._presenter.view(self.turn, MACHINE.actions(self._parts))

    def stalled_view(self, last_saved: View) -> View:
        """What to show while saving fails: nothing that is not already on disk."""
        return self._presenter.stalled(last_saved, self.turn)

    def set_time(self, moment: Moment) -> None:
        """Whatever has fallen due happens now, ahead of the event that this moment brings."""
        parts = self._parts
        parts.log.moment = moment
        clock.watch(parts.clock, parts.log)
        if self.due_ms() <= moment.now_ms:
            if parts.inputs.trust_rested(moment.now_ms):
                self._fire("spots", events.TimePassed())
            self._advance()

    def clock_changed(self, wall_ms: int) -> bool:
        """Whether the wall clock has fallen behind the records, or caught up, with no event."""
        return clock.has_changed(self.state.clock, wall_ms)

    def due_ms(self) -> float:
        """When the passing of time will next matter."""
        parts, state = self._parts, self.state
        inputs, log, round_ = parts.inputs, parts.log, state.rounds.current
        times = [inputs.flicker.due_ms(), amounts.due_ms(state.standing, state.rounds, inputs, log)]
        if round_ and (state.phase, state.mode) == ("dealing", "running"):
            times.append(count.stalls_ms(round_, inputs))
        elif round_ and state.phase == "deciding":
            if state.mode == "running":
                times.append(count.comes_to_rest_ms(round_, inputs))
            times.append(chips.due_ms(round_, inputs, parts.alarms))
        return min(times)

    def start(self, started: Started, losses: Sequence[RecordsLost] = ()) -> None:
        parts = self._parts
        parts.software_digest = started.software_digest
        clock.watch(parts.clock, parts.log)
        parts.log.record(started)
        for loss in losses:
            parts.log.record(loss)
        parts.log.note("restart")
        self._track_orders(displayed=False)
        self._fire("restart", started)
        if started.restored:
            self._losses.hold()
        if parts.meters.linked and not (link := parts.settings.link).shares_jackpot:
            cause = "link.url is not set" if link.url is None else "link.share_jackpot is off"
            open_prizes.pool_lost(parts.rounds, parts.meters, cause)
        self._advance()

    def stop(self) -> None:
        self._parts.meters.pool.keep_mark()
        self._parts.log.record(Stopped())
        clock.note_records(self.state.clock, self._parts.log)

    def sense(self, event: Input) -> None:
        parts = self._parts
        inputs, alarms, log = parts.inputs, parts.alarms, parts.log
        match event:
            case events.CardDrawn():
                self._fire("card", event)
            case events.SpotsRead():
                inputs.read(event, log.moment.now_ms)
                self._fire("spots", event)
            case events.KeyTurned(on):
                inputs.key_on = on
                log.record(KeyUsed(on))
                log.note("key", detail="on" if on else "off")
            case events.ShoeConnected():
                inputs.shoe_up = True
                alarms.clear(alarm for alarm in alarms.named("shoe_lost") if not alarm.holds)
            case events.ShoeLost():
                inputs.shoe_up = False
                self._fire("shoe_lost", event)
            case events.PoolSeen(meters, mark, ceilings):
                parts.meters.pool.seen(meters, mark, ceilings)
            case events.PoolLost(cause, halt):
                open_prizes.pool_lost(parts.rounds, parts.meters, cause, halt)
            case events.PoolAnswered(answer, mark):
                parts.meters.pool.keep_mark(mark)
                open_prizes.pool_answered(self.state, parts.meters, log, answer)
            case events.CopyStatus() | events.CopyDeparted() | events.PrinterStatus():
                self._hear_worker(event)
            case events.StorageFailed(cause):
                inputs.saving = False
                alarms.raise_(Alarm("storage_fault", holds=True), cause)
                log.play("alarm")
            case events.TimePassed():
                return
            case _:
                assert_never(event)
        self._advance_unasked()

    def _advance_unasked(self) -> None:
        """A pool's answer can bring up an order, which a console must not confirm unseen."""
        if self._advance() and self._presenter.order_on_display():
            self._end_turn()

    def actor(self, may_use_key: bool = True, by: str = "") -> Actor:
        parts = self._parts
        return Actor(parts.inputs.key_on, may_use_key, by, bool(parts.settings.web.supervisors))

    def require_turn(self, turn: int | None) -> None:
        """Refuse a command that was given on an earlier view."""
        if turn not in (None, self.turn):
            raise RefusedError("moved_on")

    def count_turn(self) -> None:
        """A client has acted on a press by itself. That is saved only with the next command."""
        self._unsaved_turns += 1

    def preview(self, command: Command, actor: Actor) -> Message | None:
        """Refuse a command as `obey` would, or give any warning about it. Nothing changes."""
        row = MACHINE.preview(self._admit(command, actor), self._parts)
        if row is None:
            raise self._no_row(command)
        return bind(row.warning)(self._parts) if row.warning else None

    def obey(self, command: Command, actor: Actor) -> Message | None:
        """Carry out a command and give any remark on it, or raise `RefusedError`."""
        parts = self._parts
        parts.log.remark = None
        if not MACHINE.fire(self._admit(command, actor), parts):
            raise self._no_row(command)
        changed_order = self._advance() or void_list.is_open(parts.rounds)
        if changed_order or not isinstance(command, events.AmountCommand):
            self._end_turn()
        return parts.log.remark

    def _end_turn(self) -> None:
        self.state.turn, self._unsaved_turns = self.turn + 1, 0

    def _admit(self, command: Command, actor: Actor) -> str:
        """Apply the checks that hold in every state, and give the command's trigger."""
        parts = self._parts
        trigger = command.button if isinstance(command, events.Pressed) else tag(type(command))
        if not parts.inputs.saving and trigger not in ("reveal", "ante"):
            raise RefusedError("not_saving")
        if isinstance(command, Action):
            self._require_authority(command, actor)
        parts.command = _vetted(command) if isinstance(command, Action) else command
        parts.actor = actor
        return trigger

    def _require_authority(self, action: Action, actor: Actor) -> None:
        """A void before REVEAL moves no winnings, so the key alone is always a way out."""
        round_ = self.state.rounds.current
        is_early_void = isinstance(action, VoidRound) and not (round_ and round_.revealed)
        if action.correction and not is_early_void:
            actor.require_supervisor()
        elif action.needs_key:
            actor.require_key()

    def _no_row(self, command: Command) -> RefusedError:
        if not self._parts.inputs.saving:
            return RefusedError("not_saving")
        if not isinstance(command, events.Pressed):
            return RefusedError("not_applicable")
        if command.button == "void":
            return RefusedError("no_round")
        if self.state.mode != "checking" and self.state_name in ("held", "closed"):
            return RefusedError(f"is_{self.state_name}")
        return RefusedError("not_now", button=command.button.upper())

    def _hear_worker(
        self, news: events.CopyStatus | events.CopyDeparted | events.PrinterStatus
    ) -> None:
        inputs = self._parts.inputs
        if isinstance(news, events.PrinterStatus):
            inputs.printer = news.state
        elif isinstance(news, events.CopyStatus):
            inputs.copies = inputs.copies | {news.place: news.up_to_date}
            self._losses.copy_status(news)
        else:
            self._losses.copy_departed(news)

    def _fire(self, trigger: str, event: object) -> None:
        self._parts.command = event
        MACHINE.fire(trigger, self._parts)

    def _advance(self) -> bool:
        """Make every transition that needs no command. True if the order on display changed."""
        parts = self._parts
        for _ in range(MAX_ADVANCES):
            conditions.follow(parts.alarms, parts.rounds.current, parts.inputs)
            if not MACHINE.fire("advance", parts):
                break
        else:
            raise RuntimeError("the table's rows never come to rest")
        parts.alarms.interrupting = False
        clock.note_records(parts.clock, parts.log)
        return self._track_orders(displayed=True)

    def _track_orders(self, *, displayed: bool) -> bool:
        """Tell the accounts what the next view puts on the display, or that it has gone dark."""
        rounds, presenter = self._parts.rounds, self._presenter
        if rounds.last is not None:
            listed = displayed and presenter.shows_put_back()
            accounts.display(rounds.last, "put_back" if listed else None)
        if rounds.current is None:
            return False
        return accounts.display(rounds.current, presenter.order_on_display() if displayed else None)


def _vetted(action: Action) -> Action:
    for name in ("reason", "name"):
        text = getattr(action, name, None)
        if text is not None and not (text.strip() and len(text) <= MAX_TEXT):
            raise RefusedError("needs_text")
    reason = getattr(action, "reason", None)
    return action if reason is None else structs.replace(action, reason=reason_code(reason))

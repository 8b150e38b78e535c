"""The table: one event in, new facts and a new view out."""

import math
from collections.abc import Callable
from typing import assert_never

from controller.errors import StudtableError
from controller.jackpot.ledger import Pool
from controller.jackpot.meter import open_pool
from controller.settings.model import Settings
from controller.table import (
    alarms,
    antes,
    betting,
    checks,
    dealing,
    ending,
    events,
    holds,
    linked,
    menu,
    present,
    presses,
    showdown,
    spots,
    supervisor,
    words,
)
from controller.table.actions import Action, AmendLastRound
from controller.table.core import Actor, Core, Moment
from controller.table.events import Command, Event
from controller.table.progress import is_stopped, phase
from controller.table.records import KeyUsed, Posted, Record, RulesAdopted, Started, Stopped
from controller.table.state import Alarm, Menu, TableState
from controller.table.view import View
from controller.table.voice import RefusedError


class Table:
    """After each event, save `state` and `records` together, call `saved`, and only then show."""

    def __init__(
        self,
        settings: Settings,
        state: TableState | None,
        moment: Moment,
        new_id: Callable[[], str],
        opening_meter: int | None = None,
    ) -> None:
        """Resume from a stored state, or with None open a new table."""
        game = settings.game
        if state is not None and state.game.currency != game.currency:
            raise StudtableError(
                f"these records are kept in {state.game.currency.code}, but the config says "
                f"{game.currency.code}. Change table.currency back, or use a new data folder."
            )
        is_new = state is None
        state = state or TableState(new_id(), game, 1, Pool(), linked=bool(settings.link.url))
        self._core = core = Core(settings, state, moment, new_id)
        if is_new:
            core.record(RulesAdopted(state.rules, game))
        if is_new and not state.linked:
            entry, state.pool = open_pool(game.jackpot, opening_meter)
            core.record(Posted("opening", (entry,), state.pool))

    @property
    def state(self) -> TableState:
        return self._core.state

    @property
    def records(self) -> list[Record]:
        """The records not yet saved."""
        return self._core.records

    def saved(self) -> None:
        self._core.records = []
        self._core.senses.saving = True

    def view(self) -> View:
        return present.view(self._core)

    def stalled_view(self, last_saved: View) -> View:
        """What to show while saving fails: nothing that is not already on disk."""
        return present.stalled(self._core, last_saved)

    def due_ms(self) -> float:
        """When the view will next change by itself."""
        senses = self._core.senses
        due_ms = math.inf if senses.notice is None else senses.notice.until_ms
        armed_ms = senses.void_armed_until_ms
        return due_ms if armed_ms is None else min(due_ms, armed_ms)

    def start(self, started: Started) -> None:
        core, state = self._core, self.state
        core.record(started)
        core.note("restart")
        if phase(state) == "dealing":
            alarms.raise_(core, Alarm("power_lost", holds=True), "a card may have been missed")
        if started.restored:
            # What was the last round then may have been amended since.
            state.last = state.review = None
            alarms.raise_(core, Alarm("restored", holds=True))
            linked.ask_again(core)
        if state.linked and core.settings.link.url is None:
            linked.pool_lost(core, "link.url is not set")
        self._advance()

    def stop(self, moment: Moment) -> None:
        self._core.moment = moment
        self._core.record(Stopped())

    def handle(self, event: Event, moment: Moment) -> None:
        core, senses = self._core, self._core.senses
        core.moment = moment
        if senses.notice is not None and senses.notice.until_ms <= moment.now_ms:
            senses.notice = None
        if senses.void_armed_until_ms is not None and senses.void_armed_until_ms <= moment.now_ms:
            senses.void_armed_until_ms = None
        try:
            self._dispatch(event)
        except RefusedError as refusal:
            core.tell(core.say(refusal.phrase, **refusal.values), refused=True)
            core.sound("refused")
        self._advance()

    def _dispatch(self, event: Event) -> None:  # noqa: C901 (one flat case for each event)
        core = self._core
        match event:
            case events.CardDrawn(card):
                core.drop_refusal()
                dealing.draw(core, card)
            case events.SpotsRead():
                core.drop_refusal()
                spots.read(core, event)
            case events.Pressed():
                self._command(event, Actor(core.senses.key_on))
            case events.Console(command, turn, may_use_key, by):
                if turn is None or turn == core.state.turn:
                    self._command(command, Actor(core.senses.key_on and may_use_key, by))
            case events.KeyTurned(on):
                self._turn_key(on)
            case events.ShoeConnected():
                dealing.shoe_connected(core)
            case events.ShoeLost(cause):
                dealing.shoe_lost(core, cause)
            case events.PoolSeen(meter):
                linked.pool_seen(core, meter)
            case events.PoolLost(cause):
                linked.pool_lost(core, cause)
            case events.PoolAnswered(answer):
                linked.pool_answered(core, answer)
            case events.StorageFailed(cause):
                core.senses.saving = False
                core.senses.notice = core.senses.void_armed_until_ms = None
                alarms.raise_(core, Alarm("storage_fault", holds=True), cause)
                core.sound("alarm")
            case events.TimePassed():
                pass
            case _:
                assert_never(event)

    def _turn_key(self, on: bool) -> None:
        core = self._core
        core.senses.key_on = on
        core.senses.void_armed_until_ms = None
        core.drop_refusal()
        core.record(KeyUsed(on))
        core.note("key", detail="on" if on else "off")

    def _command(self, command: Command, actor: Actor) -> None:
        core, senses = self._core, self._core.senses
        senses.notice = None
        if isinstance(command, events.AnteEntered):
            antes.enter(core, command.seat, command.amount)
            return
        void_armed, senses.void_armed_until_ms = senses.void_armed_until_ms is not None, None
        if not senses.saving:
            presses.press_unsaved(core, command)
        elif isinstance(command, events.Pressed):
            presses.press(core, command.button, actor, void_armed=void_armed)
        else:
            self._order(command, actor)
        core.state.turn += 1

    def _order(self, action: Action, actor: Actor) -> None:
        """A console's action passes through the menu's states, as one from the buttons does."""
        core, state = self._core, self.state
        if not actor.keyed:
            raise core.needs_key()
        if state.menu is not None and checks.is_running(state.menu):
            raise RefusedError(words.NOT_APPLICABLE)
        left_open, state.menu = state.menu, Menu()
        self._advance()
        try:
            supervisor.perform(core, action, actor)
        except RefusedError:
            state.menu = left_open
            raise
        if left_open is None and state.menu == Menu():
            state.menu = None
            if isinstance(action, AmendLastRound):
                holds.pause(core)  # or it would end again at once, with nothing corrected

    def _advance(self) -> None:
        """Make every transition that follows from the facts, with no press of its own."""
        core = self._core
        while True:
            alarms.watch(core)
            if not self._step():
                break
        betting.adopt_rules(core)
        menu.forget_stale_item(core)

    def _step(self) -> bool:
        core, state = self._core, self.state
        now, round_ = state.state, state.round
        if round_ is None and (state.menu is not None) != (now == "service"):
            core.fire("leave_menu" if now == "service" else "open_menu")
        elif now == "service" or (now == "held" and is_stopped(state)):
            return False
        elif now == "held":
            if round_ is not None and round_.revealed and round_.result is None:
                showdown.resolve(core)
            core.fire("resume")
        elif is_stopped(state) or (now == "settling" and phase(state) == "verifying"):
            core.fire("hold")  # and if only a repriced prize stopped it, resume to verify that
        elif dealing.deal_waiting(core):
            pass
        elif now == "verifying" and phase(state) == "settling":
            showdown.plan_screens(core.round)
            core.fire("last_ruling")
        elif now == "settling" and core.round.screen >= len(core.round.screens):
            ending.finish(core)
        else:
            return False
        return True

"""A simulated table that plays itself, in the terminal or in a browser."""

import threading
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from controller.errors import StudtableError
from controller.money import Cents
from controller.office.records.round_text import round_text
from controller.settings.model import Settings
from controller.table.records import RoundPlayed
from controller.terminal import console, grouped, plain
from hw_sim.bench.session import NotSavingError
from hw_sim.people import Crowd
from hw_sim.rig import CheckError, RealtimeRig, VirtualRig
from hw_sim.rig.real_shoe import RealShoeRig
from hw_sim.virtual_table import start_virtual_table


def play_in_terminal(
    settings: Settings, data: Path, rounds: int, seed: int | None, *, scratch: bool
) -> None:
    terminal = console()
    with VirtualRig(settings, data, sync=not scratch, scratch=scratch) as rig:
        crowd = Crowd(rig, seed)
        tally = _Tally()
        for _ in range(rounds):
            try:
                crowd.play_round()
            except CheckError as error:
                if "storage_fault" in rig.alarms:
                    raise NotSavingError(data) from error
                raise click.ClickException(str(error)) from error
            for played in rig.rounds:
                terminal.print(round_text(played, settings.game), soft_wrap=True)
                tally.add(played)
            rig.rounds.clear()
            rig.steps.clear()
    terminal.print(tally.summary(settings), style="bold", soft_wrap=True)


class _Tally:
    rounds = hands = net = side_bets = jackpot = 0

    def add(self, played: RoundPlayed) -> None:
        self.rounds += 1
        for seat in played.seats:
            self.hands += 1
            self.net += seat.net or 0
            self.side_bets += sum(side.net or 0 for side in seat.side_results.values())
            self.jackpot += seat.jackpot_won or 0

    def summary(self, settings: Settings) -> str:
        game, currency = settings.game, settings.game.currency
        sums = [f"Players' net {grouped(Cents(self.net), currency, signed=True)}"]
        if game.felt_bets:
            net = grouped(Cents(self.side_bets), currency, signed=True)
            sums.append(f"{' and '.join(game.felt_bets)} net {net}")
        if game.jackpot.enabled:
            sums.append(f"jackpot prizes {grouped(Cents(self.jackpot), currency)}")
        return f"Rounds {self.rounds}, hands {self.hands}. {', '.join(sums)} {currency.code}."


def serve(
    settings: Settings, data: Path, port: int | None, shoe: str | None, *, scratch: bool
) -> None:
    build = partial(RealShoeRig, shoe=shoe) if shoe else RealtimeRig
    with build(settings, data, scratch=scratch) as rig:
        try:
            table = start_virtual_table(
                rig, data, settings.web.port if port is None else port, autoplay=True
            )
        except StudtableError:
            if port is not None:
                raise
            table = start_virtual_table(rig, data, 0, autoplay=True)
        with closing(table):
            click.echo(f"The table is playing at {table.url}")
            if shoe:
                click.echo(f"Draw each deal from the reader on {plain(shoe)}.")
            elif not (settings.game.jackpot.levels or settings.game.felt_bets):
                click.echo(
                    "For three jackpots and the 5+1 bonus, add --config multi-level, or run: "
                    'make demo ARGS="--config multi-level"'
                )
            click.echo("Press Ctrl-C to stop it.")
            threading.Event().wait()

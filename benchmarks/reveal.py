"""From REVEAL accepted to seven seats settled, committed and handed to the displays."""

import random
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Final

from benchmarks.figures import Figure, percentile, report
from benchmarks.support.bare_commit import BareCommit
from controller.names import MAX_SEATS
from controller.poker.cards import DECK
from controller.settings.load import load_settings
from controller.settings.model import Settings
from controller.table.events import Pressed
from hw_sim.people import People
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Lift, Place

ROUNDS: Final = 1000
SEATS: Final = range(1, MAX_SEATS + 1)
EVERY_OPTION: Final = """
extends: multi-level
rules: {max_raise_payout: 100, max_round_payout: 100}
jackpot:
  fold_forfeits: no
  envy: {royal_flush: 1000, flush: 1}
  levels: {minor: {seed: 100, meter_rate: 2%, must_hit_by: 110}}
"""
"""The caps are low and one ceiling is near, so that both come into play."""


def time_reveal_ms(table: VirtualRig, shuffle: random.Random) -> float:
    spots = [spot for spot in table.settings.game.spots if spot != "raise"]
    table.move(Place(seat, spot) for seat in SEATS for spot in spots)
    table.press("deal")
    table.move(Lift(seat, "jackpot") for seat in SEATS)
    table.draw(shuffle.sample(DECK, 5 * (MAX_SEATS + 1)))
    table.move(Place(seat, "raise") for seat in SEATS)

    started = time.perf_counter()
    table.runtime.submit(Pressed("reveal"))
    table.runtime.decide()
    elapsed_ms = (time.perf_counter() - started) * 1000
    assert table.view.dealer is not None

    People(table).recover()
    table.move(Lift(seat, "raise") for seat in SEATS)
    return elapsed_ms


def measure(title: str, settings: Settings) -> Figure:
    shuffle = random.Random(1)
    reveals, bares = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        VirtualRig(settings, Path(folder, "data")) as table,
        closing(BareCommit(Path(folder))) as bare,
    ):
        for seat in SEATS:
            table.enter(seat, 1000)
            if settings.game.bonus:
                table.place(seat, "bonus", 500)
        for _ in range(ROUNDS):
            reveals.append(time_reveal_ms(table, shuffle))
            bares.append(bare.time_ms())
            table.steps.clear()
            table.rounds.clear()
    bare_ms = percentile(bares, 99)
    detail = f"median {percentile(reveals, 50):.2f} ms; a bare commit's p99 {bare_ms:.2f} ms"
    p99_ms = percentile(reveals, 99)
    return Figure(f"{title}, p99", p99_ms, 3 * bare_ms + 1, "ms", detail=detail)


def every_option() -> Settings:
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "table.yaml")
        config.write_text(EVERY_OPTION, encoding="utf-8")
        return load_settings(str(config))


def main() -> None:
    games = {"REVEAL to committed": load_settings(), "REVEAL with every option": every_option()}
    report([measure(title, settings) for title, settings in games.items()])


if __name__ == "__main__":
    main()

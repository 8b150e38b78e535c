"""The people at a table whose shared pool comes and goes."""

from hw_sim.people import People
from hw_sim.rig import VirtualRig
from tests.hw_sim.sample import ROYAL, TWO_PAIR, against_nines, seat
from tests.link.conftest import bare_floor, bench_floor, proxy, server  # noqa: F401 (fixtures)
from tests.link.floor import eventually


def test_they_return_chips_while_it_is_away_and_confirm_a_prize_when_it_is_back(
    bench_floor,  # noqa: F811
    proxy,  # noqa: F811
    tmp_path,
):
    def link_becomes(state):
        eventually(lambda: rig.wait(10) or rig.view.link == state)

    def cut_before_reveal(act, beats):
        if act == "raise or fold":
            proxy.cut()
            link_becomes("down")

    settings = bench_floor.settings("T1", url=proxy.route(bench_floor.url))
    ordinary = against_nines(seat(1, TWO_PAIR, jackpot=True))
    with VirtualRig(settings, tmp_path / "data", meter=5_000_000, sync=False) as rig:
        People(rig, cut_before_reveal).play(against_nines(seat(1, ROYAL, jackpot=True)))
        rig.do(ordinary)
        proxy.down = False
        link_becomes("up")
        rig.do(ordinary)
    results = [
        (each.number, each.seats[0].jackpot_bet, each.seats[0].jackpot_won) for each in rig.rounds
    ]
    assert results == [(1, True, None), (2, False, 0), (1, True, 1_000_035), (3, True, 0)]
    assert bench_floor.status().meter == "10000.35"

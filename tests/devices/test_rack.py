"""The whole rack, under whatever comes."""

from hypothesis import given, settings
from hypothesis import strategies as st

from controller.table.events import CardDrawn, Console, Pressed, SpotsRead
from tests.devices.bench import Bench, panel, spots, standard, upside_down

PLACES = [(1, "ante"), (1, "jackpot"), (2, "raise")]
MOVES = st.one_of(
    st.tuples(st.just("set_spot"), st.sampled_from(PLACES), st.booleans()),
    st.tuples(st.just("run"), st.sampled_from([10, 40, 160, 700])),
    st.tuples(st.just("show"), st.sampled_from(["A", "AÇÃO" * 5]), st.sampled_from(["on", "off"])),
    st.tuples(st.sampled_from(["i2c_down", "lcd_dead"]), st.booleans()),
    st.tuples(st.just("fail_i2c"), st.integers(1, 5)),
    st.tuples(st.sampled_from(["reset_expanders", "glitch_lcd", "glitch_meter", "press", "draw"])),
)


@settings(max_examples=80)
@given(st.sampled_from([standard, upside_down]), st.lists(MOVES, min_size=5, max_size=40))
def test_once_faults_heal_it_knows_the_felt_and_has_lost_nothing(wiring, moves):
    bench = Bench(wiring()).ready()
    board, felt, ever_covered, sent, shown = bench.board, {}, set(), [], ("", "off")
    for move in moves:
        match move:
            case "set_spot", place, covered:
                board.set_spot(*place, covered)
                felt[place] = covered
                ever_covered |= {place} if covered else set()
            case "run", duration_ms:
                bench.run(duration_ms)
            case "show", text, pattern:
                shown = text, pattern
                bench.rack.show(panel(text, seats={1: pattern}))
            case ("press",):
                sent.append(Console(Pressed("deal")))
                bench.rack.submit(sent[-1])
                bench.rack.step()
            case ("draw",):
                sent.append(CardDrawn("Qh"))
                bench.shoe.draw("Qh")
                bench.rack.step()
            case "i2c_down" | "lcd_dead" as fault, lasting:
                setattr(board, fault, lasting)
            case fault, *arguments:
                getattr(board, fault)(*arguments)
    board.i2c_down = board.lcd_dead = False
    bench.run(3000)

    events = bench.take()
    layouts = [spots(), *(event for event in events if isinstance(event, SpotsRead))]
    assert layouts[-1] == spots(*(place for place in felt if felt[place]))
    assert all(layout.covered <= ever_covered for layout in layouts)
    assert [event for event in events if not isinstance(event, SpotsRead)] == sent
    assert (bench.lcd[0], board.seat_lamp(1)) == (shown[0], shown[1] == "on")
    assert all(bench.rack.health().values())


def test_an_idle_rack_asks_for_few_scans_and_still_heals_its_displays():
    bench = Bench()
    bench.show("PLACE BETS")
    bench.board.glitch_lcd()
    bench.board.glitch_meter()
    scans = bench.rack.scans
    while bench.rack.due_ms() < 10_000:
        bench.clock.advance_to(bench.rack.due_ms())
        bench.rack.step()
    assert bench.rack.scans - scans < 60
    assert (bench.lcd[0], bench.board.meter_text()) == ("PLACE BETS", "10000.00")

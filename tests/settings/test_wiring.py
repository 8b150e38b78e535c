import pytest

from controller.settings.load import load_settings
from controller.settings.model import GpioLine, MeterWiring
from tests.settings.files import load, refusal

PI_ONLY = """
table: {seats: 2}
wiring:
  antes: BCM 2-3
  raises: BCM 7-8
  jackpots: [BCM 9, BCM 10]
  seat_lamps: GPIO 4 active low
  seats: {2: {lamp: bcm11}}
  lamps: none
  buzzer: no
  lcd: none
  meter: off
"""


def test_the_reference_wiring():
    wiring = load_settings().wiring
    assert wiring.seats[7].spots == {
        "ante": GpioLine(0x20, 6, active_low=True),
        "raise": GpioLine(0x20, 14, active_low=True),
        "jackpot": GpioLine(0x21, 6, active_low=True),
    }
    assert wiring.seats[1].lamp == GpioLine(0x21, 8, active_low=False)
    assert [line.pin for line in wiring.buttons.values()] == [5, 6, 13, 16, 19, 26]
    assert [line.pin for line in wiring.lamps.values()] == [17, 27, 22, 23]
    assert wiring.key == GpioLine(None, 12, active_low=True)
    assert wiring.buzzer == GpioLine(None, 18, active_low=False)
    assert wiring.expander_reset == GpioLine(None, 4, active_low=True)
    assert (wiring.lcd.address, wiring.meter) == (0x27, MeterWiring(0, 0, 1, 8))
    assert (wiring.scan_ms, wiring.button_debounce_ms, wiring.spot_debounce_ms) == (10, 30, 150)


def test_fewer_seats_free_their_pins(tmp_path):
    wiring = load(tmp_path, "table: {seats: 5}\nwiring: {key: 0x20 GPA5}").wiring
    assert list(wiring.seats) == [1, 2, 3, 4, 5]
    assert wiring.key == GpioLine(0x20, 5, active_low=True)


def test_a_table_with_no_chips_may_use_the_pins_of_the_buses_and_the_reset(tmp_path):
    wiring = load(tmp_path, PI_ONLY).wiring
    assert [line.pin for line in wiring.seats[2].spots.values()] == [3, 8, 10]
    assert [seat.lamp for seat in wiring.seats.values()] == [
        GpioLine(None, 4, active_low=True),
        GpioLine(None, 11, active_low=False),
    ]
    assert (wiring.lcd, wiring.meter, wiring.buzzer, wiring.expander_reset) == (None,) * 4
    assert wiring.lamps == {}


def test_a_run_may_count_down_and_set_its_polarity(tmp_path):
    wiring = load(tmp_path, "wiring: {antes: 0x22 GPB6-GPB0 active_high, buzzer: 0x22 A7}").wiring
    antes = [seat.spots["ante"] for seat in wiring.seats.values()]
    assert antes == [GpioLine(0x22, pin, active_low=False) for pin in range(14, 7, -1)]
    assert wiring.buzzer == GpioLine(0x22, 7, active_low=False)


@pytest.mark.parametrize(
    ("change", "key", "users"),
    [
        ("buzzer: BCM 5", "buzzer", "BCM 5 is wanted by both the buzzer and the deal button"),
        ("buttons: {deal: BCM 18}", "buttons.deal", "the deal button and the buzzer"),
        ("key: 0x21 GPB2 high", "key", "the supervisor's key and seat 3's lamp"),
        ("seats: {3: {ante: 0x20 GPB0}}", "seats.3.ante", "3's ante spot and seat 1's raise spot"),
        ("key: BCM 4", "key", "the supervisor's key and the expanders' reset"),
        ("key: BCM 2", "key", "the supervisor's key and I2C bus 1"),
        ("buzzer: BCM 7", "buzzer", "the buzzer and the meter's SPI bus 0"),
        ("meter: {bus: 1}", "meter.bus", "the meter's SPI bus 1 and the hold button"),
        ("lcd: {address: 0x21}", "lcd.address", "the dealer's display and the expander of seat"),
        ("key: 0x27 GPA0", "key", "the expander of the supervisor's key and the dealer's display"),
    ],
)
def test_a_clash_names_both_users(tmp_path, change, key, users):
    message = refusal(tmp_path, f"wiring:\n  {change}")
    assert message.startswith(f"table.yaml:2: wiring.{key}: ")
    assert users in message


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ("antes: 0x20 GPA1-7", "seat 7's ante spot cannot be on 0x20 GPA7"),
        ("key: 0x21 GPB7", "outputs only"),
        ("antes: 0x20 GPA0-5", "no pin for seat 7"),
        ("seat_lamps: 0x21 GPB0-7", "7 at most"),
        ("key: 12", "header pin or a GPIO"),
        ("key: BCM 28", "BCM 0 to 27"),
        ("key: BCM 20-21", "name just one"),
        ("key: none", "not a pin"),
        ("key: 0x30 GPA0", "0x20 to 0x27"),
        ("key: 0x22 GPA8", "GPA0-7"),
        ("expander_reset: 0x20 GPA7", "its own reset"),
        ("lcd: {address: 27}", "0x20 to 0x27"),
        ("seats: {8: {ante: BCM 20}}", "1, 2, 3, 4, 5, 6, 7"),
        ("scan: 10", "no unit"),
        ("scan: 40ms", "button_debounce 30ms is shorter than scan 40ms"),
    ],
)
def test_wiring_that_cannot_work_is_refused(tmp_path, change, says):
    message = refusal(tmp_path, f"wiring:\n  {change}")
    assert message.startswith("table.yaml:2: wiring.")
    assert says in message

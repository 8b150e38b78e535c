"""Other people's drivers must get the right picture from the simulated chips."""

import pytest
import RPLCD.common
import RPLCD.i2c
import RPLCD.lcd
from luma.core.virtual import sevensegment
from luma.led_matrix.device import max7219

from controller.devices.lcd_font import GLYPHS
from controller.settings.model import MeterWiring
from hw_sim.board import Board
from hw_sim.clock import VirtualClock
from tests.devices.bench import standard, wired


def test_rplcd_writes_text_and_a_defined_character(monkeypatch):
    clock = VirtualClock(0)
    board = Board(standard().wiring, clock)
    monkeypatch.setattr(RPLCD.i2c, "SMBus", lambda port: board.hardware(None).i2c)
    monkeypatch.setattr(RPLCD.common, "msleep", clock.sleep_ms)
    monkeypatch.setattr(RPLCD.common, "usleep", lambda us: clock.sleep_ms(us / 1000))
    lcd = RPLCD.i2c.CharLCD("PCF8574", 0x27, cols=20, rows=4, charmap="A00")
    lcd.create_char(3, tuple(GLYPHS["Ç"]))
    lcd.write_string("FIRST\r\nSECOND\r\nA\x03O\r\n" + "4" * 20)
    assert board.lcd_lines() == [text.ljust(20) for text in ("FIRST", "SECOND", "AÇO", "4" * 20)]
    assert board.lcd_nibbles_ignored == 0
    lcd.shift_display(2)
    assert board.lcd_lines()[0].startswith("  FIRST")
    lcd.display_enabled = False
    assert board.lcd_lines() == [" " * 20] * 4


@pytest.mark.filterwarnings("ignore::DeprecationWarning:luma")
@pytest.mark.parametrize(("chips", "text"), [(1, "109876.54"), (2, "12345678901234.56")])
def test_luma_writes_the_meter(chips, text):
    board = Board(wired(meter=MeterWiring(0, 0, chips, 8)).wiring, VirtualClock(0))

    class Serial:
        data = staticmethod(board.hardware(None).spi.writebytes)

        def cleanup(self):
            pass

    sevensegment(max7219(Serial(), cascaded=chips)).text = text
    assert board.meter_text() == text

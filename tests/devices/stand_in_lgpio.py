"""As much of `lgpio` as rpi-lgpio needs, on simulated pins. Its numbers are lgpio's."""

SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 0x20, 0x40, 0x80
_INPUT, _OUTPUT = 0x100, 0x200


class LgpioError(Exception):
    """Like the real one, neither an OSError nor a RuntimeError."""


class Lgpio:
    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE
    error = LgpioError

    def __init__(self, pins):
        self._pins = pins
        self._pulls = {SET_PULL_UP: pins.PUD_UP, SET_PULL_DOWN: pins.PUD_DOWN}
        self.claimed = {}
        self.busy = set()
        self.failing = False

    def gpiochip_open(self, number):
        self._pins.setmode(self._pins.BCM)
        return 0

    def gpiochip_close(self, chip):
        return 0

    def gpio_get_chip_info(self, chip):
        return 0, 28, "gpiochip0", "stand-in"

    def gpio_get_mode(self, chip, pin):
        return self.claimed.get(pin, 0)

    def gpio_claim_input(self, chip, pin, flags):
        self._claim(pin, _INPUT)
        self._pins.setup(pin, self._pins.IN, self._pulls.get(flags, self._pins.PUD_OFF))
        return 0

    def gpio_claim_output(self, chip, pin, level, flags):
        self._claim(pin, _OUTPUT)
        self._pins.setup(pin, self._pins.OUT, initial=level)
        return 0

    def gpio_free(self, chip, pin):
        if not self.claimed.pop(pin, None):
            raise LgpioError("GPIO not allocated")
        return 0

    def gpio_read(self, chip, pin):
        self._work()
        return self._pins.input(pin)

    def gpio_write(self, chip, pin, level):
        self._work()
        self._pins.output(pin, level)
        return 0

    def _claim(self, pin, mode):
        if pin in self.busy:
            raise LgpioError("GPIO busy")
        self.claimed[pin] = mode

    def _work(self):
        if self.failing:
            raise LgpioError("bad read")

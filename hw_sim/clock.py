"""Time that passes only when told to."""


class VirtualClock:
    def __init__(self, wall_ms: int) -> None:
        self._now_ms = 0.0
        self._wall_offset_ms = wall_ms

    def now_ms(self) -> float:
        return self._now_ms

    def wall_ms(self) -> int:
        return self._wall_offset_ms + int(self._now_ms)

    def sleep_ms(self, duration_ms: float) -> None:
        if duration_ms > 0:
            self._now_ms += duration_ms

    def advance_to(self, ms: float) -> None:
        """Go forward to this time, unless it has already passed."""
        self._now_ms = max(self._now_ms, ms)

    def step_wall(self, ms: int) -> None:
        """Move the wall clock alone, either way, as network time does."""
        self._wall_offset_ms += ms

"""The game clock, which runs only while the game does."""

from collections.abc import Callable


class GameClock:
    def __init__(self, now: int, seconds: Callable[[], float]) -> None:
        self._banked = now
        self._seconds = seconds
        self._since: float | None = None
        self.speed = 1

    def now(self) -> int:
        """In milliseconds."""
        running = 0 if self._since is None else self._seconds() - self._since
        return self._banked + int(running * 1000 * self.speed)

    def skip(self, seconds: float) -> None:
        self._banked += round(seconds * 1000)

    def run(self, running: bool, speed: int = 1) -> None:
        if running != (self._since is not None) or speed != self.speed:
            self._banked, self.speed = self.now(), speed
            self._since = self._seconds() if running else None

"""Dice and draws: seeded, scripted, or typed in from the real table."""

from collections import deque
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct, field

from throneroom.sdk.actions.refusal import Refusal

T = TypeVar("T", int, str)


class Luck(Struct):
    """The saved part of chance. It never leaves the host."""

    seed: str
    used: dict[str, int] = field(default_factory=dict)

    def below(self, stream: str, limit: int) -> int:
        count = self.used[stream] = self.used.get(stream, 0) + 1
        digest = blake2b(f"{self.seed}/{stream}/{count}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % limit


class ValueWanted(Exception):
    """A command played with real dice has stopped. Run it again with one more value."""

    def __init__(self, stream: str, possible: Sequence[int | str]) -> None:
        super().__init__(f"a value for '{stream}' is wanted")
        self.stream = stream
        self.possible = list(dict.fromkeys(possible))


class Supply:
    """Values to use in place of chance. With `by_hand`, running out stops the command."""

    def __init__(self, values: Iterable[int | str] = (), *, by_hand: bool = False) -> None:
        self.values = deque(values)
        self.by_hand = by_hand


class Chance:
    """One named stream of dice and picks, from `game.chance`. Using it changes no other."""

    def __init__(self, stream: str, luck: Luck, supply: Supply) -> None:
        self._stream = stream
        self._luck = luck
        self._supply = supply

    def pick(self, possible: Sequence[T]) -> T:
        """One of these ids or numbers, each as likely as another."""
        values = self._supply.values
        # A supplied value of the other type waits, so scripted dice leave card draws to chance.
        if values and type(values[0]) is type(possible[0]):
            value = values.popleft()
            for candidate in possible:
                if candidate == value:
                    return candidate
            raise Refusal(f"{value} cannot come up here ({self._stream}).")
        if self._supply.by_hand:
            raise ValueWanted(self._stream, possible)
        return possible[self._luck.below(self._stream, len(possible))]

    def die(self, sides: int = 6) -> int:
        """Roll one die."""
        return self.pick(range(1, sides + 1))

    def dice(self, count: int, sides: int = 6) -> list[int]:
        """Roll several dice, and give each one's face."""
        return [self.die(sides) for _ in range(count)]

    def sample(self, possible: Iterable[T], count: int) -> list[T]:
        """Up to `count` picks, none put back. Sampling them all is a shuffle."""
        left = list(possible)
        picked: list[T] = []
        while left and len(picked) < count:
            picked.append(self.pick(left))
            left.remove(picked[-1])
        return picked

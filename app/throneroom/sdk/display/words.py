"""Small helpers for the sentences that players read."""

from collections.abc import Iterable
from difflib import get_close_matches


def listed(names: Iterable[str], joiner: str = "and") -> str:
    """Join names: `Cat, Ram and Bear`."""
    *others, last = list(names) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, one: str, many: str = "") -> str:
    """A number with its noun: `1 unit`, `3 units`."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def capitalised(words: str) -> str:
    """The words with a capital first. Unlike `str.capitalize`, it lowers no other letter."""
    return words[:1].upper() + words[1:]


def percent(chance: float) -> str:
    """A chance from 0 to 1 as a percentage. Only a certainty reads 0% or 100%."""
    return f"{min(0.99, max(0.01, chance)) if 0 < chance < 1 else chance:.0%}"


def about(minutes: float) -> str:
    """A rough length: `about 40 minutes`, `about 2.5 hours`."""
    if minutes < 115:
        return f"about {max(5, round(minutes / 5) * 5)} minutes"
    return f"about {round(minutes / 30) / 2:g} hours"


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, naming the nearest known word. Empty if none is near."""
    by_folded = {word.casefold(): word for word in known}
    near = get_close_matches(typed.casefold(), by_folded, n=1)
    return f" Did you mean '{by_folded[near[0]]}'?" if near else ""

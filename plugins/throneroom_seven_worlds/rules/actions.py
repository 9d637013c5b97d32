"""Helpers for writing actions: menus that share one button, and refusals."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from throneroom.sdk import Ask, Refusal
from throneroom_seven_worlds.state import SevenWorlds


class MenuEntry(Struct, frozen=True):
    """One of several deeds that share a button. `play` asks its questions and commits."""

    id: str
    name: str
    play: Callable[[SevenWorlds, Ask], None]
    why_not: Callable[[SevenWorlds, str], Refusal | None] = lambda game, seat: None
    concerns: Callable[[SevenWorlds, str], object] = lambda game, seat: True
    """A seat that it does not concern is not shown it at all."""
    note: str = ""
    """What it is for, in a few words."""


def play_menu(game: SevenWorlds, ask: Ask, question: str, entries: Iterable[MenuEntry]) -> None:
    shown = [entry for entry in entries if entry.concerns(game, ask.seat)]
    chosen = ask.one(
        question, shown, unless=lambda v: v.why_not(game, ask.seat), preview=lambda v: v.note
    )
    chosen.play(game, ask)


def why_none(refusals: Iterable[Refusal | None], otherwise: str, rule: str) -> Refusal | None:
    """Nothing if any of several ways is open. Otherwise the first reason, if there is any way."""
    first = None
    for refusal in refusals:
        if refusal is None:
            return None
        first = first or refusal
    return first or Refusal(otherwise, rule)

"""What a game is written with. `docs/sdk.md` is the guide, and `names.py` lists all that is here.

The lobby waits for every game's box, so only what a box is made of is loaded at first. The first
use of any other name loads all the rest.
"""
# ruff: noqa: F401, F403

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from throneroom.sdk.names import *
else:
    from throneroom.sdk.actions.refusal import Refusal, refuse
    from throneroom.sdk.box import Box, Colour, Rule, Seat, Setting
    from throneroom.sdk.display.art import bundled_art, ink_on
    from throneroom.sdk.display.words import (
        about,
        capitalised,
        counted,
        listed,
        percent,
        suggestion,
    )
    from throneroom.sdk.packs.plans import BoardPlan, StartingPiece
    from throneroom.sdk.packs.problems import PackError

    def __getattr__(name: str) -> object:
        if name == "__all__" or not name.startswith("_"):
            names = import_module("throneroom.sdk.names")
            globals().update({each: getattr(names, each) for each in ("__all__", *names.__all__)})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})

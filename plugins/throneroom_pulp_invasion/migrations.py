"""Bringing saved games up to the present rules."""

from typing import Any


def keep_windows_open(raw: dict[str, Any]) -> None:
    """Keep answerable a pause that version 1 made only to raise a die from 1."""
    if 1 not in raw["game"].get("dice", {}).values():
        return
    for stack in raw["flow"]["stacks"]:
        for frame in stack["frames"][-1:]:
            if frame["step"]["step"] in ("PickPlanet", "Meet", "Search"):
                frame["step"]["kept_open"] = True


def let_a_drawn_cube_wait(raw: dict[str, Any]) -> None:
    """A cube that was waiting to be placed goes on waiting."""
    steps = (
        frame["step"]["step"] for stack in raw["flow"]["stacks"] for frame in stack["frames"][-1:]
    )
    placed = raw["game"].pop("cubes_placed", False)
    raw["game"]["asks_each_cube"] = "PlaceCube" in steps and not placed


MIGRATIONS = (keep_windows_open, let_a_drawn_cube_wait)

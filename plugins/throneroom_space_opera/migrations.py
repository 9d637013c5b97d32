"""Bringing saved games up to the present rules."""

from typing import Any

from throneroom.sdk import Scene
from throneroom_space_opera.state import SpaceOpera


class OldScene(Scene[SpaceOpera]):
    """Where a game resumes that was saved during one of version 1's pauses."""

    verdict: str

    def headline(self, game: SpaceOpera) -> str:
        return self.verdict


def end_scenes(raw: dict[str, Any]) -> None:
    """Make version 2, which stages moments in place of pauses, and takes Modifiers beforehand."""
    game = raw["game"]
    game.pop("throws", None)
    verdict = (game.get("roll") or {}).pop("verdict", "")
    for frame in _frames(raw):
        step = frame["step"]
        if step["step"] == "Rolling":
            step["gathers"] = True
        elif step["step"] == "Watch":
            game["roll"], frame["step"] = None, {"step": "OldScene", "verdict": verdict}
        elif step["step"] in ("Thwarting", "Declaration"):
            frame["step"] = {"step": "OldScene", "verdict": step["verdict"]}
        elif step["step"] == "Reprieve" and frame.get("begun"):
            game["roll"]["adversity"] = ""
            frame["step"] = {"step": "OldScene", "verdict": "The roll goes on."}


def shorten_rolls(raw: dict[str, Any]) -> None:
    """Make version 3, which takes all Modifiers beforehand, and asks fewer rivals for wealth.

    Whoever was being asked is still asked, or the game would wait for nobody.
    """
    for step in (frame["step"] for frame in _frames(raw)):
        if chosen := step.pop("modifier", None):
            step["modifiers"] = {seat: [card] if card else [] for seat, card in chosen.items()}
        if step["step"] == "Spending":
            step["asks_all"] = True
            raw["game"]["deeds"][-1].pop("hinderers", None)


def _frames(raw: dict[str, Any]) -> list[dict[str, Any]]:
    return [frame for stack in raw["flow"]["stacks"] for frame in stack["frames"]]


MIGRATIONS = (end_scenes, shorten_rolls)

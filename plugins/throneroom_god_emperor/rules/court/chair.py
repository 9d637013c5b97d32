"""GE-30, GE-36: who chairs the Court, and who sits in it."""

from throneroom.sdk import Judgement
from throneroom_god_emperor.records import AT_COURT, Noble, Session
from throneroom_god_emperor.rules import clock
from throneroom_god_emperor.state import GodEmperor

THRONE = "throne"
"""Whose the Sovereign's pool is."""


def session(game: GodEmperor) -> Session:
    assert game.session, "the Court is not sitting"
    return game.session


def courtiers(game: GodEmperor) -> list[str]:
    return list(dict.fromkeys(noble.seat for noble in game.present() if noble.room == AT_COURT))


def voters(game: GodEmperor) -> list[Noble]:
    """GE-32: the nobles who vote, which is all at Court but the Sovereign."""
    return [noble for noble in game.in_room(AT_COURT) if noble.id != game.throne.sovereign]


def presiding(game: GodEmperor) -> str:
    """The Sovereign's seat, if the Sovereign is at Court."""
    noble = game.sovereign
    return game.if_present(noble.seat) if noble and noble.room == AT_COURT else ""


def pool_name(game: GodEmperor, holder: str) -> str:
    return "Sovereign" if holder == THRONE else game.name(holder)


class Chaired(clock.AtCourt, clock.Timed, Judgement[GodEmperor]):
    """A question for the Sovereign, or else for Control. With neither, it takes its default."""

    clock = "Agenda"

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [seat] if (seat := presiding(game)) else super().waits_for(game)

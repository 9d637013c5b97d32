"""GE-4 to GE-6, GE-25: who reigns when the month ends, and who wins."""

from collections.abc import Callable

from throneroom_god_emperor.state import WOUNDS, GodEmperor, Throne

FATAL_WOUNDS = 3


def leading(houses: list[str], score: Callable[[str], int]) -> list[str]:
    best = max(map(score, houses), default=0)
    return [house for house in houses if score(house) == best]


def settle_throne(game: GodEmperor) -> None:
    throne = game.throne
    died = game.stocks.get(throne.sovereign, WOUNDS) >= FATAL_WOUNDS
    if died:
        game.stocks.set(throne.sovereign, WOUNDS, 0)
        game.log(f"The Sovereign, {game.name(throne.sovereign)}, is dead.", "GE-5")

    if game.usurper:
        throne.court_stays = True
        _crown(game, game.leader(game.usurper).id, "GE-24", by_force=True)
        game.usurper = ""
    elif throne.by_force and not game.has_flag(game.ruling_house, game.court):
        game.log(f"{game.name(game.ruling_house)} has lost the Court.", "GE-25", at=game.court)
        occupiers = [h for h in game.occupiers(game.court) if h in game.contenders()]
        largest = leading(occupiers, lambda house: game.units(house, game.court))
        if len(largest) == 1:
            _crown(game, game.leader(largest[0]).id, "GE-25", by_force=True)
        else:
            _crown_by_power(game, "GE-25")
    elif died and (noble := game.nobles.get(throne.sovereign)) and noble.spouse:
        _crown(game, noble.spouse, "GE-5")
    elif died or not throne.sovereign:
        _crown_by_power(game, "GE-5")


def _crown_by_power(game: GodEmperor, rule: str) -> None:
    richest = leading(game.contenders(), game.power)
    if len(richest) == 1:
        _crown(game, game.leader(richest[0]).id, rule)
    else:
        game.throne = Throne("", court_stays=game.throne.court_stays)
        game.log(f"{game.names(richest)} tie for Power, so the throne stands empty.", rule)


def _crown(game: GodEmperor, noble: str, rule: str, *, by_force: bool = False) -> None:
    game.throne = Throne(noble, by_force, game.throne.court_stays)
    game.log(f"{game.name(noble)} is crowned Sovereign.", rule, at=game.court, news=True)


def declare_winner(game: GodEmperor) -> None:
    """The ending of War Room only."""
    if game.throne.by_force and game.ruling_house in game.contenders():
        winners = [game.ruling_house]
        why = f"{game.names(winners)} holds the throne by force of arms."
    else:
        winners = leading(game.contenders(), game.power)
        has = "has" if len(winners) == 1 else "share"
        why = f"{game.names(winners)} {has} the most Power, {game.power(winners[0])}."
    seats = [s for s in game.seats if game.house_of(s) in winners and s not in game.resigned]
    game.end(seats, why, "WAR-WIN")

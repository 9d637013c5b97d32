"""The race for Power, and the epilogue."""

from throneroom.sdk import Item, Runner, Score, Slide, counted
from throneroom_god_emperor.records import Noble
from throneroom_god_emperor.state import POWER, GodEmperor


def score(game: GodEmperor) -> Score:
    return Score("Power", {house: _runner(game, house) for house in game.houses})


def _runner(game: GodEmperor, house: str) -> Runner:
    seat = next(iter(game.seats_of(house)), "")
    name = game.name(house) if game.hall or not seat else game.seat_name(seat)
    return Runner(name, game.power(house), seat, game.components.heraldry[house].colour)


def epilogue(game: GodEmperor) -> list[Slide]:
    """The realm's fate, and then the Houses from the least to the winner."""
    assert game.result
    winners = game.result.winners
    seats = sorted(game.seats, key=lambda s: (s in winners, *_standing(game, game.house_of(s))))
    fate = Slide("The fate of the realm", [Item(game.result.why)], art="crown")
    return [fate, *(_character(game, seat, won=seat in winners) for seat in seats)]


def _standing(game: GodEmperor, house: str) -> tuple[int, str]:
    return game.power(house), house


def _character(game: GodEmperor, seat: str, *, won: bool) -> Slide:
    house = game.house_of(seat)
    name = game.house_name(house)
    holds = f"{game.power(house)} Power and {counted(len(game.castles(house)), 'castle')}"
    lines = [Item(f"{name} wins with {holds}.", tone="good") if won else Item(f"{name}: {holds}.")]
    if not game.hall:
        return Slide(name, lines, seat)
    noble = game.played_by(seat)[0]
    return Slide(game.name(noble.id), [*lines, *map(Item, _life(game, noble))], seat)


def _life(game: GodEmperor, noble: Noble) -> list[str]:
    facts = {
        f"Rank {noble.rank} in the House, holding {game.stocks.get(noble.id, POWER)} Power.": True,
        "Sits on the throne as Sovereign.": noble.id == game.throne.sovereign,
        f"Wed to {noble.spouse and game.name(noble.spouse)}.": noble.spouse,
        f"Met death in month {noble.died}.": noble.died,
    }
    return [fact for fact, holds in facts.items() if holds]

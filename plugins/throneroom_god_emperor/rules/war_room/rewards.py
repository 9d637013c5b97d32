"""GE-16 to GE-21: flags, Power, Favors and recruits, once the fighting is over."""

from throneroom.sdk import Pieces, counted
from throneroom_god_emperor.rules import clock, laws
from throneroom_god_emperor.rules.war_room.alliances import Alliances
from throneroom_god_emperor.rules.war_room.recruiting import recruit_all
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import FLAG, POWER, REMNANT, RUMOR, UNIT, GodEmperor


class Rewards(clock.InWarRoom, clock.Shown):
    happening = "Flags are raised, rewards paid and recruits sworn."
    clock = "Rewards"
    briefly = 6

    def begin(self, game: GodEmperor) -> None:
        alliances = Alliances(game)
        laws.end_unguarded(game)
        for region in game.components.regions.values():
            if game.is_castle(region.id) and not laws.over(game, region.id, "treaty"):
                _raise_flags(game, alliances, region.id)
        garrison_neutral_castles(game)
        for house in game.houses:
            _gain_power(game, house)
        for rumor in game.pieces.find(RUMOR):
            if game.occupiers(rumor.place):
                _follow_rumor(game, rumor.place)
                game.pieces.remove(rumor.id)
        recruit_all(game)


def _raise_flags(game: GodEmperor, alliances: Alliances, castle: str) -> None:
    """GE-17: raise the occupiers' flags, and lower any that they have not all ticked."""
    occupiers = game.occupiers(castle)
    for house in game.houses if occupiers else []:
        flies = game.has_flag(house, castle)
        stays = house in occupiers or all(alliances.ticked(other, house) for other in occupiers)
        if house in occupiers and not flies:
            game.pieces.add(FLAG, house, castle)
            text = f"{game.name(house)} raises a flag in {game.name(castle)}."
            game.log(text, "GE-17", at=castle, news=True)
        elif flies and not stays:
            game.pieces.remove(Pieces.heap_id(FLAG, house, castle))
            text = f"{game.name(house)}'s flag comes down in {game.name(castle)}."
            game.log(text, "GE-17", at=castle)


def garrison_neutral_castles(game: GodEmperor) -> None:
    """GE-16: put a Remnant in each empty castle that is nobody's home."""
    homes = {game.components.homes[house] for house in game.houses}
    held = {piece.place for piece in game.pieces.find() if piece.kind in (UNIT, FLAG)}
    for region in game.components.regions.values():
        if region.id not in held and region.id not in homes and game.is_castle(region.id):
            game.pieces.add(UNIT, REMNANT, region.id)


def _gain_power(game: GodEmperor, house: str) -> None:
    """GE-18: pay a House for its castles, and for the Houses that it overcame in them."""
    castles = game.castles(house)
    spoils = game.spoils[house]
    conquests = sum(spoils.overcame.get(castle, 0) for castle in castles)
    spoils.power = max(0, len(castles) - 1) + conquests
    if spoils.power:
        game.stocks.add(game.purse(game.earner(house)), POWER, spoils.power)
        why = counted(len(castles), "castle")
        why += f" and {counted(conquests, 'House')} overcome" if conquests else ""
        game.log(f"{game.name(house)} gains {spoils.power} Power for {why}.", "GE-18")


def _follow_rumor(game: GodEmperor, region: str) -> None:
    """GE-19: give Favors to each House that stands on a Rumor."""
    for house in game.occupiers(region):
        spoils = game.spoils[house]
        due = 2 if region in spoils.overcame else 1
        text = f"{game.name(house)} follows the Rumor in {game.name(region)}"
        game.log(f"{text}, for {counted(due, 'Favor')}.", "GE-19", at=region)
        spoils.favors += favors.draw(game, game.earner(house), due)

"""GE-20, GE-21: raising units."""

from throneroom.sdk import Refusal, counted
from throneroom_god_emperor import favors, movement
from throneroom_god_emperor.alliances import sheets_of
from throneroom_god_emperor.state import FLAG, UNIT, GodEmperor, Sheet


def is_empty(game: GodEmperor, house: str, region: str) -> bool:
    return all(p.kind == FLAG and p.owner == house for p in game.pieces.find(place=region))


def ordered(game: GodEmperor, sheet: Sheet) -> list[str]:
    """The region of each Recruit on a sheet."""
    written = [order.target for order in sheet.orders if order.kind == "recruit"]
    return written + [favor.region for favor in favors.played_for(game, sheet, "muster")]


def sites(game: GodEmperor, house: str, sheet: Sheet) -> list[str]:
    """Where a Recruit written now might work."""
    armies = game.armies(house)
    if not armies:
        first = ordered(game, sheet)[:1]
        return first or [r for r in game.components.regions if is_empty(game, house, r)]
    on_the_way = [r for march in movement.marches(game, house, [sheet]) for r in march.route]
    return [army.place for army in armies] + on_the_way


def why_not_here(game: GodEmperor, house: str, region: str) -> Refusal:
    if game.armies(house):
        return Refusal(f"You have no units in {game.name(region)}, and none on the way.", "GE-20")
    return Refusal("With no units left, you start again in one empty region.", "GE-21")


def doubt(game: GodEmperor, house: str, sheet: Sheet, region: str, earlier: int) -> str:
    """Why a Recruit that follows `earlier` others looks set to be wasted."""
    if game.armies(house) and region not in movement.positions_after(game, house, sheet):
        return f"None of your units will end the month in {game.name(region)}."
    if earlier >= game.stock(house):
        return "Your stock will be empty, unless you lose units first."
    return ""


def recruit_all(game: GodEmperor) -> None:
    for house in game.houses:
        spoils = game.spoils[house]
        sheets = sheets_of(game, house)
        regions = [region for sheet in sheets for region in ordered(game, sheet)]
        rallies = [favor for sheet in sheets for favor in favors.played_for(game, sheet, "rally")]
        regions += [favor.region for favor in rallies[: spoils.lost]]
        for favor in rallies[spoils.lost :]:
            text = f"{game.name(house)} has no loss for {game.name(favor.card)} to make good."
            game.log(text, "GE-105", at=favor.region)
        raised: dict[str, int] = {}
        for region in regions:
            if waste := _why_wasted(game, house, region):
                text = f"{game.name(house)}'s Recruit in {game.name(region)} is wasted: {waste}."
                game.log(text, "GE-20", at=region)
            else:
                game.pieces.add(UNIT, house, region)
                raised[region] = raised.get(region, 0) + 1
        spoils.recruits = sum(raised.values())
        for region, count in raised.items():
            text = f"{game.name(house)} recruits {counted(count, 'unit')} in {game.name(region)}."
            game.log(text, "GE-20", at=region)


def _why_wasted(game: GodEmperor, house: str, region: str) -> str:
    if not game.stock(house):
        return "its stock is empty"
    if game.armies(house):
        return "" if game.units(house, region) else "it has no units there"
    return "" if is_empty(game, house, region) else "the region is not empty"

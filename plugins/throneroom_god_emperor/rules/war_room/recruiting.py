"""GE-20, GE-21: raising units."""

from collections import Counter

from throneroom.sdk import Refusal, counted
from throneroom_god_emperor.records import Sheet
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.war_room import movement
from throneroom_god_emperor.rules.war_room.alliances import sheets_of
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import FLAG, UNIT, GodEmperor


def ordered(game: GodEmperor, sheet: Sheet) -> list[str]:
    """The region of each Recruit on a sheet."""
    written = [order.target for order in sheet.orders if order.kind == "recruit"]
    return written + [favor.region for favor in favors.played_for(game, sheet, "muster")]


def sites(game: GodEmperor, seat: str) -> list[str]:
    """Where a Recruit written now might work."""
    house, sheets = game.house_of(seat), list(movement.house_sheets(game, seat).values())
    armies = game.armies(house)
    if not armies:
        taken = {p.place for p in game.pieces.find() if p.kind != FLAG or p.owner != house}
        free = (region for region in game.components.regions if region not in taken)
        return [region for region in free if not movement.why_barred(game, house, region)]
    on_the_way = [r for march in movement.marches(game, house, sheets) for r in march.route]
    return [army.place for army in armies] + on_the_way


def sure_sites(game: GodEmperor, seat: str) -> list[str]:
    """Where the House's armies are to end the month, the largest first, if it has stock left."""
    if len(ordered(game, game.sheets[seat])) >= game.stock(game.house_of(seat)):
        return []
    return [region for region, _ in movement.positions_after(game, seat).most_common()]


def why_not_here(game: GodEmperor, house: str, region: str) -> Refusal:
    if game.armies(house):
        return Refusal(f"You have no units in {game.name(region)}, and none on the way.", "GE-20")
    return laws.why_no_entry(game, house, region) or Refusal(
        "With no units left, you start again in one empty region.", "GE-21"
    )


def doubt(game: GodEmperor, seat: str, region: str, earlier: int) -> str:
    """Why a Recruit that follows `earlier` others looks set to be wasted."""
    house, sheet = game.house_of(seat), game.sheets[seat]
    if game.armies(house) and region not in movement.positions_after(game, seat):
        return f"None of your units will end the month in {game.name(region)}."
    if not game.armies(house) and ordered(game, sheet)[:1] not in ([], [region]):
        return "This works only if your first Recruit does not."
    if earlier >= game.stock(house):
        return "Your stock will be empty, unless you lose units first."
    return ""


def recruit_all(game: GodEmperor) -> None:
    for house in game.houses:
        spoils, name = game.spoils[house], game.name(house)
        sheets = sheets_of(game, house)
        regions = [region for sheet in sheets for region in ordered(game, sheet)]
        if laws.on(game, house, "propaganda"):
            regions = [region for region in regions for _ in range(2)]
        rallies = [favor for sheet in sheets for favor in favors.played_for(game, sheet, "rally")]
        regions += [favor.region for favor in rallies[: spoils.lost]]
        for card in dict.fromkeys(favor.card for favor in rallies[spoils.lost :]):
            game.log(f"{name} has no loss for {game.name(card)} to make good.", "GE-105")
        outcomes: Counter[tuple[str, str]] = Counter()
        for region in regions:
            if not (waste := why_wasted(game, house, region)):
                game.pieces.add(UNIT, house, region)
                spoils.recruits += 1
            outcomes[region, waste] += 1
        for (region, waste), count in outcomes.items():
            verb, noun = ("wastes", "Recruit") if waste else ("recruits", "unit")
            what = f"{verb} {counted(count, noun)}"
            why = f": {waste}" if waste else ""
            game.log(f"{name} {what} in {game.name(region)}{why}.", "GE-20", at=region)


def why_wasted(game: GodEmperor, house: str, region: str) -> str:
    if not game.stock(house):
        return "its stock is empty"
    if game.is_closed(region):
        return "Control has closed it"
    if game.armies(house):
        return "" if game.units(house, region) else "it has no units there"
    if barred := laws.why_no_entry(game, house, region):
        return barred.text.rstrip(".")
    empty = all(p.kind == FLAG and p.owner == house for p in game.pieces.find(place=region))
    return "" if empty else "the region is not empty"

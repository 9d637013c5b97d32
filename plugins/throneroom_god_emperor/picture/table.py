"""The public view."""

from throneroom.sdk import AnyBlock, Item, Items, Pieces, SeatCard, Stat, View, counted
from throneroom_god_emperor import clock
from throneroom_god_emperor.alliances import sheets_of
from throneroom_god_emperor.battle import Battle, fight
from throneroom_god_emperor.coup import Assault
from throneroom_god_emperor.picture import pieces, reckoning
from throneroom_god_emperor.reveal import Reveal
from throneroom_god_emperor.rewards import Rewards
from throneroom_god_emperor.state import IMMORTAL, POWER, UNIT, GodEmperor, Noble


def show_table(game: GodEmperor) -> View:
    view = View(
        round=f"Month {game.month} of {game.months}",
        standings=reckoning.standings(game),
        tokens=pieces.tokens(game),
        shades=pieces.shades(game),
        strokes=pieces.ways(game),
        side=[_realm(game)],
    )
    houses = {house: _house_card(game, house) for house in game.houses}
    if game.hall:
        view.teams = houses
        view.seats = {noble.seat: _noble_card(game, noble) for noble in game.nobles.values()}
        view.rooms[clock.WAR_VENUE] = []
    else:
        view.seats = {seat: houses[seat] for seat in game.seats}
    if reveal := game.current(Reveal):
        view.strokes += pieces.arrows(game, reveal.marches)
        view.side = [reckoning.tick_grid(game, "Who ticked whom", game.houses), reckoning.TICK_KEY]
    elif battle := game.current(Battle):
        outcome = fight(game, battle.region)
        view.focus = battle.region
        view.stage = reckoning.battle_sums(game, battle.region, outcome)
        for side in outcome.fallen:
            view.tokens[Pieces.heap_id(UNIT, side, battle.region)].faded = True
    elif assault := game.current(Assault):
        view.focus = assault.region
        view.stage = reckoning.assault_sums(game, assault.region)
    elif game.current(Rewards):
        view.side = [reckoning.spoils_table(game)]
    return view


def _noble_card(game: GodEmperor, noble: Noble) -> SeatCard:
    stats = [
        Stat("Rank", noble.rank, prefix="#"),
        Stat("Power", game.stocks.get(noble.id, POWER), "power"),
        Stat("Favors", len(game.cards[noble.id]), "favor"),
    ]
    badges = [Item("Sovereign", "crown")] if noble.id == game.throne.sovereign else []
    return SeatCard(stats, badges, game.name(noble.id), out=noble.seat in game.resigned)


def _house_card(game: GodEmperor, house: str) -> SeatCard:
    arms = game.components.heraldry[house]
    cards = sum(len(game.cards[noble.id]) for noble in game.members(house))
    return SeatCard(
        stats=[
            Stat("Power", game.power(house), "power"),
            Stat("Castles", len(game.castles(house)), "castle"),
            Stat("Units", sum(army.count for army in game.armies(house)), pieces.shield_of(house)),
            Stat("Favors", cards, "favor"),
        ],
        badges=[Item("Sovereign", "crown")] if house == game.ruling_house else [],
        name=arms.name,
        colour=arms.colour,
        emblem=arms.emblem,
        out=house not in game.contenders(),
        details=[_house_facts(game, house)],
    )


def _house_facts(game: GodEmperor, house: str) -> AnyBlock:
    facts = [
        Item(f"Castles: {game.names(game.castles(house)) or 'none'}", rule="GE-18"),
        Item(f"{counted(game.stock(house), 'unit')} in stock", rule="GE-20"),
    ]
    for sheet in sheets_of(game, house)[:1]:
        facts.append(Item(f"Last ticked: {game.names(sheet.allies) or 'nobody'}", rule="GE-11"))
    built = [n for n, building in enumerate(game.buildings) if building.house == house]
    facts += [Item(pieces.building_text(game, n), at=game.buildings[n].regions[0]) for n in built]
    if built:
        users = game.names(game.permits.get(house, [])) or "nobody else"
        facts.append(Item(f"Open to {users}", rule="GE-106"))
    return Items(f"House {game.name(house)}", facts)


def _realm(game: GodEmperor) -> AnyBlock:
    throne, schedule = game.throne, game.components.numbers.court
    if game.ruling_house:
        reign = f"{game.name(game.ruling_house)} reigns" + (" by force" if throne.by_force else "")
    else:
        reign = "The God Emperor reigns" if throne.sovereign else "The throne is empty"
    court = f"Court in {game.name(game.court)}"
    if throne.court_stays:
        court += ", for good"
    elif ahead := schedule[game.month : game.months][:2]:
        court += f", then {', '.join(map(game.name, ahead))}"
    guard = counted(game.immortals(game.court), "Immortal")
    if due := game.immortals_due:
        guard += f"; {len(due)} more from month {min(due)}"
    return Items(
        "",
        [
            Item(reign, "crown", rule="WAR-WIN"),
            Item(court, "castle", "#f4cf5c", at=game.court, rule="GE-24"),
            Item(guard, IMMORTAL, rule="GE-22"),
        ],
    )

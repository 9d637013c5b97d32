"""The public view."""

from throneroom.sdk import AnyBlock, Item, Items, View, counted
from throneroom_god_emperor.rules import clock
from throneroom_god_emperor.rules.court.uprising import enthroned
from throneroom_god_emperor.rules.underground.turns import InTurn
from throneroom_god_emperor.state import FATAL_WOUNDS, IMMORTAL, GodEmperor
from throneroom_god_emperor.view import court, houses, pieces, stage, war_room


def show_table(game: GodEmperor) -> View:
    view = View(
        round=f"Month {game.month} of {game.months}",
        standings=war_room.standings(game),
        tokens=dict(pieces.tokens(game)),
        shades=pieces.shades(game),
        holders=pieces.holders(game),
        strokes=pieces.ways(game),
        side=[_realm(game), *([court.law_board(game)] if game.whole else [])],
    )
    view.leaders = [seat for house in _heirs(game) for seat in game.seats_of(house)]
    view.turn, view.far = _turn(game), [_outlook(game)]
    cards = {house: houses.house_card(game, house) for house in game.houses}
    if game.hall:
        view.teams = cards
        view.seats = {n.seat: houses.noble_card(game, key) for key, n in game.nobles.items()}
        view.rooms[clock.WAR_VENUE] = []
    else:
        view.seats = {seat: cards[seat] for seat in game.seats}
    stage.show_moment(game, view)
    return view


def _holder(game: GodEmperor) -> str:
    """The House that has the throne, or has won it by force."""
    return game.usurper or (game.ruling_house if enthroned(game) else "")


def _heirs(game: GodEmperor) -> list[str]:
    """The Houses that are winning: the one that has the throne, or else those with most Power."""
    if holder := _holder(game):
        return [holder]
    richest = game.richest()
    return [] if richest == game.contenders() else richest


def _turn(game: GodEmperor) -> str:
    """Houses act at once, but for an Underground table's turns."""
    step = None if game.hall or len(game.open_tables) > 1 else game.current(InTurn)
    return next(iter(step.waits_for(game)), "") if step else ""


def _outlook(game: GodEmperor) -> AnyBlock:
    """The race for the throne, in the few words that a far screen has room for."""
    if holder := _holder(game):
        deed = "seizes the throne" if game.usurper else "reigns"
        lines = [Item(f"{game.name(holder)} {deed}", "crown")]
    else:
        reign = "The God Emperor reigns" if enthroned(game) else "The throne is empty"
        lines = [Item(reign, "crown")]
    if len(richest := game.richest()) == 1:
        lines.append(Item(f"{game.name(richest[0])} has most Power", "power"))
    guard = counted(game.immortals(game.court), "Immortal")
    lines.append(Item(f"Court in {game.name(game.court)}, {guard}", IMMORTAL))
    stays = game.throne.court_stays or game.usurper
    ahead = [] if stays else game.schedule[game.month : game.months]
    lines += [Item(f"Next month in {game.name(host)}", "castle", "#f4cf5c") for host in ahead[:1]]
    return Items("", lines)


def _stops_to_come(game: GodEmperor) -> list[str]:
    """The Court's next hosts. A mirrored table counts this month's until Control moves it."""
    due = game.mirrors and game.court != game.schedule[game.month - 1]
    return list(game.schedule[game.month - due : game.months])


def _realm(game: GodEmperor) -> AnyBlock:
    throne, seated = game.throne, enthroned(game)
    if seated and game.ruling_house:
        ruler = seated if game.whole else game.ruling_house
        reign = f"{game.name(ruler)} reigns" + (" by force" if throne.by_force else "")
    else:
        reign = "The God Emperor reigns" if seated else "The throne is empty"
    if wounds := game.wounds(seated):
        reign += f", with {wounds} of {FATAL_WOUNDS} Wounds"
    if game.usurper:
        reign += f". {game.name(game.usurper)} takes the throne at the Return"
    seat = f"Court in {game.name(game.court)}"
    if throne.court_stays or game.usurper:
        seat += ", for good"
    elif ahead := _stops_to_come(game)[:2]:
        seat += f", then {', '.join(map(game.name, ahead))}"
    guard = counted(game.immortals(game.court), "Immortal")
    if due := game.immortals_due:
        guard += f"; {len(due)} more from month {min(due)}"
    return Items(
        "",
        [
            Item(reign, "crown", rule=game.winning_rule),
            Item(seat, "castle", "#f4cf5c", at=game.court, rule="GE-24"),
            Item(guard, IMMORTAL, rule="GE-22"),
        ],
    )

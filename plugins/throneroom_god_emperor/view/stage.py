"""What is shown of the present moment: a battle, a sitting, a card table or the news."""

from msgspec import structs

from throneroom.sdk import AnyBlock, Grid, Item, Items, Pieces, View
from throneroom_god_emperor.rules import clock, rooms
from throneroom_god_emperor.rules.month.planning import Movement
from throneroom_god_emperor.rules.month.sequence import Digest, Tidings
from throneroom_god_emperor.rules.underground.laying import Underground
from throneroom_god_emperor.rules.war_room.battle import Battle, fight
from throneroom_god_emperor.rules.war_room.coup import Assault
from throneroom_god_emperor.rules.war_room.reveal import Reveal
from throneroom_god_emperor.rules.war_room.rewards import Rewards
from throneroom_god_emperor.state import UNIT, GodEmperor
from throneroom_god_emperor.view import (
    court,
    court_room,
    doors,
    houses,
    pieces,
    underground,
    war_room,
)

MOST_DIGEST_LINES = 10


def show_moment(game: GodEmperor, view: View) -> None:
    """Add what is going on to a view of the table. In a hall each room shows its own."""
    war = _show_war(game, view)
    if game.hall and game.whole:
        view.rooms[clock.WAR_VENUE], view.stage, view.focus = [*view.stage, *war], [], ""
        view.rooms[clock.COURT_VENUE] = court.sitting(game)
        view.rooms["Law Board"] = list(view.side)  # for the projector
        for table in game.tables:
            view.rooms[clock.table_venue(table)] = underground.listing(game, table)
    elif war:
        view.side, view.far = war, [block for block in war if block is not war_room.TICK_KEY]
    elif game.session:
        view.side[1:1] = court.sitting(game)
        if court_room.is_shown(game):
            view.tokens |= court_room.court_room(game)
            view.strokes = []
    elif game.open_tables and not game.steps(Underground):
        _show_underground(game, view)
    if game.phase == "planning" and not game.hall:
        view.tokens |= doors.doors()
    elif game.current(Movement):
        view.stage = [_whereabouts(game)]
    elif (game.current(Digest) or game.current(Tidings)) and game.now.digest:
        _show_digest(game, view)


def _show_war(game: GodEmperor, view: View) -> list[AnyBlock]:
    """Draws on the map and the stage, and gives the tables that belong beside them."""
    dwelt_on = game.hall or game.lesson  # elsewhere a fight is over when its moment is
    if reveal := game.current(Reveal):
        view.strokes += pieces.arrows(game, reveal.marches)
        grid = war_room.tick_grid(game, "Who ticked whom", game.houses)
        absent = war_room.absent_ticks(game, game.houses)
        return [grid, *([Items("", absent)] if absent else []), war_room.TICK_KEY]
    if battle := game.current(Battle):
        outcome = fight(game, battle.region)
        view.focus, view.close_up = battle.region, [] if game.hall else [battle.region]
        view.stage = war_room.battle_sums(game, battle.region, outcome) if dwelt_on else []
        for side in outcome.fallen:
            heap = Pieces.heap_id(UNIT, side, battle.region)
            view.tokens[heap] = structs.replace(view.tokens[heap], faded=True)
    elif assault := game.current(Assault):
        view.focus, view.close_up = assault.region, [] if game.hall else [assault.region]
        view.stage = war_room.assault_sums(game, assault.region) if dwelt_on else []
    elif game.current(Rewards):
        return [war_room.spoils_table(game)]
    return []


def _show_underground(game: GodEmperor, view: View) -> None:
    [table, *others] = game.open_tables
    if not others and underground.is_dealt(game, table):
        view.tokens |= underground.felt(game, table)
        view.strokes = []
        view.side[:0] = underground.listing(game, table, with_schemes=False)
    else:
        view.side[:0] = [block for t in game.open_tables for block in underground.listing(game, t)]


def _whereabouts(game: GodEmperor) -> Grid:
    rows = [
        [
            war_room.side_item(game, house),
            *(Item(str(len(game.attendees(house, room)) or "·")) for room in houses.ROOM_ART),
        ]
        for house in game.houses
    ]
    heads = [Item(rooms.venue(game, room), art) for room, art in houses.ROOM_ART.items()]
    return Grid("Who goes where", [Item(""), *heads], rows)


def _show_digest(game: GodEmperor, view: View) -> None:
    """Show the Return's news. If the stage cannot hold it all, its start goes to the side."""
    lines = [Item(text, rule=rule) for text, rule in game.now.digest]
    view.stage = [Items(f"The Return, month {game.month}", lines[-MOST_DIGEST_LINES:])]
    if earlier := lines[:-MOST_DIGEST_LINES]:
        view.side[:0] = [Items("First at the Return", earlier)]

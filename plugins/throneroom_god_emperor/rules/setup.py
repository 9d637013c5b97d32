"""GE-1: laying out the game, and seats that come late or leave early."""

from throneroom.sdk import NOBODY, Refusal
from throneroom_god_emperor.records import SHARED_TABLE, Noble, Sheet, Spoils
from throneroom_god_emperor.rules.court.enacting import lay_down_starting_laws
from throneroom_god_emperor.rules.mirror import MirroredMonth
from throneroom_god_emperor.rules.month.sequence import Month
from throneroom_god_emperor.rules.throne import vacate
from throneroom_god_emperor.rules.underground import minions, schemes
from throneroom_god_emperor.rules.war_room.orders import WriteOrders
from throneroom_god_emperor.rules.war_room.rewards import garrison_neutral_castles
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import (
    COURT,
    FAVORS,
    FLAG,
    IMMORTAL,
    POWER,
    REMNANT,
    SPENT_FAVORS,
    UNIT,
    UNOWNED,
    GodEmperor,
)

HOUSES_FOR_THREE_TABLES = 7


def set_out(game: GodEmperor) -> None:
    parts, numbers = game.components, game.components.numbers
    game.hall = any(seat not in parts.homes for seat in game.seats)
    if game.whole and not parts.proposals:
        raise Refusal("This pack has no proposals.csv, so it plays only with rooms=war.")
    game.months = len(game.schedule)
    deck = [card for card, copies in favors.deck(game).items() for _ in range(copies)]
    game.cards.create(FAVORS, FAVORS, deck, seen_by=NOBODY)
    game.cards.create(SPENT_FAVORS, FAVORS)
    for house in parts.homes:
        if seats := [seat for seat in game.seats if game.house_of(seat) == house]:
            _found_house(game, house, seats)
    _check_house_count(game)
    garrison_neutral_castles(game)
    game.pieces.put(COURT, COURT, UNOWNED, numbers.court[0])
    game.pieces.add(IMMORTAL, UNOWNED, game.court, numbers.immortals)
    if game.whole:
        if not game.mirrors:  # they are dealt at random, and so would not match the table's
            lay_down_starting_laws(game)
        _set_tables(game)
    game.then(MirroredMonth() if game.mirrors else Month())


def _check_house_count(game: GodEmperor) -> None:
    wanted = game.options["houses"]
    if game.hall and wanted != "all" and len(game.houses) > int(wanted):
        first = list(dict.fromkeys(game.components.teams.values()))[: int(wanted)]
        room = sum(house in first for house in game.components.teams.values())
        raise Refusal(
            f"{wanted} Houses have room for {room} players, not {len(game.seats)}. "
            "Choose more Houses."
        )


def _set_tables(game: GodEmperor) -> None:
    """GE-70: set out one Underground table for each province, or one for all."""
    parts = game.components
    provinces = list(dict.fromkeys(map(game.province, parts.homes)))
    apart = len(game.houses) >= HOUSES_FOR_THREE_TABLES and all(provinces)
    game.tables = provinces if apart else [SHARED_TABLE]
    cards = [card.id for card in parts.schemes.values() for _ in range(card.copies)]
    for table in game.tables:
        game.cards.create(schemes.deck(table), schemes.CARDS, cards, seen_by=NOBODY)
        game.cards.create(schemes.laid(table), schemes.CARDS, seen_by=NOBODY)


def _found_house(game: GodEmperor, house: str, seats: list[str]) -> None:
    parts, numbers = game.components, game.components.numbers
    game.houses = [other for other in parts.homes if other in (house, *game.houses)]
    if game.hall:
        for seat in seats if game.mirrors else game.chance("ranks").sample(seats, len(seats)):
            _add_noble(game, f"{house}-1" if seat == house else seat, seat)
    else:
        for rank in range(1, int(game.options["nobles"]) + 1):
            _add_noble(game, f"{house}-{rank}", house)
    home = parts.homes[house]
    game.pieces.add(UNIT, REMNANT, home, -game.units(REMNANT, home))
    game.pieces.add(UNIT, house, home, numbers.starting_units)
    game.pieces.add(FLAG, house, home)
    game.stocks.set(game.treasury(house), POWER, numbers.starting_power)
    if not game.mirrors:
        favors.draw(game, game.leader(house), numbers.starting_favors)
    if game.whole:
        minions.create_deck(game, house)


def _add_noble(game: GodEmperor, noble: str, seat: str) -> None:
    """Add a noble at the House's last rank."""
    house = game.house_of(seat)
    game.nobles[noble] = Noble(noble, house, len(game.members(house)) + 1, seat)
    game.cards.create(noble, FAVORS, seen_by=(seat,))
    if game.options["treasury"] == "house" and f"{house}-1" in game.cards.zones:
        game.cards.show(f"{house}-1", game.seats_of(house))
    if game.hall:
        game.seat_names[seat] = game.name(noble)


def admit(game: GodEmperor, seat: str) -> None:
    """Seat a latecomer: as one more noble of a House in a hall, or else as a new House."""
    house = game.house_of(seat)
    if game.hall and house in game.houses:
        _add_noble(game, seat, seat)
    elif seat == house:
        _found_house(game, house, [seat])
        game.spoils[house] = Spoils()
    elif game.hall:
        first = game.name(f"{house}-1")
        raise Refusal(f"{game.house_name(house)} is not in play. Seat {first} first, to found it.")
    else:
        raise Refusal("At this table each player is a whole House. Choose a House that is free.")
    if game.whole:
        for noble in game.played_by(seat):
            noble.room = ""  # until the next Movement
        for scheme in schemes.of(game, house):
            schemes.show(game, scheme, seat)
    elif game.current(WriteOrders):
        game.sheets[seat] = Sheet()


def resign(game: GodEmperor, seat: str) -> None:
    """Take a seat out. Its House's units stay, and with nobody left it ticks everyone (GE-11)."""
    for noble in game.played_by(seat):
        noble.room = noble.table = ""
        if game.whole and noble.id == game.throne.sovereign:
            vacate(game, "The Sovereign abdicates", "GE-5")
        _strip_offices(game, noble)
    left = game.contenders()
    for scheme in [scheme for scheme in game.schemes if scheme.house not in left]:
        game.log(f"{game.name(scheme.id)} is dropped.", "GE-78")
        schemes.discard(game, scheme)
    if game.usurper and game.usurper not in left:
        game.report(f"{game.name(game.usurper)}'s coup comes to nothing.", "GE-24", news=True)
        game.usurper = ""
    if richest := game.now.richest:
        game.now.richest = [h for h in richest if h in left] or game.richest()
    if len(left) == 1:
        seats = [other for other in game.seats if other not in game.resigned]
        game.end(seats, f"{game.names(left)} is the last House standing.", game.winning_rule)


def _strip_offices(game: GodEmperor, noble: Noble) -> None:
    """GE-30, GE-110: a noble who has resigned has no proposal, and is no Priest."""
    if game.session and noble.id in game.session.tabled:
        game.session.tabled.remove(noble.id)
    leader = game.leader(noble.house)
    for chapel in game.buildings:
        if chapel.priest == noble.id and leader.seat not in game.resigned:
            chapel.priest = leader.id
            game.report(f"{game.name(leader.id)} becomes a Priest.", "GE-110")

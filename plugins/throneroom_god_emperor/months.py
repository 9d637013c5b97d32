"""The sequence of play, from setting out to the last month."""

from throneroom.sdk import NOBODY, Glide, Step, counted
from throneroom_god_emperor import favors
from throneroom_god_emperor.battle import Battle, contested
from throneroom_god_emperor.coup import Assault, assaulted
from throneroom_god_emperor.orders import WriteOrders
from throneroom_god_emperor.reveal import Reveal
from throneroom_god_emperor.rewards import Rewards, garrison_neutral_castles
from throneroom_god_emperor.state import (
    COURT,
    FAVORS,
    FLAG,
    IMMORTAL,
    POWER,
    RUMOR,
    SPENT_FAVORS,
    UNIT,
    UNOWNED,
    GodEmperor,
    Noble,
)
from throneroom_god_emperor.throne import declare_winner, settle_throne


def set_out(game: GodEmperor) -> None:
    """GE-1."""
    parts, numbers = game.components, game.components.numbers
    game.months = len(numbers.court)
    game.houses = [house for house in parts.homes if house in game.seats]
    deck = [favor.id for favor in parts.favors.values() for _ in range(favor.copies)]
    game.cards.create(FAVORS, FAVORS, deck, seen_by=NOBODY)
    game.cards.create(SPENT_FAVORS, FAVORS)
    for house in game.houses:
        for rank in range(1, int(game.options["nobles"]) + 1):
            noble = game.nobles[f"{house}-{rank}"] = Noble(f"{house}-{rank}", house, rank, house)
            game.cards.create(noble.id, FAVORS, seen_by=(noble.seat,))
        game.pieces.add(UNIT, house, parts.homes[house], numbers.starting_units)
        game.pieces.add(FLAG, house, parts.homes[house])
        game.stocks.set(game.earner(house).id, POWER, numbers.starting_power)
        favors.draw(game, house, numbers.starting_favors)
    garrison_neutral_castles(game)
    game.pieces.put(COURT, COURT, UNOWNED, numbers.court[0])
    game.pieces.add(IMMORTAL, UNOWNED, game.court, numbers.immortals)
    game.then(Month())


class Month(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        game.month += 1
        game.log(f"Month {game.month}", heading=True)
        _move_court(game)
        _spread_rumors(game)
        game.then(WriteOrders(), Reveal(), Battles(), Assaults(), Rewards(), Return())


class Battles(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        game.then(*map(Battle, contested(game)))


class Assaults(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        game.then(*map(Assault, assaulted(game)))


class Return(Step[GodEmperor]):
    """GE-4."""

    def proceed(self, game: GodEmperor) -> None:
        settle_throne(game)
        if game.month == game.months:
            declare_winner(game)
        else:
            game.then(Month())


def _move_court(game: GodEmperor) -> None:
    """GE-22, GE-23, GE-25: the Court travels, and its Immortals gather to it."""
    was, host = game.court, game.components.numbers.court[game.month - 1]
    if not game.throne.court_stays and host != was:
        game.pieces.move(COURT, host)
        text = f"The Court travels to {game.name(host)}."
        game.log(text, "GE-22", at=host, glide=Glide(COURT, (was, host)))
    for heap in game.pieces.find(IMMORTAL):
        game.pieces.remove(heap.id)
        game.pieces.add(IMMORTAL, UNOWNED, game.court, heap.count)
    if back := game.immortals_due.count(game.month):
        game.immortals_due = [month for month in game.immortals_due if month != game.month]
        game.pieces.add(IMMORTAL, UNOWNED, game.court, back)
        game.log(f"The Court regains {counted(back, 'Immortal')}.", "GE-23", at=game.court)


def _spread_rumors(game: GodEmperor) -> None:
    """GE-19."""
    regions = game.components.regions.values()
    out = [rumor.place for rumor in game.pieces.find(RUMOR)]
    chance = game.chance("rumors")
    provinces = dict.fromkeys(region.province for region in regions if region.province)
    new = []
    for province in chance.sample(provinces, game.components.numbers.most_rumors - len(out)):
        plain = [r.id for r in regions if r.province == province and not r.castle]
        new += chance.sample((region for region in plain if region not in out), 1)
    for region in new:
        game.pieces.add(RUMOR, UNOWNED, region)
    if new:
        game.log(f"Rumors are heard in {game.names(new)}.", "GE-19", at=new[0])


def call_last_month(game: GodEmperor) -> None:
    """Every House writes its last sheet knowing that it is the last."""
    orders = game.current(WriteOrders)
    game.months = min(game.months, game.month + (0 if orders else 1))
    game.log(f"Month {game.months} is the last.", "WAR-WIN")
    if orders:
        orders.break_seals(*game.seats)


def resign(game: GodEmperor, seat: str) -> None:
    """The House's units stay, ticking everyone (GE-11)."""
    for noble in game.played_by(seat):
        noble.room = ""
    if len(left := game.contenders()) == 1:
        seats = [other for other in game.seats if other not in game.resigned]
        game.end(seats, f"{game.names(left)} is the last House standing.", "WAR-WIN")

"""Rockets, Armies and bases: making them, their cubes, and who holds a region."""

import itertools
from collections.abc import Iterable, Mapping, Sequence

from throneroom.sdk import Ask, Moment, Piece, Working
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules.actions import MenuEntry
from throneroom_seven_worlds.state import SevenWorlds

MOST_CUBES = {terms.ROCKET: 8, terms.ARMY: 10}
RP_FROM = "RP from"
NUMERALS = ("", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def launch(
    game: SevenWorlds, kind: str, owner: str, place: str, cubes: Mapping[str, int] | None = None
) -> str:
    """Make a unit. Without `cubes` it is filled as its owner's starting units are."""
    own = terms.CUBE[game.components.role_of[owner].loyalty]
    usual = (
        {terms.TECH: 2, own: 3} if kind == terms.ROCKET else {terms.SHOCK: 4, terms.TECH: 1, own: 5}
    )
    unit = game.pieces.put(game.new_id(kind.lower()), kind, owner, place).id
    for cube, count in (cubes or usual).items():
        game.stocks.set(unit, cube, count)
    game.statuses.set(unit, terms.HOME, place)
    enlist(game, game.pieces[unit], owner)
    return unit


def enlist(game: SevenWorlds, unit: Piece, owner: str) -> None:
    """Give a unit to a commander, and number it: Rocket, then Rocket II."""
    fleet = [other for other in game.units(owner) if other.kind == unit.kind and other is not unit]
    taken = {game.statuses.get(other.id, terms.NUMERAL) for other in fleet}
    numerals = itertools.chain(NUMERALS, map(str, itertools.count(len(NUMERALS) + 1)))
    game.statuses.set(unit.id, terms.NUMERAL, next(n for n in numerals if n not in taken))
    unit.owner = owner


def found_base(game: SevenWorlds, owner: str, place: str, kind: str = "") -> str:
    base = game.pieces.put(game.new_id("base"), kind or game.components.numbers.new_base, "", place)
    game.statuses.set(base.id, terms.CONTROLLER, owner)
    return base.id


def scrap(game: SevenWorlds, piece: str) -> None:
    game.pieces.remove(piece)
    game.stocks.clear(piece)
    game.statuses.clear(piece)


def destroy(game: SevenWorlds, unit: Piece) -> None:
    game.announce(f"{game.name(unit.id)} is destroyed.", "SW-35", unit.owner, at=unit.place)
    scrap(game, unit.id)


def clear_wrecks(game: SevenWorlds, units: Sequence[Piece]) -> None:
    for unit in units:
        if unit.id in game.pieces and not game.strength(unit.id):
            destroy(game, unit)


def cubes_in(game: SevenWorlds, units: Sequence[Piece], cube: str) -> int:
    return sum(game.stocks.get(unit.id, cube) for unit in units)


def lose_cubes(game: SevenWorlds, units: Sequence[Piece], count: int, only: str = "") -> int:
    """Take cubes from one player's units, in their chosen order. Returns how many went."""
    game.reveal()
    left = count
    for cube in [only] if only else game.loss_order.get(units[0].owner, terms.CUBES):
        for unit in units:
            lost = min(left, game.stocks.get(unit.id, cube))
            game.stocks.add(unit.id, cube, -lost)
            left -= lost
    clear_wrecks(game, units)
    return count - left


def loss_warning(game: SevenWorlds, unit: str, count: int) -> str:
    """What Control reads before a loss that would destroy a unit. Empty for any other."""
    cubes = terms.amount(strength := game.strength(unit), "cubes")
    return f"{game.name(unit)} is destroyed, with its {cubes}." if count >= strength else ""


def add_cubes(game: SevenWorlds, owner: str, units: Sequence[Piece], cube: str, count: int) -> None:
    """Put cubes into units. Those that do not fit go to Reserves."""
    for unit in units:
        fitted = max(0, min(count, MOST_CUBES[unit.kind] - game.strength(unit.id)))
        game.stocks.add(unit.id, cube, fitted)
        count -= fitted
    game.gain(owner, cube, count)


def home_of(game: SevenWorlds, unit: Piece) -> str:
    home = game.statuses.get(unit.id, terms.HOME)
    return home if home in game.components.regions and not game.why_closed(home) else unit.place


def take_radium(game: SevenWorlds, seat: str, region: str) -> None:
    if not (found := game.pieces.count(terms.RADIUM, "", region)):
        return
    game.pieces.add(terms.RADIUM, "", region, -found)
    found += game.bonus(seat, "radium") if region in game.components.radlands else 0
    game.gain(seat, terms.RP, found)
    report(game, f"{game.name(seat)} takes {found} {RP_FROM} {game.name(region)}.", "SW-18", region)


def entrust(game: SevenWorlds, seat: str, region: str) -> None:
    """Make the seat the controller of a region and its bases."""
    for thing in (region, *(base.id for base in game.bases(region))):
        game.statuses.set(thing, terms.CONTROLLER, seat)


def conquer(game: SevenWorlds, seat: str, region: str) -> None:
    """Take a region and its radium (SW-34). Others' units based here move to the wilderness."""
    parts, before = game.components, game.controller(region)
    take_radium(game, seat, region)
    if region in parts.radlands or before == seat:
        return
    entrust(game, seat, region)
    world = game.world_at(region)
    wilderness = next(wild for wild in parts.wilds if game.world_at(wild) == world)
    for unit in game.units():
        if unit.owner != seat and game.statuses.get(unit.id, terms.HOME) == region:
            game.statuses.set(unit.id, terms.HOME, wilderness)
    taken = f"{game.name(seat)} seizes {game.name(region)} on {game.name(world)}"
    taken += f" from {game.name(before)}." if before else "."
    report(game, taken, "SW-34", region, news=True)


def report(
    game: SevenWorlds,
    text: str,
    rule: str,
    at: str,
    *,
    news: bool = False,
    sums: Iterable[Working] = (),
    moment: Moment | None = None,
) -> None:
    """A line for the log that also stays on the stage through the Warlord Phase."""
    game.log(text, rule, at=at, news=news, sums=sums, moment=moment)
    game.dispatches.append(text)


def _choose_losses(game: SevenWorlds, ask: Ask) -> None:
    first = ask.order("Which three kinds of cube do your units lose first?", terms.CUBES, count=3)
    ask.commit()
    game.loss_order[ask.seat] = first + [cube for cube in terms.CUBES if cube not in first]


LOSSES = MenuEntry(
    "losses",
    "Choose the order of my losses",
    _choose_losses,
    concerns=lambda game, seat: game.units(seat),
)

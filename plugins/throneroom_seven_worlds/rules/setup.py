"""Setting out the game, and seats that join or leave it later."""

from throneroom.sdk import NOBODY
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import steps, travel, units
from throneroom_seven_worlds.rules.characters import captivity, casting, wounds
from throneroom_seven_worlds.rules.control.mirror import MirroredTurn
from throneroom_seven_worlds.rules.council import Sitting
from throneroom_seven_worlds.rules.emperor import assassin
from throneroom_seven_worlds.rules.romance import bonds
from throneroom_seven_worlds.rules.turns import NewTurn
from throneroom_seven_worlds.state import (
    BATTLE_DECK,
    BATTLE_DISCARDS,
    PROJECT_DECK,
    ROMANCE_DECK,
    SevenWorlds,
    bag,
)


def set_out(game: SevenWorlds) -> None:
    parts = game.components
    battle_cards = [card.id for card in parts.battle_cards.values() for _ in range(card.copies)]
    projects = [project.id for project in parts.projects.values() for _ in range(project.copies)]
    game.cards.create(BATTLE_DECK, BATTLE_DECK, battle_cards, NOBODY)
    game.cards.create(BATTLE_DISCARDS, BATTLE_DECK)
    game.cards.create(PROJECT_DECK, PROJECT_DECK, projects, NOBODY)
    game.cards.create(ROMANCE_DECK, ROMANCE_DECK, bonds.DECK, NOBODY)
    for world in parts.worlds.values():
        game.stocks.conceal(bag(world.id))
        for colour, disc in terms.DISC.items():
            game.stocks.set(bag(world.id), disc, getattr(world, colour))
    for region in parts.regions.values():
        if region.base:
            units.found_base(game, "", region.id, region.base)
    game.statuses.set(terms.EMPIRE, terms.THRONE, game.seats[0])
    game.statuses.set(terms.EMPIRE, terms.EARTH, terms.IN_PERIL)
    for seat in game.seats:
        casting.enrol(game, seat)
    _appoint_caretakers(game)
    assassin.appoint(game)
    game.then(MirroredTurn() if game.mirrors else NewTurn())


def _appoint_caretakers(game: SevenWorlds) -> None:
    """Give what no player starts with to its world's Emperor or Noble, or else a resident."""
    for region in game.components.regions.values():
        if region.kind not in ("radland", "wilderness") and not game.controller(region.id):
            order = [*game.ranked("emperor", "noble"), *game.ranked("guild", "commoner")]
            heads = [seat for seat in order if game.home_world(seat) == region.world]
            units.entrust(game, heads[0] if heads else "", region.id)


def admit(game: SevenWorlds, seat: str) -> None:
    """Cast a latecomer, who joins their council if it is sitting."""
    casting.enrol(game, seat)
    for sitting in game.steps(Sitting):
        if sitting.council == game.council_of(seat):
            sitting.members.append(seat)


def resign(game: SevenWorlds, seat: str) -> None:
    """Take a seat out: its business is dropped, its units disband and its regions stand empty."""
    game.reveal()
    for step in game.steps(steps.Aside):
        if seat in step.parties():
            game.finish(step)
    for captive in [seat, *travel.captives(game, seat)]:
        captivity.free(game, captive)
    bonds.end_all(game, seat)
    game.mark(seat, terms.HEART, "")
    game.hideouts.pop(seat, None)
    for piece in game.pieces.find(owner=seat):
        game.pieces.remove(piece.id)
    for thing in game.statuses.having(terms.CONTROLLER, seat):
        game.statuses.clear(thing, terms.CONTROLLER)
    if game.statuses.get(terms.EMPIRE, terms.THRONE) == seat:
        wounds.vacate_throne(game)
    if seat in game.plots:
        assassin.appoint(game)

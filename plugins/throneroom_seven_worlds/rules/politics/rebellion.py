"""Worlds and units rise against the throne (SW-54 to SW-56)."""

from collections.abc import Iterable

from throneroom.sdk import Ask, Piece, action
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.pack.terms import BLACK, CUBE, WHITE
from throneroom_seven_worlds.rules import steps, units
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.state import SevenWorlds

REBELS_ON = 8


def _sway(game: SevenWorlds, seat: str) -> int:
    """What a character adds to a test: Charisma, for a Rebel and against for a Loyal one."""
    return {WHITE: 1, BLACK: -1}.get(game.loyalty(seat), 0) * game.rating(seat, terms.CHARISMA)


def rise(game: SevenWorlds, worlds: Iterable[str]) -> None:
    for world in worlds:
        if not game.statuses.has(world, terms.REBELLION):
            _test_world(game, world)


def _test_world(game: SevenWorlds, world: str) -> None:
    """Roll for a world's rebellion, and then for each unit on it (SW-55)."""
    discs = loyalty.draw(game, world, 5)
    total = sum(game.chance("rebellion").dice(2)) + discs.count(WHITE) - discs.count(BLACK)
    for seat in game.living():
        if not game.marked(seat, terms.CAPTOR) and game.world_at(game.where(seat)) == world:
            total += _sway(game, seat)
    if total < REBELS_ON:
        game.log(f"{game.name(world)} stays quiet.", "SW-55", at=world)
        return
    game.statuses.set(world, terms.REBELLION)
    game.log(f"{game.name(world)} rises in rebellion!", "SW-55", at=world, news=True)
    for unit in game.units():
        if game.world_at(unit.place) == world and _mutinies(game, unit):
            game.alongside(Mutiny(unit.id))


def _mutinies(game: SevenWorlds, unit: Piece) -> bool:
    """Roll for whether a unit rebels (SW-56)."""
    cubes = game.stocks.get(unit.id, CUBE[WHITE]) - game.stocks.get(unit.id, CUBE[BLACK])
    return sum(game.chance("rebellion").dice(2)) + cubes + _sway(game, unit.owner) >= REBELS_ON


class Rebellion(steps.Ruling):
    """Control's ruling on which worlds test when the Emperor dies (SW-54)."""

    happening = "The Emperor is dead. Do the worlds rise?"
    default = "Every world tests for rebellion."
    patience = 60
    carries_over = True

    def moot(self, game: SevenWorlds) -> bool:
        return bool(game.emperor)

    def proceed(self, game: SevenWorlds) -> None:
        rise(game, game.components.worlds)

    @action("SW-54", "Test only some worlds")
    def test_some(self, game: SevenWorlds, ask: Ask) -> None:
        worlds = ask.several("Which worlds test?", game.components.worlds)
        ask.commit()
        game.finish(self)
        rise(game, worlds)


class Mutiny(steps.Ruling):
    happening = "{unit} rebels. Whom does it follow?"
    default = (
        "It stays with a Rebel owner, or else joins an open Rebel, on its world if one is there."
    )
    carries_over = True

    unit: str

    def moot(self, game: SevenWorlds) -> bool:
        return self.unit not in game.pieces

    def rebels(self, game: SevenWorlds) -> list[str]:
        return [seat for seat in game.living() if game.loyalty(seat) == WHITE]

    def proceed(self, game: SevenWorlds) -> None:
        unit = game.pieces[self.unit]
        world = game.world_at(unit.place)

        def claim(seat: str) -> tuple[bool, bool, bool]:
            """Rank a Rebel as leader. Open ones come first, since the hall hears the name."""
            born = game.components.role_of[seat].loyalty == WHITE
            known = born or bool(game.marked(seat, terms.DEFIANT))
            return seat == unit.owner, known, game.world_under(seat) == world

        self._follow(game, max(self.rebels(game), key=claim, default=unit.owner))

    @action("SW-56", "Pick its leader")
    def pick_leader(self, game: SevenWorlds, ask: Ask) -> None:
        leader = ask.player("Which Rebel?", self.rebels(game))
        ask.commit()
        game.finish(self)
        self._follow(game, leader)

    def _follow(self, game: SevenWorlds, leader: str) -> None:
        game.reveal()
        unit = game.pieces[self.unit]
        text = f"{game.name(unit.id)} rebels, and follows {game.name(leader)}."
        game.announce(text, "SW-56", *dict.fromkeys((unit.owner, leader)), at=unit.place)
        units.enlist(game, unit, leader)

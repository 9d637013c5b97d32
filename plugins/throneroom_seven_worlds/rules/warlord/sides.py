"""The sides in a battle, and the retreat of those who are beaten (SW-26, SW-36)."""

from msgspec import Struct

from throneroom.sdk import Ask, Piece, action
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import steps, travel, units
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.state import SevenWorlds


class Clash(Struct, frozen=True):
    region: str
    units: tuple[str, ...]

    def sides(self, game: SevenWorlds) -> dict[str, list[Piece]]:
        """Each player's units that are still here."""
        sides: dict[str, list[Piece]] = {}
        for unit in game.units(place=self.region):
            if unit.id in self.units:
                sides.setdefault(unit.owner, []).append(unit)
        return sides

    def involves(self, game: SevenWorlds, seat: str) -> bool:
        pieces = game.pieces.by_id
        return any(unit in pieces and pieces[unit].owner == seat for unit in self.units)

    def is_there(self, game: SevenWorlds, seat: str) -> bool:
        """Whether a commander leads in person. The wounded and captives do not (SW-99)."""
        return game.where(seat) == self.region and not travel.why_helpless(game, seat)

    def describe(self, game: SevenWorlds) -> str:
        return f"{game.names(self.sides(game))} at {game.name(self.region)}"

    def lock(self, game: SevenWorlds) -> None:
        """Hold an unfinished battle's units in place until next turn (SW-26)."""
        for side in self.sides(game).values():
            for unit in side:
                game.statuses.set(unit.id, terms.LOCKED)
        text = f"The battle rages on between {self.describe(game)}."
        units.report(game, text, "SW-26", self.region, news=True)
        game.remind(f"{text} Your units are locked there until next turn.", *self.sides(game))


class Retreat(steps.Ruling):
    """Control's ruling on where beaten units go (SW-36)."""

    default = "They go home, or elsewhere on its world if they were beaten there."
    usually_routine = True
    patience = 20

    beaten: Clash

    def moot(self, game: SevenWorlds) -> bool:
        return not self.beaten.sides(game)

    def headline(self, game: SevenWorlds) -> str:
        return f"Beaten units must retreat: {self.beaten.describe(game)}."

    def proceed(self, game: SevenWorlds) -> None:
        for side in self.beaten.sides(game).values():
            _retreat(game, side, "")

    @action("SW-36", "Retreat someone elsewhere")
    def retreat_to(self, game: SevenWorlds, ask: Ask) -> None:
        sides = self.beaten.sides(game)
        side = sides[ask.player("Whose units?", sides)]
        regions = [region for region in game.components.regions if region != self.beaten.region]
        place = ask.place("To where?", regions, label=lambda region: placed(game, region))
        ask.commit()
        game.posted += [unit.id for unit in side]
        _retreat(game, side, place)


def _refuge(game: SevenWorlds, unit: Piece) -> str:
    """Where a unit beaten at home goes: its commander's region on that world, or nobody's."""
    regions = game.components.regions_of[game.world_at(unit.place)]
    return min(
        (region for region in regions if region != unit.place),
        key=lambda region: (
            bool(game.why_closed(region)),
            region in game.components.radlands,
            game.controller(region) != unit.owner,
            bool(game.controller(region)),
        ),
    )


def _retreat(game: SevenWorlds, side: list[Piece], place: str) -> None:
    for unit in side:
        goal = place or units.home_of(game, unit)
        if goal == unit.place:
            goal = _refuge(game, unit)
            game.posted.append(unit.id)
        game.pieces.move(unit.id, goal)
        game.log(f"{game.name(unit.id)} retreats to {game.name(goal)}.", "SW-36", at=goal)

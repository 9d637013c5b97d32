"""What comes out of the pack: the galaxy, the citizens and the cards."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from throneroom.sdk import Pack, PackError, Problem, bundled_art, listed
from throneroom_space_opera.pack import rows
from throneroom_space_opera.pack.layout import Layout
from throneroom_space_opera.pack.wheel import Wheel

R = TypeVar("R", bound=rows.Named)

LEADER_RANK = 6
MOST_SEATS = 4
MOST_BOXES = 5


class Components:
    def __init__(self, pack: Pack) -> None:
        self.names = {row.id: row.name for row in rows.GENERAL}
        clashes: list[Problem] = []

        def table(file: str, kind: type[R], **known: Collection[str]) -> dict[str, R]:
            by_id = {row.id: row for row in pack.table(file, kind, **known)}
            for key, row in by_id.items():
                if key in self.names:
                    clashes.append(Problem(file, f"Another table uses the id '{key}'."))
                self.names[key] = row.name
            return by_id

        self.numbers = pack.settings(rows.Numbers)
        self.blocs = table("blocs.csv", rows.Bloc)
        self.sectors = table("sectors.csv", rows.Sector)
        self.stations = table("stations.csv", rows.Station)
        marks = [*self.blocs, rows.BY_DIE, rows.BY_CHOICE, rows.ALL_ALIKE]
        self.planets = table(
            "planets.csv", rows.Planet, sector=self.sectors, government=marks, boxes=marks
        )
        self.powers: dict[str, rows.Ability] = {**table("powers.csv", rows.PrintedAbility)}
        self.citizens = table(
            "citizens.csv", rows.Citizen, bloc=self.blocs, home=self.planets, powers=self.powers
        )
        self.cards: dict[str, rows.Ability] = {**table("opportunities.csv", rows.PrintedAbility)}
        self.adversities = table("adversities.csv", rows.Adversity)
        self.leaders = [row.id for row in self.citizens.values() if row.rank == LEADER_RANK]
        if problems := [*clashes, *self._faults()]:
            raise PackError(*problems)

        self.abilities = {row.id: row for row in rows.GENERAL} | self.powers | self.cards
        self.powers_of = {
            row.id: {_key(self.powers[power]): self.powers[power] for power in row.powers}
            for row in self.citizens.values()
        }
        """Each citizen's powers, by their effect, or a house rule by its id."""
        self.wheel = Wheel(self.blocs)
        self.bloc_on_die = {bloc.face: bloc.id for bloc in self.blocs.values()}
        self.layout = Layout(
            list(self.sectors),
            self.numbers.core,
            list(self.stations.values()),
            self.planets.values(),
        )
        self.board = self.layout.board
        self.art = bundled_art("throneroom_assets", "space-opera") | pack.art()

    def sectors_at(self, place: str) -> list[str]:
        """A planet's sector, or the two that a station touches."""
        if place in self.planets:
            return [self.planets[place].sector]
        index = list(self.stations).index(place)
        return list(self.sectors)[index : index + 2]

    def feature(self, place: str) -> rows.Feature | None:
        return self.planets[place].feature if place in self.planets else None

    def _faults(self) -> Iterator[Problem]:
        if sorted(bloc.face for bloc in self.blocs.values()) != [1, 2, 3, 4, 5, 6]:
            yield Problem("blocs.csv", "Six blocs must take the faces 1 to 6.")
        if not self.stations or len(self.stations) != len(self.sectors) - 1:
            yield Problem("stations.csv", "One station must lie between each sector and the next.")
        if self.numbers.senate not in self.blocs or self.numbers.core not in self.sectors:
            yield Problem("pack.toml", "'senate' must name a bloc, and 'core' a sector.")
        led = {self.citizens[leader].bloc for leader in self.leaders}
        if len(led) < max(MOST_SEATS, len(self.leaders)):
            yield Problem("citizens.csv", f"{MOST_SEATS} blocs each need one leader, of rank 6.")
        for citizen in self.citizens.values():
            if not 1 <= citizen.rank <= LEADER_RANK or min(map(citizen.level, rows.SKILLS)) < 0:
                text = f"{citizen.name} needs a rank from 1 to 6, and no skill below 0."
                yield Problem("citizens.csv", text)
        for planet in self.planets.values():
            if len(planet.boxes) > MOST_BOXES:
                yield Problem("planets.csv", f"{planet.name} has more than {MOST_BOXES} boxes.")
        if not any(card.copies > 0 for card in self.adversities.values()):
            yield Problem("adversities.csv", "The deck needs at least one card.")
        yield from _unplayable("powers.csv", self.powers.values(), rows.POWER_EFFECTS)
        yield from _unplayable("opportunities.csv", self.cards.values(), rows.CARD_EFFECTS)


def _key(power: rows.Ability) -> str:
    return f"house-rule:{power.id}" if power.effect == "house-rule" else power.effect


def _unplayable(
    file: str, table: Iterable[rows.Ability], effects: Mapping[str, Sequence[str]]
) -> Iterator[Problem]:
    for row in table:
        if row.kind not in effects:
            yield Problem(file, f"{row.name}'s kind can be {listed(effects, 'or')}.")
        elif row.effect not in effects[row.kind]:
            yield Problem(file, f"{row.name}'s effect can be {listed(effects[row.kind], 'or')}.")
        elif row.effect in rows.NEED_A_ROLL and not row.roll:
            yield Problem(file, f"{row.name}'s effect needs a roll.")

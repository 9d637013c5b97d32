"""Reads the pack into the map, the Houses, the cards and the starting numbers."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from typing import get_args

from msgspec import structs

from throneroom.sdk import (
    Board,
    Link,
    Pack,
    PackError,
    Place,
    Problem,
    Rule,
    Seat,
    bundled_art,
    read_region_map,
    region,
)
from throneroom_god_emperor.pack.rows import (
    KNOWN_KINDS,
    MASTERS,
    MINIONS,
    Faction,
    Favor,
    House,
    Numbers,
    Proposal,
    ProposalKind,
    Region,
    SchemeCard,
    SchemeKind,
    StartingLaw,
)

# Units stand below the middle of a region, leaving its top for the name and castle.
UNITS_BELOW_MIDDLE = 0.36


class Components:
    def __init__(self, pack: Pack) -> None:
        self.numbers = pack.settings(Numbers)
        self.regions = {row.id: row for row in pack.table("regions.csv", Region)}
        castles = [row.id for row in self.regions.values() if row.castle]
        self.heraldry = {s.id: s for s in pack.table("seats.csv", Seat) if s.team in ("", s.id)}
        seats = pack.table("seats.csv", Seat, team=self.heraldry)
        self.teams = {seat.id: seat.team or seat.id for seat in seats}
        """The House of each seat."""
        houses = pack.table("houses.csv", House, id=self.heraldry, home=castles)
        self.homes = {house.id: house.home for house in houses}
        """In House order."""
        self.noble_names = {seat.id: seat.name for seat in seats if seat.id not in self.heraldry}
        self.noble_names |= {f"{house.id}-1": house.first_noble for house in houses}
        self.factions = {row.id: row for row in pack.table("factions.csv", Faction)}
        self.favors = {r.id: r for r in pack.table("favors.csv", Favor, faction=self.factions)}

        proposals, schemes, self.laws = [], [], []  # a pack for the War Room alone has none
        if pack.has("proposals.csv"):
            rules = [rule.id for rule in pack.table("rules.csv", Rule)]
            proposals = pack.table("proposals.csv", Proposal, rule=rules)
            schemes = pack.table("schemes.csv", SchemeCard, rule=rules)
            self.laws = pack.table("laws.csv", StartingLaw, house=self.homes, other=self.homes)
        self.proposals = {row.id: row for row in proposals}
        self.schemes = {row.id: row for row in schemes}

        traced = read_region_map(pack, "map.svg", self.regions, ("mountain", "lake"))
        if problems := list(self._problems(pack, castles, proposals, schemes)):
            raise PackError(*problems)
        self.size = traced.size
        self.shapes = traced.shapes
        """The regions, and shapes named `mountain…` and `lake…`."""
        self.scan = traced.scan
        """The picture that the map was traced over, if it is to be shown."""
        self.ways = traced.ways
        """The roads and tunnels of the starting map, which are open to every House."""
        self.strokes = traced.strokes()
        """Those, and the borders between regions that lie apart."""
        self.board = Board(map(self._place, self.regions.values()), traced.borders)
        self._built: dict[tuple[Link, ...], Board] = {}
        beside = {link.a for link in traced.touching if link.b.startswith("mountain")}
        self.mountainside = [r.id for r in self.regions.values() if r.id in beside and not r.castle]
        self.art = bundled_art("throneroom_assets", "god-emperor") | pack.art()

    def house_rule(self, kind: str) -> Proposal | SchemeCard | None:
        """The Proposal or Scheme, if an owner has added it."""
        return None if kind in KNOWN_KINDS else self.proposals.get(kind) or self.schemes.get(kind)

    def card_art(self, kind: str) -> str:
        return "" if self.house_rule(kind) else f"card-{kind}"

    def board_with(self, links: tuple[Link, ...]) -> Board:
        """The map with its own roads and tunnels, and these."""
        if links not in self._built:
            self._built[links] = self.board.with_links([*self.ways, *links])
        return self._built[links]

    def _place(self, row: Region) -> Place:
        place = region(row.id, row.name, "castle" if row.castle else "plain", self.shapes[row.id])
        y = round(place.y + place.room * UNITS_BELOW_MIDDLE, 1)
        return structs.replace(place, y=y, named_above=True)

    def _problems(
        self, pack: Pack, castles: list[str], proposals: list[Proposal], schemes: list[SchemeCard]
    ) -> Iterator[Problem]:
        for at in self.numbers.court:
            if at not in castles:
                yield Problem(
                    "pack.toml", f"The Court cannot sit at '{at}', which is not a castle."
                )
        for house in self.heraldry:
            if house not in self.homes:
                yield Problem("houses.csv", f"'{house}' has no home.")
        for law in self.laws:
            if law.kind in ("tribute", "feed") and not (law.house and law.other):
                yield pack.problem("laws.csv", law, "This law needs two Houses.", "other")
        taken = {*KNOWN_KINDS, *MINIONS, *MASTERS, *self.regions, *self.favors, *self.factions}
        taken |= {*self.noble_names, *self.homes}
        yield from _slips(pack, "proposals.csv", proposals, get_args(ProposalKind), taken)
        taken |= set(self.proposals)
        yield from _slips(pack, "schemes.csv", schemes, get_args(SchemeKind), taken)


def _slips(
    pack: Pack,
    file: str,
    rows: Sequence[Proposal | SchemeCard],
    known: Sequence[str],
    taken: Collection[str],
) -> Iterator[Problem]:
    """A row with an id of its own is a house rule, unless that id is nearly a known one."""
    absent = [kind for kind in known if all(row.id != kind for row in rows)]
    for row in (row for row in rows if row.id not in known):
        if near := get_close_matches(row.id.casefold()[:40], absent, n=1, cutoff=0.8):
            yield pack.problem(file, row, f"'{row.id}' is unknown. Did you mean '{near[0]}'?", "id")
        elif row.id in taken:
            yield pack.problem(file, row, f"Something else has the id '{row.id}'.", "id")
        else:
            note = f"The game has no '{row.id}', so this is played as a house rule."
            pack.pass_over(pack.problem(file, row, note, "id"))

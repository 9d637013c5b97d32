"""What comes out of the pack: the worlds, the cast, the bases, the agencies and the cards."""

from collections.abc import Iterator, Mapping
from typing import Any

from throneroom.sdk import Pack, PackError, Problem, Seat, bundled_art
from throneroom_seven_worlds.pack import rows, terms
from throneroom_seven_worlds.pack.layout import ZONES, lay_out

LEAST_DISCS = 5
NEEDS = {"train": "rating"} | dict.fromkeys(("gain", "income", "license", "steal"), "good")
FACTIONS = {"outlaws": ("Outlaws", "#c9ced6"), "earth": ("Earthlings", "#6fd3e8")}


class Components:
    def __init__(self, pack: Pack) -> None:
        self.numbers = pack.settings(rows.Numbers)
        self.art = bundled_art("throneroom_assets", "seven-worlds") | pack.art()
        self.worlds = {row.id: row for row in pack.table("worlds.csv", rows.WorldRow)}
        self.bases = {row.id: row for row in pack.table("bases.csv", rows.Base, art=self.art)}
        regions = pack.table("regions.csv", rows.Region, world=self.worlds, base=self.bases)
        self.regions = {row.id: row for row in regions}
        goods = {"good": terms.GOODS, "extra": terms.GOODS, "rating": terms.RATINGS}
        actions = pack.table("base_actions.csv", rows.BaseAction, bases=self.bases, **goods)
        self.base_actions = {row.id: row for row in actions}
        self.roles = {row.id: row for row in pack.table("roles.csv", rows.Role)}
        self.kits = pack.table("kits.csv", rows.Kit, good=terms.GOODS, roles=self.roles)
        seats = pack.table("seats.csv", Seat, team=[*self.worlds, *FACTIONS], emblem=self.art)
        self.seats = {row.id: row for row in seats}
        cast = pack.table("characters.csv", rows.Character, role=self.roles, start=self.regions)
        self.characters = {row.id: row for row in cast}
        self.agencies = {row.id: row for row in pack.table("agencies.csv", rows.Agency)}
        powers = pack.table("powers.csv", rows.Power, agency=self.agencies, good=terms.GOODS)
        self.powers = {row.id: row for row in powers}
        self.projects = {row.id: row for row in pack.table("projects.csv", rows.Project)}
        pack.table("projects.csv", rows.Project, good=terms.GOODS, unlocks=self.projects)
        self.battle_cards = {row.id: row for row in pack.table("battles.csv", rows.BattleCard)}
        self.petitions, self.deeds, self.finds = (
            {row.id: row for row in pack.table(file, rows.OutcomeRow, good=terms.GOODS)}
            for file in ("petitions.csv", "deeds.csv", "finds.csv")
        )
        self.names = {zone: f"Zone {n}" for n, zone in enumerate(ZONES, 1)} | terms.COUNCILS
        self.names[terms.EMPIRE] = "the Empire"
        if problems := [*self._check_tables(pack), *self._check_map(pack), *self._check_cast(pack)]:
            raise PackError(*problems)

        self.outcomes = self.petitions | self.deeds | self.finds
        self.hub = next(world.id for world in self.worlds.values() if not world.zone)
        self.subjects = [world for world in self.worlds if world != self.hub]
        self.regions_of = {w: [r.id for r in regions if r.world == w] for w in self.worlds}
        self.world_of = {r.id: r.world for r in regions} | {world: world for world in self.worlds}
        self.capital = self.of_kind("capital")[0]
        self.radlands = self.of_kind("radland")
        self.wilds = self.of_kind("wilderness")
        self.role_of = {row.id: self.roles[row.role] for row in cast}
        self.actions_at = {base: [a for a in actions if base in a.bases] for base in self.bases}
        self.projects_with: dict[str, list[rows.Project]] = {}
        for project in self.projects.values():
            self.projects_with.setdefault(project.effect, []).append(project)
        self.board = lay_out(list(self.worlds.values()), regions, list(self.agencies.values()))

    def of_kind(self, kind: str) -> list[str]:
        return [region.id for region in self.regions.values() if region.kind == kind]

    def _check_tables(self, pack: Pack) -> Iterator[Problem]:
        """Check the rows' ids and effects, and gather every row's name."""
        tables: dict[str, Mapping[Any, Any]] = {
            "worlds.csv": self.worlds,
            "regions.csv": self.regions,
            "seats.csv": self.seats,
            "bases.csv": self.bases,
            "base_actions.csv": self.base_actions,
            "agencies.csv": self.agencies,
            "powers.csv": self.powers,
            "projects.csv": self.projects,
            "battles.csv": self.battle_cards,
            "petitions.csv": self.petitions,
            "deeds.csv": self.deeds,
            "finds.csv": self.finds,
        }
        for file, table in tables.items():
            if not table:
                yield Problem(file, "This table needs at least one row.")
            for key, row in table.items():
                if key in self.names:
                    yield pack.problem(file, row, f"The id '{key}' is in use elsewhere.", "id")
                self.names[key] = row.name
                if column := _lacking(row):
                    text = f"The effect '{row.effect}' needs this filled in."
                    yield pack.problem(file, row, text, column)
        for deed in self.deeds.values():
            if "{" in rows.PLACEHOLDER.sub("", deed.news):
                text = "Only {who}, {target} and {where} can be filled in."
                yield pack.problem("deeds.csv", deed, text, "news")
        for key, table in (
            ("scientist_gift", self.projects),
            ("new_base", self.bases),
            ("chamber", self.agencies),
            ("tribute_agency", self.agencies),
        ):
            if getattr(self.numbers, key) not in table:
                yield Problem("pack.toml", f"'{key}' names something that the pack lacks.")
        if len(self.finds) != 6:
            yield Problem("finds.csv", "There must be six rows, one for each face of a die.")
        if len(self.agencies) < 2:
            yield Problem("agencies.csv", "There must be at least two agencies.")
        if not any(card.copies for card in self.battle_cards.values()):
            yield Problem("battles.csv", "The deck needs at least one card.")

    def _check_map(self, pack: Pack) -> Iterator[Problem]:
        if sorted(world.zone for world in self.worlds.values()) != list(range(7)):
            yield Problem("worlds.csv", "Seven worlds must take the zones 0 to 6.", column="zone")
        for world in self.worlds.values():
            if world.black + world.white + world.blue + world.orange < LEAST_DISCS:
                yield pack.problem("worlds.csv", world, f"A bag needs {LEAST_DISCS} discs or more.")
            kinds = [region.kind for region in self.regions.values() if region.world == world.id]
            if "wilderness" not in kinds or len(kinds) < 3:
                text = f"{world.name} needs a wilderness and at least two other regions."
                yield Problem("regions.csv", text)
            if kinds.count("capital") != (world.zone == 0):
                text = f"{world.name}: only the world in zone 0 has a capital, and it has one."
                yield Problem("regions.csv", text, column="kind")

    def _check_cast(self, pack: Pack) -> Iterator[Problem]:
        for seat in self.seats.values():
            if seat.id not in self.characters:
                text = "characters.csv has no row with this id."
                yield pack.problem("seats.csv", seat, text, "id")
        first = self.characters.get(next(iter(self.seats), ""))
        if first and (role := self.roles.get(first.role)) and role.rank != "emperor":
            yield Problem("seats.csv", "The first seat must be the Emperor's.", 2)


def _lacking(row: Any) -> str:
    """The column that a row's effect needs and does not have."""
    needed = NEEDS.get(getattr(row, "effect", ""), "")
    return needed if needed and not getattr(row, needed) else ""

"""What comes out of the pack: the cards and the dice, checked and with their effects read."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TypeVar

from msgspec import Struct, structs

from throneroom.sdk import Pack, PackError, Problem, bundled_art, listed
from throneroom_pulp_invasion.pack import rows
from throneroom_pulp_invasion.pack.effect_codes import read_effects

R = TypeVar("R", bound=rows.Row)

SECTORS = 3
LINE_LENGTH = 4
TOP_FACE = 6
MOST_ABILITY = 15
MOST_PRINTED = 9
"""The most Strength, Planet icons or cubes on one card."""
MOST_SLOTS = 4
MOST_IN_BAG = 60
RULE_IDS = tuple(f"PI-{number}" for number in range(1, 79))
RIDERS = ("upgrade", "understand")
"""What a die may do as well as aid."""
RESERVED_IDS = ("bag", "captain")
"""Ids that the game itself keeps stocks under as it does for Aliens and weapons."""


@dataclass(frozen=True, slots=True)
class Encounter:
    id: str
    name: str
    kind: str
    icon: str
    strength: int | None
    planets: int
    cubes: str
    text: rows.Effects
    hand: rows.Effects
    by_symbol: dict[str, rows.Effects]
    art: str
    stand_in: bool
    row: str


@dataclass(frozen=True, slots=True)
class Face:
    options: tuple[rows.Effects, ...]
    rule: str


def _cubes(cell: str, letters: str, most: int) -> str:
    """Read a cell of cubes. Raises ValueError, in words for the pack's editor."""
    cubes = re.sub(r"[\s,]", "", cell).upper()
    if len(cubes) > most or not set(cubes) <= set(letters):
        raise ValueError(f"Write up to {most} of the letters {listed(letters)}, one for each cube.")
    return cubes


class Components:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._problems: list[Problem] = []
        self.art = bundled_art("throneroom_assets", "pulp-invasion") | pack.art()
        numbers = pack.settings(rows.Numbers)
        try:
            self.bag = _cubes(numbers.bag, "CDSK", MOST_IN_BAG)
        except ValueError as error:
            self._problems.append(Problem("pack.toml", f"In the bag: {error}"))
        self.levels: dict[str, rows.Level] = {n: getattr(numbers, n) for n in rows.LEVELS}
        self.names = dict(rows.ABILITIES)
        self.effects: dict[str, rows.Effects] = {}
        """The effects of each Alien, Planet and weapon."""

        self.dice = {row.id: row for row in pack.table("dice.csv", rows.DieType)}
        for die in self.dice.values():
            self._name("dice.csv", die, die.id, die.name)
        self.faces = self._read_faces()
        self.captains = self._cards("captains.csv", rows.Captain, 1, dice=self.dice)
        self.printed = {row.id: self._abilities(row) for row in self.captains.values()}
        self.encounters = {
            card.id: card
            for row in pack.table("encounters.csv", rows.EncounterRow, art=self.art)
            for card in self._read_encounter(row)
        }
        rounds, spare = divmod(len(self.encounters), LINE_LENGTH)
        if spare or not rounds or rounds % SECTORS:
            text = f"Three decks need a multiple of 12 cards. There are {len(self.encounters)}."
            self._problems.append(Problem("encounters.csv", text))
        self.rounds = rounds
        self.aliens = self._cards("aliens.csv", rows.Alien, SECTORS)
        self.planets = self._cards("planets.csv", rows.Planet, rounds)
        most = max(level.weapons for level in self.levels.values())
        self.weapons = self._cards("weapons.csv", rows.Weapon, most)
        self.slots = {row.id: self._slots(row) for row in self.weapons.values()}
        for alien in [row for row in self.aliens.values() if row.holds_black][1:]:
            self._fault("aliens.csv", alien, "holds_black", "Only one Alien can hold black cubes.")
        if self._problems:
            raise PackError(*dict.fromkeys(self._problems))

    def _fault(self, file: str, row: Struct, column: str, text: str) -> None:
        self._problems.append(self._pack.problem(file, row, text, column))

    def _name(self, file: str, row: Struct, thing: str, name: str) -> None:
        if thing in self.names:
            self._fault(file, row, "id", f"'{thing}' is already the id of {self.names[thing]}.")
        if thing in RESERVED_IDS:
            self._fault(file, row, "id", f"The game itself uses the id '{thing}'.")
        if not re.fullmatch(r"\w[\w .'-]*", thing):
            self._fault(file, row, "id", "Make an id of letters, digits and hyphens.")
        self.names[thing] = name

    def _read(
        self, file: str, row: Struct, column: str, verbs: Collection[str], icon: str = "*"
    ) -> rows.Effects:
        cell, key = getattr(row, column), getattr(row, "id", "")
        if column == "effect" and not cell and self._pack.wording([key]):
            cell = "house-rule"
        try:
            effects = read_effects(cell.replace("*", icon), verbs)
        except ValueError as error:
            self._fault(file, row, column, str(error))
            return ()
        if not re.search(r"(?i)(^|;) *(note\b|house.rule)", cell):
            for words in (effect.subject for effect in effects if effect.verb == "note"):
                text = f"The game has no '{words}', so this is played as a house rule."
                self._pack.pass_over(self._pack.problem(file, row, text, column))
        # As in the other games, the effect may be `house-rule` or any word, with the words apart.
        if [e.verb for e in effects] == ["note"] and " " not in effects[0].subject:
            words = self._pack.wording([key]).get(key, effects[0].subject)
            return (structs.replace(effects[0], subject=words),)
        return effects

    def _cards(
        self, file: str, kind: type[R], least: int, **known: Collection[str]
    ) -> dict[str, R]:
        cards = self._pack.table(file, kind, art=self.art, **known)
        if len(cards) < least:
            self._problems.append(Problem(file, f"The game needs {least} or more of these."))
        for row in cards:
            self._name(file, row, row.id, row.name)
            if hasattr(row, "effect"):
                self.effects[row.id] = self._read(file, row, "effect", rows.ON_CARDS)
        return {row.id: row for row in cards}

    def _abilities(self, row: rows.Captain) -> dict[str, int]:
        printed = {"C": row.combat, "D": row.diplomacy, "S": row.science}
        for ability, value in printed.items():
            if not 1 <= value <= MOST_ABILITY:
                text = f"An Ability can be from 1 to {MOST_ABILITY}."
                self._fault("captains.csv", row, rows.ABILITIES[ability].lower(), text)
        if len(set(row.dice)) < len(row.dice):
            self._fault("captains.csv", row, "dice", "A die is listed twice.")
        if not 0 <= row.take <= len(row.dice):
            self._fault("captains.csv", row, "take", f"Only {len(row.dice)} dice are listed.")
        return printed

    def _slots(self, row: rows.Weapon) -> str:
        try:
            if slots := _cubes(row.slots, "CDS", MOST_SLOTS):
                return slots
            raise ValueError("A weapon needs a slot.")
        except ValueError as error:
            self._fault("weapons.csv", row, "slots", str(error))
            return ""

    def _read_faces(self) -> dict[tuple[str, int], Face]:
        file, faces = "faces.csv", dict[tuple[str, int], Face]()
        for row in self._pack.table(file, rows.FaceRow, die=self.dice, rule=RULE_IDS):
            if not 1 <= row.face <= TOP_FACE or (row.die, row.face) in faces:
                self._fault(file, row, "face", "Each die has the faces 1 to 6, once each.")
            options = [self._read_option(row, column) for column in ("effect", "alternative")]
            faces[row.die, row.face] = Face(tuple(filter(None, options)), row.rule or "PI-41")
        self._problems += [
            Problem(file, f"{die.name} lacks face {face}.")
            for die in self.dice.values()
            for face in range(1, TOP_FACE + 1)
            if (die.id, face) not in faces
        ]
        return faces

    def _read_option(self, row: rows.FaceRow, column: str) -> rows.Effects:
        option = self._read("faces.csv", row, column, rows.ON_DICE)
        if column == "effect" and not row.effect.strip("; "):
            self._fault("faces.csv", row, column, "A face needs an effect.")
        verbs = [effect.verb for effect in option]
        if len(verbs) > 1 and verbs not in (["aid", rider] for rider in RIDERS):
            text = "A face can do two things only if 'upgrade' or 'understand' follows 'aid'."
            self._fault("faces.csv", row, column, text)
        for effect in option:
            if effect.verb == "borrow" and effect.subject not in self.dice:
                self._fault("faces.csv", row, column, f"'{effect.subject}' is not in dice.csv.")
        return option

    def _read_encounter(self, row: rows.EncounterRow) -> Iterator[Encounter]:
        file, kind = "encounters.csv", row.kind[0].upper()
        self._check_encounter(row)
        for icon in rows.ABILITIES if row.icon == "*" else [row.icon or ""]:
            card, star = (row.id + icon, icon) if row.icon == "*" else (row.id, "C")
            self._name(file, row, card, row.name)
            try:
                cubes = _cubes(row.cubes.replace("*", star), "CDSWK", MOST_PRINTED)
            except ValueError as error:
                cubes = ""
                self._fault(file, row, "cubes", str(error))
            read = {
                column: self._read(file, row, column, rows.ON_CARDS, star)
                for column in ("text", "hand", *rows.SYMBOLS)
            }
            yield Encounter(
                *(card, row.name, kind, icon, row.strength, row.planets, cubes),
                *(read.pop("text"), read.pop("hand"), read, row.art or row.kind, row.stand_in),
                row.id,
            )

    def _check_encounter(self, row: rows.EncounterRow) -> None:
        file, location = "encounters.csv", row.kind == "location"
        for column, value in (("strength", row.strength or 0), ("planets", row.planets)):
            if not 0 <= value <= MOST_PRINTED:
                self._fault(file, row, column, f"This can be from 0 to {MOST_PRINTED}.")
        if not row.icon and not location:
            self._fault(file, row, "icon", "Only a Location can do without an icon.")
        if row.hand and row.kind not in ("agent", "event"):
            self._fault(file, row, "hand", "Only Agents and Events join the Hand.")
        elif row.hand and row.strength is None:
            self._fault(file, row, "hand", "A card with no Strength never joins the Hand.")
        for column in ("cubes", "text", "hand", *rows.SYMBOLS):
            if "*" in getattr(row, column) and row.icon != "*":
                self._fault(file, row, column, "A * works only in a row whose icon is *.")
        if row.text and location:
            self._fault(file, row, "text", "A Location's effects go under sun, moon and star.")
        for symbol in rows.SYMBOLS:
            if getattr(row, symbol) and not location:
                self._fault(file, row, symbol, "Only a Location has effects by symbol.")

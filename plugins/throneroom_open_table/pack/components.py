"""Everything that a pack describes."""

from dataclasses import dataclass

from throneroom.sdk import Pack, Problem, bundled_art
from throneroom_open_table.pack import rows, shelf
from throneroom_open_table.pack.cells import Cells, Index, by_id, parted
from throneroom_open_table.pack.decks import read_decks
from throneroom_open_table.pack.ground import Ground
from throneroom_open_table.pack.people import People, Who, art_name
from throneroom_open_table.pack.pieces import read_pieces

MANIFEST = "pack.toml"
REGIONS_HELD = "regions held"
"""A score that is no counter."""
MOST_FACES = 100


@dataclass(frozen=True)
class Counter:
    """A track is a counter of the table's that is drawn as a bar."""

    id: str
    name: str
    per: str
    start: int
    most: int
    changed_by: Who
    secret: bool = False
    is_track: bool = False
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Die:
    id: str
    name: str
    sides: int
    faces: tuple[str, ...]
    """Empty if they are numbered from 1."""
    count: int
    colour: str


class Components:
    def __init__(self, pack: Pack) -> None:
        self.settings = pack.settings(rows.Settings)
        self.people = people = People(pack)
        self.icons = bundled_art("throneroom_assets", "open-table")
        del self.icons["cover"]
        self.art = pack.art()
        pictures = Index("picture in art, and no icon,", {n: n for n in self.icons | self.art})
        for side in people.sides.values():
            side.emblem = art_name(side.emblem)
            team = people.teams.get(people.side_of(side.id))
            if team is side or not team or side.emblem != team.emblem:
                file = "teams.csv" if team is side else "seats.csv"
                Cells(pack, file, side).one("emblem", pictures)
        self.ground = Ground(pack, people)
        self.kinds, self.placings = read_pieces(pack, people, self.ground, pictures)
        self.decks, self.faces = read_decks(pack, people)
        self.counters = _read_counters(pack, people)
        self.dice = _read_dice(pack)
        phases = by_id(pack, "phases.csv", rows.read(pack, "phases.csv", rows.PhaseRow))
        self.phases = list({p.name: p for p in phases.values()}.values()) or [rows.PhaseRow("Play")]
        self.claimed_by = self._who_claims(pack)
        self.score = self._score(pack)
        """A counter's id, `REGIONS_HELD`, or nothing."""
        self.shelf = shelf.Shelf(self.ground.size, self._slots())

    def _who_claims(self, pack: Pack) -> Who:
        who, names = self.people.who, parted(self.settings.claimed_by)[:20]
        unknown = [name for name in names if not who.find(name)]
        pack.complain([Problem(MANIFEST, f"'claimed_by': {who.why_not(n)}") for n in unknown])
        return tuple(map(who.find, names))

    def _score(self, pack: Pack) -> str:
        owned = {c.id: c.name for c in self.counters.values() if c.per != "table"}
        index = Index("counter of a player or a team", owned)
        words = self.settings.score
        if rows.slug(words) == "regions" and not index.find(words):
            return REGIONS_HELD
        if words and not index.find(words):
            pack.complain([Problem(MANIFEST, f"'score': {index.why_not(words)}")])
        return index.find(words)

    def _slots(self) -> list[shelf.Slot]:
        slots = [(shelf.BOX, "Box")]
        slots += [(shelf.spare_at(kind.id), kind.name) for kind in self.kinds.values()]
        for deck in self.decks.values():
            used = "drawn" if deck.is_bag else "discards"
            slots += [(shelf.deck_at(deck.id), deck.name)]
            slots += [(shelf.pile_at(deck.id), f"{deck.name} {used}")]
        return slots + [(shelf.die_at(die.id), die.name) for die in self.dice.values()]


def _read_counters(pack: Pack, people: People) -> dict[str, Counter]:
    def checked(file: str, row: rows.CounterRow | rows.Track) -> tuple[int, int, Who]:
        cells = Cells(pack, file, row)
        if row.start > row.most:
            cells.complain("start", f"This is more than its most, which is {row.most}.")
        return row.start, row.most, cells.some("changed_by", people.who)

    found = {}
    counters = by_id(pack, "counters.csv", rows.read(pack, "counters.csv", rows.CounterRow))
    for row in counters.values():
        found[row.id] = Counter(
            row.id, row.name, row.per, *checked("counters.csv", row), row.secret
        )
    tracks = by_id(pack, "tracks.csv", rows.read(pack, "tracks.csv", rows.Track), found)
    for key, track in tracks.items():
        limits, labels = checked("tracks.csv", track), tuple(parted(track.labels))
        if labels and len(labels) != track.most + 1:
            trouble = f"From 0 to {track.most} needs {track.most + 1} labels, not {len(labels)}."
            Cells(pack, "tracks.csv", track).complain("labels", trouble)
        found[key] = Counter(key, track.name, "table", *limits, is_track=True, labels=labels)
    return found


def _read_dice(pack: Pack) -> dict[str, Die]:
    listed = (
        rows.read(pack, "dice.csv", rows.DieRow) if pack.has("dice.csv") else [rows.DieRow("Die")]
    )
    dice = {}
    for row in by_id(pack, "dice.csv", listed).values():
        cells, faces = Cells(pack, "dice.csv", row), tuple(parted(row.faces))
        if len(faces) == 1 or len(faces) > MOST_FACES:
            cells.complain("faces", f"List from 2 to {MOST_FACES} faces, with commas between them.")
        sides = len(faces) or row.sides
        dice[row.id] = Die(row.id, row.name, sides, faces, row.count, cells.colour("#f1e9d6"))
    return dice

"""Decks and bags, which differ only in how they look."""

from dataclasses import dataclass, field
from itertools import count

from throneroom.sdk import CardFace, Pack, PackError
from throneroom_open_table.pack import rows
from throneroom_open_table.pack.cells import Cells, Index, by_id
from throneroom_open_table.pack.people import People, Who

_BACKS = ("#7a2f35", "#2f4f7f", "#35664a", "#5d4680", "#8a5a24", "#256670")


@dataclass(frozen=True)
class Deck:
    id: str
    name: str
    colour: str
    is_bag: bool
    deal: int
    shuffled: bool
    face_up: bool
    """Its cards are usually drawn for all to see."""
    used_by: Who
    cards: list[str] = field(default_factory=list)
    """From the top down."""


def read_decks(pack: Pack, people: People) -> tuple[dict[str, Deck], dict[str, CardFace]]:
    cards = rows.read(pack, "cards.csv", rows.Card)
    bagged = rows.read(pack, "bags.csv", rows.Bagged)
    listed = by_id(pack, "decks.csv", rows.read(pack, "decks.csv", rows.DeckRow))
    index = Index.of("deck", listed.values())
    first = next((deck.name for deck in listed.values()), "Cards")
    homes: list[tuple[Cells, rows.Card | rows.Bagged, str]] = []
    for card in cards:
        cells, card.deck = Cells(pack, "cards.csv", card), card.deck or first
        if not listed or cells.one("deck", index):
            homes.append((cells, card, card.deck))
    homes += [(Cells(pack, "bags.csv", thing), thing, thing.bag) for thing in bagged]
    bags = {index.find(thing.bag) or rows.slug(thing.bag) for thing in bagged}
    decks: dict[str, Deck] = {}
    faces: dict[str, CardFace] = {}

    def add(row: rows.DeckRow) -> None:
        cells = Cells(pack, "decks.csv", row)
        colour = cells.colour(_BACKS[len(decks) % len(_BACKS)])
        who = cells.some("used_by", people.who)
        decks[row.id] = Deck(
            row.id, row.name, colour, row.id in bags, row.deal, row.shuffled, row.face_up, who
        )

    for row in listed.values():
        add(row)
    for cells, thing, home in homes:
        if (key := index.find(home) or rows.slug(home)) not in decks:
            if len(decks) == (most := rows.MOST_ROWS["decks.csv"]):
                trouble = f"There may be {most} decks and bags at most."
                raise PackError(pack.problem(cells.file, thing, trouble))
            if twin := decks.get(f"{key}s") or decks.get(key.removesuffix("s")):
                note = f"'{home}' makes a deck of its own. Did you mean '{twin.name}'?"
                pack.pass_over(pack.problem(cells.file, thing, note))
            add(rows.DeckRow(home))
        deck = decks[key]
        if thing.id in faces:  # two cards may well have one name
            thing.id = next(new for n in count(2) if (new := f"{thing.id}-{n}") not in faces)
        faces[thing.id] = CardFace(thing.name, thing.text, deck.name, cells.colour(deck.colour))
        deck.cards.extend([thing.id] * thing.copies)
    for row in listed.values():
        if not decks[row.id].cards:
            trouble = f"No card in cards.csv is in the deck '{row.name}'."
            Cells(pack, "decks.csv", row).complain("name", trouble)
    return decks, faces

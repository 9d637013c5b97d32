"""What Control has changed about a game, and what a game lets it change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import msgspec
from msgspec import Struct, structs

from throneroom.sdk.state.visibility import EVERYONE, Audience, may_see


class Note(Struct, frozen=True):
    """Words that Control has pinned to a seat, a place, a piece or the whole table.

    With a `stock` it is an invented effect, which changes the holder's as each round begins.
    """

    holder: str
    text: str
    seen_by: Audience = EVERYONE
    stock: str = ""
    by: int = 0


class InventedToken(Struct):
    """A piece that Control has made up. It stands on the map, and no rule knows of it."""

    id: str
    name: str
    icon: str
    owner: str
    place: str
    count: int = 1


class InventedCard(Struct):
    """A card that Control has made up, which players hold, show and trade."""

    id: str
    name: str
    text: str
    holder: str
    seen_by: Audience
    offered_to: str = ""
    offered_for: str = ""
    """The id of the card that its holder wants for it."""

    def show_to(self, audience: Audience) -> None:
        if audience is EVERYONE or self.seen_by is EVERYONE:
            self.seen_by = EVERYONE
        else:
            self.seen_by = tuple(dict.fromkeys((*self.seen_by, *audience)))

    def pass_to(self, seat: str) -> None:
        """Give it to a seat. Only its old and new holders know where it has gone."""
        self.seen_by, self.holder = (self.holder, seat), seat
        self.offered_to = self.offered_for = ""

    def known_to(self, viewer: str | None) -> "InventedCard":
        """The card without who else has seen it, or an offer that is not to the viewer."""
        if viewer == self.holder:
            return self
        card = structs.replace(self, seen_by=self.seen_by and (viewer or "",))
        if viewer != self.offered_to:
            card.offered_to = card.offered_for = ""
        return card


class Umpiring(Struct, omit_defaults=True):
    parked: list[str] = msgspec.field(default_factory=list)
    closed: list[str] = msgspec.field(default_factory=list)
    prices: dict[str, int] = msgspec.field(default_factory=dict)
    lengths: dict[str, int] = msgspec.field(default_factory=dict)
    """In seconds, by phase."""
    routine: list[str] = msgspec.field(default_factory=list)
    """The kinds of judgement that accept themselves."""
    notes: list[Note] = msgspec.field(default_factory=list)
    mirror: bool = False
    done: list[str] = msgspec.field(default_factory=list)
    """The calendar's doings that Control has played this round, at a mirrored table."""
    holders: dict[str, str] = msgspec.field(default_factory=dict)
    """Who holds each place, in a game that has no way of its own to say so."""
    tokens: dict[str, InventedToken] = msgspec.field(default_factory=dict)
    cards: dict[str, InventedCard] = msgspec.field(default_factory=dict)
    invented: int = 0

    def held_by(self, seat: str) -> list[InventedCard]:
        return [card for card in self.cards.values() if card.holder == seat]

    def known_to(self, viewer: str | None) -> "Umpiring":
        if not (self.notes or self.invented):
            return self
        notes = [note for note in self.notes if may_see(viewer, note.seen_by)]
        cards = {k: c.known_to(viewer) for k, c in self.cards.items() if may_see(viewer, c.seen_by)}
        return structs.replace(self, notes=notes, cards=cards, invented=0)


@dataclass(frozen=True)
class Adjustable:
    """What Control's overrides may name. Whatever a game leaves out is read off its state."""

    pieces: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each kind that comes in heaps, and who can own one. Nobody is an empty string."""
    stocks: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each stock, and who can hold it."""
    statuses: Mapping[str, tuple[Sequence[str], Sequence[str]]] = field(default_factory=dict)
    """Each status, who can have it, and its values. An empty value lets it be cleared."""
    prices: Mapping[str, int] = field(default_factory=dict)
    """The printed amounts that the rules look up with `game.price`."""

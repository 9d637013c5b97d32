"""What is saved of a game at the open table."""

from typing import Literal

from msgspec import Struct, field

from throneroom.sdk import CONTROL, Game, Own, Piece, Public, listed
from throneroom_open_table.pack import MOST_ROUNDS
from throneroom_open_table.pack.components import REGIONS_HELD, Components, Counter
from throneroom_open_table.pack.people import OWNER, TEAM, Who

TABLE = "the table"
"""The holder of the counters that are nobody's."""
HOLDER = "holder"
"""A region's status."""
CARD = "a card"
"""The kind of a piece that is a card on the board. Its id is also that of the card's zone."""

Audience = tuple[str, ...] | None


class Roll(Struct):
    seat: str
    die: str
    faces: list[int]
    number: int


class CardMove(Struct):
    """A card's move between zones. The card is the last to have come to `target`."""

    deck: str
    source: str
    target: str
    seen_by: Audience
    """Who saw the source."""
    handled: int
    end: Literal["top", "bottom"] = "top"


class Change(Struct, omit_defaults=True):
    """What one move did, so that it can be taken back while others play on."""

    pieces: dict[str, tuple[Piece | None, Piece | None]] = field(default_factory=dict)
    """Before and after."""
    amounts: list[tuple[str, str, int]] = field(default_factory=list)
    """The counter, its holder, and how much it rose."""
    claim: tuple[str, str, str] | None = None
    """The region, and who held it before and after."""
    card: CardMove | None = None
    secret: bool = False
    """Its amount is in `secret_amounts`."""


class OpenTable(Game[Components]):
    round: Public[int] = 0
    made: Public[int] = 0
    """How many figures have been given an id."""
    labels: Public[dict[str, str]] = field(default_factory=dict)
    """The names of single figures."""
    roll: Public[Roll | None] = None
    turned_up: Public[str] = ""
    """The card last drawn face up in this phase, which stays in view to be read."""
    handled: Public[dict[str, int]] = field(default_factory=dict)
    """How often each deck's cards have moved. A move can be undone only if it was the last."""
    changes: Public[dict[str, list[Change]]] = field(default_factory=dict)
    secret_amounts: Own[dict[str, list[tuple[str, str, int]]]] = field(default_factory=dict)

    @property
    def rounds(self) -> int:
        """0 if play goes on until the last is called."""
        chosen = self.options["rounds"]
        return int(chosen) if chosen.isdecimal() else self.components.settings.rounds

    @property
    def in_last_round(self) -> bool:
        return self.last_round or self.round >= (self.rounds or MOST_ROUNDS)

    @property
    def playing(self) -> list[str]:
        gone = self.resigned
        return [seat for seat in self.seats if seat not in gone] if gone else list(self.seats)

    @property
    def sides(self) -> list[str]:
        """The teams that have a seat at this table, and the seats that have no team."""
        return list(dict.fromkeys(map(self.side_of, self.seats)))

    def if_seated(self, actor: str) -> tuple[str, ...]:
        return (actor,) if actor in self.seats else ()

    def side_of(self, seat: str) -> str:
        return self.components.people.side_of(seat)

    def members(self, side: str) -> list[str]:
        return [seat for seat in self.seats if side in (seat, self.side_of(seat))]

    def colour(self, side: str) -> str:
        return self.components.people.sides[side].colour

    def name(self, thing: str) -> str:
        parts = self.components
        if thing in self.seat_names or thing == CONTROL:
            return super().name(thing)
        if thing in self.pieces:
            return self.describe(self.pieces[thing])
        for named in (parts.people.sides, parts.ground.board.places, parts.shelf.places):
            if thing in named:
                return named[thing].name
        if thing in parts.counters:
            return parts.counters[thing].name
        if thing.startswith("secret:"):
            return f"{self.name(thing.removeprefix('secret:'))} (secret)"
        return parts.faces[thing].title if thing in parts.faces else thing

    def describe(self, piece: Piece, count: int = 1) -> str:
        if piece.kind == CARD:
            zone = self.cards.zones[piece.id]
            face_up = zone.seen_by is None and zone.cards
            return self.components.faces[zone.cards[0]].title if face_up else "a face-down card"
        if label := self.labels.get(piece.id):
            return label
        kinds = self.components.kinds
        what = kinds[piece.kind].name if piece.kind in kinds else piece.kind
        what = f"{what} ×{count}" if count > 1 else what
        return f"{self.name(piece.owner)}'s {what}" if piece.owner else what

    def allows(self, who: Who, seat: str, owner: str = "") -> bool:
        return self.components.people.allows(who, seat, owner)

    def only(self, who: Who, owner: str = "") -> str:
        """Who is allowed, to begin a sentence."""
        words = {OWNER: self.name(owner), TEAM: self.name(self.side_of(owner))}
        return f"Only {listed((words.get(one) or self.name(one) for one in who), 'or')}"

    def holders_of(self, counter: Counter) -> list[str]:
        return {"table": [TABLE], "team": self.sides, "player": self.seats}[counter.per]

    def own_holder(self, counter: Counter, seat: str) -> str:
        return {"table": TABLE, "team": self.side_of(seat), "player": seat}[counter.per]

    def amount(self, counter: Counter, holder: str) -> int:
        return self.stocks.get(purse(counter, holder), counter.id)

    def scores(self) -> dict[str, int]:
        """The scores, by side or by seat. Empty if the pack keeps no score."""
        parts = self.components
        if parts.score == REGIONS_HELD:
            held = [self.side_of(self.statuses.get(r, HOLDER)) for r in parts.ground.regions]
            return {side: held.count(side) for side in self.sides}
        counter = parts.counters.get(parts.score)
        return {h: self.amount(counter, h) for h in self.holders_of(counter)} if counter else {}


def purse(counter: Counter, holder: str) -> str:
    """Where an amount is kept in `game.stocks`, which conceals all that a holder has or nothing."""
    return f"secret:{holder}" if counter.secret else holder


def hand_of(seat: str, deck: str) -> str:
    """The zone of a seat's cards from one deck. Each is apart, since anyone can count backs."""
    return f"hand:{seat}:{deck}"

"""The state of the Empire, and the questions that every chapter asks of it."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Final, Literal

from msgspec import Struct, field

from throneroom.sdk import Game, Hidden, Own, Piece, Public, Refusal
from throneroom_seven_worlds.pack import rows, terms
from throneroom_seven_worlds.pack.components import Components
from throneroom_seven_worlds.pack.layout import ZONES

PLENTY: Final = 20
"""How many of an untracked token anyone is taken to have."""

MOST_TOLD: Final = 2

BATTLE_DECK, BATTLE_DISCARDS = "battle cards", "battle discards"
ROMANCE_DECK, PROJECT_DECK, FAVOUR = "romance cards", "projects", "favour"

_COUNCIL_OF: Final[dict[rows.Rank, str]] = {
    "emperor": "cabinet",
    "minister": "cabinet",
    "heir": "noble",
    "noble": "noble",
    "guild": "guild",
}


@cache
def figure(seat: str) -> str:
    """A character's piece. It holds what all can see of them; the seat holds their secrets."""
    return f"{seat}-figure"


@cache
def bag(world: str) -> str:
    return f"{world}-bag"


@cache
def held(seat: str) -> str:
    return f"favour:{seat}"


@cache
def declared(seat: str) -> str:
    return f"declared:{seat}"


@cache
def plans(seat: str) -> str:
    """The zone of a seat's projects that have no die on them yet."""
    return f"plans:{seat}"


def inspiration(seat: str) -> str:
    return f"inspiration:{seat}"


class Petition(Struct):
    id: str
    """Its drafter, who has one a turn."""
    council: str
    outcome: str
    text: str
    fate: Literal["drafted", "rejected", "adopted", "accepted"] = "drafted"
    tally: str = ""
    """How the vote went, as it follows the fate in a sentence."""


class Objective(Struct, omit_defaults=True):
    text: str
    fixed: bool = False
    """It has had its one change."""
    met: bool = False
    foe: str = ""
    """Set on one that a rivalry brought."""


class Heart(Struct, omit_defaults=True):
    """One character's side of their relationships."""

    bonds: dict[str, str] = field(default_factory=dict)
    courted: int = 0
    at_event: bool = False
    """This turn's bonus for a social event is spent."""
    left: bool = False
    """They have left romance, though their heart is on show until the next turn."""
    met_earthling: bool = False
    cards: list[str] = field(default_factory=list)
    """Partners with whom a Pulp card is unlocked and unspent."""
    unlocked: list[str] = field(default_factory=list)
    shown: dict[str, list[str]] = field(default_factory=dict)
    matched: list[str] = field(default_factory=list)
    refused_by: list[str] = field(default_factory=list)
    """Who has said no to them this turn."""


class Secret(Struct, omit_defaults=True):
    """A deed of this turn, as the news would tell it."""

    text: str
    place: str
    told: bool = False


class SpeechEffect(Struct, frozen=True):
    """A world and the colour that it leans to, or a seat that earns a Pulp card."""

    subject: str
    colour: str = ""


class SevenWorlds(Game[Components]):
    turn: Public[int] = 0
    phase: Public[str] = ""
    orbit: Public[int] = 0
    """How many zones the worlds have swung."""
    orbited_in: Public[int] = 0
    vacant_since: Public[int] = 0
    made: Public[dict[str, int]] = field(default_factory=dict)
    used: Public[dict[str, int]] = field(default_factory=dict)
    """How often each limited thing has been done this turn."""
    petitions: Public[list[Petition]] = field(default_factory=list)
    marched: Public[list[str]] = field(default_factory=list)
    """Units that moved this turn."""
    fought: Public[list[str]] = field(default_factory=list)
    posted: Public[list[str]] = field(default_factory=list)
    """Units that Control has retreated to somewhere other than home."""
    dispatches: Public[list[str]] = field(default_factory=list)
    research: Public[dict[str, dict[str, list[int]]]] = field(default_factory=dict)
    visit: Public[str] = ""
    speakers: Public[list[str]] = field(default_factory=list)
    off_air: Public[bool] = False
    debrief: Public[dict[str, list[Objective]]] = field(default_factory=dict)

    orders: Own[dict[str, dict[str, str]]] = field(default_factory=dict)
    loss_order: Own[dict[str, list[str]]] = field(default_factory=dict)
    objectives: Own[dict[str, list[Objective]]] = field(default_factory=dict)
    hearts: Own[dict[str, Heart]] = field(default_factory=dict)
    told: Own[dict[str, list[str]]] = field(default_factory=dict)
    """Each seat's latest news of itself, which a hall's log would sweep away in a moment."""
    plots: Own[dict[str, str]] = field(default_factory=dict)
    """Only the Assassin has an entry: the world where they lie in wait."""
    secrets: Own[dict[str, list[Secret]]] = field(default_factory=dict)
    hideouts: Own[dict[str, list[str]]] = field(default_factory=dict)
    """The regions of each seat's secret bases, which stay off the map until they are opened."""
    staged: Hidden[list[SpeechEffect]] = field(default_factory=list)

    def name(self, thing: str) -> str:
        parts = self.components
        if known := self.people.get(thing) or self.seat_names.get(thing) or parts.names.get(thing):
            return known
        piece = self.pieces.by_id.get(thing)
        if piece and piece.kind in parts.bases:
            return f"{parts.bases[piece.kind].name} at {self.name(piece.place)}"
        if piece and piece.kind in terms.UNITS and piece.owner:
            numeral = self.statuses.get(thing, terms.NUMERAL)
            return f"{self.name(piece.owner)}'s {piece.kind} {numeral}".rstrip()
        stem, _, end = thing.rpartition("-")
        if end in ("figure", "bag"):
            return self.name(stem) + ("'s bag" if end == "bag" else "")
        return f"{stem.capitalize()} {end}" if end.isdigit() else super().name(thing)

    def tell(self, text: str, rule: str, *seats: str, at: str = "") -> None:
        """A private line of the log, which also stays in these seats' hands."""
        self.log(text, rule, at=at, to=seats)
        self.remind(text, *seats)

    def announce(self, text: str, rule: str, *seats: str, at: str = "", news: bool = False) -> None:
        """Log a public line, and keep it in these seats' hands."""
        self.log(text, rule, at=at, news=news)
        self.remind(text, *seats)

    def remind(self, text: str, *seats: str) -> None:
        """Keep a line in the hands of those whom it concerns, without logging it."""
        for seat in seats:
            self.told[seat] = [text, *self.told.get(seat, ())][:MOST_TOLD]

    def new_id(self, stem: str) -> str:
        self.made[stem] = self.made.get(stem, 0) + 1
        return f"{stem}-{self.made[stem]}"

    # The table

    @cached_property
    def on_floor(self) -> bool:
        """Whether the players use real pieces, and only Control has a computer."""
        return self.options["run"] == "floor"

    @property
    def last_turn(self) -> int:
        return int(self.options["turns"])

    @property
    def is_finale(self) -> bool:
        return self.last_round or self.turn >= self.last_turn

    def tracks(self, subsystem: str) -> bool:
        return self.options[subsystem] == "tracked"

    def present(self, seats: Iterable[str] | None = None) -> list[str]:
        seats = self.seats if seats is None else seats
        if self.resigned or self.umpiring.parked:
            return [seat for seat in seats if not self.absent(seat)]
        return list(seats)

    def others(self, seat: str) -> list[str]:
        return [other for other in self.present() if other != seat]

    def living(self, besides: str = "") -> list[str]:
        return [seat for seat in self.others(besides) if not self.marked(seat, terms.DEAD)]

    def uses(self, *what: str) -> int:
        return self.used.get("/".join(what), 0)

    def use(self, *what: str) -> None:
        self.used["/".join(what)] = self.uses(*what) + 1

    def grant(self, holder: str, status: str, seat: str) -> None:
        """Give a right for this turn, taking nothing from whoever has it already (SW-71)."""
        if self.statuses.has(holder, status):
            self.use(holder, status, seat)
        else:
            self.statuses.set(holder, status, seat)

    def granted(self, holder: str, status: str) -> list[str]:
        """Who has a right, in order. Clearing the status takes it from them all."""
        if not (first := self.statuses.get(holder, status)):
            return []
        return [first, *(s for s in self.seats if s != first and self.uses(holder, status, s))]

    # Reserves

    def counts(self, good: str) -> bool:
        return self.options["hands" if good == terms.PULP else "stocks"] == "tracked"

    def has(self, seat: str, good: str) -> int:
        return self.stocks.get(seat, good) if self.counts(good) else PLENTY

    def gain(self, seat: str, good: str, count: int = 1) -> None:
        if self.counts(good):
            self.stocks.add(seat, good, count)

    def spend(self, seat: str, cost: Mapping[str, int]) -> None:
        for good, count in cost.items():
            self.gain(seat, good, -count)

    def why_short(self, seat: str, cost: Mapping[str, int], rule: str) -> Refusal | None:
        for good, count in cost.items():
            if count and (have := self.has(seat, good)) < count:
                return Refusal(f"That takes {terms.amount(count, good)}. You have {have}.", rule)
        return None

    # Characters

    @property
    def emperor(self) -> str:
        seat = self.statuses.get(terms.EMPIRE, terms.THRONE)
        return seat if seat in self.seat_names and not self.marked(seat, terms.DEAD) else ""

    def reigns(self, seat: str) -> bool:
        return seat == self.statuses.get(terms.EMPIRE, terms.THRONE) and seat == self.emperor

    @property
    def earth(self) -> str:
        return self.statuses.get(terms.EMPIRE, terms.EARTH)

    def rank(self, seat: str) -> rows.Rank:
        if seat == self.statuses.get(terms.EMPIRE, terms.THRONE):
            return "emperor"
        rank = self.components.role_of[seat].rank
        return "heir" if rank == "emperor" else rank

    def ranked(self, *ranks: rows.Rank) -> list[str]:
        return [seat for seat in self.present() if self.rank(seat) in ranks]

    def council_of(self, seat: str) -> str:
        outlawed = self.marked(seat, terms.OUTLAW)
        return "outlaws" if outlawed else _COUNCIL_OF.get(self.rank(seat), "common")

    def home_world(self, seat: str) -> str:
        parts = self.components
        homeless = parts.role_of[seat].rank == "earthling"
        return "" if homeless else parts.world_of[parts.characters[seat].start]

    def marked(self, seat: str, status: str) -> str:
        return self.statuses.get(figure(seat), status)

    def mark(self, seat: str, status: str, value: str = "yes") -> None:
        self.statuses.set(figure(seat), status, value)

    def loyalty(self, seat: str) -> str:
        colour = self.statuses.get(seat, terms.LOYALTY)
        return colour if colour in terms.LOYALTIES else self.components.role_of[seat].loyalty

    def rating(self, seat: str, rating: str) -> int:
        belt = self.bonus(seat, "duelling") if rating == terms.DUELLING else 0
        return self.stocks.get(figure(seat), rating) + belt

    def bonus(self, seat: str, effect: str) -> int:
        """What a character's completed projects of one kind add up to."""
        marks = self.statuses.held.get(figure(seat))
        projects = self.components.projects_with.get(effect, ())
        return sum(p.amount for p in projects if p.name in marks) if marks else 0

    def where(self, seat: str) -> str:
        """The place of a character, or empty if Control has taken them off the board."""
        piece = self.pieces.by_id.get(figure(seat))
        return piece.place if piece else ""

    def standing_in(self, places: Iterable[str]) -> list[str]:
        """The seats whose characters are there."""
        there = {piece.id for place in places for piece in self.pieces.find(place=place)}
        return [seat for seat in self.seats if figure(seat) in there]

    # The map

    def world_at(self, place: str) -> str:
        """The world that a place is on. Empty in space, and at an agency."""
        return self.components.world_of.get(place, "")

    def world_under(self, seat: str) -> str:
        return self.world_at(self.where(seat)) or self.components.hub

    def region_for(self, seat: str) -> str:
        """Where the character stands, or where they began if that is not a region."""
        here = self.where(seat)
        return here if here in self.components.regions else self.components.characters[seat].start

    def zone_of(self, place: str) -> str:
        """The zone that a place lies in now. Targol lies in none."""
        if not (world := self.world_at(place)):
            return place if place in ZONES else ""
        start = self.components.worlds[world].zone
        return ZONES[(start - 1 + self.orbit) % len(ZONES)] if start else ""

    def world_in(self, zone: str) -> str:
        return next(world for world in self.components.subjects if self.zone_of(world) == zone)

    def controller(self, thing: str) -> str:
        seat = self.statuses.get(thing, terms.CONTROLLER)
        return seat if seat in self.seat_names else ""

    def controllers(self) -> dict[str, str]:
        """The controller of every region and base that has one."""
        things = self.statuses.holders(terms.CONTROLLER)
        return {thing: seat for thing in things if (seat := self.controller(thing))}

    def why_closed(self, place: str) -> Refusal | None:
        if self.umpiring.closed and (self.is_closed(place) or self.is_closed(self.world_at(place))):
            return Refusal(f"Control has closed {self.name(place)}.", "SW-46")
        return None

    def units(self, owner: str | None = None, place: str | None = None) -> list[Piece]:
        found = self.pieces.find(terms.UNITS, owner=owner or None, place=place)
        return [u for u in found if not u.heap and (owner or u.owner in self.seat_names)]

    def bases(self, place: str | None = None) -> list[Piece]:
        return self.pieces.find(self.components.bases, place=place)

    def strength(self, unit: str) -> int:
        return sum(self.stocks.held.get(unit, {}).values())

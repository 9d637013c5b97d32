"""Everything that a game of Space Opera remembers."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct, field

from throneroom.sdk import Game, Own, Public, sole_leader, starting_with
from throneroom_space_opera.pack.components import MOST_BOXES, Components
from throneroom_space_opera.pack.rows import Ability, Citizen, Rolled, Skill

CITIZEN: Final = "citizen"
GALAXY: Final = "galaxy"

# Stocks and statuses.
CLOCK: Final = "Clock"
WEALTH: Final = "Wealth"
DONE: Final = "Done"
INJURED: Final = "Injured"
GOVERNMENT: Final = "Government"
BOXES: Final = tuple(f"Box {number + 1}" for number in range(MOST_BOXES))

# Zones. Besides these, a seat's id names its hand, and a bloc's or a sector's id its deck.
DECK: Final = "opportunities"
DISCARDS: Final = "discards"
PLAYED: Final = "played"
ADVERSITIES: Final = "adversities"
PAST_ADVERSITIES: Final = "past-adversities"
PLANETS: Final = "planets"
CITIZENS: Final = "citizens"
CONVALESCING: Final = "convalescing"
GONE: Final = "gone"

SLOTS: Final = 2

LESSON_CLOCK, LESSON_TURNS = 3, 2


class ActiveCitizen(Struct):
    """The activated citizen, and what it has left."""

    citizen: str = ""
    seat: str = ""
    slots: int = SLOTS
    used: list[str] = field(default_factory=list)
    """The names of actions that cannot be taken again in this activation."""
    new_planet: str = ""
    """The planet that its last action brought into play, to which it may travel free (SO-17)."""


class Deed(Struct):
    """An action, from its declaration to its effect."""

    actor: str
    seat: str
    ability: str
    place: str
    free: str = ""
    """What makes it free, if it is."""
    law: bool = False
    target: str = ""
    """The citizen aimed at."""
    goal: str = ""
    """A bloc, a sector or a destination."""
    way: int = 0
    """The direction round the wheel, or the change to the clock."""
    boxes: list[int] = field(default_factory=list)
    riders: list[str] = field(default_factory=list)
    successes: int = 0
    usurped: bool = False
    stopped: bool = False
    hinderers: list[str] = field(default_factory=list)
    """The seats that, in letting it pass, chose to hinder its roll and to pay for no die."""


class Roll(Struct):
    kind: Literal["skill", "rank", "law", "injury"]
    rolled: Rolled | None
    count: int
    scoring: list[int]
    """The faces that are successes."""
    faces: list[int] = field(default_factory=list)
    locked: list[int] = field(default_factory=list)
    """The dice set aside, by position in `faces`, as are the keys of `turned`."""
    turned: dict[int, str] = field(default_factory=dict)
    """Who paid for each face that is showing."""
    payers: list[str] = field(default_factory=list)
    """Everyone who has paid in this action, even for a die that was thrown again."""
    sources: list[tuple[str, int]] = field(default_factory=list)
    """Who or what added and removed dice."""
    adversity: str = ""

    @property
    def successes(self) -> int:
        return sum(face in self.scoring for face in self.faces)

    @property
    def fresh(self) -> list[int]:
        """The dice of the latest throw."""
        return [die for die in range(len(self.faces)) if die not in self.locked]


class SpaceOpera(Game[Components]):
    turn: Public[int] = 0
    first: Public[str] = ""
    blocs: Public[dict[str, str]] = field(default_factory=dict)
    """Each seat's bloc."""
    spotlight: Public[ActiveCitizen] = field(default_factory=ActiveCitizen)
    deeds: Public[list[Deed]] = field(default_factory=list)
    """Actions under way. A free Travel can begin inside another action."""
    roll: Public[Roll | None] = None
    recruited: Public[list[str]] = field(default_factory=list)
    """Seats that have gained a citizen in this game turn."""
    waivers: Public[list[str]] = field(default_factory=list)
    answers: Public[dict[str, dict[str, str]]] = field(default_factory=dict)
    """Standing answers, by citizen and topic."""
    withheld: Own[dict[str, list[str]]] = field(default_factory=dict)
    """Free cards that an injury has kept in the hand for this activation."""

    def name(self, thing: str) -> str:
        return self.components.names.get(thing) or super().name(thing)

    def bloc_name(self, seat: str) -> str:
        return self.name(self.blocs[seat])

    def side(self, seat: str) -> str:
        """A seat's bloc, and who plays it: `Royal (Ben)`."""
        bloc, person = self.bloc_name(seat), self.name(seat)
        return bloc if person == bloc else f"{bloc} ({person})"

    def leader_name(self, bloc: str) -> str:
        """Its player's, or its own if nobody plays it."""
        return self.name(next((seat for seat, own in self.blocs.items() if own == bloc), bloc))

    @property
    def playing(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.resigned]

    @property
    def clock(self) -> int:
        return self.stocks.get(GALAXY, CLOCK)

    @property
    def full_clock(self) -> int:
        if self.pupil:
            return LESSON_CLOCK
        return self.components.numbers.clock_per_seat * len(self.seats)

    @property
    def lesson_is_over(self) -> bool:
        """When this turn ends, however the cards have moved the clock."""
        return bool(self.pupil) and self.turn >= LESSON_TURNS

    @property
    def is_last_turn(self) -> bool:
        return self.clock <= 1 or self.lesson_is_over

    def move_clock(self, by: int, rule: str) -> None:
        """Move the clock, within its range (SO-5)."""
        time = max(0, min(self.full_clock, self.clock + by))
        if time != self.clock:
            self.log(f"The clock {'rises' if by > 0 else 'drops'} to {time}.", rule)
            self.stocks.set(GALAXY, CLOCK, time)

    # The action under way

    @property
    def deed(self) -> Deed:
        return self.deeds[-1]

    @property
    def tray(self) -> Roll:
        assert self.roll, "no dice are out"
        return self.roll

    def ability(self, deed: Deed) -> Ability:
        return self.components.abilities[deed.ability]

    # Citizens

    def citizen(self, citizen: str) -> Citizen:
        return self.components.citizens[citizen]

    def level(self, citizen: str, skill: Skill | Rolled) -> int:
        """A citizen's skill, with the station's bonus if it is the activated one (SO-13)."""
        station = self.components.stations.get(self.where(citizen))
        bonus = citizen == self.spotlight.citizen and station and station.skill == skill
        return self.citizen(citizen).level(skill) + bool(bonus)

    def power(self, citizen: str, effect: str) -> Ability | None:
        return self.components.powers_of[citizen].get(effect)

    def with_power(self, effect: str) -> list[str]:
        powers = self.components.powers_of
        return [citizen for citizen in self.pieces.by_id if effect in powers[citizen]]

    def owner(self, citizen: str) -> str:
        return self.pieces[citizen].owner

    def where(self, citizen: str) -> str:
        return self.pieces[citizen].place

    def wealth(self, citizen: str) -> int:
        return self.stocks.get(citizen, WEALTH)

    def injured(self, citizen: str) -> bool:
        return self.statuses.has(citizen, INJURED)

    def team(self, seat: str) -> list[str]:
        return [piece.id for piece in self.pieces.by_id.values() if piece.owner == seat]

    def ready(self, seat: str) -> list[str]:
        return [citizen for citizen in self.team(seat) if not self.statuses.has(citizen, DONE)]

    def present(self, place: str) -> list[str]:
        return [piece.id for piece in self.pieces.by_id.values() if piece.place == place]

    def rivals(self, seat: str, place: str) -> list[str]:
        return [citizen for citizen in self.present(place) if self.owner(citizen) != seat]

    def in_seat_order(self, citizens: Iterable[str]) -> list[str]:
        """Sort citizens by their seats, clockwise from the acting one."""
        seats = starting_with(self.seats, self.spotlight.seat)
        return sorted(citizens, key=lambda citizen: seats.index(self.owner(citizen)))

    def seats_of(self, citizens: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.owner, citizens)))

    def hand(self, seat: str) -> list[Ability]:
        """A seat's cards. Ask only for a hand that the viewer sees."""
        return [self.components.cards[card] for card in self.cards[seat]]

    # Planets

    @property
    def planets(self) -> list[str]:
        """The planets in play."""
        return self.cards[PLANETS]

    @property
    def locations(self) -> list[str]:
        return [*self.components.stations, *self.planets]

    def government(self, planet: str) -> str:
        return self.statuses.get(planet, GOVERNMENT)

    def boxes(self, planet: str) -> list[str]:
        count = len(self.components.planets[planet].boxes)
        return [self.statuses.get(planet, box) for box in BOXES[:count]]

    def leader(self, planet: str) -> str:
        """The bloc with strictly most boxes, if there is one."""
        return sole_leader(Counter(self.boxes(planet))) or ""

    def is_unbacked(self, planet: str) -> bool:
        """Whether no box backs the government, which opens it to No Confidence."""
        return self.government(planet) not in self.boxes(planet)

    def governments(self) -> dict[str, int]:
        held = Counter(map(self.government, self.planets))
        return {bloc: held[bloc] for bloc in self.components.blocs}

"""Everything that a game of REVENGE! remembers."""

from collections.abc import Callable
from typing import Final, Literal

from msgspec import Struct, field

from throneroom.sdk import Die, Game, Moment, Own, Public, Working, capitalised
from throneroom_revenge.pack.components import Components
from throneroom_revenge.pack.rows import DECKS, DOWRY, POINT, TAXES

BANK: Final = "bank"

CASH: Final = "Cash"
ARMIES: Final = "Armies"
BOMBS: Final = "Bombs"
LICENCES: Final = "Licences"

LARGEST_LEVY: Final = 4
"""The most armies that a card, a ransom or the Palace demands at once."""

# Statuses of a square, then of a player.
OWNER: Final = "Owner"
ARMED: Final = "Armed"
BOMBED: Final = "Bombed"
MARKED: Final = "Marked"
RADIOACTIVE: Final = "Radioactive"
INSANE: Final = "Insane"
SHELTERED: Final = "Sheltered"

# As a payer or payee, EMPEROR stands for whoever is seated when the payment falls due.
EMPEROR: Final = "emperor"
VULCHURELLA: Final = "vulchurella"
PUTRID: Final = "putrid"
SLIME: Final = "slime"
PASTOR: Final = "pastor"
ROLES: Final = {
    EMPEROR: "the Emperor",
    VULCHURELLA: "Vulchurella",
    PUTRID: "Prince Putrid",
    SLIME: "the Green Slime",
    PASTOR: "Pastor Fazool",
}
BRIDES: Final = {
    "bride-vulchurella": "Vulchurella",
    "bride-buzzardette": "Buzzardette",
    "bride-kitina": "Kitina",
    "bride-baldie": "Little Baldie",
}
_NAMES: Final = {BANK: "the bank", TAXES: "the Taxes", DOWRY: "the Dowry", **ROLES, **BRIDES}

DRAWN: Final = "drawn"
"""The two Intelligence cards that a player is choosing between."""

Held = Literal["", "mines", "chamber", "falling", "rising"]

Verdict = Callable[[list[int]], str]
"""What a roll means, in a few words."""

Route = tuple[str, ...]
"""The squares of a move, both ends included."""


def hand(seat: str, deck: str) -> str:
    """The zone of a player's cards of one deck. The Taxes have one too, for the next Emperor."""
    return f"{deck}:{seat}"


def discards(deck: str) -> str:
    return f"{deck}-discards"


def shown(deck: str) -> str:
    """Where a card lies, face up, while it is being used as a threat."""
    return f"{deck}-shown"


def dowry_of(bride: str) -> str:
    return f"dowry:{bride}"


class Life(Struct):
    """What is true of a player until he dies."""

    second: bool = False
    owes_respects: bool = False
    rescued: bool = False
    geas: str = ""
    """Where the Laboratory or the Palace last sent him."""
    held: Held = ""
    misses: int = 0
    teleports: int = 0
    trail: list[str] = field(default_factory=list)
    """The squares that he last stepped from, where any followers stand."""
    poison: list[str] = field(default_factory=list)
    """Where the Slime has been since his last turn began, the latest last."""
    stale: int = 0
    """How many of those squares stop being poison when this turn ends."""
    captor: str = ""
    """Who, as Vulchurella, sent him to the Chamber."""
    quota: int = 0
    """The cash that an Emperor needs at the end of his turn."""


class Mission(Struct):
    leader: str
    kind: Literal["hunt", "sweep", "inspect", "fetch"]
    quarry: str = ""
    followers: list[str] = field(default_factory=list)
    """Front first. A captured quarry heads them."""
    volunteer: bool = False

    @property
    def prisoner(self) -> str:
        return self.quarry if self.quarry in self.followers else ""


class Honeymoon(Struct):
    bride: str
    groom: str
    """Empty while she is stranded."""
    laps: int = 0
    jilted: str = ""


class ThisTurn(Struct):
    seat: str = ""
    imperial: bool = False
    landed: str = ""
    """The square that the player has just landed on."""
    mustered: list[str] = field(default_factory=list)
    """Who has armed, disarmed or traded armies."""
    duellists: list[str] = field(default_factory=list)
    victims: list[str] = field(default_factory=list)
    """Whom the Emperor has moved, bombed or played a card on."""
    card: str = ""
    """The latest card played."""
    armable: list[str] = field(default_factory=list)
    """The planets that the player has had the chance to arm."""
    buying: str = ""
    """The property that the player has asked to buy on arrival."""
    arming: bool = False
    """And to arm."""
    kept_open: bool = False
    """It waits to be ended, even with nothing left to do. Only a migration sets this."""
    missed: bool = False
    ended_itself: bool = False


class Roll(Struct):
    seat: str = ""
    dice: list[int] = field(default_factory=list)
    number: int = 0


class Dossier(Struct):
    """Another player's hand, as it was when spied on."""

    seat: str
    round: int
    cards: list[str]


class Revenge(Game[Components]):
    order: Public[list[str]] = field(default_factory=list)
    round: Public[int] = 0
    final_round: Public[int] = 0
    turn: Public[ThisTurn] = field(default_factory=ThisTurn)
    last_turn: Public[ThisTurn] = field(default_factory=ThisTurn)
    """The last that was not missed."""
    roll: Public[Roll] = field(default_factory=Roll)
    lives: Public[dict[str, Life]] = field(default_factory=dict)
    roles: Public[dict[str, str]] = field(default_factory=dict)
    """The seat that plays each role."""
    missions: Public[list[Mission]] = field(default_factory=list)
    honeymoons: Public[list[Honeymoon]] = field(default_factory=list)
    lost_brides: Public[list[str]] = field(default_factory=list)
    go_pays_both_ways: Public[bool] = False
    hole_deaths: Public[int] = 0
    unhurried: Public[list[str]] = field(default_factory=list)
    """Those whose every turn waits to be ended."""
    dossiers: Own[dict[str, Dossier]] = field(default_factory=dict)
    fortunes: Public[dict[str, int]] = field(default_factory=dict)
    """Each survivor's worth, cards and all, once the game is over."""

    def name(self, thing: str) -> str:
        if thing in self.seat_names:
            return super().name(thing)
        if thing in _NAMES:
            return _NAMES[thing]
        parts = self.components
        named = parts.board.places.get(thing) or parts.momentum.get(thing) or parts.cards.get(thing)
        if named:
            return named.name
        if (bride := thing.removeprefix(dowry_of(""))) in BRIDES:
            return f"{BRIDES[bride]}'s dowry"
        return super().name(thing)

    def say(
        self,
        who: str,
        text: str,
        rule: str,
        at: str = "",
        moment: Moment | None = None,
        sums: tuple[Working, ...] = (),
    ) -> None:
        """Log a sentence about someone."""
        at = at or (self.place(who) if who in self.pieces else "")
        name = self.name(who)
        self.log(f"{capitalised(name)} {text}", rule, at=at, moment=moment, sums=sums)

    def throw(
        self, seat: str, count: int, stakes: str = "", verdict: Verdict | None = None
    ) -> list[int]:
        """Roll in everyone's sight. With a `verdict` on the dice, it is more than a glance."""
        dice = self.chance("dice").dice(count)
        self.roll = Roll(seat, dice, self.roll.number + 1)
        total = f"{sum(dice)}{', a double' * (count == 2 and dice[0] == dice[1])}"
        moment = Moment(
            f"{self.name(seat)} {stakes or 'rolls'}",
            f"{sum(dice)}: {verdict(dice)}" if verdict else f"{self.name(seat)} rolls {total}",
            (seat,),
            self.shown_dice(seat, dice),
            weight="event" if verdict else "glance",
        )
        self.say(seat, f"rolls {' + '.join(map(str, dice))}.", "RV-1", moment=moment)
        return list(dice)

    def shown_dice(self, seat: str, faces: list[int]) -> tuple[Die, ...]:
        colour = self.components.seats[seat].colour
        return tuple(Die(f"{seat}-{n}", face, colour=colour) for n, face in enumerate(faces))

    def spend(self, seat: str, card: str, onto: Callable[[str], str] = discards) -> None:
        """Lay a card from a hand face up, as the latest one played."""
        deck = self.components.deck_of(card)
        self.cards.move(card, hand(seat, deck), onto(deck))
        self.turn.card = card

    @property
    def living(self) -> list[str]:
        return [seat for seat in self.seats if seat in self.pieces]

    @property
    def emperor(self) -> str:
        return self.roles.get(EMPEROR, "")

    def alive(self, seat: str) -> bool:
        return seat in self.pieces

    def others(self, seat: str) -> list[str]:
        return [other for other in self.living if other != seat]

    def place(self, figure: str) -> str:
        return self.pieces[figure].place

    def standing_on(self, place: str) -> list[str]:
        return [seat for seat in self.living if self.place(seat) == place]

    def beside(self, seat: str, place: str) -> list[str]:
        """The other players on a square."""
        return [other for other in self.standing_on(place) if other != seat]

    def role(self, seat: str) -> str:
        return next((role for role, player in self.roles.items() if player == seat), "")

    def plays(self, seat: str, role: str) -> bool:
        return self.roles.get(role) == seat

    def cash(self, holder: str) -> int:
        return self.stocks.get(holder, CASH)

    def armies(self, holder: str) -> int:
        return self.stocks.get(holder, ARMIES)

    def bombs(self, holder: str) -> int:
        return self.stocks.get(holder, BOMBS)

    def held_cards(self, seat: str) -> list[str]:
        return [card for deck in DECKS for card in self.cards[hand(seat, deck)]]

    def owner(self, deed: str) -> str:
        return self.statuses.get(deed, OWNER)

    def deeds(self, holder: str) -> list[str]:
        """What he owns, in board order."""
        owned = set(self.statuses.having(OWNER, holder))
        return [deed for deed in self.components.deeds if deed in owned] if owned else []

    def planets(self, holder: str) -> list[str]:
        return [deed for deed in self.deeds(holder) if self.components.deeds[deed].system]

    def armed(self, planet: str) -> bool:
        return self.statuses.has(planet, ARMED)

    def bombed(self, square: str) -> bool:
        return self.statuses.has(square, BOMBED)

    def marked(self, seat: str) -> bool:
        return self.statuses.has(seat, MARKED)

    def insane(self, seat: str) -> bool:
        return self.statuses.has(seat, INSANE)

    def radioactive(self, seat: str) -> bool:
        return self.statuses.has(seat, RADIOACTIVE)

    def shielded(self, seat: str) -> bool:
        return self.radioactive(seat) or self.bombs(seat) > 0

    def locked(self, seat: str) -> bool:
        return bool(self.lives[seat].held) or self.place(seat) == POINT

    def column(self, seat: str) -> Mission | None:
        """The mission that he leads or follows."""
        return next((m for m in self.missions if seat == m.leader or seat in m.followers), None)

    def leader(self, seat: str) -> str:
        """Whose token a move of his really moves."""
        mission = self.column(seat)
        return mission.leader if mission else seat

    def honeymoon(self, groom: str) -> Honeymoon | None:
        return next((trip for trip in self.honeymoons if trip.groom == groom), None)

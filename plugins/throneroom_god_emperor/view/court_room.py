"""The Court as a room over the map: the throne, the motion, and the nobles on their sides."""

import math
import textwrap
from dataclasses import dataclass, field

from throneroom.sdk import Tally, Token, counted
from throneroom_god_emperor.records import AT_COURT, Noble
from throneroom_god_emperor.rules import wording
from throneroom_god_emperor.rules.court import chair, proposals, uprising, voting
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.court.uprising import enthroned
from throneroom_god_emperor.state import IMMORTAL, GodEmperor
from throneroom_god_emperor.view import figures, houses
from throneroom_god_emperor.view.court_art import (
    BENCH_MIDDLES,
    BENCH_WIDTH,
    HIGH,
    SCROLL,
    TIERS,
    WIDE,
)

INK, RED, GREEN, PALE = "#1c1610", "#8e1f24", "#1b5e37", "#fff9ec"
LETTER = 0.54
"""How wide a letter is, for its height."""


@dataclass
class Division:
    """What the Court is deciding, and who has taken which side."""

    title: str
    words: str
    foot: str = ""
    ink: str = RED
    art: str = "law"
    banners: tuple[tuple[str, str], ...] = (("For", ""), ("Against", ""))
    sides: dict[str, int] = field(default_factory=dict)
    """The bench of each seat that has taken one: 0 is the left."""


def is_shown(game: GodEmperor) -> bool:
    """While proposals can be written the map stays clear, since they are aimed at it."""
    return bool(game.session) and not game.current(Updates)


def court_room(game: GodEmperor) -> dict[str, Token]:
    room, division = Room(game), _division(game)
    room.throne()
    room.motion(division)
    voters = chair.voters(game)
    for side, middle in enumerate(BENCH_MIDDLES):
        word, count = division.banners[side]
        room.write(f"side-{side}", word, middle, 62, 62)
        room.write(f"count-{side}", count, middle, 146, 96)
        room.bench(side, [noble for noble in voters if division.sides.get(noble.seat) == side])
    room.floor([noble for noble in voters if noble.seat not in division.sides])
    return room.tokens


def _division(game: GodEmperor) -> Division:
    session = chair.session(game)
    if rising := game.current(uprising.Uprising):
        return Division(
            "Uprising!",
            f"Depose {game.name(game.throne.sovereign)}",
            f"{uprising.needed(game)} must stand",
            art="war-room",
            banners=(("Standing", str(rising.strength(game))), ("Seated", "")),
            sides=dict.fromkeys(rising.standing, 0) | dict.fromkeys(rising.seated, 1),
        )
    if not (law := session.floor):
        waiting = counted(len(session.tabled), "proposal waits", "proposals wait")
        words = f"{waiting} to be heard" if session.tabled else "No proposal is before the chair"
        return Division("The Court", words, f"The pools hold {proposals.funds(game)}")
    price = voting.price(game, law.sponsor, law.terms)
    division = Division(
        game.name(law.terms.kind),
        wording.in_full(game, law.terms).partition(": ")[2],
        f"From {game.name(law.sponsor)}. Costs {price} of {proposals.funds(game)}",
        art=game.components.card_art(law.terms.kind),
    )
    verdict = game.current(voting.Verdict)
    if count := game.current(voting.Vote) or game.current(voting.CastingVote) or verdict:
        _count(game, division, count.tally)
    if verdict or game.current(voting.Payment):
        carried = not verdict or verdict.carried
        division.foot, division.ink = ("Passed", GREEN) if carried else ("Rejected", RED)
    return division


def _count(game: GodEmperor, division: Division, tally: Tally) -> None:
    division.banners = ("For", str(tally.total("for"))), ("Against", str(tally.total("against")))
    division.sides = {
        voting.seat_of(game, ballot.voter): int(ballot.side != "for")
        for ballot in tally.ballots
        if ballot.voter != voting.BRIBES
    }


class Room:
    """Sets tokens out by the plan of the hall."""

    def __init__(self, game: GodEmperor) -> None:
        self.game, (width, height) = game, game.components.size
        self.across, self.down = width / WIDE, height / HIGH
        hall = figures.token_at(
            game.components, "hall", width / 2, height / 2, max(width, height), 5
        )
        self.tokens = {"hall": hall}

    def put(self, name: str, art: str, x: float, y: float, size: float, layer: int = 6) -> Token:
        x, y, size = x * self.across, y * self.down, size * min(self.across, self.down)
        self.tokens[name] = figures.token_at(self.game.components, art, x, y, size, layer)
        return self.tokens[name]

    def write(
        self,
        name: str,
        text: str,
        x: float,
        y: float,
        size: float,
        ink: str = PALE,
        room: float = WIDE,
    ) -> None:
        if text:
            size = min(size, room / (LETTER * len(text)))
            token = self.put(f"hall:{name}", "", x, y, size / figures.TEXT_SHARE, 7)
            token.text, token.ink = text, ink

    def throne(self) -> None:
        game, middle = self.game, WIDE / 2
        if not enthroned(game):
            name = "The throne is empty"
        elif not (sovereign := game.sovereign):
            name = "The God Emperor"
            self.put("hall:emperor", IMMORTAL, middle, 186, 140)
        elif sovereign.room == AT_COURT:
            name = f"{game.called(sovereign.id)} presides"
            self.stand(sovereign, middle, 280, 190)
        else:
            name = f"{game.name(sovereign.id)} is away"
            self.put("hall:crown", "crown", middle, 200, 90)
        self.write("sovereign", name, middle, 330, 42, room=520)

    def motion(self, division: Division) -> None:
        left, top, wide, high = SCROLL
        middle = left + wide / 2
        self.put("hall:motion", division.art, left + 64, top + 72, 88).colour = RED
        self.write("title", division.title, middle + 46, top + 70, 64, RED, wide - 140)
        for size in range(52, 19, -4):
            lines = textwrap.wrap(division.words, int((wide - 30) / (LETTER * size)))
            if len(lines) * size * 1.15 <= high - 186:
                break
        for row, line in enumerate(lines):
            y = top + 216 + (row - (len(lines) - 1) / 2) * size * 1.15
            self.write(f"line-{row}", line, middle, y, size, INK)
        self.write("foot", division.foot, middle, top + high - 46, 40, division.ink, wide - 30)

    def bench(self, side: int, nobles: list[Noble]) -> None:
        parties = _by_house(nobles)
        across = max(2, math.ceil(len(parties) / len(TIERS)))
        for index, party in enumerate(parties):
            tier, seat = divmod(index, across)
            x = BENCH_MIDDLES[side] + (seat - (across - 1) / 2) * BENCH_WIDTH / across
            self.party(f"{side}-{index}", party, x, TIERS[tier], BENCH_WIDTH / across)

    def floor(self, nobles: list[Noble]) -> None:
        """Set out on the floor those who have yet to take a side."""
        parties = _by_house(nobles)
        room = min(250, (WIDE - 40) / max(1, len(parties)))
        for index, party in enumerate(parties):
            x = WIDE / 2 + (index - (len(parties) - 1) / 2) * room
            self.party(f"floor-{index}", party, x, 940, room)

    def party(self, name: str, nobles: list[Noble], x: float, feet: float, room: float) -> None:
        step = min(70, (room - 90) / max(1, len(nobles) - 1))
        for index, noble in enumerate(nobles):
            self.stand(noble, x + (index - (len(nobles) - 1) / 2) * step, feet, 128)
        self.write(name, self.game.name(nobles[0].house), x, feet + 21, 40, room=room - 10)

    def stand(self, noble: Noble, x: float, feet: float, size: float) -> None:
        token = self.put(f"courtier:{noble.id}", figures.figure_of(noble), x, feet - size / 2, size)
        token.badges = figures.marks(self.game, noble)
        token.tip = f"{self.game.name(noble.id)}\n{houses.noble_line(self.game, noble)}"


def _by_house(nobles: list[Noble]) -> list[list[Noble]]:
    present = dict.fromkeys(noble.house for noble in nobles)
    return [[noble for noble in nobles if noble.house == house] for house in present]

"""Positions to test from. Unless told otherwise: Normal, Marsh, the Quietus current, Aster."""

import csv
import io
from dataclasses import replace

from throneroom.testing import Scenario
from throneroom_pulp_invasion import BOX, state
from throneroom_pulp_invasion.rules.encounters.meeting import MeetTheLine
from throneroom_pulp_invasion.rules.modifiers import challenge, draws_to_come
from throneroom_pulp_invasion.rules.rounds import CleanUp, PickPlanet, Round
from throneroom_pulp_invasion.rules.search import OpenSearch

ME = "captain"
FILES = BOX.open_pack().files
USUAL_LINE = "G3C G1D G2S G4C"


def edited(**tables):
    """The game with some cells changed: `planets={"P1": {"effect": "draw+3"}}`."""
    files = dict(FILES)
    for name, changes in tables.items():
        rows = list(csv.DictReader(io.StringIO(files[f"{name}.csv"].decode())))
        out = io.StringIO()
        writer = csv.DictWriter(out, rows[0])
        writer.writeheader()
        for row in rows:
            change = changes.get(row.get("id") or row["die"] + row["face"], {})
            if change is not None:
                writer.writerow(row | change)
        files[f"{name}.csv"] = out.getvalue().encode()
    return replace(BOX, pack=files)


class Position(Scenario):
    def __init__(
        self,
        *,
        box=BOX,
        difficulty="normal",
        abilities=(10, 8, 8),
        dice=None,
        aliens="quietus vorrik selune",
        planet="P1",
        location="",
        line="",
        hand="",
        found="",
        understood="",
        bag=None,
        asks=False,
    ):
        super().__init__(box, options={"difficulty": difficulty})
        game = self.game
        game.captain, game.round, game.dice = "marsh", 1, dict(dice or {})
        game.asks_each_cube = asks
        game.stocks.clear(ME)
        for ability, value in zip("CDS", abilities, strict=True):
            game.stocks.set(ME, ability, value)
        for zone, home in (
            (state.ALIENS, state.ALIEN_BOX),
            (state.OFFERS, state.PLANET_DECK),
            (state.WEAPON_DECK, state.WEAPON_BOX),
        ):
            game.cards.move_all(zone, home)
        self.put(aliens, state.ALIENS)
        self.put(planet, state.PLANET)
        self.put(" ".join(sorted(game.cards[state.PLANET_DECK])[:3]), state.OFFERS)
        self.put(location, state.LOCATION)
        self.put(line, state.LINE)
        self.put(hand, state.HAND)
        self.put(f"{found} {understood}", state.FOUND)
        game.understood = understood.split()
        hidden = game.level.weapons - len(game.cards[state.FOUND])
        self.put(" ".join(sorted(game.cards[state.WEAPON_BOX])[:hidden]), state.WEAPON_DECK)
        game.stocks.set(state.BAG, "Y", hidden)
        if bag is not None:
            for cube in "CDSYWK":
                game.stocks.set(state.BAG, cube, bag.count(cube))

    def put(self, cards, zone):
        for card in cards.split():
            zones = self.game.cards.zones
            self.game.cards.move(card, next(z for z in zones if card in zones[z].cards), zone)

    def go(self, *steps, script=()):
        self.log.clear()
        self.script(*script)
        self.jump_to(*steps)
        return self

    def do(self, action, *answers, script=()):
        self.script(*script)
        self.act(ME, action, *answers)
        return self

    def engage(self):
        """With the payment that is preselected."""
        choice = self.options(ME, "engage")
        return self.do("engage", *([] if choice.kind == "confirm" else [choice.suggested]))

    def use(self, die, *aims, option=0, turn=None, script=()):
        turn = turn or max(1, self.game.dice[die] - 1)
        return self.do("use_die", die, str(option), *aims, str(turn), script=script)

    def legal(self, action, *answers):
        return [option.id for option in self.options(ME, action, *answers).legal]

    def why_not(self, action, *answers):
        return self.refusal(ME, action, *answers).rule

    def can(self, action):
        return action in self.offers(ME)

    def asked(self, card=""):
        return challenge(self.game, card or self.game.facing)

    def zone(self, zone):
        return " ".join(self.game.cards[zone])

    @property
    def prompt(self):
        return self._match.outlook().prompts(ME)[0].text

    @property
    def step(self):
        return type(self.game.flow.stacks[0].frames[-1].step).__name__

    @property
    def abilities(self):
        return tuple(self.game.abilities.values())

    @property
    def bag(self):
        return "".join(cube * count for cube, count in self.game.bag.items())

    @property
    def draws(self):
        return draws_to_come(self.game)


def meeting(line=USUAL_LINE, *, script=(), **position):
    """At the first card of this Line."""
    steps = MeetTheLine(), OpenSearch(), CleanUp(), Round()
    return Position(line=line, **position).go(*steps, script=script)


def searching(engaged="", evaded="", *, script=(), watch=False, **position):
    """As the Search opens. With `watch`, each `expire` makes one draw."""
    table = Position(line=f"{engaged} {evaded}", **position)
    table.watch = watch
    table.game.outcomes = dict.fromkeys(engaged.split(), "engaged")
    table.game.outcomes |= dict.fromkeys(evaded.split(), "evaded")
    return table.go(OpenSearch(), CleanUp(), Round(), script=script)


def opening(**position):
    """As a round opens."""
    table = Position(planet="", **position).go(Round())
    assert table.game.result or table.game.current(PickPlanet)
    return table


def dealt(cards, **position):
    """After picking Aster and dealing these four."""
    table = opening(**position)
    table.put(cards, state.DECKS[0])
    return table.do("pick_planet", "P1", "planet", script=cards.split())


def evading(dice, bag):
    return meeting(dice=dice, bag=bag).do("evade", "C")


def engaged(card, dice, **position):
    return meeting(f"{card} G1D", dice=dice, **position).engage()


def warning(table, action, *answers):
    choice = table.options(ME, action, *answers)
    assert choice.kind == "confirm"
    return choice.warning


NO_QUIETUS = "vorrik selune thrax"


MARSH = {"WS": 6, "SC": 2}

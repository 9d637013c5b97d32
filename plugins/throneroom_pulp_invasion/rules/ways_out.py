"""What can still save a Captain whose plain choice would lose the game."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations, product

from throneroom.sdk import capitalised, listed
from throneroom_pulp_invasion.pack.rows import ABILITIES
from throneroom_pulp_invasion.rules import abilities, bag, fatal_choices
from throneroom_pulp_invasion.rules.dice import powers
from throneroom_pulp_invasion.rules.dice.moments import Moment
from throneroom_pulp_invasion.rules.modifiers import challenge
from throneroom_pulp_invasion.rules.windows import playable_effects, usable_options
from throneroom_pulp_invasion.state import HAND, PulpInvasion

MOST_PLAYS = 3


@dataclass(frozen=True)
class Play:
    """A Hand card, or one option of a die, and what it would give."""

    source: str
    option: int | None = None
    """Of a die's face. A card has none."""
    aid: int = 0
    gains: Counter[str] = field(default_factory=Counter)
    cubes: int = 0
    """The change to an Evade's draws."""
    rolled: bool = False
    """The aid is the best that a spare die could roll."""

    @property
    def action(self) -> str:
        return "play_card" if self.option is None else "use_die"


@dataclass(frozen=True)
class WayOut:
    plays: tuple[Play, ...]
    sure: bool

    def steps(self, game: PulpInvasion) -> str:
        """`play Defector and use the Engineer die`."""
        return listed(
            f"play {game.name(play.source)}"
            if play.option is None
            else f"use the {game.name(play.source)} die"
            for play in self.plays
        )

    def advice(self, game: PulpInvasion) -> str:
        outcome = "to avoid that" if self.sure else "for a chance to avoid that"
        return f"{capitalised(self.steps(game))} first, {outcome}."


def _plays(game: PulpInvasion, moment: Moment) -> Iterator[Play]:
    for card in game.cards[HAND]:
        effects = playable_effects(game, card, moment)
        aid, cubes = (sum(e.amount for e in effects if e.verb == v) for v in ("aid", "evade"))
        gains = [effect for effect in effects if effect.verb == "gain"]
        for raised in product(*(effect.abilities for effect in gains)):
            points = (Counter({a: e.amount}) for a, e in zip(raised, gains, strict=True))
            if aid or cubes or gains:
                yield Play(card, None, aid, sum(points, Counter[str]()), cubes)
    for die in () if game.die_used else game.dice:
        for index in usable_options(game, die, moment):
            aids = powers.possible_aid(game, game.face(die).options[index][0])
            if any(aids):
                yield Play(die, index, max(aids), rolled=len(set(aids)) > 1)


def _ways(
    game: PulpInvasion, moment: Moment, risk: Callable[[tuple[Play, ...]], float]
) -> list[WayOut]:
    """The sure ones first, and then the shortest."""
    plays, found = list(_plays(game, moment)), []
    for count in range(1, MOST_PLAYS + 1):
        for some in combinations(plays, count):
            distinct = len({play.source for play in some}) == count
            one_die = sum(play.option is not None for play in some) <= 1
            if distinct and one_die and (left := risk(some)) < 1:
                found.append(WayOut(some, not left and not any(play.rolled for play in some)))
    return sorted(found, key=lambda way: not way.sure)


def _healed(game: PulpInvasion, plays: tuple[Play, ...]) -> dict[str, int]:
    return {
        ability: min(game.printed[ability], have + sum(play.gains[ability] for play in plays))
        for ability, have in game.abilities.items()
    }


def from_the_card(game: PulpInvasion) -> list[WayOut]:
    """The plays after which the card being faced can be Engaged or Evaded, and survived."""
    asked, ahead = challenge(game), fatal_choices.losses_ahead(game)

    def risk(plays: tuple[Play, ...]) -> float:
        have, aid = _healed(game, plays), sum(play.aid for play in plays)
        # What a card restores now, it cannot restore later.
        later = {a: lost + sum(play.gains[a] for play in plays) for a, lost in ahead.items()}
        needed, cost = asked.ability, max(0, asked.cost.total - aid)
        if asked.strength.total and abilities.can_pay(have, needed, cost):
            spent = abilities.price(abilities.cheapest(have, needed, cost, later), needed)
            if not abilities.is_doomed(abilities.after(have, spent), later):
                return 0
            if aid or game.aid_spent:
                return 1
        cubes = max(0, asked.evade.total + sum(play.cubes for play in plays))
        paid = (abilities.after(have, {fee: 1}) for fee in ABILITIES if have[fee])
        return min((bag.chance_of_defeat(p, game.bag, cubes, later) for p in paid), default=1)

    return _ways(game, Moment.CHOICE, risk)


def from_a_loss(game: PulpInvasion, moment: Moment, lost: abilities.Points) -> list[WayOut]:
    """The plays after which these points can be lost with two Abilities still standing."""

    def risk(plays: tuple[Play, ...]) -> float:
        return abilities.is_beaten(abilities.after(_healed(game, plays), lost))

    return _ways(game, moment, risk)

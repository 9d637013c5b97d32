"""GE-12 to GE-16: battles."""

from dataclasses import dataclass
from itertools import permutations

from throneroom.sdk import Contender, Moment, Working, counted, leaders, listed
from throneroom_god_emperor.rules import clock, laws, moments
from throneroom_god_emperor.rules.war_room.alliances import Alliances, sheets_of
from throneroom_god_emperor.rules.wealth import favors, purses
from throneroom_god_emperor.state import IMMORTAL, POWER, REMNANT, UNIT, GodEmperor

IMMORTAL_ATTACK = 2


@dataclass(frozen=True)
class Attack:
    """GE-13: the parts of one side's attack."""

    units: int
    lent: dict[str, int]
    flag: int
    bonus: int

    @property
    def total(self) -> int:
        return self.units + sum(self.lent.values()) + self.flag + self.bonus

    def __str__(self) -> str:
        extras = [(sum(self.lent.values()), "lent"), (self.flag, "flag"), (self.bonus, "bonus")]
        parts = [f"{amount} {what}" for amount, what in extras if amount]
        return (
            f"{self.total} ({' + '.join([str(self.units), *parts])})" if parts else str(self.total)
        )


@dataclass(frozen=True)
class Outcome:
    attacks: dict[str, Attack]
    winners: list[str]
    fallen: list[str]
    tied: bool
    killers: list[str]
    """The sides that fought for the highest attack, whether or not they live."""


def attacks(
    game: GodEmperor, alliances: Alliances, region: str, sides: dict[str, int]
) -> dict[str, Attack]:
    return {
        side: Attack(
            units,
            {other: count for other, count in sides.items() if alliances.ticked(other, side)},
            int(game.has_flag(side, region)),
            _bonus(game, side, region),
        )
        for side, units in sides.items()
    }


def _bonus(game: GodEmperor, house: str, region: str) -> int:
    zeal = [f for sheet in sheets_of(game, house) for f in favors.played_for(game, sheet, "zeal")]
    commanded = game.pieces.count(IMMORTAL, house, region)
    aid = len(laws.on(game, house, "military-aid"))
    aid *= game.units(house, region) if game.options["aid"] == "unit" else 1
    powder = len(laws.on(game, house, "black-powder"))
    return sum(f.region == region for f in zeal) + IMMORTAL_ATTACK * commanded + aid + powder


def strongest(scores: dict[str, Attack]) -> list[str]:
    return leaders({side: attack.total for side, attack in scores.items()})


def _banned(game: GodEmperor, house: str, victim: str) -> bool:
    """GE-54: whether a Military Ban keeps a House from killing the victim's units."""
    return laws.between(game, house, victim, "military-ban") is not None


def fight(game: GodEmperor, region: str) -> Outcome:
    alliances = Alliances(game)
    scores = attacks(game, alliances, region, game.sides(region))
    sides = list(scores)
    winners = best = strongest(scores)
    if tied := not alliances.all_friends(best):
        winners = [side for side in best if alliances.friends_among(side, sides)]
        if not alliances.all_friends(winners):
            winners = []
    trusts = alliances.ticked if game.options["spared"] == "ticks" else alliances.friends

    def survives(side: str) -> bool:
        if winners:
            return side in winners or all(
                trusts(side, winner) or _banned(game, winner, side) for winner in winners
            )
        foes = [other for other in best if other != side and not alliances.friends(side, other)]
        return bool(foes) and all(_banned(game, foe, side) for foe in foes)

    fallen = [side for side in sides if not survives(side)]
    killers = [
        side
        for side in sides
        if any(side == top or trusts(side, top) for top in winners or best)
        and not (winners and side in fallen)
    ]
    return Outcome(scores, winners, fallen, tied, killers)


def contested(game: GodEmperor) -> list[str]:
    """GE-12, GE-61: the regions where there is a battle."""
    alliances = Alliances(game)
    sides: dict[str, list[str]] = {}
    for army in game.pieces.find(UNIT):
        sides.setdefault(army.place, []).append(army.owner)
    return [
        region
        for region in game.components.regions
        if len(sides.get(region, ())) > 1
        and not alliances.all_friends(sides[region])
        and not laws.over(game, region, "treaty")
    ]


def kill(game: GodEmperor, side: str, region: str, count: int | None = None) -> None:
    """Send units, by default all of a side's there, back to stock."""
    count = game.units(side, region) if count is None else count
    game.pieces.add(UNIT, side, region, -count)
    if side in game.spoils:
        game.spoils[side].lost += count


def verdict(game: GodEmperor, outcome: Outcome) -> str:
    if not outcome.winners:
        if spared := [side for side in outcome.attacks if side not in outcome.fallen]:
            others = "; every other unit falls" if outcome.fallen else ""
            return f"A tie: a Military Ban spares {game.names(spared)}{others}."
        return "A tie: every unit falls."
    wins = "wins" if len(outcome.winners) == 1 else "win"
    how = " the tie, as allies" if outcome.tied else ""
    falls = "falls" if len(outcome.fallen) == 1 else "fall"
    fallen = f"{game.names(outcome.fallen)} {falls}" if outcome.fallen else "nobody falls"
    return f"{game.names(outcome.winners)} {wins}{how}; {fallen}."


def _pay_in_laws(game: GodEmperor, alliances: Alliances, houses: list[str]) -> None:
    """GE-114: each House pays an in-law that it fights, once a month."""
    for house, other in permutations(houses, 2):
        unpaid = (house, other) not in game.now.slights
        if unpaid and not alliances.ticked(house, other) and game.in_laws(house, other):
            game.now.slights.append((house, other))
            purses.pay(game, house, other, POWER, 1, "in-laws were attacked", "GE-114")


def contender(game: GodEmperor, side: str, attack: Attack, *, won: bool) -> Contender:
    """A side as the stage shows it. What its help is worth is told only by its total."""
    brings = [counted(attack.units, "unit")]
    brings += [f"help from {game.names(attack.lent)}"] if attack.lent else []
    brings += ["the flag"] * attack.flag + ["a bonus"] * bool(attack.bonus)
    return moments.army(game, side, ", ".join(brings), attack.total, won=won)


def _working(game: GodEmperor, side: str, attack: Attack) -> Working:
    lent = [(f"Units of {game.name(house)}, who ticked it", n) for house, n in attack.lent.items()]
    extras = [("Its flag on the castle", attack.flag), ("Favors, laws and Immortals", attack.bonus)]
    parts = [("Its own units", attack.units), *lent, *extras]
    return Working.adding(f"{game.name(side)} {attack.total}", "Attack", parts)


def _moment(game: GodEmperor, region: str, outcome: Outcome) -> Moment:
    houses = [side for side in outcome.attacks if side != REMNANT]
    where, winners = game.name(region), outcome.winners
    result = verdict(game, outcome).rstrip(".")
    if winners:
        result = f"{game.names(winners)} {'win' if winners[1:] else 'wins'} {where}"
    return Moment(
        f"Battle for {'the castle of ' if game.is_castle(region) else ''}{where}",
        result,
        moments.seats(game, *houses),
        sides=tuple(
            contender(game, side, attack, won=side in winners)
            for side, attack in outcome.attacks.items()
        ),
        weight="event" if len(houses) > 1 else "glance",
        sound="hit",
        venue=clock.WAR_VENUE,
    )


class Fight(clock.InWarRoom, clock.Shown):
    """A fight is told as it begins. The fallen lie on the map until it ends."""

    clock = "Battle"
    region: str
    told: str = ""

    def begin(self, game: GodEmperor) -> None:
        self.tell(game)

    def tell(self, game: GodEmperor) -> None:
        """Log how it goes, unless that has been told and Control has changed nothing since."""
        raise NotImplementedError


class Battle(Fight):
    happening = "Battle in {region}."

    def seconds(self, game: GodEmperor) -> float | None:
        sides = game.sides(self.region)
        briefly = 2 * len(sides) if game.hall or game.lesson else 2
        slight = game.house_of(game.seats[0]) not in sides if game.lesson else REMNANT in sides
        return briefly if slight else clock.shown(game, self.clock, briefly)

    def tell(self, game: GodEmperor) -> None:
        outcome = fight(game, self.region)
        sums = listed(f"{game.name(side)} {attack}" for side, attack in outcome.attacks.items())
        text = f"Battle in {game.name(self.region)}: {sums}. {verdict(game, outcome)}"
        news = len(outcome.attacks.keys() - {REMNANT}) > 1
        if text != self.told:
            self.told, rule = text, "GE-15" if outcome.tied else "GE-14"
            moment = _moment(game, self.region, outcome)
            workings = [_working(game, *each) for each in outcome.attacks.items()]
            game.log(text, rule, at=self.region, news=news, moment=moment, sums=workings)

    def proceed(self, game: GodEmperor) -> None:
        self.tell(game)
        alliances, outcome = Alliances(game), fight(game, self.region)
        _pay_in_laws(game, alliances, game.occupiers(self.region))
        for side in outcome.fallen:
            kill(game, side, self.region)
        beaten = [side for side in outcome.fallen if side != REMNANT]
        for house in (side for side in outcome.killers if side != REMNANT):
            if overcame := sum(
                not (o == house or alliances.friends(house, o) or _banned(game, house, o))
                for o in beaten
            ):
                game.spoils[house].overcame[self.region] = overcame

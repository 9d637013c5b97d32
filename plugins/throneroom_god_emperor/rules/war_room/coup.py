"""GE-22 to GE-24: assaults on the Immortals, and the Military Coup."""

from dataclasses import dataclass

from msgspec import field

from throneroom.sdk import Ask, Contender, Judgement, Moment, Own, Step, action, counted
from throneroom_god_emperor.rules import clock, laws, moments
from throneroom_god_emperor.rules.war_room import battle
from throneroom_god_emperor.rules.war_room.alliances import Alliances
from throneroom_god_emperor.state import IMMORTAL, GodEmperor


@dataclass(frozen=True)
class AssaultOutcome:
    attacks: dict[str, battle.Attack]
    immortals: int
    victors: list[str]
    immortals_fall: bool
    held_by: str = ""
    """The ruling House, if there are no Immortals to beat and its hold on the castle decides."""

    @property
    def defence(self) -> int:
        return battle.IMMORTAL_ATTACK * self.immortals


def court_guard(game: GodEmperor) -> int:
    """The attack of the Immortals at the Court."""
    return battle.IMMORTAL_ATTACK * game.immortals(game.court)


def betrayers_in(game: GodEmperor, region: str) -> dict[str, int]:
    betrayers = Alliances(game).betrayers
    return {house: count for house, count in game.sides(region).items() if house in betrayers}


def assaulted(game: GodEmperor) -> list[str]:
    """Regions where betrayers stand with Immortals or at the Court, the Court last."""
    guarded = dict.fromkeys(heap.place for heap in game.pieces.find(IMMORTAL))
    regions = [region for region in guarded if region != game.court] + [game.court]
    return [r for r in regions if betrayers_in(game, r) and not laws.over(game, r, "treaty")]


def storm(game: GodEmperor, region: str) -> AssaultOutcome:
    alliances = Alliances(game)
    scores = battle.attacks(game, alliances, region, betrayers_in(game, region))
    betrayers = list(scores)
    immortals = game.immortals(region)
    if not immortals and (holder := _holder(game, alliances)):
        return AssaultOutcome(scores, 0, [], immortals_fall=False, held_by=holder)
    best = battle.strongest(scores)
    lead = scores[best[0]].total - battle.IMMORTAL_ATTACK * immortals
    winners = [h for h in best if lead > 0 or (lead == 0 and alliances.friends_among(h, betrayers))]
    victors = [h for h in betrayers if h in winners or alliances.friends_among(h, winners)]
    return AssaultOutcome(scores, immortals, victors, immortals_fall=lead >= 0)


def _holder(game: GodEmperor, alliances: Alliances) -> str:
    """GE-25: the ruling House, if it rules by force or holds the castle, and so stays on."""
    house, court = game.commanding_house, game.court
    if not house:
        return ""
    flag_stays = game.has_flag(house, court) and all(
        alliances.ticked(other, house) for other in game.occupiers(court)
    )
    return house if game.throne.by_force or game.units(house, court) or flag_stays else ""


def verdict(game: GodEmperor, storming: AssaultOutcome) -> str:
    if storming.held_by:
        holder = game.name(storming.held_by)
        return f"There is no Immortal to beat: {holder} reigns while it holds the castle."
    if not storming.immortals:
        return "The Court is unguarded."
    if storming.victors:
        return "The Immortals fall, each killing one betrayer."
    if storming.immortals_fall:
        return "A tie: the Immortals fall, and so does every betrayer."
    return "The Immortals stand, and every betrayer falls."


def _moment(game: GodEmperor, region: str, storming: AssaultOutcome) -> Moment:
    guard = Contender(
        "The Immortals",
        colour="#b8902a",
        art=IMMORTAL,
        note=f"{storming.immortals} on guard",
        total=storming.defence,
        won=not storming.immortals_fall,
    )
    betrayers = [
        battle.contender(game, house, attack, won=house in storming.victors)
        for house, attack in storming.attacks.items()
    ]
    prize = ", for the throne" if region == game.court else ""
    return Moment(
        f"Betrayal in {game.name(region)}{prize}",
        verdict(game, storming).rstrip("."),
        moments.seats(game, *storming.attacks),
        sides=(*betrayers, guard) if storming.immortals else (),
        sound="hit",
        venue=clock.WAR_VENUE,
    )


class Assault(battle.Fight):
    happening = "Betrayal in {region}!"
    briefly = 3

    def moot(self, game: GodEmperor) -> bool:
        return not betrayers_in(game, self.region)

    def tell(self, game: GodEmperor) -> None:
        region, storming = self.region, storm(game, self.region)
        sums = ", ".join(f"{game.name(h)} {attack}" for h, attack in storming.attacks.items())
        text = f"Betrayal in {game.name(region)}: {sums} against {storming.defence}."
        rule = "GE-25" if storming.held_by else "GE-22"
        if (text := f"{text} {verdict(game, storming)}") != self.told:
            self.told = text
            game.log(text, rule, at=region, news=True, moment=_moment(game, region, storming))

    def proceed(self, game: GodEmperor) -> None:
        self.tell(game)
        region, storming = self.region, storm(game, self.region)
        if storming.held_by:
            return
        if storming.immortals_fall:
            for heap in game.pieces.find(IMMORTAL, place=region):
                game.pieces.remove(heap.id)
        if storming.victors:
            game.then(
                ImmortalsStrike(region, storming.immortals),
                Aftermath(region, storming.immortals, storming.victors),
            )
        else:
            for house in storming.attacks:
                battle.kill(game, house, region)
            if storming.immortals_fall:
                game.then(Aftermath(region, storming.immortals, []))


class ImmortalsStrike(clock.InWarRoom, Judgement[GodEmperor]):
    """GE-23: each dying Immortal kills one betrayer."""

    default = "Each kills a unit of the largest stack."
    usually_routine = True

    region: str
    blows: int

    def moot(self, game: GodEmperor) -> bool:
        return not (self.blows and betrayers_in(game, self.region))

    def headline(self, game: GodEmperor) -> str:
        return f"The dying Immortals strike {counted(self.blows, 'blow')}."

    @action("GE-23", "Choose a victim")
    def choose_victim(self, game: GodEmperor, ask: Ask) -> None:
        house = ask.one("Whose unit dies?", betrayers_in(game, self.region))
        ask.commit()
        self._strike(game, {house: 1})

    def proceed(self, game: GodEmperor) -> None:
        standing = betrayers_in(game, self.region)
        victims = dict.fromkeys(standing, 0)
        for _ in range(min(self.blows, sum(standing.values()))):
            victims[max(standing, key=lambda house: standing[house] - victims[house])] += 1
        self._strike(game, victims)

    def _strike(self, game: GodEmperor, victims: dict[str, int]) -> None:
        for house, count in victims.items():
            if count:
                self.blows -= count
                battle.kill(game, house, self.region, count)
                text = f"The dying Immortals kill {count} of {game.name(house)}'s units."
                game.log(text, "GE-23", at=self.region)


def _claimants(game: GodEmperor, victors: list[str]) -> list[str]:
    return [house for house in victors if house in game.contenders()]


class Aftermath(Step[GodEmperor]):
    region: str
    fallen: int
    victors: list[str]

    def proceed(self, game: GodEmperor) -> None:
        standing = [h for h in _claimants(game, self.victors) if game.units(h, self.region)]
        if self.region == game.court and self.victors and not standing:
            game.log("No victor is left to take the throne.", "GE-24", at=game.court)
        if self.region != game.court or not standing:
            game.immortals_due += [game.month + 2] * self.fallen
        elif len(standing) == 1:
            _usurp(game, standing[0])
        else:
            game.then(VictorsConfer(standing))


class VictorsConfer(clock.InWarRoom):
    """GE-24: joint victors who all name one House have chosen."""

    default = "The victors have not agreed."

    victors: list[str]
    named: Own[dict[str, str]] = field(default_factory=dict)

    def _speakers(self, game: GodEmperor) -> list[str]:
        return [noble.seat for house in self.victors for noble in game.attendees(house)[:1]]

    def waits_for(self, game: GodEmperor) -> list[str]:
        disputed = len(_claimants(game, self.victors)) > 1
        return [seat for seat in self._speakers(game) if disputed and seat not in self.named]

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.allowed(game, "Move")

    def headline(self, game: GodEmperor) -> str:
        return f"{game.names(self.victors)} have taken the Court, and must choose a Sovereign."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return "Name the new Sovereign. Unless you all agree, the largest army there reigns."

    @action("GE-24", "Name the Sovereign", main=True)
    def name_sovereign(self, game: GodEmperor, ask: Ask) -> None:
        house = ask.one("Which House reigns?", _claimants(game, self.victors))
        ask.commit()
        self.named[ask.seat] = house

    def proceed(self, game: GodEmperor) -> None:
        game.reveal(of=["named"])
        named = {self.named.get(seat, "") for seat in self._speakers(game)}
        claimants = _claimants(game, self.victors)
        if len(named) == 1 and (agreed := named.pop()) in claimants:
            _usurp(game, agreed)
            return
        if len(claimants) > 1:
            game.log(f"{game.names(claimants)} do not agree on who reigns.", "GE-24")
        game.then(SettleClaim(claimants))


class SettleClaim(clock.InWarRoom, Judgement[GodEmperor]):
    """GE-24: Control chooses among victors who have not agreed."""

    default = "The victor with most units left reigns."

    victors: list[str]

    def moot(self, game: GodEmperor) -> bool:
        return not _claimants(game, self.victors)

    def waits_for(self, game: GodEmperor) -> list[str]:
        return super().waits_for(game) if len(_claimants(game, self.victors)) > 1 else []

    def headline(self, game: GodEmperor) -> str:
        return f"{game.names(self.victors)} dispute the throne."

    @action("GE-24", "Choose the Sovereign")
    def choose_sovereign(self, game: GodEmperor, ask: Ask) -> None:
        house = ask.one("Which House reigns?", _claimants(game, self.victors))
        ask.commit()
        game.finish(self)
        _usurp(game, house)

    def proceed(self, game: GodEmperor) -> None:
        claimants = _claimants(game, self.victors)
        _usurp(game, max(claimants, key=lambda house: game.units(house, game.court)))


def _usurp(game: GodEmperor, house: str) -> None:
    game.usurper = house
    text = f"Military Coup! {game.name(house)} seizes the Court."
    game.log(text, "GE-24", at=game.court, news=True, moment=moments.coup(game, house))

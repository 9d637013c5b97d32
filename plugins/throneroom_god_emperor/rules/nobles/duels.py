"""GE-111, GE-117 to GE-119: challenges and duels."""

from msgspec import field, structs

from throneroom.sdk import Ask, Consent, Judgement, Refusal, Step, action
from throneroom_god_emperor.records import Bout, Noble
from throneroom_god_emperor.rules import clock
from throneroom_god_emperor.rules.nobles import stakes
from throneroom_god_emperor.rules.nobles.deaths import condition, is_dying, one_from_death, wound
from throneroom_god_emperor.rules.wealth import buildings, purses
from throneroom_god_emperor.state import FATAL_WOUNDS, POWER, GodEmperor


def require_arena(game: GodEmperor, house: str) -> None:
    if not buildings.usable(game, house, "arena"):
        raise Refusal("Only a House with the use of an Arena can challenge.", "GE-111")


def ask_pair(
    game: GodEmperor, ask: Ask, present: list[Noble], spared: list[str]
) -> tuple[str, str]:
    house = game.house_of(ask.seat)
    present = [noble for noble in present if not is_dying(game, noble.id)]
    rivals = [noble.id for noble in present if noble.house != house and noble.id not in spared]
    if not rivals:
        raise Refusal("There is nobody left to challenge.")
    if not (own := [noble.id for noble in present if noble.seat == ask.seat]):
        raise Refusal("A dying noble cannot duel.")
    champion = ask.one("Who challenges?", own, preview=lambda noble: condition(game, noble))
    return champion, ask.one("Challenge whom?", rivals, preview=lambda n: condition(game, n))


def issue_challenge(game: GodEmperor, challenger: str, rival: str) -> "Challenge":
    challenge = Challenge(game.nobles[rival].seat, challenger, rival)
    game.log(challenge.headline(game), "GE-117")
    return challenge


def _hindrance(game: GodEmperor, *pair: str) -> str:
    for noble in pair:
        if is_dying(game, noble):
            return f"{game.name(noble)} is dying"
        if game.absent(game.nobles[noble].seat):
            return f"{game.name(noble)} is away"
    return ""


def _call_off(game: GodEmperor, *pair: str) -> bool:
    """Call off a duel that cannot be fought, at no cost, and say whether it is off."""
    if why := _hindrance(game, *pair):
        game.log(f"The duel of {game.names(list(pair))} is off: {why}.", "GE-117")
    return bool(why)


def _pay_to_refuse(game: GodEmperor, payer: str, payee: str, why: str) -> None:
    paid = purses.levy(game, game.nobles[payer].house, POWER, 1, game.purse(game.nobles[payee]))
    game.report(f"{game.name(payer)} {why}, and pays {game.name(payee)} {paid} Power.", "GE-117")


def _house(game: GodEmperor, noble: str) -> str:
    """The name of a noble's House, which fits on a button where the noble's would not."""
    return game.name(game.nobles[noble].house)


def _risk(game: GodEmperor, bout: Bout, noble: str) -> str:
    loss = stakes.worded(game, bout, noble)
    return f"Duel? If {game.name(noble)} loses, {_house(game, noble)} gives up {loss}."


class DuelStep(Step[GodEmperor]):
    def venue(self, game: GodEmperor) -> str:
        return clock.COURT_VENUE if game.session else ""


class Challenge(DuelStep, Consent[GodEmperor]):
    happening = "{challenger} challenges {rival} to a duel."
    default = "The challenge is refused."

    challenger: str
    rival: str

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [] if _hindrance(game, self.challenger, self.rival) else [self.asked]

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.allowed(game, "Duel")

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return f"{self.headline(game)} Each hit is a Wound, and {FATAL_WOUNDS} kill."

    def refused(self, game: GodEmperor) -> None:
        if not _call_off(game, self.challenger, self.rival):
            _pay_to_refuse(game, self.rival, self.challenger, "refuses a duel")

    @action("GE-117", "Accept and set the stakes", public=True, main=True)
    def accept(self, game: GodEmperor, ask: Ask) -> None:
        bout = stakes.ask_bout(game, ask, self.challenger, self.rival)
        ask.commit(warning=_risk(game, bout, self.rival))
        game.finish(self)
        game.then(Stakes(game.nobles[self.challenger].seat, bout))

    @action("GE-117", "Refuse the duel", public=True)
    def decline(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit(preview=f"pay {_house(game, self.challenger)} 1 Power")
        game.finish(self)
        self.refused(game)


class Stakes(DuelStep, Consent[GodEmperor]):
    default = "The challenger backs out."

    bout: Bout

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [] if _hindrance(game, *self.bout.pair) else [self.asked]

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.allowed(game, "Duel")

    def headline(self, game: GodEmperor) -> str:
        return f"{game.name(self.bout.rival)} will duel for {stakes.worded(game, self.bout)}."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return f"{self.headline(game)} To back out costs 1 Power."

    def agreed(self, game: GodEmperor) -> None:
        pair = game.names(self.bout.pair)
        game.log(f"{pair} will duel for {stakes.worded(game, self.bout)}.", "GE-117", news=True)
        if game.session:
            game.session.duels.append(self.bout)
        else:
            game.then(Shots(self.bout))

    def refused(self, game: GodEmperor) -> None:
        if not _call_off(game, *self.bout.pair):
            _pay_to_refuse(game, self.bout.challenger, self.bout.rival, "backs out")

    @action("GE-117", "Duel", public=True, main=True)
    def accept(self, game: GodEmperor, ask: Ask) -> None:
        risk = _risk(game, self.bout, self.bout.challenger)
        ask.commit(preview=_house(game, self.bout.rival), warning=risk)
        game.finish(self)
        self.agreed(game)

    @action("GE-117", "Back out", public=True)
    def decline(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit(preview=f"pay {_house(game, self.bout.rival)} 1 Power")
        game.finish(self)
        self.refused(game)


class Shots(DuelStep, Judgement[GodEmperor]):
    """GE-118: one round. In a hall it is fought with toy pistols, and Control says who is hit."""

    default = "Each shot wounds on the toss of a coin."

    bout: Bout

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [] if _hindrance(game, *self.bout.pair) else super().waits_for(game)

    def overruns(self, game: GodEmperor) -> bool:
        return True

    def headline(self, game: GodEmperor) -> str:
        return f"{game.names(self.bout.pair)} take ten paces, turn and fire."

    @action("GE-118", "Record the hits")
    def record_hits(self, game: GodEmperor, ask: Ask) -> None:
        hit = ask.several("Who is hit in the chest or a limb?", self.bout.pair)
        killed = [noble for noble in hit if one_from_death(game, noble)]
        ask.commit(warning=f"That Wound kills {game.names(killed)}." if killed else "")
        game.finish(self)
        self._settle(game, hit)

    def proceed(self, game: GodEmperor) -> None:
        if not _call_off(game, *self.bout.pair):
            self._settle(
                game, [noble for noble in self.bout.pair if game.chance("duel").die(2) == 2]
            )

    def _settle(self, game: GodEmperor, hit: list[str]) -> None:
        if not hit:
            game.log(f"{game.names(self.bout.pair)} both miss.", "GE-118")
        for noble in hit:
            wound(game, noble, 1, "a duel", "GE-118")
        if dead := [noble for noble in self.bout.pair if is_dying(game, noble)]:
            game.then(DuelStakes(self.bout, dead))  # before the Return takes all that they have
        else:
            game.then(Nerve(self.bout))


class Nerve(DuelStep, clock.Timed):
    """After each round either may forfeit."""

    default = "Whoever has not answered forfeits."
    clock = "Duel"

    bout: Bout
    firm: list[str] = field(default_factory=list)
    yielded: list[str] = field(default_factory=list)

    def _undecided(self, game: GodEmperor) -> dict[str, str]:
        return {game.nobles[n].seat: n for n in self.bout.pair if n not in self.firm + self.yielded}

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [seat for seat in self._undecided(game) if not game.absent(seat)]

    def headline(self, game: GodEmperor) -> str:
        return f"Will the duellists fire again, for {stakes.worded(game, self.bout)}?"

    def prompt(self, game: GodEmperor, seat: str) -> str:
        one, other = self.bout.pair
        own, foe = (one, other) if game.nobles[one].seat == seat else (other, one)
        return (
            f"{game.name(own)} has {game.wounds(own)} of {FATAL_WOUNDS} Wounds, and "
            f"{game.name(foe)} has {game.wounds(foe)}. Fire again?"
        )

    @action("GE-118", "Fire again", public=True, main=True)
    def fire_again(self, game: GodEmperor, ask: Ask) -> None:
        noble = self._undecided(game)[ask.seat]
        ask.commit(preview="one more Wound kills" if one_from_death(game, noble) else "")
        self.firm.append(noble)

    @action("GE-118", "Forfeit", public=True, weight=0.4)
    def forfeit(self, game: GodEmperor, ask: Ask) -> None:
        noble = self._undecided(game)[ask.seat]
        ask.commit(warning=f"Forfeit, and give up {stakes.worded(game, self.bout, noble)}?")
        self.yielded.append(noble)

    def proceed(self, game: GodEmperor) -> None:
        if losers := [*self.yielded, *self._undecided(game).values()]:
            game.log(f"{game.names(losers)} will not fire again.", "GE-118")
            game.alongside(DuelStakes(self.bout, losers))
        else:
            game.then(Shots(self.bout))


class DuelStakes(Judgement[GodEmperor]):
    """GE-119: the loser pays the stakes, which Control may change."""

    default = "The loser pays the stakes. If both lost, nobody does."

    bout: Bout
    losers: list[str]

    def headline(self, game: GodEmperor) -> str:
        return f"{game.names(self.losers)} lost a duel for {stakes.worded(game, self.bout)}."

    @action("GE-119", "Set what is paid")
    def set_stakes(self, game: GodEmperor, ask: Ask) -> None:
        loser = ask.one("Who pays?", self.bout.pair)
        bout = self.bout
        if bout.prize in purses.GOODS:
            amount = ask.number(f"How much? ({game.name(bout.prize)})", 0, stakes.MOST, bout.stakes)
            bout = structs.replace(bout, stakes=amount)
        ask.commit(warning=f"{game.name(loser)} gives up {stakes.worded(game, bout, loser)}?")
        game.finish(self)
        stakes.pay(game, bout, loser)

    def proceed(self, game: GodEmperor) -> None:
        if len(self.losers) == 1:
            stakes.pay(game, self.bout, self.losers[0])
        else:
            game.log(f"{game.names(self.losers)} both lose, and nobody pays.", "GE-119")

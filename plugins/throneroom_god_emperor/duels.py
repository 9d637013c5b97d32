"""GE-111, GE-117 to GE-119: challenges and duels."""

from typing import ClassVar

from msgspec import field

from throneroom.sdk import Ask, Consent, Judgement, Refusal, action
from throneroom_god_emperor import buildings, clock, purses
from throneroom_god_emperor.deaths import is_dying, wound
from throneroom_god_emperor.records import Bout
from throneroom_god_emperor.state import POWER, GodEmperor, Noble

MOST_STAKES = 10


def require_arena(game: GodEmperor, house: str) -> None:
    if not buildings.usable(game, house, "arena"):
        raise Refusal("Only a House with the use of an Arena can challenge.", "GE-111")


def ask_pair(
    game: GodEmperor, ask: Ask, present: list[Noble], spared: list[str]
) -> tuple[str, str]:
    house = game.house_of(ask.seat)
    rivals = [noble.id for noble in present if noble.house != house and noble.id not in spared]
    if not rivals:
        raise Refusal("There is nobody left to challenge.")
    champion = ask.one("Who challenges?", [n.id for n in present if n.seat == ask.seat])
    return champion, ask.one("Challenge whom?", rivals)


def _forfeit(game: GodEmperor, payer: str, payee: str, power: int, why: str, rule: str) -> None:
    taker = game.nobles[payee]
    paid = purses.levy(game, game.nobles[payer].house, POWER, power, game.purse(taker))
    game.report(f"{game.name(payer)} {why}, and pays {game.name(payee)} {paid} Power.", rule)


def _venue(game: GodEmperor) -> str:
    return clock.COURT_VENUE if game.session else ""


class Challenge(Consent[GodEmperor]):
    default: ClassVar[str] = "The challenge is refused."

    challenger: str
    rival: str

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.allowed(game, "Duel")

    def venue(self, game: GodEmperor) -> str:
        return _venue(game)

    def headline(self, game: GodEmperor) -> str:
        return f"{game.name(self.challenger)} challenges {game.name(self.rival)} to a duel."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return f"{self.headline(game)} To decline costs 1 Power."

    def refused(self, game: GodEmperor) -> None:
        _forfeit(game, self.rival, self.challenger, 1, "refuses a duel", "GE-117")

    @action("GE-117", "Accept and set the stakes", public=True, main=True)
    def accept(self, game: GodEmperor, ask: Ask) -> None:
        stakes = ask.number("How much Power does the loser pay?", 0, MOST_STAKES, 1)
        ask.commit()
        game.finish(self)
        game.then(
            Stakes(game.nobles[self.challenger].seat, Bout(self.challenger, self.rival, stakes))
        )


class Stakes(Consent[GodEmperor]):
    default: ClassVar[str] = "The challenger backs out."

    bout: Bout

    def seconds(self, game: GodEmperor) -> float | None:
        return clock.allowed(game, "Duel")

    def venue(self, game: GodEmperor) -> str:
        return _venue(game)

    def headline(self, game: GodEmperor) -> str:
        return f"{game.name(self.bout.rival)} will duel for {self.bout.stakes} Power."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return f"{self.headline(game)} To back out costs 1 Power."

    def agreed(self, game: GodEmperor) -> None:
        pair = game.names([self.bout.challenger, self.bout.rival])
        game.log(f"{pair} will duel for {self.bout.stakes} Power.", "GE-117", news=True)
        if game.session:
            game.session.duels.append(self.bout)
        else:
            game.then(Shots(self.bout))

    def refused(self, game: GodEmperor) -> None:
        _forfeit(game, self.bout.challenger, self.bout.rival, 1, "backs out", "GE-117")


class Shots(Judgement[GodEmperor]):
    """GE-118: one round. In a hall it is fought with toy pistols, and Control says who is hit."""

    default: ClassVar[str] = "Each shot wounds on the toss of a coin."

    bout: Bout

    @property
    def pair(self) -> list[str]:
        return [self.bout.challenger, self.bout.rival]

    def moot(self, game: GodEmperor) -> bool:
        return any(is_dying(game, noble) for noble in self.pair)

    def venue(self, game: GodEmperor) -> str:
        return _venue(game)

    def overruns(self, game: GodEmperor) -> bool:
        return True

    def headline(self, game: GodEmperor) -> str:
        return f"{game.names(self.pair)} take ten paces, turn and fire."

    @action("GE-118", "Record the hits")
    def record_hits(self, game: GodEmperor, ask: Ask) -> None:
        hit = ask.several("Who is hit in the chest or a limb?", self.pair)
        ask.commit()
        game.finish(self)
        self._settle(game, hit)

    def proceed(self, game: GodEmperor) -> None:
        self._settle(game, [noble for noble in self.pair if game.chance("duel").die(2) == 2])

    def _settle(self, game: GodEmperor, hit: list[str]) -> None:
        if not hit:
            game.log(f"{game.names(self.pair)} both miss.", "GE-118")
        for noble in hit:
            wound(game, noble, 1, "a duel", "GE-118")
        if dead := [noble for noble in self.pair if is_dying(game, noble)]:
            game.then(DuelStakes(self.bout, dead))  # before the Return takes all that they have
        else:
            game.then(Nerve(self.bout))


class Nerve(clock.Timed):
    """After each round either may forfeit."""

    default: ClassVar[str] = "Whoever has not answered forfeits."
    clock: ClassVar[str] = "Duel"

    bout: Bout
    firm: list[str] = field(default_factory=list)
    yielded: list[str] = field(default_factory=list)

    def _undecided(self, game: GodEmperor) -> dict[str, str]:
        pair = (self.bout.challenger, self.bout.rival)
        return {game.nobles[n].seat: n for n in pair if n not in self.firm + self.yielded}

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [seat for seat in self._undecided(game) if not game.absent(seat)]

    def venue(self, game: GodEmperor) -> str:
        return _venue(game)

    def headline(self, game: GodEmperor) -> str:
        return f"Will the duellists fire again? {self.bout.stakes} Power is at stake."

    @action("GE-118", "Fire again", public=True, main=True)
    def fire_again(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        self.firm.append(self._undecided(game)[ask.seat])

    @action("GE-118", "Forfeit", public=True, weight=0.4)
    def forfeit(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit(preview=f"pay {self.bout.stakes} Power")
        self.yielded.append(self._undecided(game)[ask.seat])

    def proceed(self, game: GodEmperor) -> None:
        if losers := [*self.yielded, *self._undecided(game).values()]:
            game.alongside(DuelStakes(self.bout, losers))
        else:
            game.then(Shots(self.bout))


class DuelStakes(Judgement[GodEmperor]):
    """GE-119."""

    default: ClassVar[str] = "The loser pays the stakes. If both lost, nobody does."

    bout: Bout
    losers: list[str]

    def headline(self, game: GodEmperor) -> str:
        return f"{game.names(self.losers)} lost a duel for {self.bout.stakes} Power."

    @action("GE-119", "Set what is paid")
    def set_stakes(self, game: GodEmperor, ask: Ask) -> None:
        loser = ask.one("Who pays?", [self.bout.challenger, self.bout.rival])
        power = ask.number("How much Power?", 0, MOST_STAKES, self.bout.stakes)
        ask.commit()
        game.finish(self)
        self._pay(game, loser, power)

    def proceed(self, game: GodEmperor) -> None:
        if len(self.losers) == 1:
            self._pay(game, self.losers[0], self.bout.stakes)
        else:
            game.log(f"{game.names(self.losers)} both lose, and nobody pays.", "GE-119")

    def _pay(self, game: GodEmperor, loser: str, power: int) -> None:
        winner = self.bout.rival if loser == self.bout.challenger else self.bout.challenger
        _forfeit(game, loser, winner, power, "loses the duel", "GE-119")

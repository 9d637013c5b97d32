"""GE-28, GE-29, GE-98, GE-99: the Court opens, takes in its proposals, and rises."""

from throneroom.sdk import Ask, Hidden, OneSeat, Refusal, Sealed, SeatStep, Step, action, listed
from throneroom_god_emperor.records import AT_COURT, Pool, Session, Terms
from throneroom_god_emperor.rules import clock, laws, wording
from throneroom_god_emperor.rules.court import proposals
from throneroom_god_emperor.rules.court.chair import THRONE, courtiers, session
from throneroom_god_emperor.rules.court.challenges import Challenges, Precedence
from throneroom_god_emperor.rules.court.motions import NextMotion, eavesdrop, show_papers, written
from throneroom_god_emperor.rules.nobles import duels
from throneroom_god_emperor.rules.wealth import purses
from throneroom_god_emperor.state import FAVORS, POWER, GodEmperor


class Court(Step[GodEmperor]):
    def proceed(self, game: GodEmperor) -> None:
        if game.in_room(AT_COURT):
            game.session = Session({holder: Pool() for holder in [*game.contenders(), THRONE]})
            game.then(Updates(), Precedence(), Challenges(), Tabling(), NextMotion(), Rising())
        else:
            game.papers = {}


class Updates(clock.AtCourt, clock.Timed, Sealed[GodEmperor]):
    default = "Proposals go to the chair as they stand."
    clock = "Updates"

    def begin(self, game: GodEmperor) -> None:
        self.sealed = [seat for seat in courtiers(game) if seat in game.always_ready]

    def open_to(self, game: GodEmperor) -> list[str]:
        return courtiers(game)

    def headline(self, game: GodEmperor) -> str:
        return f"The Court assembles in {game.name(game.court)}."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        if seat in self.sealed:
            return "You have taken your place at Court."
        if proposals.may_propose(game, game.house_of(seat)):
            return "Write or change a proposal for each of your nobles at Court, or be Ready."
        return "Your province does not host the Court, so you vote but do not propose."

    @action("GE-28", "Write a proposal", weight=3, always_shown=True)
    def propose(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        proposals.write(game, ask, [n for n in game.played_by(ask.seat) if n.room == AT_COURT])

    @action("GE-28", "Withdraw a proposal", listed=False, weight=0.1)
    def withdraw(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        proposals.withdraw(game, ask)

    @action("GE-28", "Ready", public=True, main=True, weight=2, for_all=True)
    def seal(self, game: GodEmperor, ask: Ask) -> None:
        super().seal(game, ask)

    @action("GE-28", "Always ready", public=True, weight=0.05)
    def stay_ready(self, game: GodEmperor, ask: Ask) -> None:
        self.require_open(ask.seat)
        if game.hall or ask.seat in game.always_ready:
            raise Refusal("Press Ready.")
        ask.commit(preview="from now on")
        game.always_ready.append(ask.seat)
        self.sealed.append(ask.seat)

    @action("GE-28", "Think again", weight=0.2)
    def unseal(self, game: GodEmperor, ask: Ask) -> None:
        super().unseal(game, ask)


class Tabling(Step[GodEmperor]):
    """Proposals go to the chair. Everyone sees who hands one in, but not what it says."""

    def proceed(self, game: GodEmperor) -> None:
        game.reveal(of=["papers", "meddlers"])
        sitting = session(game)
        sitting.tabled = written(game)
        handed = f"Proposals come from {listed(dict.fromkeys(map(game.called, sitting.tabled)))}."
        game.log(handed if sitting.tabled else "Nobody has a proposal.", "GE-28")
        readers = []
        for seat in courtiers(game):
            listens = f"eavesdrop:{seat}" in sitting.boons.get(game.house_of(seat), [])
            if listens and eavesdrop(game, seat, sitting.tabled) and not game.hall:
                readers.append(Eavesdropping(seat))
        game.then(*readers, *(Meddling(t.kind, t.houses[0], t.other) for t in game.meddlers))


class Eavesdropping(clock.AtCourt, clock.Timed, SeatStep[GodEmperor]):
    """GE-105: time to read late proposals, since at a small table the first is called at once."""

    default = "The first proposal is called."
    clock = "Agenda"

    def headline(self, game: GodEmperor) -> str:
        return f"{game.seat_name(self.seat)} reads every proposal."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return "Every proposal is in your hand. Read them before the votes."

    @action("GE-105", "I have read them", main=True)
    def stop_reading(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)


class Meddling(clock.AtCourt, clock.Timed, OneSeat[GodEmperor]):
    """GE-98, GE-99: a Scheme's House, unnamed, reads its target's proposals and picks one."""

    default = "The first of those proposals is picked."
    clock = "Agenda"
    discreet = True

    kind: str
    target: str
    author: Hidden[str] = ""

    @property
    def striking(self) -> bool:
        return self.kind == "destroy-proposal"

    def _sponsors(self, game: GodEmperor) -> list[str]:
        return [n for n in session(game).tabled if game.nobles[n].house == self.target]

    def moot(self, game: GodEmperor) -> bool:
        return not game.spokesman(self.author)

    def begin(self, game: GodEmperor) -> None:
        show_papers(game, game.spokesman(self.author), self._sponsors(game))

    def chooser(self, game: GodEmperor) -> str:
        return game.spokesman(self.author)

    def has_choice(self, game: GodEmperor) -> bool:
        return len(self._sponsors(game)) > (0 if self.striking else 1)

    def headline(self, game: GodEmperor) -> str:
        return f"{wording.sentence(game, Terms(self.kind, [self.target]))}."

    @action("GE-98", "Pick the proposal", main=True)
    def meddle(self, game: GodEmperor, ask: Ask) -> None:
        read = game.papers.get(ask.seat, {})
        sponsor = ask.one(
            "Strike which?" if self.striking else "Which must the chair call?",
            self._sponsors(game),
            label=lambda n: wording.in_full(game, read[n]) if n in read else game.name(n),
        )
        ask.commit()
        game.finish(self)
        self._pick(game, sponsor)

    @action("GE-98", "Let them be", weight=0.2)
    def let_be(self, game: GodEmperor, ask: Ask) -> None:
        if not self.striking:
            raise Refusal("Leverage must be used.", "GE-99")
        ask.commit()
        game.finish(self)

    def proceed(self, game: GodEmperor) -> None:
        if sponsors := self._sponsors(game):
            self._pick(game, sponsors[0])
        else:
            text = f"{game.name(self.kind)} finds no proposal of {game.name(self.target)}."
            game.log(text, laws.rule_of(game, self.kind))

    def _pick(self, game: GodEmperor, sponsor: str) -> None:
        game.reveal(of=["papers"])
        whose = f"the proposal of {game.name(sponsor)}"
        if self.striking:
            session(game).tabled.remove(sponsor)
            game.log(f"A Scheme strikes out {whose}.", "GE-98")
        else:
            session(game).levered.append(sponsor)
            game.log(f"A Scheme makes the chair hear {whose}.", "GE-99")


class Rising(Step[GodEmperor]):
    """The Court rises: what is left in the pools is kept, and duels are fought."""

    def proceed(self, game: GodEmperor) -> None:
        sitting, kept = session(game), []
        for holder, pool in sitting.pools.items():
            if noble := game.sovereign if holder == THRONE else game.earner(holder, AT_COURT):
                purses.gain(game, noble, POWER, pool.power)
                purses.gain(game, noble, FAVORS, pool.favors)
                who = game.name(noble.id if holder == THRONE else holder)
                goods = purses.all_worded({POWER: pool.power, FAVORS: pool.favors})
                kept.append(f"{who} takes home {goods or 'nothing'}.")
        if any(not game.attendees(house, AT_COURT) for house in sitting.pools if house != THRONE):
            kept.insert(0, "Even an absent House keeps its pool.")
        game.log(" ".join(["The Court rises.", *kept]), "GE-29")
        game.session, game.papers = None, {}
        game.then(*map(duels.Shots, sitting.duels))

"""The Council Phase: five councils sit at once, and each may adopt one petition."""

from msgspec import field

from throneroom.sdk import Ask, Moment, Refusal, action, counted
from throneroom_seven_worlds.pack.terms import CHAIR, COUNCILS, ELDEST, EMPIRE
from throneroom_seven_worlds.rules import favour, steps
from throneroom_seven_worlds.rules.wording import quoted
from throneroom_seven_worlds.state import Petition, SevenWorlds, declared


def ask_petition(game: SevenWorlds, ask: Ask, drafter: str, council: str) -> Petition:
    outcome = ask.one("A petition for what?", game.components.petitions.values())
    text = ask.text("What does it ask?", 140) if outcome.effect == "words" else outcome.name
    return Petition(drafter, council, outcome.id, text)


def adopted(game: SevenWorlds, council: str) -> Petition | None:
    for petition in game.petitions:
        if petition.council == council and petition.fate in ("adopted", "accepted"):
            return petition
    return None


def adopt(game: SevenWorlds, petition: Petition, tally: str = "") -> None:
    petition.fate, petition.tally = "adopted", tally
    who = f"The {game.name(petition.council)} adopts {game.name(petition.id)}'s petition"
    game.log(f"{who}{tally}: {quoted(petition.text)}", "SW-11", moment=_decision(petition))


def _decision(petition: Petition) -> Moment:
    return Moment(weight="glance", venue=COUNCILS.get(petition.council, ""), stays=True)


class Councils(steps.Phase):
    happening = "The councils sit. Warlords may draft their moves."
    title = steps.COUNCIL
    rule = "SW-7"

    def moot(self, game: SevenWorlds) -> bool:
        too_soon = game.turn == 1 and not game.pupil  # SW-2; a lesson shows every phase
        return game.phase != self.title and (too_soon or not game.emperor)  # SW-3

    def open(self, game: SevenWorlds) -> None:
        for council in COUNCILS:
            if not favour.chair(game, council):
                favour.seat_chair(game, council)
            if not game.on_floor:
                game.alongside(Sitting(council))

    def close(self, game: SevenWorlds) -> None:
        """Take the best declared favour of each chair whose council adopted nothing (SW-12)."""
        for council in COUNCILS:
            chair = favour.chair(game, council)
            if chair and not adopted(game, council) and (cards := game.cards[declared(chair)]):
                cards.remove(top := max(cards, key=favour.CARDS.__getitem__))
                lost = f"{game.name(chair)} loses {game.name(top)}"
                game.announce(
                    f"The {game.name(council)} adopted nothing, so {lost}.", "SW-12", chair
                )


class Sitting(steps.Business):
    default = "The votes cast so far are counted, and the council rises."
    patience = None

    council: str
    members: list[str] = field(default_factory=list)
    silent: list[str] = field(default_factory=list)
    """Members who have no more to propose."""
    motion: str = ""
    ballots: dict[str, int] = field(default_factory=dict)
    """Votes for, or as a negative number against."""

    def begin(self, game: SevenWorlds) -> None:
        """List the members. A parked one counts, since they may be back before it rises."""
        self.members = [seat for seat in game.seats if game.council_of(seat) == self.council]

    def moot(self, game: SevenWorlds) -> bool:
        """The council rises once it has adopted a petition (SW-11)."""
        return adopted(game, self.council) is not None

    def venue(self, game: SevenWorlds) -> str:
        return COUNCILS[self.council]

    def chair(self, game: SevenWorlds) -> str:
        """Who is in the chair. A deputy takes over from one who has left."""
        sitting, chair = self.open_to(game), game.statuses.get(self.council, CHAIR)
        return chair if chair in sitting or not sitting else sitting[0]

    def open_to(self, game: SevenWorlds) -> list[str]:
        return game.present(self.members)

    def asks(self, game: SevenWorlds) -> list[str]:
        sitting, heard = game.present(self.members), self.ballots if self.motion else self.silent
        return [s for s in sitting if s not in heard] or ([self.chair(game)] if sitting else [])

    def tabled(self, game: SevenWorlds) -> list[Petition]:
        return [p for p in game.petitions if p.council == self.council and p.fate == "drafted"]

    def before_it(self, game: SevenWorlds) -> Petition | None:
        return next((p for p in self.tabled(game) if p.id == self.motion), None)

    def tally(self) -> tuple[int, int]:
        cast = self.ballots.values()
        return sum(n for n in cast if n > 0), -sum(n for n in cast if n < 0)

    def headline(self, game: SevenWorlds) -> str:
        return f"The {self.venue(game)} {'votes' if self.motion else 'sits'}."

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        if petition := self.before_it(game):
            ayes, noes = self.tally()
            if seat in self.ballots and seat == self.chair(game):
                count = f"is tied at {ayes}" if ayes == noes else f"stands at {ayes} to {noes}"
                return f"The vote {count}. It is for you to close it."
            return f"Vote on {game.name(petition.id)}'s petition: {quoted(petition.text)}"
        if seat == self.chair(game):
            return f"You chair the {self.venue(game)}. {self._duty(game, seat)}"
        chair = game.name(self.chair(game))
        return f"{chair} chairs the {self.venue(game)}. Have you a petition for the Emperor?"

    def all_heard(self, game: SevenWorlds, but: str = "") -> bool:
        return all(seat in self.silent or seat == but for seat in self.open_to(game))

    def _duty(self, game: SevenWorlds, chair: str) -> str:
        heard = "All have been heard. " * self.all_heard(game)
        if game.cards[declared(chair)]:
            return f"{heard}Adopt a petition, or lose your best favour."
        if self.tabled(game):
            return f"{heard}Put a petition to the vote, or adjourn."
        return f"{heard}No petition is before it."

    def proceed(self, game: SevenWorlds) -> None:
        ayes, noes = self.tally()
        if petition := self.before_it(game):
            self._decide(game, petition, ayes > noes)

    @action("SW-9", "Vote for", main=True)
    def vote_for(self, game: SevenWorlds, ask: Ask) -> None:
        self._vote(game, ask, 1)

    @action("SW-9", "Vote against")
    def vote_against(self, game: SevenWorlds, ask: Ask) -> None:
        self._vote(game, ask, -1)

    @action("SW-9", "Abstain", weight=0.3)
    def abstain(self, game: SevenWorlds, ask: Ask) -> None:
        self._vote(game, ask, 0)

    @action("SW-10", "Call a vote", main=True, weight=2)
    def call_vote(self, game: SevenWorlds, ask: Ask) -> None:
        petition = self._ask_which(game, ask)
        ask.commit()
        self.motion, self.ballots = petition.id, {}

    @action("SW-10", "Draft a petition")
    def draft(self, game: SevenWorlds, ask: Ask) -> None:
        if any(petition.id == ask.seat for petition in game.petitions):
            raise Refusal("You may draft one petition a turn.")
        petition = ask_petition(game, ask, ask.seat, self.council)
        ask.commit()
        game.petitions.append(petition)
        self.silent.append(ask.seat)

    @action("SW-10", "Nothing to propose")
    def propose_nothing(self, game: SevenWorlds, ask: Ask) -> None:
        if self.motion or ask.seat in self.silent:
            raise Refusal("Nobody is waiting for you to propose anything.")
        ask.commit()
        self.silent.append(ask.seat)

    @action("SW-11", "Close the vote", weight=0.3)
    def close_vote(self, game: SevenWorlds, ask: Ask) -> None:
        self._require_chair(game, ask)
        if not (petition := self.before_it(game)):
            raise Refusal("No vote is open.")
        ayes, noes = self.tally()
        tied = f"It is tied at {ayes}. Your casting vote?"
        carried = ask.yes(tied, "Adopt it", "Reject it") if ayes == noes else ayes > noes
        ask.commit(preview=f"{ayes} to {noes}")
        self._decide(game, petition, carried)

    @action("SW-10", "Record a show of hands", weight=0.2)
    def show_of_hands(self, game: SevenWorlds, ask: Ask) -> None:
        petition = self._ask_which(game, ask)
        carried = ask.yes("How did the council vote?", "It is adopted", "It is rejected")
        ask.commit()
        self._decide(game, petition, carried, " on a show of hands")

    @action("SW-12", "Adjourn", weight=0.2)
    def adjourn(self, game: SevenWorlds, ask: Ask) -> None:
        self._require_chair(game, ask)
        at_stake = game.cards[declared(ask.seat)]
        ask.commit(warning="You lose your best declared favour." if at_stake else "")
        game.finish(self)

    @action("SW-8", "I am the oldest here", weight=0.1)
    def claim_age(self, game: SevenWorlds, ask: Ask) -> None:
        if self.council != "outlaws" or self.motion or ask.seat == self.chair(game):
            raise Refusal("Only the outlaws are chaired by their oldest player.")
        ask.commit(preview="Take the chair")
        game.statuses.set(EMPIRE, ELDEST, ask.seat)
        favour.seat_chair(game, self.council)
        game.log(f"{game.name(ask.seat)} chairs the outlaws, as their oldest player.", "SW-8")

    def _require_chair(self, game: SevenWorlds, ask: Ask) -> None:
        if ask.seat != self.chair(game):
            raise Refusal("That is for the chair to do.", "SW-10")

    def _ask_which(self, game: SevenWorlds, ask: Ask) -> Petition:
        self._require_chair(game, ask)
        if self.motion:
            raise Refusal("A vote is open already.", "SW-11")
        tabled = self.tabled(game)
        return ask.one("On which petition?", tabled, label=lambda p: f"{game.name(p.id)}: {p.text}")

    def _vote(self, game: SevenWorlds, ask: Ask, side: int) -> None:
        if not (petition := self.before_it(game)) or ask.seat in self.ballots:
            raise Refusal("You have nothing to vote on.")
        weight = favour.votes(game, ask.seat)
        ask.commit(preview=counted(weight, "vote") if side else "")
        self.ballots[ask.seat] = side * weight
        ayes, noes = self.tally()
        if ayes != noes and all(seat in self.ballots for seat in self.open_to(game)):
            self._decide(game, petition, ayes > noes)

    def _decide(self, game: SevenWorlds, petition: Petition, carried: bool, how: str = "") -> None:
        tally = how or ", {} to {}".format(*self.tally())
        self.motion, self.ballots = "", {}
        if carried:
            adopt(game, petition, tally)
        else:
            petition.fate, petition.tally = "rejected", tally
            whose = f"{game.name(petition.id)}'s petition"
            told = f"The {self.venue(game)} rejects {whose}{tally}."
            game.log(told, "SW-11", moment=_decision(petition))

"""Votes on laws and on the Great Referendum (SO-40 to SO-46)."""

from msgspec import field

from throneroom.sdk import Ask, Ballot, Count, Own, Poll, Refusal, Side, Tally, Voter, action
from throneroom_space_opera.rules import moments
from throneroom_space_opera.rules.action_steps import ActionStep, block_action
from throneroom_space_opera.rules.actions.travel import FreeTravel
from throneroom_space_opera.rules.reactions import ReactionWindow
from throneroom_space_opera.rules.standing_answers import ALWAYS, ASK, standing_answer
from throneroom_space_opera.rules.wording import in_full
from throneroom_space_opera.state import WEALTH, SpaceOpera

EITHER_SIDE: tuple[Side, Side] = ("for", "against")


def motion(game: SpaceOpera) -> str:
    return in_full(game, game.deed)


def weight(game: SpaceOpera, citizen: str) -> int:
    """The votes that a citizen has without paying."""
    parts, card, place = game.components, game.citizen(citizen), game.where(citizen)
    senator = card.bloc == parts.numbers.senate
    influence = game.power(citizen, "votes")
    votes = influence.amount if influence else card.rank if senator else 0
    if not senator and parts.feature(place) == "capital":
        votes += card.negotiation
    in_province = place in parts.planets and parts.planets[place].sector != parts.numbers.core
    if in_province and game.power(citizen, "provincial"):
        votes += game.boxes(place).count(card.bloc)
    return votes


def can_buy_votes(game: SpaceOpera, citizen: str) -> bool:
    """Whether a citizen may pay wealth for votes (SO-42, SO-55)."""
    parts = game.components
    if game.citizen(citizen).bloc == parts.numbers.senate or not game.wealth(citizen):
        return False
    reach = game.planets if game.power(citizen, "connected") else [game.where(citizen)]
    return any(parts.feature(place) == "capital" for place in reach)


def veto_range(game: SpaceOpera) -> int:
    """The greatest margin at which a law can be vetoed."""
    powers = (game.power(citizen, "veto") for citizen in game.with_power("veto"))
    return max((power.amount for power in powers if power), default=0)


def _with_standing_vote(game: SpaceOpera, voters: list[Voter]) -> list[Voter]:
    return [voter for voter in voters if standing_answer(game, voter.id, "vote") != ASK]


class Sitting(ActionStep):
    """Announces a vote, and lets Vu travel before it."""

    def proceed(self, game: SpaceOpera) -> None:
        game.log(f"The Senate votes on {motion(game)}.", "SO-41")
        game.then(*(FreeTravel(c, "SO-46") for c in game.with_power("provincial")), Division())


class Division(ActionStep, Poll[SpaceOpera]):
    """Seats cast their citizens' votes in turn (SO-41)."""

    def voters(self, game: SpaceOpera) -> list[Voter]:
        return [
            Voter(citizen, game.owner(citizen), votes)
            for citizen in game.in_seat_order(game.pieces.by_id)
            if (votes := weight(game, citizen)) or can_buy_votes(game, citizen)
        ]

    def waits_for(self, game: SpaceOpera) -> list[str]:
        return [] if self._decided(game) else super().waits_for(game)

    def proceed(self, game: SpaceOpera) -> None:
        """Cast the standing votes whose turn has come, or close the vote."""
        if decided := self._decided(game):
            self._cast_standing(game, decided)
            game.then(self)
        else:
            self.closed(game)

    def expire(self, game: SpaceOpera) -> None:
        self._cast_standing(game, _with_standing_vote(game, self.yet_to_vote(game)))
        self.closed(game)

    def _decided(self, game: SpaceOpera) -> list[Voter]:
        """The voters whose turn it is, and who need not be asked."""
        due = [v for seat in super().waits_for(game) for v in self.yet_to_vote(game, seat)]
        return _with_standing_vote(game, due)

    def _cast_standing(self, game: SpaceOpera, voters: list[Voter]) -> None:
        for voter in voters:
            side: Side = "for" if voter.seat == game.deed.seat else "against"
            takes_sides = standing_answer(game, voter.id, "vote") == ALWAYS
            self.cast(game, voter.id, side if takes_sides else "abstain", voter.weight)

    def headline(self, game: SpaceOpera) -> str:
        return f"The Senate votes on {motion(game)}."

    def prompt(self, game: SpaceOpera, seat: str) -> str:
        return f"Vote on {game.name(game.deed.seat)}'s motion: {motion(game)}."

    @action("SO-42", "Buy votes", public=True)
    def buy_votes(self, game: SpaceOpera, ask: Ask) -> None:
        buyers = [v for v in self.yet_to_vote(game, ask.seat) if can_buy_votes(game, v.id)]
        if not buyers:
            raise Refusal("None of your citizens who have yet to vote can buy votes.")
        buyer = ask.piece("Who pays?", buyers)
        paid = ask.number("Pay how much wealth, at a vote each?", 1, game.wealth(buyer.id))
        side = ask.one(
            f"{game.name(buyer.id)} pays {paid} wealth, to vote…", EITHER_SIDE, label=str.capitalize
        )
        ask.commit()
        game.stocks.add(buyer.id, WEALTH, -paid)
        game.log(f"{game.name(buyer.id)} pays {paid} wealth for votes.", "SO-42")
        self.cast(game, buyer.id, side, buyer.weight + paid)

    def closed(self, game: SpaceOpera) -> None:
        game.then(Lobbying(self.tally))


class Lobbying(ActionStep, ReactionWindow):
    effect = "lobby"

    tally: Tally
    sides: Own[dict[str, Side]] = field(default_factory=dict)

    def triggered(self, game: SpaceOpera) -> list[str]:
        return game.seats

    def headline(self, game: SpaceOpera) -> str:
        return f"All have voted on {motion(game)}."

    @action("SO-21", "Lobby", always_shown=True)
    def lobby(self, game: SpaceOpera, ask: Ask) -> None:
        card = self.choose_card(game, ask)
        side = ask.one(f"Add {card.amount} votes…", EITHER_SIDE, label=str.capitalize)
        self.offer(ask, card)
        self.sides[ask.seat] = side

    def proceed(self, game: SpaceOpera) -> None:
        for seat in self.reacting(game):
            card = self.play(game, seat)
            self.tally.ballots.append(Ballot(card.id, self.sides[seat], card.amount))
            votes = f"{card.amount} votes {self.sides[seat]}"
            game.log(f"{game.name(seat)} adds {votes} with {card.name}.", "SO-21")
        game.then(Counting(tally=self.tally))


class Counting(ActionStep, Count[SpaceOpera]):
    """Counts the votes. Krelane settles a tie (SO-43)."""

    def chair(self, game: SpaceOpera) -> str:
        return next(map(game.owner, game.with_power("chair")), "")

    def headline(self, game: SpaceOpera) -> str:
        return f"The vote is tied. {game.names(game.with_power('chair'))} must settle it."

    def decided(self, game: SpaceOpera, carried: bool) -> None:
        score = f"{self.tally.total('for')} to {self.tally.total('against')}"
        verdict = f"The motion {'passes' if carried else 'fails'}, {score}."
        game.log(verdict, "SO-43", moment=moments.vote(game, self.tally, carried=carried))
        game.deed.stopped = not carried
        if carried and game.deed.law and 0 < self.tally.margin <= veto_range(game):
            game.then(Veto(self.tally))


class Veto(ActionStep):
    default = "The law stands."

    tally: Tally

    def waits_for(self, game: SpaceOpera) -> list[str]:
        return game.seats_of(game.with_power("veto"))

    def headline(self, game: SpaceOpera) -> str:
        return f"{game.names(game.with_power('veto'))} may veto {motion(game)}."

    @action("SO-43", "Let it stand", public=True, main=True)
    def allow(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        game.finish(self)

    @action("SO-43", "Veto", public=True)
    def veto(self, game: SpaceOpera, ask: Ask) -> None:
        ask.commit()
        vetoer = next(c for c in game.with_power("veto") if game.owner(c) == ask.seat)
        block_action(game, f"{game.name(vetoer)} vetoes the law.", "SO-43", ask.seat, vetoer)

"""GE-32, GE-33, GE-97: voting on a proposal, and paying for it."""

from throneroom.sdk import (
    Ask,
    Ballot,
    Poll,
    Refusal,
    Scene,
    Side,
    Tally,
    Voter,
    action,
    counted,
    listed,
    starting_with,
)
from throneroom_god_emperor.records import Law, Terms
from throneroom_god_emperor.rules import clock, laws, moments, wording
from throneroom_god_emperor.rules.court import chair, proposals
from throneroom_god_emperor.rules.court.chair import Chaired, session
from throneroom_god_emperor.rules.rooms import PASS_THE_ROOM
from throneroom_god_emperor.state import GodEmperor

HAGGLED = 2
BRIBES = "bribes"
"""Who is said to cast bought votes."""


def floor(game: GodEmperor) -> Law:
    law = session(game).floor
    assert law, "no proposal has been called"
    return law


def price(game: GodEmperor, house: str, terms: Terms) -> int:
    haggled = session(game).boons.get(house, []).count("haggle")
    return max(0, laws.cost(game, terms) - HAGGLED * haggled)


def benches(game: GodEmperor) -> list[Voter]:
    """The voters, with one vote for each noble. A House that is one seat votes as one."""
    nobles = chair.voters(game)
    if game.hall:
        return [Voter(noble.id, noble.seat, 1) for noble in nobles]
    seats = [noble.seat for noble in nobles]
    return [Voter(seat, seat, seats.count(seat)) for seat in dict.fromkeys(seats)]


def seat_of(game: GodEmperor, voter: str) -> str:
    return game.nobles[voter].seat if game.hall else voter


def use_boons(game: GodEmperor, house: str, effect: str) -> int:
    boons = session(game).boons
    used = boons.get(house, []).count(effect)
    if used:
        boons[house] = [boon for boon in boons[house] if boon != effect]
    return used


class Vote(clock.AtCourt, clock.Timed, Poll[GodEmperor]):
    """GE-32: the Court votes on the proposal that was called."""

    default = "Whoever has not voted is against."
    in_turn = False
    clock = "Vote"

    def voters(self, game: GodEmperor) -> list[Voter]:
        return benches(game)

    def open_to(self, game: GodEmperor) -> list[str]:
        return super().waits_for(game)

    def waits_for(self, game: GodEmperor) -> list[str]:
        return [seat for seat in self.open_to(game) if seat not in session(game).passing]

    def headline(self, game: GodEmperor) -> str:
        return f"The Court votes on {game.name(floor(game).terms.kind)}."

    def prompt(self, game: GodEmperor, seat: str) -> str:
        return f"Vote on {wording.in_full(game, floor(game).terms)}."

    def cast(self, game: GodEmperor, voter: str, side: Side, weight: int) -> None:
        seat = seat_of(game, voter)
        signs = use_boons(game, game.house_of(seat), f"voice:{seat}")
        self.tally.ballots.append(Ballot(voter, side, weight + signs))

    @action("GE-32", "Vote for", public=True, for_all=True)
    def vote_for(self, game: GodEmperor, ask: Ask) -> None:
        super().vote_for(game, ask)

    @action("GE-32", "Vote against", public=True, for_all=True)
    def vote_against(self, game: GodEmperor, ask: Ask) -> None:
        super().vote_against(game, ask)

    @action("GE-32", "Abstain", public=True)
    def abstain(self, game: GodEmperor, ask: Ask) -> None:
        raise Refusal("To abstain is to vote against.")

    @action("GE-32", PASS_THE_ROOM, public=True, weight=0.1)
    def pass_room(self, game: GodEmperor, ask: Ask) -> None:
        sitting = session(game)
        if ask.seat in sitting.passing or not sitting.tabled:
            raise Refusal("No later vote waits for you.")
        ask.commit(warning="Vote against this proposal, and every other one this month?")
        sitting.passing.append(ask.seat)

    @action("GE-97", "Spend bribes", public=True)
    def bribe(self, game: GodEmperor, ask: Ask) -> None:
        house = game.house_of(ask.seat)
        if not (bribes := laws.on(game, house, "bribes")):
            raise Refusal("Your House has bribed nobody.")
        votes = bribes[0].terms.amount
        side: Side = (
            "for" if ask.yes(f"Add {counted(votes, 'vote')}", "For", "Against") else "against"
        )
        ask.commit()
        game.effects.remove(bribes[0])
        self.tally.ballots.append(Ballot(BRIBES, side, votes))
        game.log(f"{game.name(house)}'s bribes buy {counted(votes, 'vote')} {side}.", "GE-97")

    def closed(self, game: GodEmperor) -> None:
        for voter in self.yet_to_vote(game):
            self.tally.ballots.append(Ballot(voter.id, "against", voter.weight))
        if self.tally.margin:
            decide(game, self.tally, self.tally.margin > 0)
        else:
            game.then(CastingVote(self.tally))


class CastingVote(Chaired):
    default = "A tied proposal fails."
    clock = "Vote"

    tally: Tally

    def headline(self, game: GodEmperor) -> str:
        return f"The vote on {game.name(floor(game).terms.kind)} is tied, so the chair decides."

    @action("GE-32", "Pass it", public=True)
    def carry(self, game: GodEmperor, ask: Ask) -> None:
        ask.commit()
        game.finish(self)
        decide(game, self.tally, True)

    @action("GE-32", "Reject it", public=True)
    def take_default(self, game: GodEmperor, ask: Ask) -> None:
        super().take_default(game, ask)

    def proceed(self, game: GodEmperor) -> None:
        decide(game, self.tally, False)


def decide(game: GodEmperor, tally: Tally, carried: bool) -> None:
    law = floor(game)
    score = f"{tally.total('for')} to {tally.total('against')}"
    score += "" if tally.margin else ", by the chair's choice"
    text = f"{wording.in_full(game, law.terms)}. It {'passes' if carried else 'fails'}, {score}."
    game.log(text, "GE-32", news=carried, moment=moments.vote(game, law, tally, carried=carried))
    if ayes := [b.voter for b in tally.ballots if b.side == "for" and b.voter != BRIBES]:
        game.log(f"For it: {listed(game.seat_name(seat_of(game, aye)) for aye in ayes)}.", "GE-32")
    session(game).heard = law.sponsor
    if carried:
        game.passed.append(law)
        game.then(Payment(min(price(game, law.sponsor, law.terms), proposals.funds(game))))
    haggles = session(game).boons.get(law.sponsor, []).count("haggle") if carried else 0
    game.then(Verdict(tally, carried, haggles))


class Verdict(clock.AtCourt, Scene[GodEmperor]):
    tally: Tally
    carried: bool
    haggles: int = 0
    """The Favors that cut its cost. They are used up last, so that the price on show holds."""

    def seconds(self, game: GodEmperor) -> float | None:
        return 5 if game.hall else 2

    def headline(self, game: GodEmperor) -> str:
        verdict = "passes" if self.carried else "rejects"
        return f"The Court {verdict} {game.name(floor(game).terms.kind)}."

    def proceed(self, game: GodEmperor) -> None:
        for _ in range(self.haggles):
            session(game).boons[floor(game).sponsor].remove("haggle")


class Payment(Chaired):
    """GE-33: the chair splits a law's cost over the pools."""

    happening = "The chair splits a cost of {cost} over the pools."
    default = "The cost is spread evenly, from the sponsor on, Favors first."
    clock = "Payment"

    cost: int

    def waits_for(self, game: GodEmperor) -> list[str]:
        return super().waits_for(game) if 0 < self.cost < proposals.funds(game) else []

    def _evenly(self, game: GodEmperor) -> dict[str, int]:
        left, shares = _coins(game), dict[str, int]()
        holders, sponsor = list(session(game).pools), floor(game).sponsor
        turns = starting_with(holders, sponsor) if sponsor in holders else holders
        for holder in turns * proposals.POOL:
            coin = f"{holder}:favors" if left[f"{holder}:favors"] else f"{holder}:power"
            if left[coin] and sum(shares.values()) < self.cost:
                left[coin] -= 1
                shares[coin] = shares.get(coin, 0) + 1
        return shares

    @action("GE-33", "Split it evenly", public=True, main=True)
    def take_default(self, game: GodEmperor, ask: Ask) -> None:
        super().take_default(game, ask)

    @action("GE-33", "Split the cost", public=True)
    def split(self, game: GodEmperor, ask: Ask) -> None:
        def label(coin: str) -> str:
            holder, _, good = coin.partition(":")
            return f"{chair.pool_name(game, holder)}'s {good.capitalize()}"

        cost, even = self.cost, self._evenly(game)
        shares = ask.bundle(
            "Who pays?", _coins(game), least=cost, most=cost, suggested=even, label=label
        )
        ask.commit()
        game.finish(self)
        _charge(game, shares)

    def proceed(self, game: GodEmperor) -> None:
        _charge(game, self._evenly(game))


def _coins(game: GodEmperor) -> dict[str, int]:
    pools = session(game).pools.items()
    return {f"{h}:{good}": getattr(pool, good) for h, pool in pools for good in ("power", "favors")}


def _charge(game: GodEmperor, shares: dict[str, int]) -> None:
    paid = []
    for holder, pool in session(game).pools.items():
        power, favors = shares.get(f"{holder}:power", 0), shares.get(f"{holder}:favors", 0)
        pool.power, pool.favors = pool.power - power, pool.favors - favors
        paid += [f"{chair.pool_name(game, holder)} {power + favors}"] if power + favors else []
    game.log(f"The pools pay: {listed(paid) or 'nothing'}.", "GE-33")

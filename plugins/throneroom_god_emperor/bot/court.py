"""At Court the bot legislates for itself and against its rival, and rises if it would gain."""

from throneroom.sdk import Move
from throneroom_god_emperor.bot.scoring import Now, choose, fill_in, in_favour_of, is_heir, rival
from throneroom_god_emperor.records import AT_COURT, Terms
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.court import chair, proposals, uprising, voting
from throneroom_god_emperor.rules.court.motions import paper
from throneroom_god_emperor.state import GodEmperor

HELPFUL = ("lend-immortals", "build", "financial-aid", "recruitment", "military-aid", "propaganda")
TWO_SIDED = ("tariffs", "military-ban", "forced-alliance")
FAVOURITES = {
    "financial-aid": 5.0,
    "tariffs": 3.0,
    "tax": 3.0,
    "build": 4.0,
    "remove": 2.0,
    "destroy": 3.0,
}


def worth(game: GodEmperor, house: str, terms: Terms) -> float:
    """What a law would do for a House."""
    if terms.kind == "remove":
        law = laws.numbered(game, terms.numbers[0])
        if law and law.terms.kind == "custody" and not law.terms.houses:
            return 2
        return -worth(game, house, law.terms) if law else 0
    if terms.kind == "famine-aid":
        return 1 if laws.on(game, house, "feed", "take-food") else 0
    aimed = 2 * (house in terms.houses) - (rival(game, house) in terms.houses)
    return (aimed if terms.kind in HELPFUL else -aimed) + 2 * (terms.other == house)


def _wants_rising(game: GodEmperor, house: str) -> bool:
    """Whether the House would name the Sovereign, or would otherwise lose anyway."""
    if game.ruling_house == house:
        return False
    return game.now.richest == [house] or (game.month == game.months and not game.ruling_house)


def _unrest(game: GodEmperor) -> float:
    """The chance that a House stands for another's gain. Under the God Emperor all would lose."""
    growth = min(0.6, 0.12 * len(game.houses))  # among few, each hopes to be the richest itself
    return 0.25 if game.ruling_house else 0.25 + growth * game.month / game.months


def at_updates(now: Now) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    own = [noble for noble in game.played_by(now.seat) if noble.room == AT_COURT]
    heir = game.now.richest == [house] != [game.ruling_house] and not game.usurper
    if heir and now.offered("rise"):
        backers = sum(noble.house == house for noble in chair.voters(game))
        backers += sum(law.terms.amount for law in laws.on(game, house, "sow-dissent"))
        others = sum(noble.house not in (house, game.ruling_house) for noble in chair.voters(game))
        hoped = backers + others * _unrest(game)
        if hoped >= uprising.needed(game) or game.months - game.month < 2:
            return Move("rise")
    if now.offered("play_at_court") and now.rng.random() < 0.3 and (card := _favor(now, house)):
        return fill_in(now, Move("play_at_court", card), in_favour_of(now)) or Move("seal")
    if now.offered("propose") and any(n.id not in game.papers.get(now.seat, {}) for n in own):
        return proposal(now, house) or Move("seal")
    return Move("seal")


def _favor(now: Now, house: str) -> str:
    """A Favor worth playing. A mob is kept for an Uprising that the House wants."""
    cards = now.legal_answers("play_at_court")
    if not _wants_rising(now.game, house):
        cards = [card for card in cards if now.game.effect(card) != "rabble"]
    return now.rng.choice(cards) if cards else ""


def proposal(now: Now, house: str) -> Move | None:
    game = now.game
    kind = choose(now, "propose", FAVOURITES)
    liking = in_favour_of(now, house if kind in HELPFUL else rival(game, house))
    own = {house, *(n.id for n in game.members(house)), *(a.place for a in game.armies(house))}

    def score(thing: str) -> float:
        if kind == "remove":
            return worth(game, house, Terms(kind, numbers=[int(thing)])) + now.rng.random()
        if kind in HELPFUL or thing not in own:
            return liking(thing)
        return 1 if kind in TWO_SIDED else -1  # after the rival as a payee, and last as a victim

    return fill_in(now, Move("propose", kind), score)


def vote(now: Now) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    law = voting.floor(game)
    burden = 0.4 * laws.cost(game, law.terms) / max(1, proposals.funds(game))
    aye = (
        law.sponsor == house or worth(game, house, law.terms) + now.rng.uniform(-0.4, 0.9) > burden
    )
    if now.offered("bribe"):
        return Move("bribe", "yes" if aye else "no")
    return Move("vote_for" if aye else "vote_against")


def stand(now: Now) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    restless = (
        game.ruling_house != house and not is_heir(game, house) and now.rng.random() < _unrest(game)
    )
    return Move("stand" if _wants_rising(game, house) or restless else "stay_seated")


def call(now: Now) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    able = now.legal_answers("call")
    scores = {sponsor: worth(game, house, paper(game, sponsor, now.seat)) for sponsor in able}
    best = max(able, key=scores.__getitem__, default="")
    return Move("call", best) if best and scores[best] >= 0 else Move("adjourn")

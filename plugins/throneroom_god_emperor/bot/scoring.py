"""What the bot weighs in every room: who its rival is, and how to score an answer."""

from collections.abc import Callable

from throneroom.sdk import Answer, Choice, Decision, Move, Refusal, after
from throneroom_god_emperor.state import GodEmperor

Now = Decision[GodEmperor]


def is_spared(game: GodEmperor, house: str) -> bool:
    """Bots leave the second lesson's pupil alone, so that a first Scheme lives to strike."""
    return bool(game.pupil) and game.whole and house == game.house_of(game.pupil)


def rival(game: GodEmperor, house: str) -> str:
    """Whoever reigns, or else whoever would. Among equals each picks on the next House."""
    others = after(game.houses, house)[:-1]
    others = [other for other in others if not is_spared(game, other)] or others
    return game.ruling_house if game.ruling_house in others else max(others, key=game.power)


def _lead(game: GodEmperor, house: str) -> int:
    return game.power(house) - max(map(game.power, game.others(house)))


def is_heir(game: GodEmperor, house: str) -> bool:
    """Whether the House would gain the throne if that fell empty now."""
    return game.ruling_house != house and _lead(game, house) > 0


def lag(game: GodEmperor, house: str) -> int:
    """How far it is behind the House with most Power."""
    return max(map(game.power, game.houses)) - game.power(house)


def plots_regicide(game: GodEmperor, house: str) -> bool:
    """Whether the Sovereign is in reach, and the House's lead should last until it strikes."""
    ahead = _lead(game, house) > (game.month < game.months)
    return ahead and game.ruling_house != house and game.hosts(house)


def in_favour_of(now: Now, *houses: str) -> Callable[[str], float]:
    """Scores the first House's nobles and regions highest, and the second's next."""
    game = now.game

    def score(thing: str) -> float:
        for place, house in enumerate(houses):
            ours = thing == house or (thing in game.nobles and game.nobles[thing].house == house)
            weight = ours + (thing == game.throne.sovereign and ours) + game.units(house, thing)
            if weight:
                return 10 * weight / (place + 1) ** 4 + now.rng.random()
        return now.rng.random()

    return score


def fill_in(now: Now, move: Move, score: Callable[[str], float]) -> Move | None:
    """Answer a move's remaining questions with what scores best. None if it is not legal."""
    return now.finish(move, lambda choice: _answer(choice, score))


def _answer(choice: Choice, score: Callable[[str], float]) -> Answer:
    if choice.kind in ("number", "text", "bundle") and choice.suggested is not None:
        return choice.suggested
    scores = {option.id: score(option.id) for option in choice.legal}
    best = sorted((option.id for option in choice.legal), key=scores.__getitem__, reverse=True)
    if not best:
        raise Refusal("There is nothing to choose.")
    if choice.kind == "one":
        return best[0]
    return best[: max(choice.least, min(choice.most, sum(scores[one] > 1 for one in best)))]


def choose(now: Now, action: str, weights: dict[str, float]) -> str:
    """One of an action's legal first answers, at random. Those not named weigh 1."""
    legal = now.legal_answers(action)
    return now.rng.choices(legal, [weights.get(option, 1) for option in legal])[0]

"""A bot that plays its role busily enough for Control to rehearse against."""

from collections.abc import Iterable
from functools import partial

from throneroom.sdk import Answer, Choice, Move
from throneroom_seven_worlds.bot.ideas import Ideas, Turn, council_moves, order_ideas, world_ideas
from throneroom_seven_worlds.rules.council import Sitting
from throneroom_seven_worlds.rules.economy import bases
from throneroom_seven_worlds.rules.economy.trade import Deal
from throneroom_seven_worlds.rules.science import conferences
from throneroom_seven_worlds.rules.steps import MOVEMENT, WORLD, OpenPhase
from throneroom_seven_worlds.rules.warlord import meteors

MOST_DEEDS = 7
REPLIES = (
    *("declare_all", "mark_objectives", "visit", "end_speech", "seize", "stake", "enter_dice"),
    *("recolour", "set_die", "cheat_death", "counter", "suffer", "fight", "submit"),
    *("consent", "demur", "keep_bond", "finish_phase"),
)
"""It gives the first of these that the step before it allows."""


class Bot:
    def __init__(self) -> None:
        self._phase = (0, "")
        self._tried: dict[str, bool] = {}
        """Whether each idea came to anything."""

    def __call__(self, turn: Turn) -> Move | None:
        if self._phase != (now := (turn.game.turn, turn.game.phase)):
            self._phase, self._tried = now, {}
        step = turn.step
        if isinstance(step, OpenPhase) and step.title in (MOVEMENT, WORLD):
            ideas = order_ideas(turn) if step.title == MOVEMENT else world_ideas(turn)
            return self._next_deed(turn, ideas)
        if isinstance(step, Sitting):
            return _first(turn, council_moves(turn, step))
        if isinstance(step, meteors.Interception):
            rocket = next(
                r for r in step.flying(turn.game) if r.owner == turn.seat and r.id not in step.aims
            )
            target = step.meteors(turn.game)[0]
            hopeful = meteors.kill_chance(turn.game, rocket, target) > 0.2
            return Move("fire", rocket.id, target) if hopeful else Move("break_off", rocket.id)
        if isinstance(step, Deal):
            fair = sum(step.gives.values()) >= sum(step.wants.values())
            return _first(turn, [Move("accept_deal")] * fair + [Move("decline_deal")])
        return _first(turn, (Move(reply) for reply in REPLIES if hasattr(step, reply)))

    def _next_deed(self, turn: Turn, ideas: Ideas) -> Move:
        minister = turn.game.rank(turn.seat) == "minister"
        busy = sum(self._tried.values()) >= MOST_DEEDS * (2 if minister else 1)
        if not busy and not (turn.game.phase == WORLD and must_sit(turn)):
            for key, idea in ideas:
                if key not in self._tried:
                    move = completed(turn, idea) if idea else None
                    self._tried[key] = bool(move)
                    if move:
                        return move
        return Move("finish_phase")


def must_sit(turn: Turn) -> bool:
    training = [step.seat for step in turn.game.steps(bases.Training)]
    visiting = [step.visitor for step in turn.game.steps(conferences.Conference)]
    return turn.seat in training + visiting


def _first(turn: Turn, ideas: Iterable[Move]) -> Move | None:
    return next(filter(None, (completed(turn, idea) for idea in ideas)), None)


def completed(turn: Turn, move: Move) -> Move | None:
    """Finish a move with the suggested answers, or else any. None if it is refused."""
    return turn.finish(move, partial(_any_answer, turn)) if turn.offered(move.action) else None


def _any_answer(turn: Turn, choice: Choice) -> Answer:
    legal, rng = [option.id for option in choice.legal], turn.rng
    if choice.suggested is not None:
        return choice.suggested
    match choice.kind:
        case "one":
            return rng.choice(legal)
        case "number":
            return rng.randint(choice.least, choice.most)
        case "text":
            return "Let the Seven Worlds tremble."
        case "bundle":
            pool = [option.id for option in choice.options for _ in range(option.most)]
            taken = rng.sample(pool, min(len(pool), choice.most))
            return {good: taken.count(good) for good in dict.fromkeys(taken)}
    return rng.sample(legal, rng.randint(choice.least, choice.most))

"""When the bot uses a die, and on what."""

from collections.abc import Iterator
from functools import partial

from throneroom.sdk import Answer, Choice, Decision, Move
from throneroom_pulp_invasion.bot import valuation
from throneroom_pulp_invasion.pack.components import TOP_FACE
from throneroom_pulp_invasion.pack.rows import Effect
from throneroom_pulp_invasion.rules import weapons
from throneroom_pulp_invasion.rules.dice import powers
from throneroom_pulp_invasion.rules.dice.moments import Moment
from throneroom_pulp_invasion.rules.modifiers import challenge
from throneroom_pulp_invasion.rules.windows import TURN_DOWN, usable_options
from throneroom_pulp_invasion.state import FOUND, LINE, PulpInvasion

USUAL_WORTH = {
    "borrow": 1.0,
    "purge": 0.6,
    "remove": 0.5,
    "sift": 0.1,
    "upgrade": 0.3,
    "reroll": 0.3,
    "swap": 0.5,
    "understand": 1.8,
    "choose": 0.4,
    "trade": 0.1,
    "preview": 1.5,
    "double": 0.9,
    "salvage": 0.5,
}


def best_use(decision: Decision[PulpInvasion], moment: Moment) -> Move | None:
    game = decision.game
    if game.die_used:
        return None
    best = max(_uses(game, moment), default=None)
    if not best or best[0] < _patience(game):
        return None
    return use(decision, *best[1:])


def use(decision: Decision[PulpInvasion], die: str, index: int) -> Move | None:
    game = decision.game
    verb = game.face(die).options[index][0].verb
    return decision.finish(Move("use_die", die, str(index)), partial(_aim, game, die, verb))


def use_spare(decision: Decision[PulpInvasion], spare: powers.SpareFace) -> Move | None:
    options = spare.options(decision.game)
    index = max(range(len(options)), key=lambda index: _usual(options[index][0]))
    aim = partial(_aim, decision.game, spare.die, options[index][0].verb)
    return decision.finish(Move("use_face", str(index)), aim)


def aid_gain(game: PulpInvasion, aid: int) -> float:
    """How much better the present choice is with this aid, which commits to Engaging."""
    asked = challenge(game)
    unaided = valuation.engaging(game, asked)
    if not game.aid_spent:
        unaided = max(unaided, valuation.evading(game, asked))
    return valuation.engaging(game, asked, aid) - unaided


def weapon_worth(game: PulpInvasion, weapon: str) -> float:
    return valuation.worth(game, game.components.effects[weapon])


def _patience(game: PulpInvasion) -> float:
    """How good the round's one use of a die must be. It rises with the chances still to come."""
    if game.searching:
        return 0.2
    to_come = len(game.cards[LINE]) - len(game.outcomes) - 1 if game.cards[LINE] else 3
    best_face = max(_face_worth(game, die, face) for die, face in game.dice.items())
    return max(0.3, min(0.95, 0.45 + 0.2 * to_come) * best_face)


def _uses(game: PulpInvasion, moment: Moment) -> Iterator[tuple[float, str, int]]:
    for die in game.dice:
        for index in usable_options(game, die, moment):
            yield _use_worth(game, game.face(die).options[index][0]), die, index


def _use_worth(game: PulpInvasion, effect: Effect) -> float:
    match effect.verb:
        case "aid":
            return aid_gain(game, effect.amount)
        case "borrow":
            return min(1.2, aid_gain(game, 1)) if aid_gain(game, 0) >= 0 else 0
        case "salvage":
            return powers.salvageable(game, effect) * valuation.DRAW
        case "understand":
            best = max(weapon_worth(game, weapon) for weapon in weapons.not_understood(game))
            return best * valuation.rounds_left(game)
        case "trade":  # a way to turn the die down, when it costs no cubes
            return 0.25 * any(_is_untouched(game, weapon) for weapon in game.cards[FOUND])
    return _usual(effect)


def _is_untouched(game: PulpInvasion, weapon: str) -> bool:
    return weapon not in game.understood and not game.stocks.of(weapon)


def _usual(effect: Effect) -> float:
    if effect.verb == "aid":
        return effect.amount * (0.8 if effect.subject else 1)
    return effect.amount * valuation.DRAW if effect.verb == "draw" else USUAL_WORTH[effect.verb]


def _face_worth(game: PulpInvasion, die: str, face: int) -> float:
    return max(_usual(option[0]) for option in game.components.faces[die, face].options)


def _prospects(game: PulpInvasion, die: str, face: int) -> float:
    """The worth of a die on this face: the face itself, and the good ones still below it."""
    below = sum(max(0, _face_worth(game, die, lower) - 0.6) for lower in range(1, face))
    return _face_worth(game, die, face) + 0.7 * below


def _aim(game: PulpInvasion, die: str, verb: str, choice: Choice) -> Answer:
    ids = [option.id for option in choice.legal]
    if choice.kind == "several":
        return sorted(ids, key=lambda cube: -valuation.CUBE_REMOVED.get(cube, 0))[: choice.least]
    if choice.question.endswith(TURN_DOWN):
        return max(ids, key=lambda face: _prospects(game, die, int(face)))
    if ids[0] in game.dice:
        return min(ids, key=lambda d: _prospects(game, d, game.dice[d]))
    if ids[0] in game.components.dice:
        faces = range(1, TOP_FACE + 1)
        return max(ids, key=lambda d: sum(_prospects(game, d, face) for face in faces))
    if verb == "trade":
        return min(ids, key=lambda w: (not _is_untouched(game, w), weapon_worth(game, w)))
    return max(ids, key=lambda weapon: weapon_worth(game, weapon))

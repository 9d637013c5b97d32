"""The bot's answer at each step. It remembers nothing, so it can advise at any prompt."""

from functools import partial

from throneroom.sdk import Decision, Move
from throneroom_pulp_invasion.bot import dice, valuation
from throneroom_pulp_invasion.pack.components import LINE_LENGTH
from throneroom_pulp_invasion.pack.rows import ABILITIES, BLACK, Effect
from throneroom_pulp_invasion.rules import abilities, cubes, search, weapons
from throneroom_pulp_invasion.rules.dice.line_preview import OrderLine
from throneroom_pulp_invasion.rules.dice.moments import Moment
from throneroom_pulp_invasion.rules.dice.powers import SpareFace
from throneroom_pulp_invasion.rules.encounters import meeting
from throneroom_pulp_invasion.rules.instants import Instant, Note
from throneroom_pulp_invasion.rules.modifiers import challenge
from throneroom_pulp_invasion.rules.places import drawn_token
from throneroom_pulp_invasion.rules.rounds import PickPlanet
from throneroom_pulp_invasion.rules.setup import ChooseDice
from throneroom_pulp_invasion.rules.windows import DieMoment, Window, playable_effects
from throneroom_pulp_invasion.state import (
    HAND,
    OFFERS,
    PLANET,
    PREVIEW,
    WEAPON_DECK,
    Landed,
    PulpInvasion,
)

CUBE_LIKING = "YCDSWK"


def decide(decision: Decision[PulpInvasion]) -> Move | None:
    """Cubes are moved at the last moment, when all of them have been seen."""
    game, move = decision.game, _next_move(decision)
    settles = move and move.action in ("pick_planet", "use_die", "play_card")
    if isinstance(decision.step, cubes.CubesInReach) and (
        settles or abilities.is_beaten(game.abilities)
    ):
        return _cube_to_move(game) or move
    return move


def _next_move(decision: Decision[PulpInvasion]) -> Move | None:
    game, step = decision.game, decision.step
    if isinstance(step, Window) and (card := _card_to_play(game, step.moment(game))):
        return Move("play_card", card)
    if isinstance(step, DieMoment) and (use := dice.best_use(decision, step.moment(game))):
        return use
    match step:
        case ChooseDice():
            choice = decision.options(Move("take_dice"))
            ids = [option.id for option in choice.legal]
            ids.sort(key=lambda die: game.components.dice[die].kind != "crew")
            return Move("take_dice", ids[: choice.least])
        case PickPlanet():
            effects = game.components.effects
            best = max(game.cards[OFFERS], key=lambda p: valuation.worth_now(game, effects[p]))
            return Move("pick_planet", best, PLANET)
        case OrderLine():
            cards = sorted(game.cards[PREVIEW], key=lambda card: -_liking(game, card))
            return Move("lay_line", cards[:LINE_LENGTH])
        case meeting.EngageOrEvade():
            return _engage_or_evade(decision)
        case Instant(effect=effect):
            ids = decision.legal_answers("choose_ability")
            pick = min if effect.verb == "gain" else max
            return Move("choose_ability", pick(ids, key=game.abilities.__getitem__))
        case search.Search():
            return Move("draw" if decision.offered("draw") else "end_round")
        case search.TwoCubes():
            return Move("keep", min(game.held, key=CUBE_LIKING.index))
        case search.PlaceCube(cube=cube):
            room, drawn = cubes.Room.now(game), cubes.last_drawn(game, cube)
            return Move("place", "cube", max(step.homes(game), key=partial(_home, room, drawn)))
        case weapons.ChooseWeapon():
            deck, slots = game.cards[WEAPON_DECK], game.components.slots
            best = max(
                deck, key=lambda weapon: dice.weapon_worth(game, weapon) / len(slots[weapon])
            )
            return Move("take_weapon", best)
        case SpareFace():
            return dice.use_spare(decision, step)
        case Note():
            return Move("done")
    return Move("carry_on")


def _engage_or_evade(decision: Decision[PulpInvasion]) -> Move:
    game = decision.game
    asked = challenge(game)
    if meeting.why_not_engage(game, asked):
        return Move("forced_evade", valuation.best_fee(game, asked))
    may_evade = not meeting.why_not_evade(game, asked)
    if may_evade and valuation.evading(game, asked) > valuation.engaging(game, asked):
        return Move("evade", valuation.best_fee(game, asked))
    covered = valuation.best_payment(game, asked)[1]
    if decision.options(Move("engage")).kind != "confirm":
        return Move("engage", meeting.payment_id(covered))
    usual = covered == meeting.usual_payment(game, asked)
    return Move("engage") if usual else Move("pay", meeting.payment_id(covered))


def _card_to_play(game: PulpInvasion, moment: Moment) -> str:
    for card in game.cards[HAND]:
        effects = playable_effects(game, card, moment)
        if valuation.worth(game, tuple(effects)) > 0 and any(_is_timely(game, e) for e in effects):
            return card
    return ""


def _is_timely(game: PulpInvasion, effect: Effect) -> bool:
    """Whether an effect would give its full value now, or is badly needed."""
    if effect.verb == "aid":
        return dice.aid_gain(game, effect.amount) >= 0.9 * effect.amount
    if effect.verb == "gain":
        return any(
            valuation.gain(game, a, effect.amount) >= effect.amount for a in effect.abilities
        )
    return effect.verb in ("draw", "purge")


def _liking(game: PulpInvasion, card: str) -> float:
    printed = game.card(card)
    effects = valuation.worth(game, printed.hand + printed.text)
    return printed.planets * valuation.DRAW - (printed.strength or 0) + effects


def _cube_to_move(game: PulpInvasion) -> Move | None:
    for cube in game.landed:
        room = cubes.Room.before(game, cube)
        worth = partial(_home, room, cube)
        for home in sorted(room.homes(cube), key=worth, reverse=True):
            if cube.home and worth(home) <= worth(cube.home):
                break
            if not cubes.why_not_move(game, cube, home):
                return Move("move_cube", drawn_token(cube.number), home)
    return None


def _home(room: cubes.Room, cube: Landed, home: str) -> float:
    if home in ABILITIES:
        changed = room.have | {home: room.have[home] + (-1 if cube.colour == BLACK else 1)}
        return valuation.health(changed) - valuation.health(room.have)
    rounds = valuation.rounds_left(room.game)
    return dice.weapon_worth(room.game, home) * rounds / len(room.slots[home]) * 0.7

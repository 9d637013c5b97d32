"""Hints: the sensible bot's move, and why it makes it."""

from throneroom.sdk import Decision, Move, counted, percent
from throneroom_pulp_invasion.bot import dice, valuation
from throneroom_pulp_invasion.bot.replies import decide
from throneroom_pulp_invasion.pack.rows import ABILITIES, BLACK
from throneroom_pulp_invasion.rules import abilities
from throneroom_pulp_invasion.rules.encounters import meeting
from throneroom_pulp_invasion.rules.instants import Instant
from throneroom_pulp_invasion.rules.modifiers import challenge
from throneroom_pulp_invasion.rules.search import PlaceCube, Search
from throneroom_pulp_invasion.rules.ways_out import WayOut
from throneroom_pulp_invasion.rules.wording import points_in_words
from throneroom_pulp_invasion.state import OFFERS, PulpInvasion

NO_WAY_OUT = "Nothing that you hold can save the game now."
SETTLING = ("engage", "pay", "forced_evade")
REASONS = {
    "take_dice": "Crew dice lower what cards cost, which keeps your Abilities up.",
    "pick_planet": "Of those on offer, its effect helps you most this round.",
    "lay_line": "These do most for you, counting their draws, their Strength and their text.",
    "play_card": "It gives its full value now.",
    "use_die": "You may use one die a round, and a better chance is unlikely to come.",
    "move_cube": "That cube does more good there, or less harm.",
    "use_face": "It is the most useful thing on that face.",
    "forced_evade": "You cannot Engage it, and this fee hurts least.",
    "pay": "Paying this way keeps your weakest Abilities furthest from 0.",
    "draw": "Each draw may be the yellow cube of a Super Weapon.",
    "end_round": "You have no draws left.",
    "keep": "It is the more useful cube of the two.",
    "take_weapon": "It does most for each cube that it needs.",
    "done": "Do what the card says, and then go on.",
    "carry_on": "No die or card is worth using here.",
}


def advise(decision: Decision[PulpInvasion]) -> Move | None:
    if rescue := _rescue(decision):
        return rescue
    move = decide(decision)
    return move.because(_why(decision, move)) if move else None


def _rescue(decision: Decision[PulpInvasion]) -> Move | None:
    """The play that the gold button stands for, where going on without one would lose the game."""
    game, step = decision.game, decision.step
    if not isinstance(step, meeting.Meet | meeting.EngageOrEvade | Search):
        return None
    if not (ways := step.escapes(game)) or step.stands_out(game) == "move_cube":
        return None
    first, *rest = ways[0].plays
    move: Move | None = Move("play_card", first.source)
    if first.option is not None:
        move = dice.use(decision, first.source, first.option)
    also = f", if you also {WayOut(tuple(rest), True).steps(game)}" if rest else ""
    saves = "avoids that" if ways[0].sure else "gives you a chance"
    return move and move.because(f"Going on as you are loses the game. This {saves}{also}.")


def _why(decision: Decision[PulpInvasion], move: Move) -> str:
    game = decision.game
    match move.action, decision.step:
        case "evade", _ if meeting.engaging_loses(game, challenge(game)):
            risk = meeting.evade_risk(game, challenge(game), str(move.answers[0]))
            hope = f"gives you a {percent(1 - risk)} chance" if risk else "avoids that"
            return NO_WAY_OUT if risk == 1 else f"Engaging it loses the game. This {hope}."
        case _, meeting.EngageOrEvade() as step if move.action in SETTLING and (
            step.is_lost_as_it_stands(game)
        ):
            return NO_WAY_OUT
        case "move_cube", _ if abilities.is_beaten(game.abilities):
            return "Two Abilities at 0 lose the game, and that cube does more good there."
        case "pick_planet", _ if len(game.cards[OFFERS]) == 1:
            return "It is the only one left, and nothing is worth doing first."
        case "engage" | "evade", _:
            asked, icons = challenge(game), game.card(game.facing).planets
            paid = valuation.best_payment(game, asked)[1]
            price = points_in_words(abilities.price(paid, asked.ability))
            deal = f"Engaging costs {price} and earns {counted(icons, 'Search draw')}"
            if meeting.why_not_evade(game, asked):
                return f"{deal}, and you cannot Evade it."
            better = "better" if move.action == "engage" else "worse"
            return f"{deal}, which is {better} for you than Evading's fee and random losses."
        case "choose_ability", Instant(effect=effect):
            if effect.verb == "gain":
                return "It is the lowest that can rise, and two Abilities at 0 lose the game."
            return "It is your highest, so it can best bear the loss."
        case "place", PlaceCube(cube=cube):
            if cube == BLACK:
                return "A black cube does least harm there."
            if move.answers[-1] in ABILITIES:
                return "Just now, healing is worth more than a weapon's effect."
            return "A weapon starts to work once all its slots are filled."
    return REASONS.get(move.action, "")

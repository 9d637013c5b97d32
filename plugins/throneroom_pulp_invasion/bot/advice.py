"""Hints: the sensible bot's move, and why it makes it."""

from throneroom.sdk import Decision, Move, counted
from throneroom_pulp_invasion.bot.replies import decide
from throneroom_pulp_invasion.pack.rows import ABILITIES, BLACK
from throneroom_pulp_invasion.rules.encounters import meeting
from throneroom_pulp_invasion.rules.instants import Instant
from throneroom_pulp_invasion.rules.modifiers import challenge
from throneroom_pulp_invasion.rules.search import PlaceCube
from throneroom_pulp_invasion.state import PulpInvasion

REASONS = {
    "take_dice": "Crew dice lower what cards cost, which keeps your Abilities up.",
    "pick_planet": "Of those on offer, its effect helps you most this round.",
    "lay_line": "These give most draws for their Strength.",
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
    move = decide(decision)
    return move.because(_why(decision, move)) if move else None


def _why(decision: Decision[PulpInvasion], move: Move) -> str:
    game = decision.game
    match move.action, decision.step:
        case "engage" | "evade", _:
            asked, icons = challenge(game), game.card(game.facing).planets
            deal = f"It costs {asked.cost.total} and earns {counted(icons, 'Search draw')}"
            if meeting.why_not_evade(game, asked):
                return f"{deal}, and you cannot Evade it."
            better = "better" if move.action == "engage" else "worse"
            return f"{deal}, which is {better} for you than Evading's fee and random losses."
        case "choose_ability", Instant(effect=effect):
            if effect.verb == "gain":
                return "It is your lowest, and two Abilities at 0 lose the game."
            return "It is your highest, so it can best bear the loss."
        case "place", PlaceCube(cube=cube):
            if cube == BLACK:
                return "A black cube does least harm there."
            if move.answers[-1] in ABILITIES:
                return "Just now, healing is worth more than a weapon's effect."
            return "A weapon starts to work once all its slots are filled."
    return REASONS.get(move.action, "")

"""Hints: the sensible bot's move, and why it makes it."""

from throneroom.sdk import Move
from throneroom_space_opera.bot.plans import Planner
from throneroom_space_opera.bot.replies import Now, decide
from throneroom_space_opera.rules.activation.choosing import GENERAL_ROLLS, Activation

BY_EFFECT = {
    "topple": "No box backs this government, so one success hands the planet to another bloc.",
    "coup rally diplomacy": "It can put your bloc in government, and only governments count.",
    "plebiscite decree": "It can change this planet's government in your favour.",
    "persuade": "Moving a box off the government, or to you, opens the way to No Confidence.",
    "sway convert": "It moves a box towards your bloc, which helps to take a planet or keep it.",
    "activate": "A new planet may arrive under your government, or be easy to take.",
    "enlist": "Another citizen gives you two more actions every turn.",
    "seek research befriend": "No planet is in easy reach, and cards offer shortcuts.",
    "referendum": "The leader wants the game short, and everyone else wants it long.",
    "spy ambush exile": "It sets a rival back, and nothing better is in reach.",
    "heal": "An injured citizen may lose actions, and a second injury is fatal.",
    "funds gift tithe": "Wealth buys successes later, and nothing better is in reach.",
}
BY_ACTION = {
    "activate": "Of your citizens who are ready, this one has the best action at hand.",
    "rest": "Nothing in reach is worth more than recovering.",
    "pass_action done": "Nothing that is left would help your bloc.",
    "enact": "You have the votes to pass it, and a Law rolls six dice.",
    "choose": "Of the results that you may pick, this does most for your bloc.",
    "roll": "You have no Modifier worth adding.",
    "modify": "More dice make a success likelier.",
    "help": "It is your own roll, and helping adds a die.",
    "hinder": "It is a rival's roll, and hindering takes a die away.",
    "pass_and_hinder": "You have no Reaction worth playing, and hindering takes a die away.",
    "stand_aside": "You cannot help this roll.",
    "buy_success": "Another success is worth more to you than 1 wealth.",
    "keep_wealth": "Another success would gain you nothing here.",
    "reroll": "You are short of successes, so it is worth risking an Adversity card.",
    "stop": "A re-roll could draw an Adversity card, for too little gain.",
    "guard": "It saves your citizen from injury.",
    "block calm denounce": "It spoils a rival's action.",
    "usurp": "A rival's success can be turned to your own ends.",
    "lobby buy_votes": "These votes are enough to defeat a rival's motion.",
    "let_pass": "You have no Reaction that is worth playing here.",
    "vote_for carry allow": "It is your own motion.",
    "vote_against reject veto": "A rival's motion is meant to help that rival.",
    "pay sacrifice": "It is a small price for saving the action.",
    "give_up": "You have nothing to pay with.",
    "decline": "A rival's journey serves the rival's plans.",
    "travel": "Your bloc does not govern there yet, and the trip is free.",
    "stay": "There is nothing for your bloc to win there.",
    "align align_all": "Every mark that you give your own bloc helps you to govern there.",
    "land": "That station suits this citizen's best skill.",
    "pick pick_openly": "It is the one that does most for your bloc.",
    "ready": "Read your cards first: playing one is an action.",
    "keep": "Every card in it can help to take a planet, or to keep one.",
    "redraw discard": "These cards do least towards taking a planet.",
    "from_discards steal": "It is a card that helps to take a planet, or the best on offer.",
    "from_deck": "The top discard is a weak card.",
}


def advise(now: Now) -> Move | None:
    move = decide(now)
    if move and move.action in ("activate_planet", "travel") and _can_take_this_planet(now):
        move = Move("no_confidence")
    return move.because(_why(now, move)) if move else None


def _can_take_this_planet(now: Now) -> bool:
    """The bot may value a new prospect higher, but a newcomer has been told that this wins."""
    game = now.game
    if not (isinstance(now.step, Activation) and now.offered("no_confidence")):
        return False
    return game.blocs[now.seat] in game.boxes(game.where(game.spotlight.citizen))


def _look_up(reasons: dict[str, str], key: str) -> str:
    return next((why for keys, why in reasons.items() if key in keys.split()), "")


def _why(now: Now, move: Move) -> str:
    if not isinstance(now.step, Activation):
        return _look_up(BY_ACTION, move.action)
    game, citizen = now.game, now.game.spotlight.citizen
    if move.action == "travel" and move.answers[1] == game.spotlight.new_planet:
        return "The planet is new, and the trip there is free."
    planner = Planner(now)
    ability = GENERAL_ROLLS.get(move.action)
    if move.action in ("play", "use_power"):
        ability = planner.abilities(citizen)[str(move.answers[0])]
        if ability.effect == "dice":
            ability = planner.abilities(citizen)[str(move.answers[1])]
    if move.action == "travel" or (ability and ability.effect == "travel"):
        plans = planner.plans_at(citizen, str(move.answers[1]))
        best = max(plans, key=lambda plan: plan.worth)
        if str(move.answers[1]) in game.components.stations or not best.name:
            return "There is more to gain from there than from here."
        return f"There is more to gain there than here, starting with {best.name}."
    return _look_up(BY_EFFECT, ability.effect) if ability else _look_up(BY_ACTION, move.action)

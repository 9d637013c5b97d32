"""The lesson: one turn in one role, with what each phase will be like on the day."""

from throneroom_seven_worlds.rules import steps
from throneroom_seven_worlds.rules.characters.objectives import Debrief
from throneroom_seven_worlds.rules.council import Sitting
from throneroom_seven_worlds.rules.warlord.battles import WINS
from throneroom_seven_worlds.state import SevenWorlds

IN_PHASE = {
    steps.COUNCIL: "Your class meets in council, and may adopt one petition to the Emperor.",
    steps.MOVEMENT: "Rockets and Armies move by secret orders, all at once. Drag one to order it: "
    "to a Radland for radium, at a meteor, or to a rival's region.",
    steps.COMBAT: "Rivals in one place fight, and the dice roll by themselves.",
    steps.OUTCOME: "That was the Warlord Phase. Rockets and Armies moved by secret orders, rivals "
    "in one place fought, radium was collected, and the units went home.",
    steps.WORLD: "On the day this is ten minutes of talk, and the screen only records your deals. "
    "Try Trade or give, and a Pulp Action, which is any daring deed.",
    steps.ASSASSIN: "The Emperor names a world to visit. The Assassin hopes to have guessed it.",
    steps.FAVOUR: "The Emperor and his heirs hand out favour cards. Declared, they are votes.",
    steps.PROPAGANDA: "The Emperor has risked the Assassin, and favour has settled the councils' "
    "chairs. The turn closes with the news and three speeches, which can sway worlds.",
}


def reads_brief(game: SevenWorlds, seat: str) -> bool:
    """Whether this is a pupil who has yet to make their first move."""
    return seat == game.pupil and any(
        seat in sitting.members and seat not in sitting.silent and not sitting.motion
        for sitting in game.steps(Sitting)
    )


def coach(game: SevenWorlds, seat: str) -> str:
    if game.result:
        return "That is one turn. The day has ten, against a clock, and people in place of bots."
    if game.current(Debrief):
        return "At the day's end everyone reveals their objectives. Nobody wins or loses."
    said = IN_PHASE.get(game.phase, "")
    if game.phase == steps.COUNCIL:
        if seat == game.emperor:
            said = "Each class meets in council, and may send you one petition."
        if reads_brief(game, seat):
            return f"You are {game.role_name(seat)}. First read the brief in your hand. {said}"
    if game.phase == steps.OUTCOME:
        return " ".join([*(line for line in game.told.get(seat, ()) if WINS in line), said])
    return said or "Press any underlined word for its meaning."

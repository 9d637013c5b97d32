"""The lesson: what each step is for, and two more ideas each turn."""

from throneroom_space_opera.rules.activation.choosing import Activation
from throneroom_space_opera.rules.reactions import ReactionWindow
from throneroom_space_opera.rules.rolls.assistance import Spending, TakingSides
from throneroom_space_opera.rules.rolls.rolling import Pressing
from throneroom_space_opera.rules.senate import Division
from throneroom_space_opera.rules.turns import Go
from throneroom_space_opera.state import SLOTS, SpaceOpera

IDEAS = (
    "A citizen takes two different actions. Drag one to travel; most other actions roll dice.",
    "To take a planet, recruit its population until no box backs the government and one is "
    "yours. Then call No Confidence.",
    "Recruiting moves a box round the wheel in the middle, one bloc for each success.",
    "Your cards are shortcuts. Press one to read it, or to play it as an action.",
)


def coach(game: SpaceOpera, seat: str) -> str:
    if game.result:
        return "That is Space Opera. A real game has a longer clock, and up to four players."
    bloc = game.name(game.blocs[seat]) if seat in game.blocs else "a bloc"
    if not game.turn:
        return (
            f"You lead the {bloc}, and win by governing most planets when the clock runs out, "
            "or in this lesson after two turns. A "
            "planet wears its government's colour, and the boxes under it are its people."
        )
    if game.current(ReactionWindow):
        return "A chance to play a Reaction. Everyone with any card is asked, to hide who has one."
    if game.current(TakingSides):
        return "Each other citizen there who has the skill may add a die, or take one away."
    if game.current(Spending) or game.current(Pressing):
        return (
            "A die succeeds if it shows the skill being rolled, or guile's mask. Wealth turns a "
            "gem into a success. A re-roll that shows the bolt draws an Adversity card."
        )
    if game.current(Division):
        return "The Senate votes. A Law that passes strikes any planet, with six dice."
    if game.current(Activation) and game.owner(game.spotlight.citizen) == seat:
        return IDEAS[(2 * game.turn - 1 - (game.spotlight.slots == SLOTS)) % len(IDEAS)]
    if (go := game.current(Go)) and seat in go.waits_for(game):
        held = game.governments()
        return (
            f"The {bloc} governs {held[game.blocs[seat]]}, and the clock stands at {game.clock}. "
            "Players take turns to activate one citizen each, until all have acted."
        )
    return "Watch the boxes: a planet with an orange warning is open to No Confidence."

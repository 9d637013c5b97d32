"""Filling a project's squares with science dice, Zings and Unobtanium (SW-61, SW-62)."""

from throneroom.sdk import Ask, Refusal, action, listed
from throneroom_seven_worlds.pack.terms import DICE, UNOBTANIUM, ZING
from throneroom_seven_worlds.rules.actions import MenuEntry
from throneroom_seven_worlds.rules.science.projects import empty_squares, place_dice, unfinished
from throneroom_seven_worlds.rules.steps import ANSWER, Business
from throneroom_seven_worlds.state import SevenWorlds

MOST_DICE_ROLLED = 30


class Experiment(Business):
    """A science roll that a Zing may still improve (SW-62)."""

    happening = "{seat} may spend a Zing on a science roll."
    default = "The dice stand."

    seat: str
    project: str
    dice: list[int]

    def parties(self) -> tuple[str, ...]:
        return (self.seat,)

    def moot(self, game: SevenWorlds) -> bool:
        return bool(game.marked(self.seat, game.name(self.project)))

    def on_death(self, game: SevenWorlds, seat: str) -> None:
        if seat == self.seat:
            game.finish(self)

    def asks(self, game: SevenWorlds) -> list[str]:
        wasted = len(self.dice) > len(set(self.dice) & set(self.wanted(game)))
        unfilled = set(self.wanted(game)) - set(self.dice)
        return [self.seat] if wasted and unfilled and game.has(self.seat, ZING) else []

    def wanted(self, game: SevenWorlds) -> list[int]:
        return empty_squares(game, self.seat, self.project)

    def prompt(self, game: SevenWorlds, seat: str) -> str:
        rolled, wanted = (listed(map(str, dice)) for dice in (self.dice, self.wanted(game)))
        return f"You rolled {rolled}. {game.name(self.project)} needs {wanted}."

    def proceed(self, game: SevenWorlds) -> None:
        place_dice(game, self.seat, self.project, self.dice)

    @action("SW-61", "Keep the dice", main=True, weight=ANSWER)
    def keep_dice(self, game: SevenWorlds, ask: Ask) -> None:
        ask.commit(preview=game.name(self.project))
        game.settle(self)

    @action("SW-62", "Zing: set one die", weight=ANSWER)
    def set_die(self, game: SevenWorlds, ask: Ask) -> None:
        old = ask.one(f"Change which die for {game.name(self.project)}?", self.dice)
        new = ask.one("To what?", [n for n in self.wanted(game) if n not in self.dice])
        ask.commit()
        self._zing(game, [old], [new])

    @action("SW-62", "Zing: reroll up to three", weight=ANSWER)
    def reroll_dice(self, game: SevenWorlds, ask: Ask) -> None:
        question = f"Reroll which dice for {game.name(self.project)}?"
        old = ask.several(question, self.dice, least=1, most=3)
        ask.commit()
        self._zing(game, old, game.chance("science").dice(len(old)))

    def _zing(self, game: SevenWorlds, old: list[int], new: list[int]) -> None:
        game.spend(self.seat, {ZING: 1})
        for die in old:
            self.dice.remove(die)
        self.dice += new
        text = f"With a Zing, your roll is {listed(map(str, sorted(self.dice)))}."
        game.tell(text, "SW-62", self.seat)
        game.settle(self)


def _ask_project(game: SevenWorlds, ask: Ask, projects: list[str]) -> str:
    def needs(project: str) -> str:
        return f"Needs {listed(map(str, empty_squares(game, ask.seat, project)))}"

    return ask.one("Which project?", projects, preview=needs)


def _unrolled(game: SevenWorlds, seat: str) -> list[str]:
    return [project for project in unfinished(game, seat) if not game.uses(seat, project)]


def _why_no_research(game: SevenWorlds, seat: str) -> Refusal | None:
    if not _unrolled(game, seat):
        return Refusal("You have no project left to roll for this turn.", "SW-61")
    return game.why_short(seat, {DICE: 1}, "SW-61")


def _research(game: SevenWorlds, ask: Ask) -> None:
    project = _ask_project(game, ask, _unrolled(game, ask.seat))
    most = min(MOST_DICE_ROLLED, game.has(ask.seat, DICE))
    count = ask.number("Roll how many dice?", 1, most, most)
    ask.commit()
    game.reveal()
    game.use(ask.seat, project)
    game.spend(ask.seat, {DICE: count})
    dice = sorted(game.chance("science").dice(count))
    game.tell(f"You roll {listed(map(str, dice))}.", "SW-61", ask.seat)
    game.alongside(Experiment(ask.seat, project, dice))


def _use_unobtanium(game: SevenWorlds, ask: Ask) -> None:
    project = _ask_project(game, ask, unfinished(game, ask.seat))
    square = ask.one("Fill which square?", empty_squares(game, ask.seat, project))
    ask.commit()
    game.spend(ask.seat, {UNOBTANIUM: 1})
    place_dice(game, ask.seat, project, [square])


RESEARCH = MenuEntry("research", "Roll for a project", _research, _why_no_research, unfinished)
FILL_SQUARE = MenuEntry(
    "unobtanium",
    "Fill a square with Unobtanium",
    _use_unobtanium,
    concerns=lambda game, seat: game.has(seat, UNOBTANIUM) and unfinished(game, seat),
)

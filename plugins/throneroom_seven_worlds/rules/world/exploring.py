"""Expeditions into the wilderness (SW-47)."""

from throneroom.sdk import Ask, Refusal, action
from throneroom_seven_worlds.pack.rows import OutcomeRow
from throneroom_seven_worlds.rules import steps, travel
from throneroom_seven_worlds.rules.actions import MenuEntry, why_none
from throneroom_seven_worlds.rules.pulp import outcomes
from throneroom_seven_worlds.rules.wording import placed
from throneroom_seven_worlds.state import SevenWorlds


class Expedition(steps.Ruling):
    default = "A die decides what is found."
    usually_routine = True
    patience = 20

    seat: str
    region: str

    def parties(self) -> tuple[str, ...]:
        return (self.seat,)

    def on_death(self, game: SevenWorlds, seat: str) -> None:
        if seat == self.seat:
            game.finish(self)

    def headline(self, game: SevenWorlds) -> str:
        return f"{game.name(self.seat)} explores {placed(game, self.region)}."

    def meanwhile(self, game: SevenWorlds, seat: str) -> str:
        return "Control will say what your expedition finds." if seat == self.seat else ""

    def proceed(self, game: SevenWorlds) -> None:
        finds = list(game.components.finds.values())
        self._find(game, finds[game.chance("exploring").die() - 1], "")

    @action("SW-47", "Say what happens")
    def narrate(self, game: SevenWorlds, ask: Ask) -> None:
        outcome, target = outcomes.commit_to_outcome(game, ask, self.seat)
        game.finish(self)
        self._find(game, outcome, target)

    def _find(self, game: SevenWorlds, outcome: OutcomeRow, target: str) -> None:
        text = f"Your expedition to {game.name(self.region)}: {outcome.name}."
        game.tell(text, "SW-47", self.seat, at=self.region)
        outcomes.bring_about(game, self.seat, outcome, target, "SW-47", self.region)


def _why_not(game: SevenWorlds, seat: str) -> Refusal | None:
    if game.uses(seat, "explores"):
        return Refusal("You may explore once a turn.", "SW-47")
    return why_none(map(game.why_closed, game.components.wilds), "", "SW-47")


def _explore(game: SevenWorlds, ask: Ask) -> None:
    wilds = game.components.wilds
    region = ask.place("Where?", wilds, unless=game.why_closed, label=lambda r: placed(game, r))
    ask.commit()
    game.use(ask.seat, "explores")
    travel.go(game, ask.seat, region)
    game.alongside(Expedition(ask.seat, region))


EXPLORE = MenuEntry(
    "explore", "Explore a wilderness", _explore, _why_not, note="Treasure or danger, once a turn"
)

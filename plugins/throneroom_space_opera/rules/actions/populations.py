"""Effects that move population boxes."""

from collections.abc import Callable
from typing import NamedTuple

from throneroom.sdk import Ask, Refusal, counted, listed
from throneroom_space_opera.rules.actions.effect import Effect
from throneroom_space_opera.rules.actions.planets import box_id, roll_bloc, set_box
from throneroom_space_opera.state import Deed, SpaceOpera


class Population(NamedTuple):
    id: str
    name: str
    number: int
    bloc: str


def populations(game: SpaceOpera, planet: str, other_than: str = "") -> list[Population]:
    return [
        Population(box_id(planet, box), f"{game.name(bloc)} (box {box + 1})", box, bloc)
        for box, bloc in enumerate(game.boxes(planet))
        if bloc != other_than
    ]


def choose_way(game: SpaceOpera, ask: Ask, start: str, goal: str) -> int:
    wheel = game.components.wheel
    ways = {wheel.turned(start, way): way for way in wheel.ways(start, goal)}
    if len(ways) < 2:
        return 0
    return ways[ask.place(f"From {game.name(start)} to {game.name(goal)} by way of…", ways)]


def _choose_box(
    game: SpaceOpera, ask: Ask, boxes: list[Population], reach: Callable[[Population], list[str]]
) -> Population:
    return ask.piece(
        "Move which box?", boxes, preview=lambda b: f"To {listed(map(game.name, reach(b)), 'or')}"
    )


class Persuade(Effect):
    """Recruit Population: move one box round the wheel (SO-22)."""

    on_planet = optional = moves_box = True

    def useful_successes(self, game: SpaceOpera, deed: Deed) -> float:
        return len(game.components.blocs) // 2

    def decision(self, game: SpaceOpera, deed: Deed) -> str:
        return f"Move one population box up to {counted(deed.successes, 'step')}."

    def choose(self, game: SpaceOpera, ask: Ask, deed: Deed) -> None:
        def reach(box: Population) -> list[str]:
            return game.components.wheel.within(box.bloc, deed.successes)

        box = _choose_box(game, ask, populations(game, deed.place), reach)
        deed.boxes = [box.number]
        wheel = game.components.wheel

        def too_far(bloc: str) -> Refusal | None:
            steps = wheel.distance(box.bloc, bloc)
            why = f"{game.name(bloc)} is {steps} steps away, and each success moves a box one."
            return Refusal(why, "SO-22") if steps > deed.successes else None

        others = [bloc for bloc in wheel.blocs if bloc != box.bloc]
        deed.goal = ask.place("To which bloc?", others, unless=too_far)

    def apply(self, game: SpaceOpera, deed: Deed) -> None:
        set_box(game, deed.place, deed.boxes[0], deed.goal, "SO-22")


class Convert(Effect):
    """Turn one box to the actor's bloc (SO-50)."""

    on_planet = True

    def unconverted(self, game: SpaceOpera, deed: Deed) -> list[Population]:
        return populations(game, deed.place, other_than=game.blocs[deed.seat])

    def obstacle(self, game: SpaceOpera, deed: Deed) -> str:
        won = not self.unconverted(game, deed)
        return f"Every box there is {game.bloc_name(deed.seat)} already." if won else ""

    def decision(self, game: SpaceOpera, deed: Deed) -> str:
        return f"Turn one population box {game.bloc_name(deed.seat)}."

    def choose(self, game: SpaceOpera, ask: Ask, deed: Deed) -> None:
        deed.boxes = [ask.piece("Convert which box?", self.unconverted(game, deed)).number]

    def apply(self, game: SpaceOpera, deed: Deed) -> None:
        set_box(game, deed.place, deed.boxes[0], game.blocs[deed.seat], "SO-50")


class Sway(Convert):
    """Step a box toward the bloc for each success (SO-47). A law fixes their order first."""

    optional = moves_box = per_success = True

    def useful_successes(self, game: SpaceOpera, deed: Deed) -> float:
        own = game.blocs[deed.seat]
        return sum(game.components.wheel.distance(box, own) for box in game.boxes(deed.place))

    def decision(self, game: SpaceOpera, deed: Deed) -> str:
        left = counted(deed.successes, "step")
        return f"Move a population box toward {game.bloc_name(deed.seat)}: {left} left."

    def choose(self, game: SpaceOpera, ask: Ask, deed: Deed) -> None:
        wheel, own = game.components.wheel, game.blocs[deed.seat]

        def reach(box: Population) -> list[str]:
            return [wheel.turned(box.bloc, way) for way in wheel.ways(box.bloc, own)]

        boxes = self.unconverted(game, deed)
        if not deed.law:
            box = _choose_box(game, ask, boxes, reach)
            ways = dict(zip(reach(box), wheel.ways(box.bloc, own), strict=True))
            deed.boxes, deed.way = [box.number], ways[ask.place("To which bloc?", ways)]
            return
        boxes = ask.order("Which boxes take the successes first?", boxes)
        deed.boxes = [box.number for box in boxes]
        farthest = max((box.bloc for box in boxes), key=lambda bloc: wheel.distance(bloc, own))
        deed.way = choose_way(game, ask, farthest, own)

    def apply(self, game: SpaceOpera, deed: Deed) -> None:
        own, boxes = game.blocs[deed.seat], game.boxes(deed.place)
        if waiting := [box for box in deed.boxes if boxes[box] != own]:
            moved = game.components.wheel.toward(boxes[waiting[0]], own, 1, deed.way)
            set_box(game, deed.place, waiting[0], moved, "SO-47")


class Unsettle(Effect):
    """Give one box the bloc of a die (SO-56)."""

    on_planet = True

    def decision(self, game: SpaceOpera, deed: Deed) -> str:
        return "Choose a population box. A die gives its new bloc."

    def choose(self, game: SpaceOpera, ask: Ask, deed: Deed) -> None:
        deed.boxes = [ask.piece("Roll for which box?", populations(game, deed.place)).number]

    def apply(self, game: SpaceOpera, deed: Deed) -> None:
        set_box(game, deed.place, deed.boxes[0], roll_bloc(game), "SO-56")

"""The outlook from which a table draws its screens. It notes what each part of them reads."""

from typing import Any

from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.parts import Parts
from throneroom.engine.prompts import Opening, Outlook, Tried
from throneroom.engine.reading import OPEN, afresh, noting, noting_stack, step_on_top
from throneroom.sdk import CONTROL, Game, Step
from throneroom.sdk.actions.steps import Action
from throneroom.sdk.state.flow import Frame, Stack


class NotingOutlook(Outlook):
    """Control reads the real game, so nothing is noted for it."""

    def __init__(self, loaded: LoadedGame, game: Game[Any], plain: Outlook, parts: Parts) -> None:
        super().__init__(loaded, game)
        self._plain = plain
        self.parts = parts
        self._stacks: dict[int, Stack[Any]] = {}
        """By the id of the plain one, which most viewers share."""
        self.waits = plain.waits

    def known_to(self, viewer: str | None) -> Game[Any]:
        if viewer == CONTROL:
            return self._game
        if viewer not in self._known:
            known = self._plain.known_to(viewer)
            stacks = [self._stacks.get(id(s)) or self._noting_stack(s) for s in known.flow.stacks]
            self._known[viewer] = noting(known, stacks, self.parts, viewer)
        return afresh(self._known[viewer])

    def _noting_stack(self, stack: Stack[Any]) -> Stack[Any]:
        return self._stacks.setdefault(id(stack), noting_stack(stack, self.parts))

    def openings(self, seat: str) -> list[Opening]:
        self.parts.reads.add((OPEN, seat))
        return self._plain.openings(seat)

    def step_known_to(self, frame: Frame[Any], viewer: str | None) -> Step[Any]:
        if viewer == CONTROL:
            return super().step_known_to(frame, viewer)
        step: Step[Any] = step_on_top(self.known_to(viewer), self._stack_of[frame.id])
        return step

    def _shown(self, opening: Opening, seat: str, action: Action) -> Tried:
        """Each is a part, since most changes to a seat's choices are to one of them."""
        if seat == CONTROL:
            return super()._shown(opening, seat, action)
        owner = opening.frame.id if opening.frame else opening.prompt
        return self.parts.get((action.name, owner, seat), super()._shown, opening, seat, action)

"""A game's rules together with one pack."""

from functools import cached_property
from typing import Any

from throneroom.engine.codec import Codec, classes_for
from throneroom.engine.knowledge import sights
from throneroom.sdk import Board, Box, Judgement, Pack, PackError, Problem, Scenery, Seat, Standing
from throneroom.sdk.box import Rule
from throneroom.sdk.pack import MANIFEST


class Edition:
    def __init__(self, box: Box, pack: Pack | None = None) -> None:
        self.box = box
        self.pack = pack or box.open_pack()
        if self.pack.game != box.id:
            wrong = f"This pack is for '{self.pack.game}', not '{box.id}'."
            raise PackError(Problem(MANIFEST, wrong))
        self.rules = box.open_rules()
        self.seats = {seat.id: seat for seat in self.pack.table("seats.csv", Seat)}
        self.reference = self.pack.table("rules.csv", Rule)
        self.components = self.rules.read(self.pack)
        self.codec = Codec(self.rules.state)
        self.version = len(self.rules.migrations) + 1
        state: type = self.rules.state
        sights(state)  # an unmarked field is reported now, not in mid-game
        standing: list[type[Standing[Any]]] = classes_for(self.rules.state, Standing)
        self.standing = {cls.__name__: cls() for cls in standing}

    @cached_property
    def topics(self) -> list[str]:
        """The kinds of judgement that the game has."""
        kinds: list[type[Judgement[Any]]] = classes_for(self.rules.state, Judgement)
        return sorted({kind.topic() for kind in kinds if kind.default})

    @cached_property
    def board(self) -> Board:
        return self.rules.board(self.components)

    @cached_property
    def scenery(self) -> Scenery:
        return self.rules.scenery(self.components)

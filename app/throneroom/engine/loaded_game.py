"""A game's rules together with one pack."""

import re
import traceback
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import structs

from throneroom.engine.codec import Codec
from throneroom.engine.declared import classes_for
from throneroom.engine.pack_tools.fitting import Laying
from throneroom.engine.pack_tools.laying import laid_on_the_map
from throneroom.engine.pack_tools.owners_backdrop import with_owners_backdrop
from throneroom.engine.pack_tools.owners_cards import with_owners_cards
from throneroom.engine.redaction import sights
from throneroom.engine.terms import FILE as TERMS
from throneroom.engine.terms import Terms, read_terms
from throneroom.sdk import (
    CONTROL,
    Board,
    Box,
    Judgement,
    Pack,
    PackError,
    Problem,
    Refusal,
    Scenery,
    Seat,
    Standing,
    Step,
)
from throneroom.sdk.actions.steps import actions_of
from throneroom.sdk.display.icons import ICON_ART
from throneroom.sdk.mechanics.invented_cards import InventedCards
from throneroom.sdk.packs.pack import MANIFEST
from throneroom.sdk.packs.plans import MAP


class GameFault(Refusal):
    """A game's own code has failed. The cause has the traceback."""

    def __init__(self, title: str, error: Exception) -> None:
        where = traceback.extract_tb(error.__traceback__)[-1]
        at = f"{Path(where.filename).name}, line {where.lineno}"
        super().__init__(f"The code of {title} failed in {at}: {error!r}.")


class LoadedGame:
    def __init__(self, box: Box, pack: Pack | None = None) -> None:
        self.box = box
        self.pack = pack or box.open_pack()
        if self.pack.game != box.id:
            wrong = f"This pack is for '{self.pack.game}', not '{box.id}'."
            raise PackError(Problem(MANIFEST, wrong))
        self.rules = box.open_rules()
        self.card_files: set[str] = set()
        """The pictures that `scenery` has put on cards."""
        self._is_own = pack is None or pack.files == box.open_pack().files
        self._as_installed = box
        self._casts: dict[object, list[Seat]] = {}
        if pack is None:
            self._read()
        else:
            self._read_warily()
        self.box = box.with_pack(self.pack)
        self.codec = Codec(self.rules.state)
        self.version = len(self.rules.migrations) + 1
        state: type = self.rules.state
        sights(state)  # an unmarked field is reported now, not in mid-game
        standing: list[type[Standing[Any]]] = classes_for(self.rules.state, Standing)
        standing.append(InventedCards)
        standing.sort(key=lambda cls: (cls.order, cls.__module__))
        self.standing = {cls.__name__: cls() for cls in standing}

    def cast(self, count: int, options: Mapping[str, str]) -> list[Seat]:
        key = count, *options.items()
        if key not in self._casts:
            self._casts[key] = self.box.cast(self.pack, count, options)
        return list(self._casts[key])

    def _read(self) -> None:
        self.seats = {seat.id: seat for seat in self.box.roles(self.pack)}
        self.reference = self.box.reference(self.pack)
        self._terms = read_terms(self.pack)
        self.components = self.rules.read(self.pack)

    def _read_warily(self) -> None:
        """Read a user's pack. Raises PackError with every problem that can be found."""
        with self.pack.gathering() as problems:
            try:
                self._read()
                if not problems:
                    _ = self.board, self.scenery
                problems += self._seat_problems()
            except PackError as error:
                noted = {(problem.file, problem.row, problem.column) for problem in problems}
                problems += [
                    p for p in error.problems if not p.row or (p.file, p.row, p.column) not in noted
                ]
            except Exception as error:
                if not problems:  # otherwise it tripped over a value that stands for a bad cell
                    raise GameFault(self.box.title, error) from error
            if problems:
                self._read_the_other_tables(problems)
                raise PackError(*sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.row)))

    def _seat_problems(self) -> list[Problem]:
        least = self.box.seats[0]
        problems = [
            self.pack.problem("seats.csv", seat, "An id is one word, and not 'control'.", "id")
            for seat in self.seats.values()
            if seat.id == CONTROL or not re.fullmatch(r"[\w-]*", seat.id)
        ]
        if len(self.seats) < least:
            problems.append(Problem("seats.csv", f"The game needs at least {least} seats."))
        return problems

    def _read_the_other_tables(self, problems: list[Problem]) -> None:
        """Check the tables that the game stopped short of. Its own pack shows which they are."""
        own = load_game(self._as_installed).pack
        for file in own.layouts.keys() - self.pack.layouts.keys() - {TERMS}:
            try:
                if self.pack.has(file) or not self.box.tables_optional:
                    self.pack.table(file, own.layouts[file])
            except PackError as error:
                problems += error.problems

    @cached_property
    def terms(self) -> Terms:
        """A pack that has none, such as an older save's, borrows the game's own."""
        return Terms(self._terms or read_terms(self.box.open_pack()))

    @cached_property
    def topics(self) -> list[str]:
        """The kinds of judgement that the game has."""
        kinds: list[type[Judgement[Any]]] = classes_for(self.rules.state, Judgement)
        return sorted({kind.topic() for kind in kinds if kind.default})

    @cached_property
    def routine_topics(self) -> list[str]:
        """Those that answer themselves at a new table."""
        kinds: list[type[Judgement[Any]]] = classes_for(self.rules.state, Judgement)
        return sorted({kind.topic() for kind in kinds if kind.usually_routine})

    @cached_property
    def action_names(self) -> list[str]:
        """Every action that any step or standing of the game has."""
        steps: list[type] = [*classes_for(self.rules.state, Step)]
        owners = [*steps, *map(type, self.standing.values())]
        return sorted({name for owner in owners for name in actions_of(owner)})

    @cached_property
    def board(self) -> Board:
        return self.rules.board(self.components)

    @cached_property
    def scenery(self) -> Scenery:
        scenery, _ = self._ground
        scenery, self.card_files = with_owners_cards(scenery, self.pack, self.own_scenery)
        return structs.replace(scenery, art=scenery.art | ICON_ART)

    @property
    def laying(self) -> Laying | None:
        """What fits each view to the board, if that is an owner's picture."""
        return self._ground[1]

    @cached_property
    def _ground(self) -> tuple[Scenery, Laying | None]:
        scenery, plan, pack = self.printed, self.box.plan, self.pack
        is_laid = plan and plan.fixed_places and pack.has(MAP)
        if plan and is_laid and (laying := laid_on_the_map(scenery, plan, pack)):
            return laying.scenery, laying
        return with_owners_backdrop(scenery, plan, pack)

    def own_scenery(self) -> Scenery:
        """As the game draws it from the pack that it ships with."""
        return self.printed if self._is_own else load_game(self._as_installed).printed

    @cached_property
    def printed(self) -> Scenery:
        """As the game draws it from this pack, before any picture of an owner's."""
        scenery = self.rules.scenery(self.components)
        if not isinstance(scenery, Scenery):
            raise TypeError(f"Rules.scenery must give a Scenery, not {type(scenery).__name__}")
        return scenery


_shipped: dict[int, LoadedGame] = {}


def load_game(box: Box) -> LoadedGame:
    """A game with the pack that it ships with, which is read once."""
    if id(box) not in _shipped:
        _shipped[id(box)] = LoadedGame(box)
    return _shipped[id(box)]

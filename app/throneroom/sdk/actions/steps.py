"""Steps, where play stands, and the actions that they offer."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from throneroom.sdk.actions.ask import Ask
from throneroom.sdk.actions.choices import Party
from throneroom.sdk.state.game import Game

G = TypeVar("G", bound=Game[Any])
F = TypeVar("F", bound=Callable[[Any, Any, Ask], None])
_FIELD = re.compile(r"\{([\w.]+)\}")


@dataclass(frozen=True)
class Action:
    name: str
    rule: str
    label: str
    public: bool
    main: bool
    listed: bool
    weight: float
    always_shown: bool = False
    for_all: bool = False


def action(
    rule: str,
    label: str,
    *,
    public: bool = False,
    main: bool = False,
    listed: bool = True,
    weight: float = 1,
    always_shown: bool = False,
    for_all: bool = False,
) -> Callable[[F], F]:
    """Offer a method `(self, game, ask)` to players.

    `public`: its questions rest on public facts alone, so a shared screen may offer it.
    `main`: its button stands out, and Ctrl+Enter presses it. Of several, the first on offer does.
    `listed`: it has a button. Without one, the view must give it a `Shortcut`.
    `weight`: how often a random bot tries it, relative to the others.
    `always_shown`: while it cannot be taken, an awaited seat keeps its button, which says why.
    `for_all`: a shared screen can take it at one press for all its awaited seats. It must be
    public, and neither ask nor warn.
    """

    def mark(method: F) -> F:
        vars(method)["action"] = Action(
            method.__name__, rule, label, public, main, listed, weight, always_shown, for_all
        )
        return method

    return mark


@cache
def actions_of(owner: type) -> dict[str, Action]:
    """A class's actions in the order written, its own before those it inherits."""
    found: dict[str, Action] = {}
    for cls in owner.__mro__:
        for name, member in vars(cls).items():
            if isinstance(marked := getattr(member, "action", None), Action):
                found.setdefault(name, marked)
    return found


class Step(Struct, Generic[G], tag_field="step", tag=lambda name: name.rpartition(".")[2]):
    """A point in the sequence of play. Its class name and fields are save format.

    Fields are public unless marked `Own` or `Hidden`. They hold ids and plain data, never a step.
    """

    happening: ClassVar[str] = ""
    """The usual `headline`: `"{seat} owes {cost}."` A field that holds an id gives its name."""
    default: ClassVar[str] = ""
    """What `expire` does, in words. A step that names one can be timed, or hurried by the host."""

    discreet: ClassVar[bool] = False
    """Screens do not say who is awaited."""
    aside: ClassVar[bool] = False
    """Only those whom it is open to, and Control, are shown that it is going on at all. A shared
    screen only asks to be passed to a seat of its own that is awaited."""
    lapses: ClassVar[bool] = False
    """Letting its clock run out is the usual way to end it, so the log does not remark on that."""
    presented: ClassVar[bool] = False
    """The presenter's one key takes Control's main action here, once the news has been read."""

    def begin(self, game: G) -> None:
        """Runs once, when play first reaches this step."""

    def moot(self, game: G) -> bool:
        """Whether the step has lost its point. If so it is dropped without proceeding."""
        return False

    def waits_for(self, game: G) -> list[str]:
        """The seats that must act. While it names any, play stays here."""
        return []

    def open_to(self, game: G) -> list[str]:
        """Who may act. Wider than `waits_for` where a seat that is done may change its mind."""
        return self.waits_for(game)

    def proceed(self, game: G) -> None:
        """Runs when nobody is awaited. The step is off its stack; to loop, `game.then(self)`."""

    def seconds(self, game: G) -> float | None:
        """How long the step may last, or None for no clock. Asked each time the game changes."""
        return None

    def lingers(self, game: G) -> bool:
        """Whether a timed step stays until its deadline even with nobody awaited."""
        return False

    def overruns(self, game: G) -> bool:
        """Whether, at a table with Control, its clock only warns and Control ends it."""
        return False

    def phase(self, game: G) -> str:
        """What its clock is called. Control can change the length of a phase by this name."""
        return ""

    def venue(self, game: G) -> str:
        """The room that it happens in, where several run at once."""
        return ""

    def expire(self, game: G) -> None:
        """Runs in place of `proceed` when time is up. The engine has logged who was late."""
        self.proceed(game)

    def headline(self, game: G) -> str:
        """What is going on, for everyone. Override it where `happening` cannot say that."""

        def worded(field: re.Match[str]) -> str:
            value = attrgetter(field[1])(self)
            return game.name(value) if isinstance(value, str) else str(value)

        return _FIELD.sub(worded, self.happening)

    def prompt(self, game: G, seat: str) -> str:
        """What is wanted of this seat."""
        return self.headline(game)

    def stands_out(self, game: G) -> str | None:
        """The action to make main in place of those marked so, `""` for none, or None as usual."""
        return None

    def on_the_table(self, game: G) -> list[Party]:
        """The terms of a deal that awaits its answer, shown to each seat that it is open to."""
        return []


class Standing(Generic[G]):
    """Actions that belong to the game and not to a step, such as trading. Holds no state."""

    anytime: ClassVar[bool] = False
    """Open even during a pause or before the start, as withdrawing consent must be."""
    mirrored: ClassVar[bool] = False
    """Open even at a table that mirrors a physical one."""
    at_one_screen: ClassVar[bool] = False
    """Open only on a shared screen that also holds every awaited seat. So a move may cut short
    another seat's step, since that seat has had to hand over the mouse."""
    order = 0
    """Lower ones' buttons come first. Ties go by the module's name, and then as written."""

    def open_to(self, game: G) -> list[str]:
        """Who may take these actions now."""
        return game.seats

    def grace(self, game: G) -> dict[str, float]:
        """Seats that lose a chance once play moves on, and the seconds to leave them.

        A bot waits that long for a person, and also while that person has a move half made.
        """
        return {}

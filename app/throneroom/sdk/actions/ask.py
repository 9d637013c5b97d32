"""The questions that an action puts to its player.

An action is run from the top for each use: to list what is offered, to find the next question,
to check a command and to play at random. So above `commit` it may only read.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil, floor
from typing import Any, Generic, Protocol, TypedDict, TypeVar, Unpack, cast

from throneroom.sdk.actions.choices import Party, Subject, Total
from throneroom.sdk.actions.questions import (
    Amount,
    AnyPoint,
    Bundle,
    Menu,
    One,
    OneToken,
    Question,
    Several,
    Text,
)
from throneroom.sdk.actions.refusal import Refusal


class HasId(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=str | int | HasId)


class Details(TypedDict, Generic[T], total=False):
    """What a question can say about each of its items. Each is a function of one item."""

    label: Callable[[T], str]
    """By default the item's `name`, or else `game.name` of its id."""
    unless: Callable[[T], Refusal | None]
    """Why it cannot be chosen. Screens show this when the player tries."""
    preview: Callable[[T], str]
    """Its cost, odds or gain, in a few words.

    A leading `[mark]` is for the board: a button whose label has that mark leaves it out.
    """
    warning: Callable[[T], str]
    """Its danger. Screens mark it in red."""
    at: Callable[[T], str]
    """The thing on screen that stands for it. By default its id, or its route's last place."""
    route: Callable[[T], Sequence[str]]
    """The places that it leads through."""
    worth: Callable[[T], int]
    """What it adds to the question's running `total`."""
    whose: Callable[[T], str]
    """The seat that a shared screen acts for, when several of its seats could touch it."""


class Ask(ABC):
    """Puts an action's questions to its player, who is `ask.seat`.

    Items are ids, whole numbers, or objects with an `id`. The chosen ones are returned.
    """

    def __init__(self, seat: str, name: Callable[[str], str], closed: Sequence[str] = ()) -> None:
        self.seat = seat
        self._name = name
        self._closed = closed

    @abstractmethod
    def _answer(self, question: Question) -> Any: ...

    @abstractmethod
    def commit(
        self, preview: str = "", warning: str = "", terms: Sequence[Party] = (), fatal: bool = False
    ) -> None:
        """Ends the questions: below it the game changes. With a warning, screens ask first.

        A deal gives its `terms`, from `Market.terms`, which the trade table shows as it is filled.
        A `fatal` move is one whose warning is of defeat or death: no button for it stands out.
        """

    def one(
        self,
        question: str,
        items: Iterable[T],
        *,
        joined: bool = False,
        **details: Unpack[Details[T]],
    ) -> T:
        """One item, from a list of buttons.

        If it is `joined` and follows a `one` or a `card`, screens put up to 15 small keys for it
        beside each of that question's options, so that one press answers both. It suits seats and
        single words. After a `place`, the keys appear where a dragged piece rests.
        """
        menu = self._menu(question, "option", items, details)
        return cast(T, self._answer(One(menu, joined=joined)))

    def piece(self, question: str, items: Iterable[T], **details: Unpack[Details[T]]) -> T:
        """A token on the board. A `piece` or `card` followed by a `place` is played by dragging."""
        return self._one(question, "piece", items, details)

    def grouped_piece(
        self,
        question: str,
        items: Iterable[T],
        groups: dict[str, str],
        members: Callable[[str], Sequence[T]],
        groups_of: Callable[[str], Sequence[str]],
        **details: Unpack[Details[T]],
    ) -> T:
        """As `piece`, for a first question among hundreds: one of `items`, or of some groups.

        Screens find a group's tokens by `Token.groups`, so moving one changes nobody's offer.
        All are legal, and the values of `groups` are their `whose`. `members` gives the items of a
        group, and `groups_of` the `Token.groups` of an id, or none if nothing has that id.
        """
        menu = self._menu(question, "piece", items, details)
        return cast(T, self._answer(OneToken(menu, groups, members, groups_of)))

    def place(self, question: str, items: Iterable[T], **details: Unpack[Details[T]]) -> T:
        """A place, or with `route` a way to one."""
        menu = self._menu(question, "place", items, details)
        if self._closed:
            menu.bar(self._closed, lambda p: Refusal(f"Control has closed {self._name(p)}."))
        return cast(T, self._answer(One(menu)))

    def point(self, question: str, within: tuple[float, float, float, float]) -> tuple[int, int]:
        """Any point of the board `within` this left, top, right and bottom, in whole units.

        After a `piece` or a `card` it is played by dragging. Bots answer `{"x": 10, "y": 20}`.
        """
        left, top, right, bottom = within
        area = ceil(left), ceil(top), floor(right), floor(bottom)
        return cast(tuple[int, int], self._answer(AnyPoint(question, area)))

    def card(self, question: str, items: Iterable[T], **details: Unpack[Details[T]]) -> T:
        """One card, picked from those on screen."""
        return self._one(question, "card", items, details)

    def player(self, question: str, items: Iterable[T], **details: Unpack[Details[T]]) -> T:
        """One seat."""
        return self._one(question, "seat", items, details)

    def die(self, question: str, items: Iterable[T], **details: Unpack[Details[T]]) -> T:
        """One of the dice on show, by its id."""
        return self._one(question, "die", items, details)

    def yes(self, question: str, yes: str = "Yes", no: str = "No") -> bool:
        """Yes or no. `yes` and `no` are the words on the two buttons."""
        labels = {"yes": yes, "no": no}
        return self.one(question, labels, label=labels.__getitem__) == "yes"

    def several(
        self,
        question: str,
        items: Iterable[T],
        *,
        least: int = 0,
        most: int | None = None,
        subject: Subject = "option",
        suggested: Iterable[T] | None = None,
        total: Total | None = None,
        as_buttons: bool = False,
        joined: bool = False,
        **details: Unpack[Details[T]],
    ) -> list[T]:
        """From `least` to `most` of the items. Those `suggested` start ticked.

        With a `total`, screens add up the `worth` of those ticked. With `as_buttons`, a question
        that has at most ten answers gets a button for each, so that one press answers it, and
        nothing starts ticked. `joined` is as for `one`, and each of its keys picks one item. Among
        pieces there is also a key for none, and one for those suggested, or else for all.
        """
        menu = self._menu(question, subject, items, details)
        keys = None if suggested is None else [Menu.key(item) for item in suggested]
        most = len(menu.items) if most is None else most
        several = Several(menu, least, most, suggested=keys, total=total, as_buttons=as_buttons)
        several.joined = joined and least <= 1 <= most
        return cast(list[T], self._answer(several))

    def order(
        self,
        question: str,
        items: Iterable[T],
        *,
        count: int | None = None,
        subject: Subject = "option",
        **details: Unpack[Details[T]],
    ) -> list[T]:
        """Put `count` of the items, by default all, in order."""
        menu = self._menu(question, subject, items, details)
        count = len(menu.items) if count is None else count
        return cast(list[T], self._answer(Several(menu, count, count, "order")))

    def number(
        self,
        question: str,
        least: int,
        most: int,
        suggested: int | None = None,
        *,
        joined: bool = False,
    ) -> int:
        """A whole number from `least` to `most`. `joined` is as for `one`."""
        return cast(int, self._answer(Amount(question, least, most, suggested, joined)))

    def text(self, question: str, most: int = 200, suggested: str | None = None) -> str:
        """Up to `most` characters of the player's own words.

        Over 200 characters, it may have several lines.
        """
        return cast(str, self._answer(Text(question, most, suggested)))

    def bundle(
        self,
        question: str,
        goods: Mapping[str, int],
        *,
        least: int = 0,
        most: int | None = None,
        suggested: dict[str, int] | None = None,
        label: Callable[[str], str] | None = None,
        total: Total | None = None,
        worth: Callable[[str], int] | None = None,
        parties: Callable[[], list[Party]] = list,
    ) -> dict[str, int]:
        """Some amount of each of several goods. `least` and `most` bound how many in all.

        With a `total`, screens add up the `worth` of each one taken. A `Market` sets `parties`.
        """
        most = sum(goods.values()) if most is None else most
        bundle = Bundle(
            question, goods, label or self._name, least, most, suggested, total, worth, parties
        )
        return cast(dict[str, int], self._answer(bundle))

    def _one(self, question: str, subject: Subject, items: Iterable[T], details: Details[T]) -> T:
        chosen: T = self._answer(One(self._menu(question, subject, items, details)))
        return chosen

    def _menu(
        self, question: str, subject: Subject, items: Iterable[T], details: Details[T]
    ) -> Menu:
        details.setdefault("label", self._label)
        return Menu(question, subject, list(items), **details)

    def _label(self, item: object) -> str:
        return getattr(item, "name", "") or self._name(Menu.key(item))

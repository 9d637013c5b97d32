"""Each kind of question: how it is described, checked, and answered at random."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, islice
from random import Random
from typing import Any

from msgspec import Struct, structs

from throneroom.sdk.actions.choices import (
    Answer,
    Choice,
    Combination,
    Kind,
    Option,
    Party,
    Subject,
    Total,
)
from throneroom.sdk.actions.refusal import Refusal
from throneroom.sdk.display.words import listed

NOT_OFFERED = "That is not one of the choices."
MOST_COMBINATIONS = 10


class Question(ABC):
    joined = False
    """Screens may offer its answers beside each option of the question before it."""

    @abstractmethod
    def describe(self) -> Choice: ...

    @abstractmethod
    def accept(self, answer: Answer) -> Any:
        """The value that the rules get. Raises Refusal for a bad answer."""

    @abstractmethod
    def guess(self, rng: Random) -> Answer:
        """Any legal answer. Raises Refusal if there is none."""

    def pick(self, rng: Random) -> Any:
        """The value that the rules get for a guess."""
        return self.accept(self.guess(rng))


class Menu(Struct):
    """Things to choose among. Texts are made only when a screen asks for them."""

    question: str
    subject: Subject
    items: Sequence[Any]
    label: Callable[[Any], str]
    unless: Callable[[Any], Refusal | None] | None = None
    preview: Callable[[Any], str] | None = None
    warning: Callable[[Any], str] | None = None
    at: Callable[[Any], str] | None = None
    route: Callable[[Any], Sequence[str]] | None = None
    whose: Callable[[Any], str] | None = None
    worth: Callable[[Any], int] | None = None

    @staticmethod
    def key(item: Any) -> str:
        return str(item) if isinstance(item, (str, int)) else str(item.id)

    def refusal(self, item: Any) -> Refusal | None:
        return self.unless(item) if self.unless else None

    def bar(self, things: Sequence[str], why: Callable[[str], Refusal]) -> None:
        """Refuse the items that stand for these things, unless that would leave none."""
        usual = self.unless or (lambda item: None)

        def unless(item: Any) -> Refusal | None:
            thing = self.stands_for(item)
            return usual(item) or (why(thing) if thing in things else None)

        if not all(map(unless, self.items)):
            self.unless = unless

    def stands_for(self, item: Any) -> str:
        if self.at:
            return self.at(item)
        route = self.route(item) if self.route else ()
        return route[-1] if route else self.key(item)

    def find(self, key: str) -> Any:
        for item in self.items:
            if self.key(item) == key:
                if refusal := self.refusal(item):
                    raise refusal
                return item
        raise Refusal(NOT_OFFERED)

    def only_legal(self) -> Any:
        """The one item that can be chosen, or None if there is any other number of them."""
        distinct = {self.key(item): item for item in self.items}.values()
        legal = list(islice((item for item in distinct if not self.refusal(item)), 2))
        return legal[0] if len(legal) == 1 else None

    def option(self, item: Any) -> Option:
        at = self.stands_for(item) if self.subject != "option" else ""
        option = Option(self.key(item), self.label(item), at)
        if refusal := self.refusal(item):
            option.why_not, option.rule = refusal.text, refusal.rule
        else:
            option.route = tuple(self.route(item)) if self.route else ()
            option.preview = self.preview(item) if self.preview else ""
            option.whose = self.whose(item) if self.whose else ""
            option.warning = self.warning(item) if self.warning else ""
            option.worth = self.worth(item) if self.worth else 0
        return option


@dataclass(slots=True)
class One(Question):
    menu: Menu
    joined: bool = field(default=False, kw_only=True)

    def describe(self) -> Choice:
        distinct = {Menu.key(item): item for item in self.menu.items}
        options = [self.menu.option(item) for item in distinct.values()]
        return Choice("one", self.menu.question, self.menu.subject, options)

    def in_brief(self) -> Choice:
        """The question as it is sent with an offer, to every screen."""
        return self.describe()

    def has_an_answer(self) -> bool:
        """Whether any item is legal. It stops at the first, so a kept offer depends on little."""
        return not all(map(self.menu.refusal, self.menu.items))

    def accept(self, answer: Answer) -> Any:
        if not isinstance(answer, str):
            raise Refusal(NOT_OFFERED)
        return self.menu.find(answer)

    def guess(self, rng: Random) -> Answer:
        return Menu.key(self.pick(rng))

    def pick(self, rng: Random) -> Any:
        left, unless = list(self.menu.items), self.menu.unless
        refusal = None
        while left:
            item = left.pop(int(rng.random() * len(left)))
            if not unless or (refusal := unless(item)) is None:
                return item
        raise refusal or Refusal("There is nothing to choose.")


@dataclass(slots=True)
class OneToken(One):
    """One of the menu's items, or any token of some groups, which are listed only on demand."""

    groups: dict[str, str]
    members: Callable[[str], Sequence[Any]]
    groups_of: Callable[[str], Sequence[str]]

    def describe(self) -> Choice:
        return self._with(self.groups).describe()

    def in_brief(self) -> Choice:
        return structs.replace(One(self.menu).describe(), groups=self.groups)

    def has_an_answer(self) -> bool:
        return One(self.menu).has_an_answer() or any(map(self.members, self.groups))

    def accept(self, answer: Answer) -> Any:
        its_own = self.groups_of(answer) if isinstance(answer, str) else ()
        is_offered = any(group in self.groups for group in its_own)
        return self._with(its_own[-1:] if is_offered else ()).accept(answer)

    def pick(self, rng: Random) -> Any:
        return self._with(self.groups).pick(rng)

    def _with(self, groups: Iterable[str]) -> One:
        members = {Menu.key(item): item for group in groups for item in self.members(group)}
        return One(structs.replace(self.menu, items=[*members.values(), *self.menu.items]))


@dataclass(slots=True)
class Several(Question):
    """An item listed twice, such as two copies of a card, can be picked twice."""

    menu: Menu
    least: int
    most: int
    kind: Kind = "several"
    suggested: list[str] | None = None
    total: Total | None = None
    as_buttons: bool = False
    joined: bool = False

    def describe(self) -> Choice:
        options = [self.menu.option(item) for item in self.menu.items]
        most = min(self.most, sum(not option.why_not for option in options))
        menu = self.menu
        choice = Choice(self.kind, menu.question, menu.subject, options, self.least, most)
        choice.combinations = _combinations(choice) if self.as_buttons else []
        choice.suggested, choice.total = None if choice.combinations else self.suggested, self.total
        return choice

    def accept(self, answer: Answer) -> Any:
        offered = Counter(map(Menu.key, self.menu.items))
        if not isinstance(answer, list) or Counter(answer) - offered:
            raise Refusal(NOT_OFFERED)
        _check_range(len(answer), self.least, self.most)
        return [self.menu.find(key) for key in answer]

    def guess(self, rng: Random) -> Answer:
        legal = [Menu.key(item) for item in self.menu.items if not self.menu.refusal(item)]
        if len(legal) < self.least:
            raise Refusal("There is not enough to choose from.")
        return rng.sample(legal, rng.randint(self.least, min(self.most, len(legal))))


@dataclass(slots=True)
class Amount(Question):
    question: str
    least: int
    most: int
    suggested: int | None
    joined: bool = False

    def describe(self) -> Choice:
        return Choice(
            "number", self.question, least=self.least, most=self.most, suggested=self.suggested
        )

    def accept(self, answer: Answer) -> Any:
        if type(answer) is not int:
            raise Refusal("A whole number is needed.")
        _check_range(answer, self.least, self.most)
        return answer

    def guess(self, rng: Random) -> Answer:
        if self.most < self.least:
            raise Refusal("There is no amount to choose.")
        return rng.randint(self.least, self.most)


@dataclass(slots=True)
class Text(Question):
    question: str
    most: int
    suggested: str | None = None

    def describe(self) -> Choice:
        return Choice("text", self.question, least=1, most=self.most, suggested=self.suggested)

    def accept(self, answer: Answer) -> Any:
        if not isinstance(answer, str) or not 0 < len(answer.strip()) <= self.most:
            raise Refusal(f"Write between 1 and {self.most} characters.")
        return answer.strip()

    def guess(self, rng: Random) -> Answer:
        return self.suggested or "No comment."[: self.most]


@dataclass(slots=True)
class Bundle(Question):
    question: str
    goods: Mapping[str, int]
    label: Callable[[str], str]
    least: int
    most: int
    suggested: dict[str, int] | None
    total: Total | None = None
    worth: Callable[[str], int] | None = None
    parties: Callable[[], list[Party]] = list

    def describe(self) -> Choice:
        options = [Option(good, self.label(good), most=n) for good, n in self.goods.items() if n]
        for option in options:
            option.worth = self.worth(option.id) if self.worth else 0
        choice = Choice("bundle", self.question, "option", options, self.least, self.most)
        choice.suggested, choice.total, choice.parties = self.suggested, self.total, self.parties()
        return choice

    def accept(self, answer: Answer) -> Any:
        if not isinstance(answer, dict) or any(good not in self.goods for good in answer):
            raise Refusal(NOT_OFFERED)
        for good, count in answer.items():
            _check_range(count, 0, self.goods[good])
        _check_range(sum(answer.values()), self.least, self.most)
        return {good: answer[good] for good in self.goods if answer.get(good)}

    def guess(self, rng: Random) -> Answer:
        spare = sum(self.goods.values())
        if min(spare, self.most) < self.least:
            raise Refusal("There is not enough to choose from.")
        taken: dict[str, int] = {}
        for good in rng.sample(list(self.goods), len(self.goods)):
            spare -= self.goods[good]
            total = sum(taken.values())
            fewest = max(0, self.least - total - spare)
            taken[good] = rng.choice(
                [fewest, rng.randint(fewest, min(self.goods[good], self.most - total))]
            )
        return {good: count for good, count in taken.items() if count}


@dataclass(slots=True)
class AnyPoint(Question):
    question: str
    within: tuple[int, int, int, int]

    def describe(self) -> Choice:
        return Choice("point", self.question, within=self.within)

    def accept(self, answer: Answer) -> Any:
        if not isinstance(answer, dict) or answer.keys() != {"x", "y"}:
            raise Refusal("A point on the board is needed.")
        left, top, right, bottom = self.within
        if not (left <= answer["x"] <= right and top <= answer["y"] <= bottom):
            raise Refusal("That is outside the area that you may choose from.")
        return answer["x"], answer["y"]

    def guess(self, rng: Random) -> Answer:
        left, top, right, bottom = self.within
        if right < left or bottom < top:
            raise Refusal("There is nowhere to choose.")
        return {"x": rng.randint(left, right), "y": rng.randint(top, bottom)}


def _combinations(choice: Choice) -> list[Combination]:
    """Every answer, the smallest first, or none if they are too many to take in at a glance."""
    sizes = range(choice.least, choice.most + 1)
    every = chain.from_iterable(combinations(choice.legal, size) for size in sizes)
    groups = list(islice(every, MOST_COMBINATIONS + 1))
    nothing = "Nobody" if choice.subject in ("piece", "seat") else "None"
    return [
        Combination(
            [option.id for option in group],
            listed(option.label for option in group) or nothing,
            "; ".join(dict.fromkeys(option.preview for option in group if option.preview)),
            " ".join(dict.fromkeys(option.warning for option in group if option.warning)),
        )
        for group in (groups if len(groups) <= MOST_COMBINATIONS else [])
    ]


def _check_range(count: int, least: int, most: int) -> None:
    if not least <= count <= most:
        raise Refusal(f"Choose {least}." if least == most else f"Choose from {least} to {most}.")

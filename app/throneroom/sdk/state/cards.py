"""Decks, hands, discard piles and bags.

A card is the id of its design, so copies are alike and nothing can be followed through a shuffle.
A shuffled card has no position until someone draws it or looks at it: it is picked by chance at
that moment. That makes a bag the same thing as a deck, and lets any draw be scripted or typed in.
Only the cards that were put or seen at the top or bottom of a deck keep their order.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Final, Literal, TypeAlias

from msgspec import Struct, field

from throneroom.sdk.state.visibility import EVERYONE, Audience, may_see

FACE_DOWN: Final = "?"
"""What a viewer finds in place of each card that they may not see."""


End: TypeAlias = Literal["top", "bottom"]


class Zone(Struct, omit_defaults=True):
    family: str
    cards: list[str]
    """From the bottom up. Those between the `bottom` and the `top` are shuffled."""
    seen_by: Audience
    top: list[Audience] = field(default_factory=list)
    """For each card that has a fixed position, from the top down: who knows it."""
    bottom: list[Audience] = field(default_factory=list)
    """Likewise, from the bottom up."""

    @property
    def shuffled(self) -> range:
        return range(len(self.bottom), len(self.cards) - len(self.top))

    def knowers(self, index: int) -> Audience:
        """Who knows which card lies at this index."""
        if len(self.bottom) <= index < len(self.cards) - len(self.top):
            return self.seen_by
        fixed = self.bottom[index] if self.bottom[index:] else self.top[len(self.cards) - 1 - index]
        return _both(self.seen_by, fixed)

    def known_to(self, viewer: str | None) -> "Zone":
        """The zone as a viewer knows it, with no sign of which positions others know."""
        if self.seen_by is EVERYONE or not (self.top or self.bottom):
            seen = may_see(viewer, self.seen_by)
            cards = self.cards[:] if seen else [FACE_DOWN] * len(self.cards)
            return Zone(self.family, cards, self.seen_by)
        known = [may_see(viewer, self.knowers(index)) for index in range(len(self.cards))]
        cards = [card if seen else FACE_DOWN for card, seen in zip(self.cards, known, strict=True)]
        return Zone(self.family, cards, self.seen_by)

    def take(self, index: int) -> tuple[str, Audience]:
        """Remove a card. Gives it, and who knew it."""
        knew = self.knowers(index)
        if index < len(self.bottom):
            del self.bottom[index]
        elif index >= len(self.cards) - len(self.top):
            del self.top[len(self.cards) - 1 - index]
        return self.cards.pop(index), knew

    def find(self, card: str, among: range) -> int:
        """The index of the topmost copy."""
        for index in reversed(among):
            if self.cards[index] == card:
                return index
        raise ValueError(f"{card} is not there")


def _both(some: Audience, others: Audience) -> Audience:
    return None if some is None or others is None else tuple(dict.fromkeys((*some, *others)))


class Cards(Struct, dict=True):
    """`game.cards`: zones of cards, such as decks, hands, discard piles and bags.

    A card is the id of its design, so copies are alike. Draw with `game.draw`.
    """

    zones: dict[str, Zone] = field(default_factory=dict)

    @cached_property
    def shown(self) -> list[tuple[str, Audience]]:
        """Each card just seen by someone it was hidden from. The engine reads and empties this."""
        return []

    def create(
        self, zone: str, family: str, cards: Iterable[str] = (), seen_by: Audience = EVERYONE
    ) -> None:
        """Make a zone.

        Cards only ever move between zones of one family. How many a zone holds is public.
        """
        self.zones[zone] = Zone(family, list(cards), seen_by)

    def is_empty(self, zone: str) -> bool:
        """A drawing that asks only this is kept while cards come and go."""
        return not self.zones[zone].cards

    def __getitem__(self, zone: str) -> list[str]:
        """The cards in a zone, the top or the latest arrival last.

        In a shuffled deck their order means nothing: use `game.draw` or `game.peek`.
        """
        return self.zones[zone].cards

    def move(self, card: str, source: str, target: str, *, onto: End | None = None) -> None:
        """Move the topmost copy of a card to another zone.

        With `onto`, it stays at the "top" or the "bottom" until a shuffle, and whoever knew the
        card still sees it there. Without, a deck has it shuffled in.
        """
        zone = self.zones[source]
        self._move(zone.find(card, range(len(zone.cards))), source, target, onto)

    def shuffle(self, zone: str) -> None:
        """Forget the position of every card in a zone, so that nobody knows where one lies."""
        self.zones[zone].top, self.zones[zone].bottom = [], []

    def _move(self, index: int, source: str, target: str, onto: End | None = None) -> str:
        old, new = self.zones[source], self.zones[target]
        if old.family != new.family:
            card = old.cards[index]
            raise ValueError(f"{card} is a {old.family} card, and {target} holds {new.family}")
        card, knew = old.take(index)
        if onto == "top":
            new.cards.append(card)
            new.top.insert(0, knew)
        elif onto == "bottom":
            new.cards.insert(0, card)
            new.bottom.insert(0, knew)
        else:
            new.cards.insert(len(new.cards) - len(new.top), card)
        self._note([card], knew, new.seen_by)
        return card

    def _draw(self, deck: str, to: str, end: End, pick: Callable[[list[str]], str]) -> str:
        return self._move(self._fix(self.zones[deck], end, 0, pick), deck, to)

    def _peek(
        self, deck: str, depth: int, by: Audience, end: End, pick: Callable[[list[str]], str]
    ) -> str:
        zone = self.zones[deck]
        index = self._fix(zone, end, depth, pick)
        self._note([zone.cards[index]], zone.knowers(index), by)
        from_top = len(zone.cards) - 1 - index
        marks, n = (zone.bottom, index) if zone.bottom[index:] else (zone.top, from_top)
        marks[n] = _both(marks[n], by)
        return zone.cards[index]

    @staticmethod
    def _fix(zone: Zone, end: End, depth: int, pick: Callable[[list[str]], str]) -> int:
        """The index of the card so deep from an end. If it is a shuffled one, it is picked now."""
        index, loose = len(zone.cards) - 1 - depth if end == "top" else depth, zone.shuffled
        if index in loose:
            card = zone.cards.pop(zone.find(pick(zone.cards[loose.start : loose.stop]), loose))
            zone.cards.insert(index, card)
            (zone.top if end == "top" else zone.bottom).append(())
        return index

    def move_all(self, source: str, target: str) -> None:
        """Move every card of one zone to another."""
        for card in list(self[source]):
            self.move(card, source, target)

    def show(self, zone: str, seen_by: Audience) -> None:
        """Change who sees a zone."""
        self._note(self[zone], self.zones[zone].seen_by, seen_by)
        self.zones[zone].seen_by = seen_by

    def census(self, family: str) -> Counter[str]:
        """Every card of a family, wherever it lies."""
        return Counter(c for z in self.zones.values() if z.family == family for c in z.cards)

    def _note(self, cards: list[str], before: Audience, after: Audience) -> None:
        if before is None:
            return
        newcomers = None if after is None else tuple(s for s in after if s not in before)
        if newcomers != ():
            self.shown.extend((card, newcomers) for card in cards)

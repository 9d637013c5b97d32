"""Games that differ from a real one only in what some viewer may not know."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any

from throneroom.engine.match import Match
from throneroom.engine.redaction import sights
from throneroom.sdk import Piece
from throneroom.sdk.state.cards import Zone
from throneroom.sdk.state.visibility import Sight, may_see

PIECES = "pieces"
MOST_REMEMBERED = 20


@dataclass(frozen=True)
class Slot:
    """Where a secret is kept: a marked field, a seat's entry in one, or a holder's goods."""

    secret: str
    """The name by which `game.reveal` knows it."""
    key: tuple[str, ...]
    holder: Any
    name: str

    @property
    def value(self) -> Any:
        holder = self.holder
        return holder[self.name] if isinstance(holder, dict) else getattr(holder, self.name)

    def set(self, value: Any) -> None:
        if isinstance(self.holder, dict):
            self.holder[self.name] = value
        else:
            setattr(self.holder, self.name, value)


class Variations:
    """Re-deals hidden cards, moves hidden pieces, and gives other secrets values they once had."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._history: dict[tuple[str, ...], list[Any]] = defaultdict(list)

    def remember(self, match: Match) -> None:
        for slot in slots(match, viewer=None):
            past = self._history[slot.key]
            if slot.value not in past:
                past[:] = [*past[-MOST_REMEMBERED:], deepcopy(slot.value)]

    def vary(
        self,
        match: Match,
        viewer: str | None,
        secrets: Collection[str],
        pinned: Collection[str],
        *,
        same_keys: bool = False,
    ) -> Match:
        """A copy with the named secrets changed. `pinned` cards stay where they are.

        With `same_keys`, a dict is given other values only, since the rules may look its keys up.
        """
        other = match.copy()
        for slot in slots(other, viewer):
            past = [value for value in self._history[slot.key] if value != slot.value]
            if same_keys and isinstance(slot.value, dict):
                values = [value for each in past if each for value in each.values()]
                past = [{key: self._rng.choice(values) for key in slot.value}] if values else []
            if past and slot.secret in secrets:
                slot.set(deepcopy(self._rng.choice(past)))
        for family, zones in _hidden_zones(other, viewer).items():
            if family in secrets:
                self._deal_again(zones, viewer, pinned)
        if PIECES in secrets:
            self._scatter(other, hidden_pieces(other, viewer))
        return other

    def _deal_again(self, zones: list[Zone], viewer: str | None, pinned: Collection[str]) -> None:
        spots = [
            (zone, index)
            for zone in zones
            for index, card in enumerate(zone.cards)
            if card not in pinned and not may_see(viewer, zone.knowers(index))
        ]
        loose = [zone.cards[index] for zone, index in spots]
        self._rng.shuffle(loose)
        for zone, index in spots:
            zone.cards[index] = loose.pop()

    def _scatter(self, match: Match, pieces: list[Piece]) -> None:
        """Move each piece to another point or like place, and exchange each owner's kinds."""
        kinds = {place.id: place.kind for place in match.loaded.board.places.values()}
        for piece in pieces:
            alike = [p for p in kinds if kinds[p] == kinds.get(piece.place) and p != piece.place]
            piece.place = self._rng.choice(alike or [piece.place])
            if piece.point:
                scenery, uniform = match.loaded.scenery, self._rng.uniform
                piece.point = uniform(0, scenery.width), uniform(0, scenery.height)
            twin = self._rng.choice([other for other in pieces if other.owner == piece.owner])
            piece.kind, twin.kind = twin.kind, piece.kind


def secrets_from(match: Match, viewer: str | None) -> list[str]:
    """The names of all that a viewer may not know: fields, holders, families of cards, pieces."""
    names = [*(slot.secret for slot in slots(match, viewer)), *_hidden_zones(match, viewer)]
    return list(dict.fromkeys([*names, *[PIECES] * bool(hidden_pieces(match, viewer))]))


def used_up(before: Match, after: Match, viewer: str | None, secret: str) -> bool:
    """Whether a command has cleared or replaced a secret, or brought a hidden piece into sight."""
    if secret == PIECES:
        still = {piece.id for piece in hidden_pieces(after, viewer)}
        return any(piece.id not in still for piece in hidden_pieces(before, viewer))
    was, now = (
        [(slot.key, slot.value) for slot in slots(match, viewer) if slot.secret == secret]
        for match in (before, after)
    )
    return was != now


def hidden_pieces(match: Match, viewer: str | None) -> list[Piece]:
    return [piece for piece in match.game.pieces.find() if not may_see(viewer, piece.seen_by)]


def slots(match: Match, viewer: str | None) -> Iterator[Slot]:
    game = match.game
    steps = [frame.step for stack in game.flow.stacks for frame in stack.frames if frame.step]
    for whole in [game, *steps]:
        kind: type = type(whole)
        for name, sight in sights(kind).items():
            if sight is Sight.HIDDEN:
                yield Slot(name, (kind.__name__, name), whole, name)
            elif sight is Sight.OWN:
                entries = getattr(whole, name)
                for seat in entries:
                    if seat != viewer:
                        yield Slot(name, (kind.__name__, name, seat), entries, seat)
    for label, holdings in (("stocks", game.stocks), ("statuses", game.statuses)):
        for holder, audience in holdings.secret.items():
            if holder in holdings.held and not may_see(viewer, audience):
                yield Slot(label, (label, holder), holdings.held, holder)


def _hidden_zones(match: Match, viewer: str | None) -> dict[str, list[Zone]]:
    families = defaultdict(list)
    for zone in match.game.cards.zones.values():
        if zone.cards and not may_see(viewer, zone.seen_by):
            families[zone.family].append(zone)
    return families

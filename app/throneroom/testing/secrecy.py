"""The secrecy invariant: change only what a viewer may not know, and they cannot tell."""

from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from random import Random
from typing import Any

from msgspec import json

from throneroom.engine.knowledge import sights
from throneroom.engine.match import Match
from throneroom.sdk.run import Run
from throneroom.sdk.sight import Sight, may_see
from throneroom.table.screens import Screens
from throneroom.testing.errors import require


class Secrets:
    """Re-deals hidden cards, and swaps each other secret for a value that it once had."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._history: dict[tuple[str, ...], list[Any]] = defaultdict(list)

    def remember(self, match: Match) -> None:
        for key, holder, name in _secret_slots(match, viewer=None):
            value = holder[name] if isinstance(holder, dict) else getattr(holder, name)
            if value not in self._history[key]:
                self._history[key] = [*self._history[key][-20:], deepcopy(value)]

    def changed(self, match: Match, viewer: str | None) -> Match:
        other = match.copy()
        for key, holder, name in _secret_slots(other, viewer):
            if self._history[key]:
                value = deepcopy(self._rng.choice(self._history[key]))
                if isinstance(holder, dict):
                    holder[name] = value
                else:
                    setattr(holder, name, value)
        hidden = [z for z in other.game.cards.zones.values() if not may_see(viewer, z.seen_by)]
        for family in dict.fromkeys(zone.family for zone in hidden):
            zones = [zone for zone in hidden if zone.family == family]
            cards = [card for zone in zones for card in zone.cards]
            self._rng.shuffle(cards)
            for zone in zones:
                zone.cards = [cards.pop() for _ in zone.cards]
        return other

    def check_state(self, match: Match, viewer: str | None) -> None:
        other = self.changed(match, viewer)
        other.state.luck.seed += "other"
        require(
            _shown(match, viewer) == _shown(other, viewer),
            f"a leak: what {viewer or 'the public'} is shown depends on a secret",
        )

    def check_change(
        self, match: Match, viewer: str | None, change: Callable[[Match], Run]
    ) -> None:
        """Unless it declares a reveal, a change looks the same whatever the secrets are."""
        real, other = match.copy(), self.changed(match, viewer)
        real_run = change(real)
        real.copy()  # a state that cannot be saved fails here, with the field's name
        try:
            other_run = change(other)
        except Exception:
            return  # the move needs the secrets that its seat really has
        revealed = [*real_run.revealed_to, *other_run.revealed_to]
        if any(may_see(viewer, audience) for audience in revealed):
            return
        who = viewer or "the public"
        read = [
            [ln.text for ln in r.lines if may_see(viewer, ln.to)] for r in (real_run, other_run)
        ]
        require(read[0] == read[1], f"a leak: {who} reads {read[0]}, which depends on a secret")
        require(
            _shown(real, viewer) == _shown(other, viewer),
            f"a leak: what {who} is shown next depends on a secret, with no game.reveal()",
        )


def _shown(match: Match, viewer: str | None) -> bytes:
    screens = Screens(match)
    return json.encode([screens.common, screens.private(viewer) if viewer else None])


def _secret_slots(match: Match, viewer: str | None) -> list[tuple[tuple[str, ...], Any, str]]:
    """Each secret that the viewer lacks: a name for it, and the dict or struct that holds it."""
    game = match.game
    slots: list[tuple[tuple[str, ...], Any, str]] = []
    for whole in [game, *(step for _, step in match.current())]:
        kind: type = type(whole)
        for name, sight in sights(kind).items():
            if sight is Sight.HIDDEN:
                slots.append(((kind.__name__, name), whole, name))
            elif sight is Sight.OWN:
                entries = getattr(whole, name)
                slots += [((kind.__name__, name, s), entries, s) for s in entries if s != viewer]
    for label, holdings in (("stocks", game.stocks), ("statuses", game.statuses)):
        slots += [
            ((label, holder), holdings.held, holder)
            for holder, audience in holdings.secret.items()
            if holder in holdings.held and not may_see(viewer, audience)
        ]
    return slots

"""What each viewer is shown of one state. All that leaves the host about a game is made here."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

from msgspec import structs

from throneroom.engine.bots.hints import coaching
from throneroom.engine.codec import to_raw
from throneroom.engine.match import Match
from throneroom.engine.noting_outlook import NotingOutlook
from throneroom.engine.parts import Parts
from throneroom.engine.prompts import Outlook
from throneroom.engine.reading import read_whole
from throneroom.engine.scheduler import Wait
from throneroom.engine.shortcuts import aim_shortcuts
from throneroom.engine.snapshot import Snapshot
from throneroom.engine.timeouts import in_sight
from throneroom.engine.writes import game_writes, opening_writes, step_writes
from throneroom.protocol.prompts import Prompt
from throneroom.protocol.views import PhaseClock, Private, RoomStatus, Status
from throneroom.sdk import CONTROL, Hand, Item, Scene, View
from throneroom.sdk.state.visibility import EVERYONE, Audience
from throneroom.table.views.banner import banner
from throneroom.table.views.clocks import deadline_for, sand_timer_for
from throneroom.table.views.coach_marks import coach
from throneroom.table.views.crowds import spread_among
from throneroom.table.views.inventions import invented_cards, show_inventions
from throneroom.table.views.notes import private_notes, show_notes
from throneroom.table.views.plain_view import PlainView

T = TypeVar("T")

UNNOTED = "what notes no reads"
"""Read in drawing for Control, who has the real game, and for a pupil, whose coach is a bot."""


class ViewCache:
    """Parts are made on first use, as plain JSON data, and must not be changed.

    It takes over all that an `earlier` state's cache has drawn, but for what has changed since.
    """

    def __init__(self, match: Match, earlier: "ViewCache | None" = None) -> None:
        self.match = match
        self.snapshot: Snapshot = Snapshot(match, earlier.snapshot if earlier else None)
        self._plain_view: PlainView = earlier._plain_view if earlier else PlainView()
        self.outlook: Outlook = Outlook(
            match.loaded, match.game, earlier.outlook if earlier else None
        )
        self._private: dict[str, dict[str, Any]] = {}
        self._shared: dict[object, dict[str, Any]] = {}
        self._parts, self._drawing = Parts(), self.outlook
        self._watched: dict[tuple[Callable[[ViewCache, str], Any], str], Any] = {}
        if earlier:
            self._take_over(earlier)

    def _take_over(self, earlier: "ViewCache") -> None:
        """Keep the parts whose reads were noted. It does without, should the command fail."""
        game, watched = self.match.game, earlier._watched
        if earlier._drawing is not earlier.outlook:
            self._parts = earlier._parts
        earlier._parts, earlier._drawing, earlier._watched = Parts(), earlier.outlook, {}
        parts = self._parts
        parts.tidy()
        parts.forget(game_writes(game, earlier.state["game"], self.state["game"]))
        parts.forget(step_writes(earlier.match.game, game))
        parts.forget(opening_writes(earlier.outlook, self.outlook))
        parts.forget([UNNOTED])
        self._drawing = NotingOutlook(self.match.loaded, game, self.outlook, parts)
        self._watched = {key: key[0](self, key[1]) for key in watched if parts.is_read(key)}
        parts.forget(key for key, now in self._watched.items() if now != watched[key])

    def _watch(self, find: Callable[["ViewCache", str], T], about: str = "") -> T:
        """A fact that is found again for each state. Its readers stay while it is the same."""
        self._parts.reads.add(key := (find, about))
        if key not in self._watched:
            self._watched[key] = find(self, about)
        fact: T = self._watched[key]
        return fact

    @cached_property
    def common(self) -> dict[str, Any]:
        return {"status": to_raw(self._status), "view": self._parts.get("plain view", self._plain)}

    def _plain(self) -> Any:
        places = self.match.loaded.scenery.places
        self._plain_view = self._plain_view.then(self._kept_view(), places)
        return self._plain_view.data

    @property
    def state(self) -> dict[str, Any]:
        """For the save, and no viewer."""
        return self.snapshot.plain

    def private(self, seat: str) -> dict[str, Any]:
        if seat not in self._private:
            self._private[seat] = self._parts.get(("private", seat), self._draw_private, seat)
        return self._private[seat]

    def _draw_private(self, seat: str) -> dict[str, Any]:
        """Its prompts and its hand are kept apart, since a move seldom changes both."""
        prompts, plain = self._parts.get(("prompts", seat), self._draw_prompts, seat)
        hand = self._parts.get(("plain hand", seat), self._plain_hand, seat)
        return plain | {"hand": hand} | self._beside(prompts, hand.get("room", ""))

    def _draw_prompts(self, seat: str) -> tuple[list[Prompt], dict[str, Any]]:
        prompts = self._prompts(seat)
        return prompts, to_raw(Private(prompts))

    def _prompts(self, seat: str, shared_screen: bool = False) -> list[Prompt]:
        if seat == CONTROL:
            self._parts.reads.add(UNNOTED)
        return self._drawing.prompts(seat, shared_screen=shared_screen)

    def _plain_hand(self, seat: str) -> Any:
        hand = to_raw(self._parts.get(("hand", seat), self._draw_hand, seat))
        aim_shortcuts(self._drawing, seat, hand)
        return hand

    def _draw_hand(self, seat: str) -> Hand:
        rules, known = self.match.loaded.rules, self._drawing.known_to(seat)
        if seat in (CONTROL, known.pupil):
            self._parts.reads.add(UNNOTED)
        hand = read_whole(rules.desk(known) if seat == CONTROL else rules.hand(known, seat))
        blocks = [*hand.blocks, *private_notes(known), *invented_cards(known, seat)]
        hand = structs.replace(hand, blocks=blocks)
        if hand.tokens:
            places, laying = self.match.loaded.scenery.places, self.match.loaded.laying
            own = laying.tokens(hand.tokens) if laying else hand.tokens
            hand.tokens = spread_among(places, self._kept_view().tokens, own)
        if seat == known.pupil and not hand.coach:
            advice = coaching(self.match, self.outlook, seat)
            coach(hand, advice, self.match.loaded.scenery, self._kept_view().tokens)
        return hand

    def shared(self, seats: list[str], phone_seats: list[str]) -> dict[str, Any]:
        """What a screen that all can see offers to its own seats, and to phones in the room."""
        screen = tuple(seats), tuple(phone_seats)
        if screen not in self._shared:
            prompts = [prompt for seat in seats for prompt in self._public_prompts(seat)]
            prompts += [
                prompt
                for seat in phone_seats
                for prompt in self._public_prompts(seat)
                if prompt.offers and not prompt.discreet
            ]
            if not all(seat in seats for wait in self.outlook.waits for seat in wait.awaited):
                prompts = [prompt for prompt in prompts if not prompt.takes_over]
            self._shared[screen] = to_raw(Private(prompts)) | self._beside(prompts, "")
        return self._shared[screen]

    @cached_property
    def hands(self) -> dict[str, Any]:
        """For a table that plays with open hands."""
        return {seat: self.private(seat)["hand"] for seat in self.match.game.seats}

    def _public_prompts(self, seat: str) -> list[Prompt]:
        return self._parts.get(("public prompts", seat), self._prompts, seat, True)

    def changed_for(self, before: "ViewCache") -> Audience:
        """Who can tell this state from an earlier one. Raises if it has broken a hand."""
        game, known = self.match.game, before.match.game.seats
        seats = [s for s in game.seats if s not in known or self._is_news_to(s, before)]
        played = [(each.state["game"], each.state["flow"]["stacks"]) for each in (before, self)]
        if game.has_control and played[0] != played[1]:
            seats.append(CONTROL)
        return EVERYONE if self.common != before.common else tuple(seats)

    def _is_news_to(self, seat: str, before: "ViewCache") -> bool:
        try:
            old = before.private(seat)
        except Exception:
            return True  # it was broken before this command, and must not stop everyone's play
        new = self.private(seat)
        return new is not old and new != old

    def _beside(self, prompts: list[Prompt], room: str) -> dict[str, Any]:
        """The clocks, tips and banner that go with these prompts."""
        self._watch(ViewCache._clocks)
        deadline = deadline_for(prompts, room, self._status, control=self.match.game.has_control)
        private = Private(deadline=deadline, sand_timer=sand_timer_for(prompts))
        badges = partial(self._watch, ViewCache._badges)
        private.tips = self.match.loaded.terms.concerning(prompts, badges)
        if room:
            private.here = self._watch(ViewCache._status_in, room)
        raw: dict[str, Any] = to_raw(private)
        return raw

    def _clocks(self, _: str) -> object:
        status = self._status
        return status.deadline, status.scene, status.clocks, self.match.game.has_control

    def _badges(self, seat: str) -> Sequence[Item]:
        return card.badges if (card := self.view.seats.get(seat)) else ()

    def _status_in(self, room: str) -> RoomStatus:
        near = [status for venue, status in self._by_venue if venue in ("", room)]
        headline = " ".join(dict.fromkeys(status.headline for status in near if status.headline))
        headline = headline or f"{room}: waiting for the other rooms."
        awaited = list(dict.fromkeys(seat for status in near for seat in status.waiting_for))
        return RoomStatus(headline, awaited, banner(self.outlook.known_to(None), headline, awaited))

    @cached_property
    def _by_venue(self) -> list[tuple[str, RoomStatus]]:
        known, found = self.outlook.known_to(None), []
        for wait in self._in_sight:
            seen = self.outlook.step_known_to(wait.frame, None)
            awaited = [] if wait.step.discreet else wait.awaited
            found.append((seen.venue(known), RoomStatus(seen.headline(known), awaited)))
        return found

    @cached_property
    def _in_sight(self) -> list[Wait]:
        return [wait for wait in self.outlook.waits if in_sight(self.match.game, wait.step)]

    @cached_property
    def view(self) -> View:
        """The public one."""
        return self._kept_view()

    def _kept_view(self) -> View:
        """Asked for in this way, it is noted as read."""
        return self._parts.get("the view", self._draw_view)

    def _draw_view(self) -> View:
        known = self._drawing.known_to(None)
        view = structs.replace(read_whole(self.match.loaded.rules.view(known)))
        show_notes(known, self.match.loaded, view)
        show_inventions(known, self.match.loaded, view)
        return laying.view(view) if (laying := self.match.loaded.laying) else view

    @cached_property
    def _status(self) -> Status:
        known = self.outlook.known_to(None)
        status = Status(last_round=known.last_round, resigned=known.resigned, result=known.result)
        headlines = []
        status.parked = known.umpiring.parked
        for wait in self._in_sight:
            frame, step = wait.frame, wait.step
            seen = self.outlook.step_known_to(frame, None)
            headlines.append(seen.headline(known))
            if known.has_control:
                phase, venue, scene = seen.phase(known), seen.venue(known), isinstance(step, Scene)
                status.clocks.append(PhaseClock(phase, venue, headlines[-1], frame.deadline, scene))
            if not step.discreet:
                status.waiting_for += [s for s in wait.awaited if s not in status.waiting_for]
            status.default = status.default or step.default
        status.headline = " ".join(dict.fromkeys(filter(None, headlines)))
        status.banner = banner(known, status.headline, status.waiting_for)
        if clocks := [wait.frame for wait in self._in_sight if wait.frame.deadline is not None]:
            timed = min(clocks, key=lambda frame: frame.deadline or 0)
            status.deadline, status.scene = timed.deadline, isinstance(timed.step, Scene)
        return status

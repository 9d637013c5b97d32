"""What each viewer is shown of one state. All that leaves the host about a game is made here."""

from functools import cached_property, partial
from typing import Any

from msgspec import structs

from throneroom.engine.bots.hints import coaching
from throneroom.engine.codec import to_raw
from throneroom.engine.match import Match
from throneroom.engine.noting_outlook import NotingOutlook
from throneroom.engine.parts import Parts
from throneroom.engine.reading import read_whole
from throneroom.engine.shortcuts import aim_shortcuts
from throneroom.engine.snapshot import Snapshot
from throneroom.engine.timeouts import in_sight
from throneroom.engine.writes import game_writes, step_writes
from throneroom.protocol.prompts import Prompt
from throneroom.protocol.views import PhaseClock, Private, RoomStatus, Status
from throneroom.sdk import CONTROL, Hand, Scene, View
from throneroom.sdk.state.visibility import EVERYONE, Audience
from throneroom.table.views.banner import banner
from throneroom.table.views.clocks import deadline_for, sand_timer_for
from throneroom.table.views.coach_marks import coach
from throneroom.table.views.crowds import spread_among
from throneroom.table.views.inventions import invented_cards, show_inventions
from throneroom.table.views.notes import private_notes, show_notes
from throneroom.table.views.plain_view import PlainView


class ViewCache:
    """Parts are made on first use, as plain JSON data, and must not be changed.

    It takes over all that an `earlier` state's cache has drawn, but for what has changed since.
    """

    def __init__(self, match: Match, earlier: "ViewCache | None" = None) -> None:
        self.match = match
        self.snapshot: Snapshot = Snapshot(match, earlier.snapshot if earlier else None)
        self._plain_view: PlainView = earlier._plain_view if earlier else PlainView()
        self.outlook = match.outlook()
        self._private: dict[str, dict[str, Any]] = {}
        self._shared: dict[object, dict[str, Any]] = {}
        self._rooms: dict[str, RoomStatus] = {}
        self._parts, self._drawing = Parts(), self.outlook
        if earlier:
            self._parts = earlier._hand_over()
            self._parts.forget(game_writes(match.game, earlier.state["game"], self.state["game"]))
            self._parts.forget(step_writes(earlier.match.game, match.game))
            self._drawing = NotingOutlook(match.loaded, match.game, self.outlook, self._parts)

    def _hand_over(self) -> Parts:
        """The parts whose reads were noted. This cache does without, should the command fail."""
        parts = Parts() if self._drawing is self.outlook else self._parts
        self._parts, self._drawing = Parts(), self.outlook
        return parts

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
            draw = partial(self._draw_seat, seat)
            prompts, plain = self._parts.get(("seat", seat), draw, self._open_to(seat))
            self._private[seat] = self._with_clocks(seat, prompts, plain)
        return self._private[seat]

    def _draw_seat(self, seat: str) -> tuple[list[Prompt], dict[str, Any]]:
        """Its prompts and its hand are kept apart, since a move seldom changes both."""
        get, open_to = self._parts.get, self._open_to(seat)
        prompts, plain = get(("prompts", seat), partial(self._draw_prompts, seat), open_to)
        hand = get(("plain hand", seat), partial(self._plain_hand, seat), open_to)
        return prompts, plain | {"hand": hand}

    def _draw_prompts(self, seat: str) -> tuple[list[Prompt], dict[str, Any]]:
        prompts = self._drawing.prompts(seat)
        return prompts, to_raw(Private(prompts))

    def _plain_hand(self, seat: str) -> Any:
        draw = partial(self._draw_hand, seat)
        hand = to_raw(draw() if self._never_kept(seat) else self._parts.get(("hand", seat), draw))
        aim_shortcuts(self._drawing, seat, hand)
        return hand

    def _draw_hand(self, seat: str) -> Hand:
        rules, known = self.match.loaded.rules, self._drawing.known_to(seat)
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

    def _open_to(self, seat: str) -> object:
        return object() if self._never_kept(seat) else self.outlook.open_to[seat]

    def _never_kept(self, seat: str) -> bool:
        """Control reads the real game, and a pupil's coach is a bot. Neither notes its reads."""
        return seat in (CONTROL, self.match.game.pupil)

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
            self._shared[screen] = to_raw(Private(prompts)) | self._beside(prompts, "")
        return self._shared[screen]

    @cached_property
    def hands(self) -> dict[str, Any]:
        """For a table that plays with open hands."""
        return {seat: self.private(seat)["hand"] for seat in self.match.game.seats}

    def _public_prompts(self, seat: str) -> list[Prompt]:
        draw = partial(self._drawing.prompts, seat, shared_screen=True)
        return self._parts.get(("public prompts", seat), draw, self._open_to(seat))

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

    def _with_clocks(
        self, seat: str, prompts: list[Prompt], plain: dict[str, Any]
    ) -> dict[str, Any]:
        room, card, status = plain["hand"].get("room", ""), self.view.seats.get(seat), self._status
        clocks = status.deadline, status.scene, status.clocks, room and self._status_in(room)
        given = plain, card and card.badges, clocks
        return self._parts.get(
            ("private", seat), lambda: plain | self._beside(prompts, room), given
        )

    def _beside(self, prompts: list[Prompt], room: str) -> dict[str, Any]:
        """The clocks, tips and banner that go with these prompts."""
        deadline = deadline_for(prompts, room, self._status, control=self.match.game.has_control)
        private = Private(deadline=deadline, sand_timer=sand_timer_for(prompts))
        private.tips = self.match.loaded.terms.concerning(prompts, self.view)
        if room:
            private.here = self._status_in(room)
        raw: dict[str, Any] = to_raw(private)
        return raw

    def _status_in(self, room: str) -> RoomStatus:
        if room not in self._rooms:
            self._rooms[room] = self._draw_room(room)
        return self._rooms[room]

    def _draw_room(self, room: str) -> RoomStatus:
        near = [status for venue, status in self._by_venue if venue in ("", room)]
        headline = " ".join(dict.fromkeys(status.headline for status in near if status.headline))
        headline = headline or f"{room}: waiting for the other rooms."
        awaited = list(dict.fromkeys(seat for status in near for seat in status.waiting_for))
        return RoomStatus(headline, awaited, banner(self.outlook.known_to(None), headline, awaited))

    @cached_property
    def _by_venue(self) -> list[tuple[str, RoomStatus]]:
        known, found = self.outlook.known_to(None), []
        for frame, step in self.match.current():
            if in_sight(self.match.game, step):
                seen = self.outlook.step_known_to(frame, None)
                awaited = [] if step.discreet else self.outlook.awaited[frame.id]
                found.append((seen.venue(known), RoomStatus(seen.headline(known), awaited)))
        return found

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
        shown = [pair for pair in self.match.current() if in_sight(self.match.game, pair[1])]
        for frame, step in shown:
            seen = self.outlook.step_known_to(frame, None)
            headlines.append(seen.headline(known))
            if known.has_control:
                phase, venue, scene = seen.phase(known), seen.venue(known), isinstance(step, Scene)
                status.clocks.append(PhaseClock(phase, venue, headlines[-1], frame.deadline, scene))
            if not step.discreet:
                awaited = self.outlook.awaited[frame.id]
                status.waiting_for += [s for s in awaited if s not in status.waiting_for]
            status.default = status.default or step.default
        status.headline = " ".join(dict.fromkeys(filter(None, headlines)))
        status.banner = banner(known, status.headline, status.waiting_for)
        if clocks := [frame for frame, _ in shown if frame.deadline is not None]:
            timed = min(clocks, key=lambda frame: frame.deadline or 0)
            status.deadline, status.scene = timed.deadline, isinstance(timed.step, Scene)
        return status

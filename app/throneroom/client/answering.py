"""Takes a move from question to question, and sends it. `Composer` is built on this."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Protocol

from throneroom.client.drafts import Draft, Pick, Shelved, folded
from throneroom.client.requests import Asker, OnReply, new_id
from throneroom.protocol import messages
from throneroom.protocol.commands import Act
from throneroom.protocol.prompts import CLOSED
from throneroom.sdk import Answer, Shortcut


class Emitter(Protocol):
    def emit(self, /, *values: Any) -> None: ...


class ComposerSignals(Protocol):
    """How a composer tells a screen what has happened. Qt's signals fit."""

    @property
    def changed(self) -> Emitter: ...
    @property
    def begun(self) -> Emitter: ...
    @property
    def cancelled(self) -> Emitter: ...
    @property
    def refused(self) -> Emitter: ...
    @property
    def strayed(self) -> Emitter: ...
    @property
    def closed(self) -> Emitter: ...


class Answering:
    def __init__(
        self, link: Asker, send: Callable[[Act, OnReply], None], signals: ComposerSignals
    ) -> None:
        self._signals = signals
        self.offers: list[Draft] = []
        self.drafts: list[Draft] = []
        """Being answered. Several, when a lifted piece could make moves of several kinds."""
        self.menu: list[Pick] = []
        """Shown when touching one thing could mean more than one move."""
        self.held: tuple[str, str] | None = None
        self.anchor = ""
        """The place last touched, beside which the next question is asked."""
        self._link = link
        self._do = send
        self._live = False
        self._openers: dict[tuple[str, str, str], Draft] = {}
        self._aimed: list[Draft] = []
        """The moves of the thing in hand that next ask for a piece."""
        self._entries: dict[tuple[str, str, str], dict[str, str]] = {}
        self._shelved: Shelved | None = None
        self._viewer: str | None = None
        self._round = ""
        self._asked: dict[tuple[str, str], str] = {}
        """The words of each open prompt."""
        self._opened_unasked = ("", "", "")
        self._attempt = 0
        self._busy = False
        self._advancing: Draft | None = None
        self._next: list[Callable[[], object]] = []

    @property
    def active(self) -> bool:
        return bool(self.drafts or self.menu or self.held)

    @property
    def confirming(self) -> bool:
        return any(draft.choice.kind == "confirm" for draft in self.drafts)

    @property
    def under_way(self) -> list[Draft]:
        return self.drafts + ([self._advancing] if self._busy and self._advancing else [])

    def entries(self, draft: Draft) -> dict[str, str]:
        """What has been typed or ticked for a question. It outlasts the form that shows it."""
        return self._entries.setdefault(draft.question, {})

    def begin(self, draft: Draft) -> None:
        self._signals.begun.emit()
        self._when_free(lambda: self._begin(draft))

    def shortcut(self, shortcut: Shortcut, seat: str = "") -> Draft | None:
        """On a shared screen it acts for the given seat if it can, or else for who is awaited."""
        awaited = self._link.screen.status.waiting_for
        able = [
            offer
            for offer in self.offers
            if offer.action == shortcut.action and shortcut.prompt in ("", offer.prompt)
        ]
        able.sort(key=lambda offer: (offer.seat != seat, offer.seat not in awaited))
        return able[0].answered(*shortcut.answers) if able else None

    def choose(self, pick: Pick) -> None:
        if pick.among:
            self._show([], pick.among, self.held, self.anchor)
        else:
            self.answer(pick.draft, pick.point or pick.option.id)

    def answer(self, draft: Draft, *answers: Answer) -> None:
        if not self._busy:
            on_board = draft.choice.kind == "point" or draft.choice.subject in ("piece", "place")
            before = draft if self.drafts == [draft] and not on_board else None
            self._advance(replace(draft.answered(*answers), before=before))

    def back(self, draft: Draft) -> None:
        """Ask the last question again, keeping the answers before it."""
        if draft.before and not self._busy:
            self._advance(replace(draft.before, prompt=draft.prompt))

    def foresee(self, draft: Draft, answers: Sequence[Answer], told: OnReply) -> None:
        """Ask what would follow these answers, without giving them."""
        self._link.ask(messages.Options(new_id(), *draft.key, [*draft.answers, *answers]), told)

    def confirm(self, draft: Draft) -> None:
        if not self._busy:
            self._send(draft)

    def cancel(self) -> None:
        self._forget(self.drafts)
        self._close()

    def _close(self) -> None:
        self._attempt += 1
        self._busy, self._advancing = False, None
        self._next.clear()
        self._show([])
        self._signals.cancelled.emit()

    def _forget(self, drafts: list[Draft]) -> None:
        moves = {draft.question[:2] for draft in drafts}
        self._entries = {q: e for q, e in self._entries.items() if q[:2] not in moves}

    def _as_it_stands(self) -> Shelved:
        return Shelved(self.drafts, self.menu, self.held, self.anchor, self._viewer, self._round)

    def _take_up_again(self) -> None:
        """The move that was just sent may have been all that stood in a shelved one's way."""
        if self._shelved:
            self._unshelve()
            for draft in self.drafts:
                self._recheck(draft)

    def _unshelve(self) -> None:
        move = self._shelved
        free = not (self.active or self._busy)
        if move and free and move.viewer == self._viewer and all(map(self._offered, move.begun)):
            self._shelved = None
            self._show(move.drafts, move.menu, move.held, move.anchor)

    def _say_why_closed(self, draft: Draft, viewer: str | None, reply: messages.Reply) -> None:
        screen, why = self._link.screen, reply.refusal
        if screen.me.looking_as == viewer:
            if why == CLOSED:
                now = screen.status.result.why if screen.status.result else screen.status.headline
                why = f"Play has moved on. {now}".strip()
            self._signals.closed.emit(f"“{draft.offer.label}” was not sent. {why}", reply.rule)

    def _begin(self, draft: Draft) -> None:
        self._show([])
        self._advance(draft)

    def _advance(self, draft: Draft) -> None:
        self._busy, self._advancing = True, draft

        def heard(asked: Draft) -> None:
            choice = asked.choice
            if choice.kind == "confirm" and not (choice.warning or asked.unasked):
                self._send(asked)
            elif asked.forced:
                self._advance(asked.skipped(asked.forced))
            else:
                self._show([asked], [], self.held, self.anchor)
                self._free()

        self._step(draft, heard)

    def _step(self, draft: Draft, heard: Callable[[Draft], None]) -> None:
        """Ask for a draft's next question, as part of the move now being made."""
        attempt = self._attempt

        def told(asked: Draft) -> None:
            if attempt == self._attempt:
                heard(asked)

        def refused(reply: messages.Reply) -> None:
            if attempt != self._attempt:
                return
            if any(shown.choice.kind not in ("one", "confirm") for shown in self.drafts):
                self._free()  # what was typed or ticked stays, to be mended
            else:
                self.cancel()
            self._refuse(reply)

        self._query(draft, told, refused)

    def _recheck(self, draft: Draft) -> None:
        def told(asked: Draft) -> None:
            if draft in self.drafts and asked != draft:
                self.drafts = [asked if old == draft else old for old in self.drafts]
                self._signals.changed.emit()

        def refused(reply: messages.Reply) -> None:
            if draft in self.drafts:
                self.cancel()
                self._say_why_closed(draft, self._viewer, reply)

        self._query(draft, told, refused)

    def _send(self, draft: Draft) -> None:
        def replied(reply: messages.Reply) -> None:
            self._free()
            if not reply.refusal:
                self._forget([draft])
                self._take_up_again()
                return
            if move.begun and not self._offered(draft):  # a pause came first, perhaps
                self._shelved = move
                self._entries |= entries
            self._refuse(reply)

        move, entries = self._as_it_stands(), dict(self._entries)
        if self._shelved and any(old.key == draft.key for old in self._shelved.begun):
            self._shelved = None
        self._busy = True
        self._show([])
        self._do(Act(draft.seat, draft.prompt, draft.action, list(draft.answers)), replied)

    def _query(
        self, draft: Draft, told: Callable[[Draft], None], refused: Callable[[messages.Reply], None]
    ) -> None:
        def replied(reply: messages.Reply) -> None:
            if reply.choice:
                told(replace(draft, choice=reply.choice, forced=reply.forced))
            else:
                refused(reply)

        self._link.ask(messages.Options(new_id(), *draft.key, list(draft.answers)), replied)

    def _offered(self, draft: Draft) -> bool:
        return any(offer.key == draft.key for offer in self.offers)

    def _refuse(self, reply: messages.Reply) -> None:
        self._signals.refused.emit(reply.refusal, reply.rule)

    def _show(
        self,
        drafts: list[Draft],
        menu: Sequence[Pick] = (),
        held: tuple[str, str] | None = None,
        anchor: str = "",
    ) -> None:
        self.drafts, self.menu, self.held, self.anchor = drafts, folded(menu), held, anchor
        self._signals.changed.emit()

    def _when_free(self, do: Callable[[], object]) -> None:
        """A quick hand can be ahead of the host's answer."""
        if self._busy:
            self._next.append(do)
        else:
            do()

    def _free(self) -> None:
        self._busy, self._advancing = False, None
        while self._next and not self._busy:
            self._next.pop(0)()

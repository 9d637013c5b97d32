"""Decides what is explained and when: what is asked for at once, and the rest to one side."""

from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from throneroom.client.requests import new_id
from throneroom.client.tips import next_tip
from throneroom.protocol.glossary import note_on
from throneroom.protocol.messages import Explain, Hint, Reply
from throneroom.protocol.teaching import Explanation, Topic
from throneroom.sdk import CONTROL
from throneroom.ui.preferences import Preferences
from throneroom.ui.table.context import TableContext
from throneroom.ui.table.link import TableLink
from throneroom.ui.teaching.advice_marks import AdviceMarks
from throneroom.ui.teaching.notes import OpenNote, note_card
from throneroom.ui.widgets.explaining import EXPLAINER
from throneroom.ui.widgets.layout import Pane

MOST_TIPS_KEPT = 5000
HINT = "Hint"
_greeted: WeakKeyDictionary[TableLink, str] = WeakKeyDictionary()
"""The table that each link last opened at. A page is built again for each change of layout."""


class Teacher(QObject):
    def __init__(self, table: TableContext, preferences: Preferences, page: QWidget) -> None:
        super().__init__(page)
        self._table, self._preferences, self._page = table, preferences, page
        self.asked = OpenNote(table, page)
        self.aside = Pane()
        """What nobody asked for. The layout finds it a place clear of the question."""
        self.aside.installEventFilter(self)
        self._viewer = table.screen.me.looking_as
        self._questions: list[tuple[str, str]] = []
        self._turn = "", ""
        self._asked_this_turn: set[str] = set()
        self._unread_tip = ""
        self._hint_owed = ""
        """The seat that asked for a hint before its hand was open."""
        self._reasons_title = HINT
        """Like a hint, the note of this title is true only of the present question."""
        self._news: Explanation | None = None
        self._marks = AdviceMarks(table, page)
        page.setProperty(EXPLAINER, table.explainer)
        table.hint_wanted.connect(self._ask_for_hint)
        table.reasons_wanted.connect(lambda seat: self._ask("withheld", seat, self._open_reasons))

    def refresh(self, *, live: bool) -> None:
        table, screen = self._table, self._table.screen
        asked = [p for p in screen.prompts if p.awaited and p.offers and p.seat != CONTROL]
        questions = [(p.seat, p.id) for p in asked] if live else []
        before, self._questions = self._questions, questions
        if screen.me.looking_as != self._viewer:
            self._viewer, before = screen.me.looking_as, []
            self._dismiss_all()
        if self._hint_owed and self._hint_owed == self._viewer:
            QTimer.singleShot(0, self, partial(self._ask_for_hint, self._hint_owed))
            self._hint_owed = ""
        if questions != before:
            self._hint_owed = ""
            if self.asked.title in (HINT, self._reasons_title):
                self.asked.hide()
            self._news = self._news if not before else None
            self._offer_tip()
        if screen.is_control or not screen.room.started or not live:
            return
        if self._turn != (turn := (screen.view.turn, screen.view.round)):
            self._turn, self._asked_this_turn = turn, set()
        back = {seat for seat, _ in questions} - self._asked_this_turn
        self._asked_this_turn |= back
        if _greeted.get(table.link) != table.link.welcome.table:
            _greeted[table.link] = table.link.welcome.table
            self._ask("resumption", "", self._volunteer)
        elif len(back) == 1 and back.isdisjoint(dict(before)):
            self._ask("absence", back.pop(), self._volunteer)

    def show_absence(self, seat: str) -> None:
        nothing = Explanation("Since your last turn", ["Nothing has happened to you."])
        self._ask("absence", seat, lambda note: self._open(note or nothing))

    def show_dice(self) -> None:
        self._ask("dice", "", self._open)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A tip is used up only once there has been room to show it."""
        if event.type() == QEvent.Type.Paint and self._unread_tip:
            seen = [*self._preferences.tips_seen, self._unread_tip]
            self._preferences.tips_seen, self._unread_tip = seen[-MOST_TIPS_KEPT:], ""
            self._preferences.keep()
        return False

    def _offer_tip(self) -> None:
        table, preferences = self._table, self._preferences
        tip = next_tip(table.screen, table.link.welcome.game, preferences.tips_seen)
        self._unread_tip = ""
        if self._news:
            self._set_aside(self._news, {"Got it": self._dismiss_news})
        elif tip and self._questions and preferences.tips and not table.screen.hand.coach:
            term, self._unread_tip = tip
            note = note_on(table.explainer.glossary.meanings[term])
            self._set_aside(note, {"No more tips": self._stop_tips, "Got it": self.aside.empty})
        else:
            self.aside.empty()

    def _set_aside(self, note: Explanation, keys: dict[str, Callable[[], object]]) -> None:
        self.aside.fill(note, partial(note_card, note, keys, size=14))

    def _volunteer(self, note: Explanation | None) -> None:
        if note:
            self._news = note
            self._offer_tip()

    def _dismiss_news(self) -> None:
        self._news = None
        self._offer_tip()

    def _dismiss_all(self) -> None:
        self._news = None
        self.asked.hide()
        self.aside.empty()

    def _stop_tips(self) -> None:
        self._preferences.tips = False
        self._preferences.keep()
        self.aside.empty()

    def _ask(self, topic: Topic, seat: str, then: Callable[[Explanation | None], None]) -> None:
        self._send(Explain(new_id(), topic, seat), lambda reply: then(reply.note))

    def _ask_for_hint(self, seat: str) -> None:
        """A hint may name a secret, so on a shared screen it waits behind the seat's curtain."""
        if seat != self._viewer:
            self._hint_owed = seat
            self._table.hand_wanted.emit(seat)
            return
        self._send(
            Hint(new_id(), seat),
            lambda reply: self._open(Explanation(HINT, (reply.refusal or reply.hint).splitlines())),
        )

    def _send(self, request: Explain | Hint, then: Callable[[Reply], None]) -> None:
        """An answer that comes after the screen has changed hands is dropped."""
        link, viewer = self._table.link, self._viewer
        link.ask(
            request, lambda reply: then(reply) if link.screen.me.looking_as == viewer else None
        )

    def _open_reasons(self, note: Explanation | None) -> None:
        if note:
            self._reasons_title = note.title
            self._open(note)

    def _open(self, note: Explanation | None) -> None:
        """Beside what was pressed, or else in the corner."""
        page, pointer = self._page, QCursor.pos()
        if note:
            corner = page.mapToGlobal(QPoint(0, page.height() // 10))
            self.asked.open(note, pointer if page.underMouse() else corner)

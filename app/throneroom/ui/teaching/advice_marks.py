"""A ring round the button, card or option that a lesson's coach wants pressed now."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from throneroom.client.drafts import Draft
from throneroom.sdk import Answer, Shortcut
from throneroom.ui.blocks.card import Card
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.layout import bring_into_view

RED = "#ff3b2f"


class Ring(QFrame):
    def __init__(self, key: QWidget) -> None:
        super().__init__(key)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        edge = f"border: {px(3)}px solid {RED}; border-radius: {px(6)}px"
        self.setStyleSheet(f"background: transparent; {edge}")
        self.setGeometry(key.rect())
        key.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False


class AdviceMarks(QObject):
    def __init__(self, table: TableContext, page: QWidget) -> None:
        super().__init__(page)
        self._table, self._page = table, page
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._mark)
        table.composer.signals.changed.connect(self._follow)
        table.composer.signals.tallied.connect(self._follow)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._follow()  # which builds keys afresh
        return False

    def _follow(self) -> None:
        if self._table.screen.hand.coach:
            self._soon.start()

    def _mark(self) -> None:
        advice = self._table.screen.hand.advised
        wanted = self._keys(advice) if advice and self._table.composer.offers else []
        for ring in self._page.findChildren(Ring):
            ring.setVisible(ring.parent() in wanted)
        for key in wanted:
            if not key.findChild(Ring):
                Ring(key)
                bring_into_view(key)

    def _is_idle_card(self, key: QAbstractButton, advice: Shortcut) -> bool:
        """Whether it is a card in the hand that a press would not put into the advised move."""
        if not isinstance(key, Card):
            return False
        picks = self._table.composer.picks("card", key.property("answer"))
        return all(pick.draft.action != advice.action for pick in picks)

    def _keys(self, advice: Shortcut) -> list[QAbstractButton]:
        composer, every = self._table.composer, self._page.findChildren(QAbstractButton)
        keys = [key for key in every if not self._is_idle_card(key, advice)]
        for draft in composer.drafts:
            if (rest := composer.advised(draft)) is not None:
                return _answering(draft, rest, keys)
            if draft.action == advice.action:  # from here on the answers are the pupil's own
                return []
        if composer.menu or composer.drafts:
            found = []
        else:
            found = [key for key in keys if key.property("answer") in _ids(advice.answers)]
            if not advice.label:
                return found
        move = [advice.action, *advice.answers]
        starts = {repr(move[:length]) for length in range(1, len(move) + 1)}
        found += [key for key in keys if key.property("leads_to") in starts]
        if composer.menu:  # and not the button that would begin it afresh
            return [key for key in found if key.property("answer")] or found
        if found and not any(key.isVisible() for key in found):  # the big layout has put it away
            in_bar = any(key.property("leads_to") == repr(move[:1]) for key in found)
            found += [k for k in keys if k.accessibleName() == ("More…" if in_bar else "Hand")]
        return found


def _ids(answers: tuple[Answer, ...]) -> list[str]:
    """The options that the first of these picks."""
    return [str(each) for a in answers[:1] for each in (a if isinstance(a, list | dict) else [a])]


def _answering(
    draft: Draft, rest: tuple[Answer, ...], keys: list[QAbstractButton]
) -> list[QAbstractButton]:
    """Among ticks, those that differ from the advice, and once none does, Done."""
    ids, done = _ids(rest), [key for key in keys if key.property("finishes")]
    if draft.choice.kind == "confirm" or (draft.choice.kind == "number" and done):
        return done
    ticks = [key for key in keys if key.isCheckable() and key.property("answer")]
    if draft.choice.combinations:
        return [key for key in keys if key.property("whole_answer") == repr(sorted(ids))]
    at_one_press = draft.choice.least == draft.choice.most == 1
    if draft.choice.kind not in ("several", "order") or at_one_press:
        return [key for key in keys if key.property("answer") in ids]
    wrong = []
    for key in sorted(ticks, key=lambda key: not key.isChecked()):  # of copies, the ticked first
        if wanted := key.property("answer") in ids:
            ids.remove(key.property("answer"))
        if wanted != key.isChecked():
            wrong.append(key)
    return wrong or done

"""A ring round the button, card or option that a lesson's coach asks for."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from throneroom.sdk import Shortcut
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px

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

    def _keys(self, advice: Shortcut) -> list[QAbstractButton]:
        composer, keys = self._table.composer, self._page.findChildren(QAbstractButton)
        begun = next((d for d in composer.drafts if d.action == advice.action), None)
        given = begun.answers if begun else ()
        if given != advice.answers[: len(given)]:
            return []
        wanted = advice.answers[len(given) :][:1]
        ids = [str(each) for a in wanted for each in (a if isinstance(a, list | dict) else [a])]
        found = [key for key in keys if key.property("answer") in ids]
        if begun or not advice.label:
            return found
        move = [advice.action, *advice.answers]
        starts = {repr(move[:length]) for length in range(1, len(move) + 1)}
        found += [key for key in keys if key.property("leads_to") in starts]
        if found and not any(key.isVisible() for key in found):  # the big layout has put it away
            in_bar = any(key.property("leads_to") == repr(move[:1]) for key in found)
            found += [k for k in keys if k.accessibleName() == ("More…" if in_bar else "Hand")]
        return found

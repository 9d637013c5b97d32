"""What every kind of question is made of: options' keys, room to scroll in, and a foot."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QPushButton, QWidget

from throneroom.sdk import Option
from throneroom.ui.form.pictures import badge
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, set_picture
from throneroom.ui.widgets.layout import STRETCH, frame, grid, row, scrolling

BADGE = 22


class FormParts(QFrame):
    def __init__(self, table: TableContext, over: QSize | None) -> None:
        super().__init__()
        self.table = table
        self.composer = table.composer
        self.strip = over is None
        self.room = (over or QSize()) - QSize(px(44), px(172))
        self.first: QWidget | None = None
        """What takes the focus."""
        self.on_tick: Callable[[str], None] = lambda at: None
        self._all_things: bool | None = None
        self._cancel = button("Cancel", table.composer.cancel, "quiet", "Escape")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """An option's button points out its place on the board."""
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.table.pointed_at.emit(watched.property("at"))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.table.pointed_at.emit("")
        return False

    def ticked(self, at: str) -> None:
        if self.isVisible():
            self.on_tick(at)

    def say_why_not(self, option: Option) -> None:
        self.composer.signals.refused.emit(option.why_not, option.rule)

    def _is_pictured(self, option: Option) -> bool:
        """An id that only happens to be a thing's is told by its fellows, which are not."""
        if option.at or option.art or option.colour:
            return True
        if self._all_things is None:
            options = (o for draft in self.composer.drafts for o in draft.choice.options)
            self._all_things = all(badge(self.table, o, px(BADGE)) for o in options)
        return self._all_things

    def option(
        self, text: str, option: Option, press: Callable[[], object], brief: bool = False
    ) -> QPushButton:
        look = "withheld" if option.why_not else "danger" if option.warning else ""
        tip = " ".join(filter(None, [option.why_not, option.preview, option.warning]))
        words = text if brief else option_words(text, option, warning=not self.strip)
        made = button(words, press, look, tip)
        if self._is_pictured(option) and (mark := badge(self.table, option, px(BADGE))):
            set_picture(made, mark)
        return self.stand_for(made, text, option)

    def stand_for(self, key: QPushButton, name: str, option: Option) -> QPushButton:
        key.setAccessibleName(name)
        key.setProperty("at", option.at)
        key.setProperty("answer", option.id)
        key.installEventFilter(self)
        self.first = self.first or (None if option.why_not else key)
        return key

    def columns(self, keys: list[QWidget]) -> QLayout:
        """One column for a few keys, and up to three as their width and the board's allow."""
        widest = max((key.sizeHint().width() for key in keys), default=0) + px(24)
        across = max(1, min(-(-len(keys) // 7), 3, self.room.width() // widest))
        return grid(keys, across)

    def fitted(self, layout: QLayout) -> QWidget:
        """Scrolls if it is larger than the board, so that the form's own buttons stay in reach."""
        content = frame(layout)
        content.ensurePolished()
        size = content.sizeHint()
        if size.boundedTo(self.room) == size:
            return content
        area = scrolling(content, sideways=True)
        area.setFixedSize((size + QSize(px(12), px(12))).boundedTo(self.room))
        return area

    def done(self, text: str, press: Callable[[], object]) -> QPushButton:
        done = button(text, press, "main")
        done.setProperty("finishes", True)
        self.first = self.first or done
        return done

    def foot(
        self, done: QPushButton | None = None, note: str = "", *, by_key: bool = True
    ) -> QBoxLayout:
        if done and by_key:
            QShortcut(QKeySequence("Ctrl+Return"), self, partial(self._finish, done))
        draft = next((d for d in self.composer.drafts if d.before and not d.choice.parties), None)
        back = button("Back", partial(self.composer.back, draft), "quiet") if draft else None
        said, keys = label(note, tone="faint"), [back, self._cancel, done]
        room = self.room.width() - sum(key.sizeHint().width() + px(8) for key in keys if key)
        if 0 < room < said.sizeHint().width():  # or the form would spread over a coach's words
            said.setWordWrap(True)
            said.setFixedWidth(room)
        return row(said, STRETCH, *keys)

    def _finish(self, done: QPushButton) -> None:
        if done.isEnabled():
            done.click()
        else:
            self.composer.signals.refused.emit(done.accessibleDescription(), "")


def option_words(text: str, option: Option, *, warning: bool = True) -> str:
    mark = re.match(r"\[(.+?)\] ?", option.preview)
    preview = option.preview[mark.end() :] if mark and mark[1] in text else option.preview
    words = " · ".join(filter(None, [text, preview]))
    return f"{words}\n{option.warning}" if warning and option.warning else words

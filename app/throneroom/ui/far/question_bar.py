"""Along the foot: who is asked, the question, and beside it the answers."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from throneroom.client.drafts import Draft
from throneroom.sdk import ink_on
from throneroom.ui import theme
from throneroom.ui.form.form import Form, asks_on_the_board
from throneroom.ui.panels.actions import Actions, awaited_here
from throneroom.ui.panels.headline import headline
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, picture, set_picture
from throneroom.ui.widgets.layout import STRETCH, Pane, column, flowing, frame, row, scrolling

HEIGHT = 58
TYPE_SIZES = 22, 20, 18, 16, 15, 14
NARROWEST_QUESTION, WIDEST_QUESTION = 150, 330
"""What the answers must leave it, by how long it is."""
GAP = 6


class QuestionBar(QFrame):
    """A bar of fixed height. Answers that do not fit wait in `more`, over the board."""

    rearranged = Signal()

    def __init__(self, table: TableContext, scene_keys: QWidget, hand_key: QWidget) -> None:
        super().__init__()
        self._table = table
        self._offered = Actions(table)
        self._scene_keys, self._hand_key = scene_keys, hand_key
        self._live = True
        self._who = Pane()
        self.question = label(wrap=True)
        self.question.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._answers = Pane()
        self._rest = Pane()
        self.more = frame(column(self._rest, margin=8), "card")
        self.more.hide()
        self.overflow = label(wrap=True)
        """A question too long for the bar, which then stands over it."""
        self.overflow.setStyleSheet(f"background: {theme.PANEL}; font-size: {px(16)}px")
        self.overflow.setMargin(px(8))
        self.overflow.hide()
        self._strip = Pane()
        self._strip_area = scrolling(self._strip, sideways=True)
        self._strip_area.setProperty("look", "pointing")
        self._strip_area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        answers = frame(row(self._answers, scene_keys, gap=0))
        scene_keys.setProperty("look", "answers")
        parts = self._who, self.question, self._strip_area, answers, hand_key
        layout = row(*parts, gap=10, grow=self.question)
        layout.setStretchFactor(self._strip_area, 1)
        layout.setContentsMargins(0, 0, px(8), 0)
        self.setLayout(layout)
        self.setProperty("look", "panel")
        self.setFixedHeight(px(HEIGHT))
        table.composer.signals.changed.connect(self._follow_move)
        table.composer.signals.changed.connect(self._uncover_question)
        table.composer.signals.begun.connect(self.more.hide)
        self._asking: list[Draft] = []

    def refresh(self, *, live: bool) -> None:
        self._live = live
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show()

    def _follow_move(self) -> None:
        if not self._table.refreshing:
            self._show()

    def _show(self) -> None:
        table, composer = self._table, self._table.composer
        pointing, said = asks_on_the_board(table), headline(table, live=self._live)
        seat = composer.drafts[0].seat if composer.drafts else said.seat
        if not seat and len(answering := self._offered.by_seat()) == 1:
            [seat] = answering.keys() & awaited_here(table) or [""]
        name = table.name(seat) if seat else ""
        self._who.fill((name, seat and table.colour(seat)), lambda: self._build_who(seat))
        text = said.text
        if seat == said.seat and text.startswith((f"{name}: ", f"{name}, ")):
            text = text[len(name) + 2].upper() + text[len(name) + 3 :]
        self.question.setText(text)
        fixed = [self._who.content, self._hand_key, self._scene_keys]
        room = self.width() - px(48)
        room -= sum(part.sizeHint().width() for part in fixed if part and not part.isHidden())
        if pointing:
            self._strip.fill(
                (composer.drafts, composer.menu, room), lambda: Form(table, None, room)
            )
        else:
            self._strip.empty()
        self._strip_area.setVisible(pointing)
        self.question.setVisible(not pointing)
        self._answers.setVisible(not pointing)
        wanted = QFontMetrics(theme.font(px(16))).horizontalAdvance(text) * 0.6
        kept = int(min(max(wanted, px(NARROWEST_QUESTION)), px(WIDEST_QUESTION)))
        offers = [(d.key, d.offer) for drafts in self._offered.by_seat().values() for d in drafts]
        shows = room - kept, offers, self._offered.withheld(), seat, table.screen.me.looking_as
        self._answers.fill(shows, lambda: self._build_answers(room - kept, seat))
        answers = self._answers.content
        self._fit_question(room - (answers.sizeHint().width() if answers else 0))
        self.rearranged.emit()

    def _fit_question(self, width: int) -> None:
        text, box = self.question.text(), QRect(0, 0, max(1, width), 0)

        def fits(size: int) -> bool:
            metrics = QFontMetrics(theme.font(px(size)))
            needed = metrics.boundingRect(box, Qt.TextFlag.TextWordWrap, text)
            return needed.height() <= px(HEIGHT - 6) and needed.width() <= width

        size = next(filter(fits, TYPE_SIZES), None)
        self.question.setFont(theme.font(px(size or TYPE_SIZES[-1])))
        self.overflow.setText(text)
        self.overflow.setVisible(size is None and not self.question.isHidden())
        if size is None:
            self.question.clear()

    def _build_who(self, seat: str) -> QWidget | None:
        if not seat:
            return None
        table, colour = self._table, self._table.colour(seat)
        font = theme.font(px(22), bold=True)
        cut = QFontMetrics(font).elidedText(table.name(seat), Qt.TextElideMode.ElideRight, px(200))
        name = label(cut)
        name.setFont(font)
        line = row(picture(table.chip(seat, px(34))), name, gap=6)
        line.setContentsMargins(px(8), 0, px(12), 0)
        tab = frame(line)
        tab.setStyleSheet(f"background: {colour}; color: {ink_on(colour)}")
        tab.setFixedHeight(px(HEIGHT))
        return tab

    def _build_answers(self, room: int, asked: str) -> QWidget:
        """One row of large keys if that holds the asked seat's, or else two rows of small ones."""
        seats = [*self._offered.by_seat(), *(seat for seat, _ in self._offered.withheld())]
        others = [seat for seat in dict.fromkeys(seats) if seat != asked]
        for look, depth in (("answers", 1), ("crowded", 2)):
            made = frame(lines_layout := column(gap=2), look)
            own = self._keys(asked, marked=False) + self._offered.for_all() + self._offered.hints()
            keys = own + [key for seat in others for key in self._keys(seat, marked=True)]
            more = button("More…", self._toggle_more)
            for key in (*keys, more):
                key.setParent(made)
                key.ensurePolished()
            lines, rest = _deal(keys, [], more, room, depth)
            if rest and asked:  # half of another seat's answers would mislead
                lines, rest = _deal(own, keys[len(own) :], more, room, depth)
            if not any(key in own or not asked for key in rest):
                break
        for line in lines:
            lines_layout.addLayout(row(STRETCH, *line, gap=GAP))
        more.setVisible(bool(rest))
        for key in rest:
            key.clicked.connect(self.more.hide)
        across = (self.width() - px(40)) * 70 // px(100)
        self._rest.fill(object(), lambda: frame(flowing(rest, across, gap=GAP), look))
        self.more.hide()
        return made

    def _keys(self, seat: str, *, marked: bool) -> list[QPushButton]:
        """Another seat's keys bear its emblem, or they could be taken for the asked seat's."""
        keys = self._offered.keys(seat, ways_in_first=True)  # which are then never out of sight
        for key in keys if marked else ():
            set_picture(key, self._table.chip(seat, px(18)))
        return keys

    def _uncover_question(self) -> None:
        """`more` lies where a question's own answers do."""
        if self._asking != (drafts := self._table.composer.drafts):
            self._asking = drafts
            self.more.hide()

    def _toggle_more(self) -> None:
        self.more.setVisible(self.more.isHidden())
        self.rearranged.emit()


def _deal(
    keys: list[QPushButton], held_back: list[QPushButton], more: QPushButton, room: int, depth: int
) -> tuple[list[list[QPushButton]], list[QPushButton]]:
    """Into so many lines of that width, and those that are left over for `more`."""
    lines: list[list[QPushButton]] = [[] for _ in range(depth)]
    rest = list(keys)
    for line in lines:
        while rest and _span([*line, rest[0]]) <= room:
            line.append(rest.pop(0))
    if rest := rest + held_back:
        while lines[-1] and _span([*lines[-1], more]) > room:
            rest.insert(0, lines[-1].pop())
        lines[-1].append(more)
    return [line for line in lines if line], rest


def _span(keys: list[QPushButton]) -> int:
    return sum(key.sizeHint().width() + px(GAP) for key in keys)

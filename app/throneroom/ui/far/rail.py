"""Beside the board: what is happening, the place in play, a few facts, and what just happened."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from throneroom.sdk import AnyBlock, Grid, Items, Spotlight, ink_on
from throneroom.sdk.state.log import Line
from throneroom.ui import theme
from throneroom.ui.blocks.widgets import Blocks, has_shortcuts
from throneroom.ui.board.area import BoardArea
from throneroom.ui.form.form import asks_on_the_board
from throneroom.ui.panels.show_of_hands import ShowOfHands
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import label, picture
from throneroom.ui.widgets.layout import Pane, column, frame, height_at, row, scrolling

NARROWEST, WIDEST = 214, 300
GAP, MARGIN = 5, 8
MOST_NEWS = 4
MOST_FACTS = 4


class Rail(QObject):
    """Cards that float at the board's right. When room is short, the least pressing give way."""

    def __init__(
        self, table: TableContext, board: BoardArea, notices: QWidget, aside: Pane
    ) -> None:
        super().__init__(board)
        self._table = table
        self._board = board
        self._staged = Blocks(table, "far")
        self._notices, self._aside = notices, aside
        self._staged_card = frame(column(self._staged, margin=MARGIN))
        self._scroll = scrolling(self._staged_card, sideways=True)
        self._stage = frame(column(self._scroll), "card")
        self._hands = ShowOfHands(table)
        self._spotlight = Pane()
        self._facts = [Blocks(table, "far") for _ in range(MOST_FACTS)]
        self._fact_cards = [frame(column(facts, margin=MARGIN), "card") for facts in self._facts]
        self._fact_count = 0
        self._has_stage = self._only_keys = False
        self.news = [label(wrap=True) for _ in range(MOST_NEWS)]
        """The latest first."""
        for age, line in enumerate(self.news):
            line.setMargin(px(5))
            line.setIndent(px(2))
            line.setFont(theme.font(px(14 if age else 16), bold=not age))
            line.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
            line.setStyleSheet(
                f"background: {theme.PANEL}; color: {theme.FAR_FAINT if age else theme.TEXT};"
                f"border-radius: {px(7)}px"
            )
        for card in (
            *self.news,
            *self._fact_cards,
            self._spotlight,
            self._hands,
            self._stage,
            notices,
            aside,
        ):
            card.setParent(board)
            card.stackUnder(board.lowest_floating)
            card.hide()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.arrange)
        for changing in (
            self._staged_card,
            *self._facts,
            self._spotlight,
            self._hands,
            notices,
            aside,
        ):
            changing.installEventFilter(self)
        table.composer.signals.changed.connect(self._soon.start)

    def width(self) -> int:
        """It takes what a narrow board leaves."""
        whole = self._board.canvas.camera.whole
        spare = self._board.width() - self._board.height() * whole.width() / whole.height()
        return int(min(max(spare, px(NARROWEST)), px(WIDEST)))

    def refresh(self) -> None:
        screen = self._table.screen
        view = screen.view
        # Facts give way when room is short, but not a table of buttons.
        keys = [b for b in view.far or () if isinstance(b, Grid) and has_shortcuts(b)]
        staged = [*([] if self._board.holds_stage else view.stage), *keys]
        self._staged.show_blocks(screen.room_blocks + staged)
        self._has_stage = bool(screen.room_blocks + staged)
        self._only_keys = screen.room_blocks + staged == keys
        self._spotlight.fill(view.spotlight, lambda: self._build_spotlight(view.spotlight))
        facts: list[AnyBlock] = view.side if view.far is None else view.far
        facts = [block for block in facts if block not in keys]
        facts = [block for block in facts if not isinstance(block, Items) or block.items]
        self._fact_count = len(facts)
        for index, blocks in enumerate(self._facts):
            blocks.show_blocks(facts[index : index + 1])
        told = [line for line in screen.log[-40:] if self._is_for_the_room(line)][::-1]
        for age, shown in enumerate(self.news):
            shown.setText(_words(told[age]) if age < len(told) else "")
            shown.sums = told[age].sums if age < len(told) else ()
        self.arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._soon.start()
        return False

    def arrange(self) -> None:
        board, gap = self._board, px(GAP)
        free = QRect(board.width() - self.width() + gap, gap, self.width() - 2 * gap, 0)
        free.setBottom(board.height() - gap)

        def lay(card: QWidget, wanted: bool, *, at_foot: bool = False) -> bool:
            height = _height(card, free.width()) if wanted else 0
            fits = 0 < height <= free.height() and card.minimumSizeHint().width() <= free.width()
            card.setVisible(fits)
            if fits and at_foot:
                card.setGeometry(free.left(), free.bottom() - height, free.width(), height)
                free.setBottom(free.bottom() - height - gap // 2)
            elif fits:
                card.setGeometry(free.left(), free.top(), free.width(), height)
                free.setTop(free.top() + height + gap)
            return fits

        if not self._notices.isHidden():
            height = _height(self._notices, free.width())
            self._notices.setGeometry(free.left() - board.covered, free.top(), free.width(), height)
            free.setTop(free.top() + height + gap)
        self._hands.show_within(free.width() * 100 // px(100), tall=True)
        lay(self._hands, self._hands.content is not None)
        # Beside a drawer it lies on the board, where it could hide a place that is asked for.
        in_the_way = board.covered and (self._only_keys or asks_on_the_board(self._table))
        self._stage.setVisible(self._has_stage and not in_the_way)
        if not self._stage.isHidden():
            self._lay_stage(free)
        latest = lay(self.news[0], bool(self.news[0].text()), at_foot=True)
        lay(self._aside, self._aside.content is not None)
        lay(self._spotlight, self._spotlight.content is not None)
        for index, card in enumerate(self._fact_cards):
            lay(card, index < self._fact_count)
        for line in self.news[1:]:
            latest = lay(line, latest and bool(line.text()), at_foot=True)

    def _lay_stage(self, free: QRect) -> None:
        """It reaches over the board only if it must, and keeps clear of an open drawer."""
        board, content, rim = self._board, self._staged_card, 4
        width = max(free.width(), content.minimumSizeHint().width() + rim)
        widest = board.width() // 2
        while width < widest and _height(content, width - rim) > free.height():
            width += px(40)
        width = min(width, board.width() - board.covered - 2 * px(GAP))
        height = min(needed := _height(content, width - rim) + rim, free.height())
        # Left to itself, a bar that once appears narrows the text, and so stays needed.
        bars = Qt.ScrollBarPolicy
        self._scroll.setVerticalScrollBarPolicy(
            bars.ScrollBarAsNeeded if needed > height else bars.ScrollBarAlwaysOff
        )
        right = board.width() - board.covered - px(GAP)
        self._stage.setGeometry(right - width, free.top(), width, height)
        free.setTop(free.top() + height + px(GAP))

    def _is_for_the_room(self, line: Line) -> bool:
        """A seat's private lines stay in the log, where the room does not read them by chance."""
        return not line.heading and (line.to is None or not self._table.screen.me.shared)

    def _build_spotlight(self, spot: Spotlight | None) -> QFrame | None:
        if spot is None:
            return None
        title = label(spot.title, wrap=True)
        title.setFont(theme.font(px(21 if len(spot.title) < 24 else 17), bold=True))
        ink = ink_on(spot.colour)
        art = [picture(self._table.art.pixmap(spot.art, px(44), ink))] if spot.art else []
        heading = row(*art, title, margin=6, grow=title)
        band = frame(heading)
        band.setStyleSheet(f"background: {spot.colour}; color: {ink}; border-radius: {px(9)}px")
        lines = Blocks(self._table, "far")
        lines.show_blocks([Items("", spot.lines)])
        lines.setStyleSheet(f"font-size: {px(16)}px")
        body = [column(lines, margin=MARGIN)] if spot.lines else []
        return frame(column(band, *body, gap=0), "card")


def _words(line: Line) -> str:
    return f"{line.speaker}: {line.text}" if line.speaker else line.text


def _height(card: QWidget, width: int) -> int:
    card.ensurePolished()
    return height_at(card, width)

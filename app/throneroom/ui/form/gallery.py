"""A choice among cards or figures, made among their pictures."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent, QPixmap
from PySide6.QtWidgets import QPushButton, QWidget

from throneroom.sdk import Choice, Option
from throneroom.ui import theme
from throneroom.ui.art import painting
from throneroom.ui.blocks.card import card_tip
from throneroom.ui.board.positions import CARD_SHAPE
from throneroom.ui.form import pictures
from throneroom.ui.form.parts import FormParts
from throneroom.ui.form.sequels import SIDE, sequel_keys
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import label, tip_markup
from throneroom.ui.widgets.layout import STRETCH, column, frame, grid

MOST = 30
"""More things than this are quicker to find by name."""
SHORTEST, TALLEST, FIGURE, FIGURE_WIDTH, EDGE = 140, 230, 64, 132, 4
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class Exhibit(QPushButton):
    """A picture over its caption. One that cannot be chosen is dimmed."""

    def __init__(self, option: Option, picture: QPixmap, caption: str, size: QSize) -> None:
        super().__init__()
        self._option, self._picture, self.caption = option, picture, caption
        self.mark = ""
        """Shown in a corner: a tick, or its place in an order."""
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(option.why_not or caption)
        self.setFixedSize(size)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        size, option = self._picture.deviceIndependentSize().toSize(), self._option
        with painting(self) as painter:
            painter.drawPixmap((self.width() - size.width()) // 2, px(EDGE), self._picture)
            ink = theme.FAINT if option.why_not else theme.BAD if option.warning else theme.TEXT
            painter.setPen(QColor(ink))
            painter.setFont(theme.font(px(14)))
            under = self.rect().adjusted(px(EDGE), size.height() + px(EDGE + 1), -px(EDGE), 0)
            painter.drawText(under, _CENTRED, self.caption)
            if self.mark:
                disc = QRect(self.width() - px(32), size.height() - px(24), px(26), px(26))
                painter.setPen(QColor(theme.GROUND))
                painter.setBrush(QColor(theme.GOLD))
                painter.drawEllipse(disc)
                painter.setFont(theme.font(px(16), bold=True))
                painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, self.mark)


def suits_a_gallery(form: FormParts, choice: Choice) -> bool:
    table = form.table
    alone = len(form.composer.drafts) == 1 and not (form.strip or form.composer.menu)
    things = {pictures.thing(option) for option in choice.options}
    distinct = len(things) == len({option.id for option in choice.options})
    if not (alone and distinct and 0 < len(choice.options) <= MOST):
        return False
    return pictures.are_cards(table, choice) or pictures.are_figures(table, choice)


def gallery(
    form: FormParts, choice: Choice, press: Callable[[int], object]
) -> tuple[QWidget, list[QPushButton]]:
    """The whole, and a key for each option. A barred one says why when it is pressed."""
    table, options = form.table, choice.options
    cards = pictures.are_cards(table, choice)
    faces = [table.scenery.cards.get(pictures.card_of(table, o)) for o in options]
    captions = [
        _caption(option, face.title if cards and face else "")
        for option, face in zip(options, faces, strict=True)
    ]
    across, height, size = _arrangement(captions, form.room, cards=cards)
    keys: list[QPushButton] = []
    cells: list[QWidget] = []
    for index, option in enumerate(options):
        token = None if cards else pictures.token_of(table, option)
        picture = (
            pictures.figure_picture(table, token, height, faded=bool(option.why_not))
            if token
            else pictures.card_picture(table, option, height)
        )
        beside = captions[index - index % across :][:across]
        tall = QSize(
            size.width(), height + _depth(beside, size.width() - px(2 * EDGE)) + px(2 * EDGE)
        )
        key = Exhibit(option, picture, captions[index], tall)
        tip = token.tip if token else card_tip(faces[index])
        key.setToolTip(tip_markup("\n".join(filter(None, [tip, option.why_not]))))
        key.clicked.connect(lambda *_, index=index: press(index))
        keys.append(form.stand_for(key, option.label, option))
        under = None
        if sequel := choice.sequels.get(option.id):
            small = sequel_keys(form, form.composer.drafts[0], option, brief=True)
            under = _under(sequel.question, small, size.width())
        cells.append(frame(column(key, under, STRETCH, gap=2)) if choice.sequels else key)
    return form.fitted(grid(cells, across, gap=EDGE)), keys


def _under(question: str, keys: list[QPushButton], width: int) -> QWidget:
    """What goes under a card whose next question can be answered with it."""
    across = math.ceil(len(keys) / math.ceil(len(keys) / max(1, width // px(SIDE + 5))))
    words = label(question, tone="faint", wrap=True)
    words.setFont(theme.font(px(12)))
    words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    made = frame(column(grid(keys, across, gap=1), words, gap=1))
    made.setFixedWidth(width)
    return made


def _caption(option: Option, title: str) -> str:
    name = "" if option.label == title else option.label
    return "\n".join(filter(None, [name, option.preview, option.warning]))


def _depth(captions: list[str], width: int) -> int:
    """The height of the tallest."""
    metrics = QFontMetrics(theme.font(px(14)))
    boxes = (metrics.boundingRect(0, 0, width, 0, _CENTRED, c) for c in captions if c)
    return max((box.height() + px(2) for box in boxes), default=0)


def _arrangement(captions: list[str], room: QSize, *, cards: bool) -> tuple[int, int, QSize]:
    """How many go in a row, a picture's height, and a key's size: as large as lets all show."""
    count = len(captions)
    for height in range(px(TALLEST), px(SHORTEST) - 1, -px(10)) if cards else [px(FIGURE)]:
        width = round(height * CARD_SHAPE) if cards else px(FIGURE_WIDTH)
        size = QSize(width + px(2 * EDGE), height + _depth(captions, width) + px(2 * EDGE))
        rows = math.ceil(count / max(1, (room.width() - px(12)) // (size.width() + px(EDGE))))
        if rows * (size.height() + px(EDGE)) <= room.height():
            break
    return math.ceil(count / rows), height, size

"""A choice among cards or figures, made among their pictures."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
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
from throneroom.ui.form.slips import BAND, fit_on_band, slip_picture, slip_words, with_keys_on_band
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import label, tip_markup
from throneroom.ui.widgets.layout import STRETCH, column, frame, grid

MOST = 30
"""More things than this are quicker to find by name."""
SHORTEST, TALLEST, FIGURE, FIGURE_WIDTH, EDGE = 140, 230, 64, 132, 4
NARROWEST_SLIP, NARROWEST_BAND, SPARE_LINES = 300, 230, 40
"""The spare lines are those that a form keeps for a total, and for what it did not ask."""
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class Exhibit(QPushButton):
    """A picture over its caption. One that cannot be chosen is dimmed."""

    pointed_at = Signal()

    def __init__(self, option: Option, picture: QPixmap, caption: str, size: QSize) -> None:
        super().__init__()
        self._option, self._picture, self.caption = option, picture, caption
        self.mark = ""
        """Shown in a corner: a tick, or its place in an order."""
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(size)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed_at.emit()
        return super().event(event)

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
    """The whole, and a key for each option. A barred one says why when it is pressed.

    Cards that are too many to show whole are shown as slips, of which twice as many fit. If those
    would scroll too, only their names show, over a line that reads out the one pointed at.
    """
    table, options = form.table, choice.options
    cards = pictures.are_cards(table, choice)
    faces = [table.scenery.cards.get(pictures.card_of(table, o)) for o in options]
    captions = [
        _caption(option, face.title if cards and face else "")
        for option, face in zip(options, faces, strict=True)
    ]
    small = [sequel_keys(form, form.composer.drafts[0], o, brief=True) for o in options]
    asked = [sequel.question if (sequel := choice.sequels.get(o.id)) else "" for o in options]
    if not (choice.total or form.composer.drafts[0].unasked):
        form.room += QSize(0, px(SPARE_LINES))
    across, height, size, fits = _arrangement(captions, asked, small, form.room, cards=cards)
    slips = cards and not fits and all(face and face.text for face in faces)
    if slips:
        across = max(1, (form.room.width() - px(12)) // px(NARROWEST_SLIP))
        size = QSize((form.room.width() - px(12)) // across - px(EDGE), 0)
    inner = size.width() - px(2 * EDGE)
    said = [
        slip_words(face, caption, len(its_keys), inner)
        for face, caption, its_keys in zip(faces, captions, small, strict=True)
        if slips and face
    ]
    rows = (said[start : start + across] for start in range(0, len(said), across))
    deep = sum(px(BAND + 3 * EDGE) + _depth([text for _, text in line], inner) for line in rows)
    reading = label("Point at one to read it.", tone="faint") if deep > form.room.height() else None
    if reading:
        across = max(1, (form.room.width() - px(12)) // px(NARROWEST_BAND))
        size = QSize((form.room.width() - px(12)) // across - px(EDGE), 0)
        inner = size.width() - px(2 * EDGE)
        said = [(caption.replace("\n", " · "), "") for caption in captions]
        reading.setFixedWidth(form.room.width() - px(12))
    keys: list[QPushButton] = []
    cells: list[QWidget] = []
    for index, (option, face) in enumerate(zip(options, faces, strict=True)):
        token = None if cards else pictures.token_of(table, option)
        line = slice(index - index % across, index - index % across + across)
        if slips and face:
            depth = _depth([text for _, text in said[line]], inner)
            on_band = len(small[index]) * fit_on_band(small[index])
            picture = slip_picture(table, option, face, said[index], QSize(inner, depth), on_band)
            deep, caption = px(BAND) + depth, ""
        else:
            picture = (
                pictures.figure_picture(table, token, height, faded=bool(option.why_not))
                if token
                else pictures.card_picture(table, option, height)
            )
            deep, caption = height + _depth(captions[line], inner), captions[index]
        key = Exhibit(option, picture, caption, QSize(size.width(), deep + px(2 * EDGE)))
        key.setAccessibleDescription(option.why_not or captions[index])
        tip = token.tip if token else card_tip(face)
        key.setToolTip(tip_markup("\n".join(filter(None, [tip, option.why_not]))))
        key.clicked.connect(lambda *_, index=index: press(index))
        if reading and face:
            told = " · ".join(filter(None, [face.title, option.preview, face.text]))
            key.pointed_at.connect(partial(reading.setText, told))
        keys.append(form.stand_for(key, option.label, option))
        if slips and (banded := with_keys_on_band(key, small[index])):
            cells.append(banded)
        elif choice.sequels:
            under = _under(asked[index], small[index], size.width()) if small[index] else None
            cells.append(frame(column(key, under, STRETCH, gap=2)))
        else:
            cells.append(key)
    shown = form.fitted(grid(cells, across, gap=0 if reading else EDGE))
    return frame(column(shown, reading, gap=0)) if reading else shown, keys


def _keys_across(count: int, width: int) -> int:
    return math.ceil(count / math.ceil(count / max(1, width // px(SIDE + 5))))


def _under(question: str, keys: list[QPushButton], width: int) -> QWidget:
    """What goes under a card whose next question can be answered with it."""
    words = label(question, tone="faint", wrap=True)
    words.setFont(theme.font(px(12)))
    words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    words.setFixedHeight(words.heightForWidth(width))  # its cell may be wider than it is
    made = frame(column(grid(keys, _keys_across(len(keys), width), gap=1), words, gap=1))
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


def _arrangement(
    captions: list[str],
    asked: list[str],
    small: list[list[QPushButton]],
    room: QSize,
    *,
    cards: bool,
) -> tuple[int, int, QSize, bool]:
    """How many go in a row, a picture's height, a key's size, and whether all then show.

    They are as large as lets all show, with the `small` keys and what those are `asked` under them.
    """
    count, most_keys = len(captions), max(map(len, small))
    for height in range(px(TALLEST), px(SHORTEST) - 1, -px(10)) if cards else [px(FIGURE)]:
        width = round(height * CARD_SHAPE) if cards else px(FIGURE_WIDTH)
        size = QSize(width + px(2 * EDGE), height + _depth(captions, width) + px(2 * EDGE))
        rows = math.ceil(count / max(1, (room.width() - px(12)) // (size.width() + px(EDGE))))
        key_rows = most_keys and math.ceil(most_keys / _keys_across(most_keys, size.width()))
        under = key_rows * px(SIDE + 10) + _depth(asked, width)
        if fits := rows * (size.height() + under + px(EDGE)) <= room.height():
            break
    return math.ceil(count / rows), height, size, fits

"""A card in a hand or a pile."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QCursor,
    QEnterEvent,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from throneroom.protocol.drawing import STAND_IN
from throneroom.protocol.glossary import Glossary
from throneroom.sdk import CardFace, capitalised, ink_on
from throneroom.ui import theme
from throneroom.ui.art import Art, painting
from throneroom.ui.presses.marks import about, draggable
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import tip_markup

if TYPE_CHECKING:
    from throneroom.ui.table.context import TableContext

WIDTH, HEIGHT, BAND = 132, 88, 35
SCAN_WIDTH, TIP_PICTURE = 58, 380
FAR_WIDTH, FAR_BAND, FAR_TYPE, FAR_ART = 180, 23, 14, 40
MOST_TERMS = 3
PAPER = "#f1e9d6"
INK = "#241c12"
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


def card_tip(face: CardFace | None) -> str:
    if not face:
        return ""
    stand_in = STAND_IN if face.stand_in else ""
    return "\n".join(filter(None, [face.title, face.kind, face.text, stand_in]))


def with_meanings(tip: str, glossary: Glossary, face: CardFace | None) -> str:
    """A card's tip, and under it what the first few terms on the card mean.

    With no card, those in the tip's title.
    """
    words = f"{face.kind} {face.text}" if face else tip.partition("\n")[0]
    terms = glossary.terms_in(words)[:MOST_TERMS]
    return "\n\n".join([tip, *(f"{capitalised(each.term)}: {each.text}" for each in terms)])


def with_picture(tip: str, art: Art, face: CardFace | None) -> str:
    """A tooltip's markup, under the card's scan if it has one."""
    scan = art.tip_picture(face.picture, px(TIP_PICTURE)) if face else ""
    return tip_markup(tip).replace("<qt>", f"<qt>{scan}", 1)


class Card(QAbstractButton):
    paper = PAPER

    def __init__(self, table: "TableContext", card: str, copies: int = 1) -> None:
        super().__init__()
        self._table = table
        self._card = card
        self._copies = copies
        self._face = table.scenery.cards.get(card)
        self._pressed_at: QPoint | None = None
        self._dragging = False
        self.setFixedSize(px(WIDTH), px(HEIGHT))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(self._face.title if self._face else "A face-down card")
        self.setToolTip(tip_markup(card_tip(self._face)))
        self.setProperty("answer", card)
        self.clicked.connect(self._touch)
        table.composer.signals.changed.connect(self._follow)
        draggable(self)
        self._follow()

    def _follow(self) -> None:
        about(self, (self._card, self._table.composer.questions))
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        """A scan is costly to put in a tooltip, so that waits for the pointer."""
        tip = with_meanings(card_tip(self._face), self._table.explainer.glossary, self._face)
        self.setToolTip(with_picture(tip, self._table.art, self._face))
        super().enterEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        composer = self._table.composer
        if self._dragging or self._pressed_at is None:
            return
        if (event.position().toPoint() - self._pressed_at).manhattanLength() > px(12):
            self._dragging = True
            self.setCursor(QCursor(self.grab().scaledToWidth(px(WIDTH) // 2)))
            if self._playable:
                composer.lift("card", self._card)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._dragging, self._pressed_at = self._dragging, False, None
        if dragged:
            self.setDown(False)
            self.unsetCursor()
            self._table.card_dropped.emit(self._card, event.globalPosition())
        else:
            super().mouseReleaseEvent(event)

    def _touch(self) -> None:
        composer = self._table.composer
        if self._card in composer.tickables("card"):
            composer.signals.ticked.emit(self._card)
        elif composer.held == ("card", self._card):
            composer.cancel()
        elif composer.drafts and (self._playable or not composer.knows("card", self._card)):
            composer.touch("card", self._card)
        else:
            composer.lift("card", self._card)

    @property
    def _playable(self) -> bool:
        return bool(self._table.composer.picks("card", self._card))

    def _drawn_size(self) -> QSizeF:
        return QSizeF(WIDTH, HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            size = self._drawn_size()
            painter.scale(self.width() / size.width(), self.height() / size.height())
            whole = QRectF(2, 2, size.width() - 4, size.height() - 4)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.paper if self._face else theme.EDGE))
            painter.drawRoundedRect(whole, 6, 6)
            if self._face and self._face.picture:
                self._paint_scan(painter, self._face, whole)
            elif self._face:
                self._paint_face(painter, self._face, whole)
            held = self._table.composer.held == ("card", self._card)
            tickable = self._card in self._table.composer.tickables("card")
            if self._playable or tickable or held or self.hasFocus():
                painter.setPen(
                    QPen(QColor("#ffffff" if held or self.hasFocus() else theme.GOLD), 3)
                )
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(whole, 6, 6)

    def _paint_scan(self, painter: QPainter, face: CardFace, whole: QRectF) -> None:
        """It is too small to read here, so its title and text stand beside it."""
        scan = QRectF(whole.left() + 2, whole.top() + 2, SCAN_WIDTH, whole.height() - 4)
        self._table.art.paint_whole(painter, face.picture, scan)
        words = whole.adjusted(SCAN_WIDTH + 5, 1, -2, -2)
        painter.setPen(QColor(INK))
        _fit_text(painter, words.adjusted(0, 0, 0, 28 - words.height()), self._title, 11, bold=True)
        _fit_text(painter, words.adjusted(0, 28, 0, 0), face.text, 10)

    def _paint_face(self, painter: QPainter, face: CardFace, whole: QRectF) -> None:
        band, ink = self._paint_band(painter, face, whole, BAND), ink_on(face.colour)
        picture = QRectF(band.left() + 2, band.top() + 1, BAND - 2, BAND - 2)
        self._table.art.paint(painter, face.art, picture, ink)
        words = band.adjusted(BAND + 2 if face.art else 6, 0, -3, 0)
        painter.setPen(QColor(ink))
        _fit_text(
            painter, words.adjusted(0, 0, 0, -11 * bool(face.kind)), self._title, 12, bold=True
        )
        _fit_text(painter, words.adjusted(0, BAND - 13, 0, 0), face.kind, 9)
        painter.setPen(QColor(INK))
        _fit_text(painter, whole.adjusted(5, BAND + 1, -4, 0), face.text, 11)

    def _paint_band(self, painter: QPainter, face: CardFace, whole: QRectF, height: int) -> QRectF:
        band = QRectF(whole.left(), whole.top(), whole.width(), height)
        painter.setBrush(QColor(face.colour))
        painter.drawRoundedRect(band, 6, 6)
        painter.drawRect(band.adjusted(0, 8, 0, 0))
        return band

    @property
    def _title(self) -> str:
        return self.accessibleName() + (f" ×{self._copies}" if self._copies > 1 else "")


class FarCard(Card):
    """A card for a far screen: as wide as its place, and as tall as its text needs.

    It is light on dark, because from afar the glare of paper swallows thin ink.
    """

    paper = theme.RAISED

    def __init__(self, table: "TableContext", card: str, copies: int = 1) -> None:
        super().__init__(table, card, copies)
        self.setMinimumSize(px(FAR_WIDTH), 0)
        self.setMaximumSize(px(2 * FAR_WIDTH), px(10 * HEIGHT))
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def _art_side(self) -> int:
        return FAR_ART if self._face and self._face.art else 0

    @property
    def _text(self) -> str:
        return ": ".join(filter(None, [self._face.kind, self._face.text])) if self._face else ""

    def sizeHint(self) -> QSize:
        return QSize(px(FAR_WIDTH), self.heightForWidth(px(FAR_WIDTH)))

    def heightForWidth(self, width: int) -> int:
        scale, text = px(100) / 100, self._text
        room = QRectF(0, 0, width / scale - 16 - self._art_side, 0)
        words = QFontMetricsF(theme.font(FAR_TYPE)).boundingRect(room, _WRAPPED, text)
        return px(FAR_BAND + 10 + max(words.height() if text else 0, self._art_side - 4))

    def _drawn_size(self) -> QSizeF:
        return QSizeF(self.size()) * 100 / px(100)

    def _paint_scan(self, painter: QPainter, face: CardFace, whole: QRectF) -> None:
        """The hover card has the scan."""
        self._paint_face(painter, face, whole)

    def _paint_face(self, painter: QPainter, face: CardFace, whole: QRectF) -> None:
        band = self._paint_band(painter, face, whole, FAR_BAND)
        painter.setPen(QColor(ink_on(face.colour)))
        _fit_text(painter, band.adjusted(6, 0, -3, 0), self._title, FAR_TYPE + 1, bold=True)
        if side := self._art_side:
            tile = QRectF(whole.left() + 2, whole.top() + FAR_BAND + 2, side - 2, side - 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawRoundedRect(tile, 5, 5)
            self._table.art.paint(
                painter, face.art, tile.adjusted(2, 2, -2, -2), ink_on(face.colour)
            )
        painter.setPen(QColor(theme.TEXT))
        _fit_text(painter, whole.adjusted(6 + side, FAR_BAND + 2, -5, 0), self._text, FAR_TYPE)


def _fit_text(painter: QPainter, area: QRectF, text: str, size: int, *, bold: bool = False) -> None:
    """As large as fits. What is too long even then is cut, and the hover card has it all."""
    flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap if bold else _WRAPPED
    for smaller in range(size, 7, -1):
        painter.setFont(theme.font(smaller, bold=bold))
        if painter.boundingRect(area, flags, text).height() <= area.height():
            break
    while " " in text and painter.boundingRect(area, flags, text).height() > area.height():
        text = text.rpartition(" ")[0] + "…"
    painter.drawText(area, flags, text)

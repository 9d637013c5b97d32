"""Where the props of one moment stand, and when each comes on. In stage units."""

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce

from msgspec import structs
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from throneroom.client.teller import Staged
from throneroom.sdk import Contender, Die, Moment, Token
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.board import card_faces
from throneroom.ui.projector.fitted_text import WRAPPED, Align, write
from throneroom.ui.stage import ornaments
from throneroom.ui.stage.props import Counting, Draw, Entering, Prop, Sprite, Tumbling, Turning
from throneroom.ui.table.context import TableContext

MOODS = {"doom": "#e0281e", "hit": "#ff6a2a", "fanfare": "#ffcf5a"}
MOST_MEDALS = 4
MOST_SIDES_ABREAST = 6
ENTRANCE, FLASH = 320, 100
EDGE = 44
CARD_TYPE = 28
CENTRED = Align.AlignHCenter


class Arrangement:
    def __init__(self, table: TableContext, staged: Staged) -> None:
        self._table, self._moment, self._beat = table, staged.moment, staged.beat
        self._result = staged.moment.result or staged.line.text
        self._accent = table.scenery.accent
        self._who = [seat for seat in staged.moment.who if seat in table.seats][:MOST_MEDALS]
        self._colour = self._mark_of(self._who[0])[1] if self._who else self._accent
        self._still: list[Draw] = []
        self.props: list[Prop] = []
        self._small = small = self._moment.weight == "glance" and not self._moment.sides
        self.area = self._strip() if small else self._panel()
        self.ground = Sprite(self.area, partial(self._draw_ground, not small))
        """All that is there from start to end."""
        self.reach = reduce(QRectF.united, (prop.reach() for prop in self.props), self.area)
        """Dice are thrown in from beyond its area."""

    def _draw_ground(self, ornate: bool, painter: QPainter) -> None:
        ornaments.panel(painter, self.area, self._accent, self._colour, ornate=ornate)
        for draw in self._still:
            draw(painter)

    def _strip(self) -> QRectF:
        """A glance: who, the dice or cards, and a few words.

        In a row, or if it is to lie on an empty spot of the board, with the words beneath.
        """
        moment, beat, high = self._moment, self._beat, 250 if self._moment.cards else 136
        things: list[tuple[float, Callable[[QRectF], None]]] = [
            (108 * bool(self._who), self._chief),
            (min(118 * len(moment.dice), 640), partial(self._dice, moment.dice)),
            (min(186 * len(moment.cards), 640), partial(self._cards, moment.cards)),
            (116 * bool(moment.art), self._small_art),
        ]
        across = sum(wide for wide, _ in things)
        stakes = moment.stakes or (self._names() if beat.result > beat.start else "")
        metrics = QFontMetricsF(theme.font(44, bold=True))
        longest = max(metrics.horizontalAdvance(text) for text in (stakes, self._result))
        faces = self._table.scenery.cards
        wording = " ".join(faces[card].text for card in moment.cards if card in faces)
        longest = max(longest, min(700, 6 * len(wording)))
        needed = 120 * math.ceil((longest + 8) / 120)  # in steps, to say little of the result
        if self._table.scenery.stage_at and across:
            wide = max(across, min(needed, 440 if longest < 800 else 600))
            words = QRectF(22, high - 8, wide, 62 if longest < wide else 112)
            left = 22 + (wide - across) / 2
        else:
            words = QRectF(34 + across, 12, min(needed, 720), 112 if wording else high - 24)
            left = 22
        for wide, lay in things:
            if wide:
                lay(QRectF(left, 16, wide, high - 30))
                left += wide
        before = Sprite(words, lambda p: write(p, words, stakes, 40, theme.FAINT, CENTRED))
        after = Sprite(words, lambda p: write(p, words, self._result, 44, theme.TEXT, CENTRED))
        self.props += [
            Entering(beat.start, beat.start, before, leaves=beat.result),
            Entering(beat.result, beat.result, after),
        ]
        foot = self._card_text(wording, words) if wording else words.bottom()
        return QRectF(0, 0, words.right() + 22, max(high, foot + 12))

    def _card_text(self, text: str, under: QRectF) -> float:
        """A glance's card is too small to carry its own. Returns where the text ends."""
        metrics = QFontMetricsF(theme.font(CARD_TYPE, bold=True))
        high = metrics.boundingRect(under, WRAPPED, text).height() + 8
        area = QRectF(under.left(), under.bottom(), under.width(), high)
        sprite = Sprite(area, lambda p: write(p, area, text, CARD_TYPE, "#d5d8e2", CENTRED))
        self.props.append(Entering(self._beat.result, self._beat.result, sprite))
        return area.bottom()

    def _small_art(self, area: QRectF) -> None:
        self._seal(_square(area, 100))
        self._art(_square(area, 100))

    def _seal(self, area: QRectF) -> None:
        """It keeps the place of the result's picture."""
        beat, seal = self._beat, partial(ornaments.seal, area=area, accent=self._accent)
        self.props.append(Entering(beat.start, beat.start, Sprite(area, seal), leaves=beat.result))

    def _chief(self, area: QRectF) -> None:
        self._medal(_square(area, 92), *self._mark_of(self._who[0]))

    def _panel(self) -> QRectF:
        """The stakes on top, the result at the foot, and between them what decides it."""
        moment, beat = self._moment, self._beat
        grand = moment.weight == "climax"
        big = 1.3 if grand else 1
        wide = max(1640 if grand else 1120, min(1800, 2 * EDGE + 290 * len(moment.sides)))
        inside, top = wide - 2 * EDGE, 34.0
        shown = moment.dice or moment.cards
        if moment.stakes or (shown and self._who):
            heading = QRectF(EDGE, top, inside, 104 * big)
            self._heading(heading, 50 * big, with_medal=bool(shown and self._who))
            top = heading.bottom() + 14
        middle = QRectF(EDGE, top, inside, 0)
        if moment.sides:
            middle.setHeight(self._sides(middle.translated(0, 26), moment.sides, big) + 34)
        if shown:
            tall = (480 if moment.cards else 210 * big) * (0.55 if moment.sides else 1)
            self._dice_and_cards(QRectF(EDGE, middle.bottom() + 6, inside, tall), moment)
            middle.setHeight(middle.height() + tall + 12)
        alone = not (shown or moment.sides)
        if alone and (self._who or moment.art):
            middle.setHeight(400 if grand else 250)
            self._portraits(middle)
        foot = QRectF(EDGE, middle.bottom() + 22, inside, 190 if grand else 132)
        line = QPointF(wide / 2, foot.top() - 6)
        if foot.top() > 60:
            self._still.append(lambda p: ornaments.rule(p, line, inside, self._accent))
        area = QRectF(0, 0, wide, foot.bottom() + 32)
        if mood := MOODS.get(moment.sound, self._accent if grand else ""):
            lit, strength = area.adjusted(14, 14, -14, -14), 0.8 if grand else 0.45
            focus = middle.center() if alone else foot.center()
            light = Sprite(lit, lambda p: ornaments.rays(p, lit, focus, mood, strength))
            self.props.insert(0, Entering(beat.result, beat.result + FLASH, light))
        if moment.art and not alone:
            self._art(QRectF(foot.left(), foot.top(), foot.height(), foot.height()))
            foot.adjust(foot.height() + 10, 0, -foot.height() / 2, 0)
        face, size = self._table.scenery.display_font, 96 if grand else 62
        words = Sprite(foot, lambda p: _headline(p, foot, self._result, size, face))
        self.props.append(Entering(beat.result, beat.result + ENTRANCE, words, swell=1.12))
        return area

    def _heading(self, area: QRectF, size: float, *, with_medal: bool) -> None:
        text, words = self._moment.stakes or self._names(), QRectF(area)
        if with_medal:
            side = area.height() * 0.86
            needed = QFontMetricsF(theme.font(size, bold=True)).horizontalAdvance(text) + 12
            words.setWidth(min(needed, area.width() - side - 20))
            words.moveCenter(area.center() + QPointF(side / 2 + 10, 0))
            mark = QRectF(words.left() - side - 20, area.center().y() - side / 2, side, side)
            self._medal(mark, *self._mark_of(self._who[0]))
        self._words(words, text, size)

    def _portraits(self, area: QRectF) -> None:
        """Those concerned, large. The result's picture takes their place."""
        beat, art = self._beat, self._moment.art
        side = area.height() - 70
        for seat, cell in zip(self._who, _cells(area, len(self._who), side + 90), strict=True):
            mark = QRectF(cell.center().x() - side / 2, cell.top() + 4, side, side)
            below = QRectF(cell.left(), mark.bottom() + 4, cell.width(), 60)

            def draw(
                painter: QPainter, mark: QRectF = mark, below: QRectF = below, seat: str = seat
            ) -> None:
                picture, colour, name = self._mark_of(seat)
                ornaments.medal(painter, mark, self._table.art, picture, colour, name)
                write(painter, below, name, 44, ornaments.bright(colour), CENTRED)

            leaves = beat.result if art else math.inf
            self.props.append(Entering(beat.start, beat.start, Sprite(cell, draw), leaves=leaves))
        if not self._who:
            self._seal(area)
        if art:
            self._art(_cells(area, 1, area.height())[0])

    def _sides(self, area: QRectF, sides: Sequence[Contender], big: float) -> float:
        """Abreast, each on its plinth. Returns how high they stand."""
        rows = math.ceil(len(sides) / MOST_SIDES_ABREAST)
        abreast, big = math.ceil(len(sides) / rows), big if rows == 1 else 0.8
        heights: list[float] = [
            104 if abreast <= 3 else 150,
            78 * any(side.note for side in sides),
            200 if any(s.cards for s in sides) else 130 * any(s.dice for s in sides),
            112 * any(side.total is not None for side in sides),
        ]
        heights = [height * min(big, 1.12) for height in heights]
        high = sum(heights) + 24
        for index, side in enumerate(sides):
            row, column = divmod(index, abreast)
            band = QRectF(area.left(), area.top() + row * (high + 30), area.width(), high)
            cell = _cells(band, abreast, 620 * big)[column].adjusted(14, 0, -14, 0)
            self._side(cell, side, heights, stacked=abreast > 3)
        return rows * (high + 30) - 30

    def _side(self, cell: QRectF, side: Contender, heights: list[float], *, stacked: bool) -> None:
        beat, sides = self._beat, self._moment.sides
        seated = side.seat in self._table.seats
        picture, colour, _ = self._mark_of(side.seat) if seated else ("", theme.EDGE, "")
        picture, colour = side.art or picture, side.colour or colour
        self._still.append(lambda painter: ornaments.plinth(painter, cell, colour))
        tops = [cell.top() + 16 + sum(heights[:index]) for index in range(4)]
        name, note, things, total = (
            QRectF(cell.left() + 14, top, cell.width() - 28, high)
            for top, high in zip(tops, heights, strict=True)
        )
        if picture or seated:
            mark = QRectF(0, name.top() + 4, 88, 88)
            if stacked:
                mark.moveLeft(name.center().x() - 44)
                name.setTop(mark.bottom())
            else:
                needed = QFontMetricsF(theme.font(50, bold=True)).horizontalAdvance(side.name)
                mark.moveLeft(max(name.left(), name.center().x() - (needed + 112) / 2))
                name.adjust(mark.right() + 12 - name.left(), 0, name.left() - mark.left(), 0)
            self._medal(mark, picture, colour, side.name)
        self._words(name, side.name, 40 if stacked else 50)
        if side.note:
            self._words(note, side.note, 32, "#d5d8e2")
        self._dice_and_cards(things.adjusted(0, 6, 0, -6), side)
        if side.total is not None:
            most = max(abs(each.total or 0) for each in sides)
            self.props.append(Counting(beat.fallen, beat.counted, total, side.total, most, _total))
        if any(each.won for each in sides):
            mark_out = ornaments.laurels if side.won else ornaments.shade
            sprite = Sprite(cell.adjusted(-13, -34, 13, 13), lambda p: mark_out(p, cell))
            self.props.append(Entering(beat.result, beat.result + ENTRANCE, sprite))

    def _dice_and_cards(self, area: QRectF, holder: Contender | Moment) -> None:
        dice, cards = QRectF(area), QRectF(area)
        if holder.dice and holder.cards:
            dice.setWidth(area.width() * len(holder.dice) / (len(holder.dice) + len(holder.cards)))
            cards.setLeft(dice.right())
        self._dice(holder.dice, dice)
        self._cards(holder.cards, cards)

    def _dice(self, dice: Sequence[Die], area: QRectF) -> None:
        beat, art = self._beat, self._table.art
        cells = _cells(area, len(dice), min(area.height(), 250) * 1.1)
        for index, (die, cell) in enumerate(zip(dice, cells, strict=True)):
            side = min(cell.width() / 1.1, cell.height())
            square = _square(cell, side)
            blank, face, *passing = (
                Sprite(square, partial(_die, square, art, shown, die.colour))
                for shown in (None, die, *(Die("", pips) for pips in (5, 2, 6, 3, 1, 4)))
            )
            if die.locked:
                self.props.append(Entering(beat.start, beat.start, face))
                continue
            falls = beat.fallen - (beat.fallen - beat.action) * 0.25 * (1 - (index + 1) / len(dice))
            throw, spin = QPointF(-0.7, -0.55) * side, (-410, 520, -590)[index % 3]
            self.props.append(
                Tumbling(
                    beat.action, falls, blank, [blank] if die.art else passing, face, throw, spin
                )
            )

    def _cards(self, cards: Sequence[str], area: QRectF) -> None:
        beat, shape = self._beat, card_faces.WIDTH / card_faces.HEIGHT
        cells = _cells(area, len(cards), area.height() * shape * 1.08)
        step = (beat.fallen - beat.action) / (len(cards) + 1)
        for index, (card, cell) in enumerate(zip(cards, cells, strict=True)):
            spot = QRectF(0, 0, cell.width() / 1.08, cell.width() / 1.08 / shape)
            spot.moveCenter(cell.center())
            back = Sprite(spot, partial(ornaments.card_back, area=spot, accent=self._accent))
            known = card in self._table.scenery.cards
            face = Sprite(spot, partial(self._draw_card, card, spot)) if known else back
            begins = beat.action + index * step
            self.props.append(Turning(begins, begins + 2 * step, back, face))

    def _draw_card(self, card: str, area: QRectF, painter: QPainter) -> None:
        painter.translate(area.topLeft())
        painter.scale(area.height() / card_faces.HEIGHT, area.height() / card_faces.HEIGHT)
        face = self._table.scenery.cards[card]
        if self._small:
            face = structs.replace(face, text="", kind="")
        card_faces.paint_card(painter, self._table.art, face, Token("", ""))

    def _art(self, area: QRectF) -> None:
        art, result = self._table.art, self._beat.result
        sprite = Sprite(area, lambda p: art.paint(p, self._moment.art, area, ornaments.IVORY))
        self.props.append(Entering(result, result + ENTRANCE * 1.5, sprite, swell=0.4))

    def _medal(self, area: QRectF, picture: str, colour: str, name: str) -> None:
        art = self._table.art
        self._fixed(area, lambda p: ornaments.medal(p, area, art, picture, colour, name))

    def _words(self, area: QRectF, text: str, size: float, colour: str = theme.TEXT) -> None:
        self._fixed(area, lambda painter: write(painter, area, text, size, colour, CENTRED))

    def _fixed(self, area: QRectF, draw: Draw) -> None:
        """There from the start, and in front of the rays."""
        self.props.append(Entering(self._beat.start, self._beat.start, Sprite(area, draw)))

    def _names(self) -> str:
        return ", ".join(self._mark_of(seat)[2] for seat in self._who)

    def _mark_of(self, seat: str) -> tuple[str, str, str]:
        """A seat's emblem, its colour, and what the room calls its player."""
        table = self._table
        emblem = table.card_of(seat).emblem or table.seats[seat].emblem
        return emblem, table.colour(seat), table.name(seat)


def _cells(area: QRectF, count: int, widest: float) -> list[QRectF]:
    """A centred row."""
    wide = min(widest, area.width() / max(1, count))
    left = area.center().x() - wide * count / 2
    return [QRectF(left + index * wide, area.top(), wide, area.height()) for index in range(count)]


def _square(area: QRectF, side: float) -> QRectF:
    return QRectF(area.center().x() - side / 2, area.center().y() - side / 2, side, side)


def _die(area: QRectF, art: Art, shown: Die | None, colour: str, painter: QPainter) -> None:
    ornaments.die(painter, area, art, shown, colour)


def _headline(painter: QPainter, area: QRectF, text: str, size: float, face: str) -> None:
    for drop, colour in ((4, "#000000"), (0, "#fff6dd")):
        write(painter, area.adjusted(0, drop, 0, drop - 4), text, size, colour, CENTRED, face)


def _total(painter: QPainter, area: QRectF, total: int | None) -> None:
    text = "?" if total is None else f"{total:,}".replace("-", "−")
    write(painter, area, text, 92, theme.FAINT if total is None else "#ffffff", CENTRED)

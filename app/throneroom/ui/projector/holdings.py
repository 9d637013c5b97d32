"""Who holds what, in words: the map's key, the table of holdings, and the close view's list."""

from collections.abc import Sequence
from math import ceil, dist

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from throneroom.protocol.changes import Change
from throneroom.sdk import Holder, Scenery, Token, View, ink_on
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.projector.fitted_text import Align, fitted, write

KEY_TYPE, KEY_LINE, CLOSE_LINE = 3.8, 5.3, 4.6
"""In hundredths of the screen's height."""
MOST_IN_A_COLUMN = 10
NEIGHBOURS_LISTED = 4


class HoldingsPainter:
    """A `unit` is a hundredth of the screen's height."""

    def __init__(self, scenery: Scenery, art: Art, view: View, unit: float) -> None:
        self._scenery, self._art, self._view, self._unit = scenery, art, view, unit
        self.held: dict[str, list[str]] = {}
        """Each side's places, in the map's order."""
        for place, shade in view.shades.items():
            for side in shade.holders:
                if side in view.holders and place in scenery.places:
                    self.held.setdefault(side, []).append(place)

    def key_height(self, width: float) -> float:
        lines = self._key_lines(width - 2 * self._unit)
        return (len(lines) * KEY_LINE + 1) * self._unit if lines else 0

    def paint_key_below(self, painter: QPainter, area: QRectF) -> None:
        height = KEY_LINE * self._unit
        for row, line in enumerate(self._key_lines(area.width() - 2 * self._unit)):
            left = area.center().x() - sum(width for _, width in line) / 2
            for side, width in line:
                top = area.top() + self._unit / 2 + row * height
                self._entry(painter, QRectF(left, top, width, height), side, KEY_TYPE * self._unit)
                left += width

    def paint_key_beside(self, painter: QPainter, area: QRectF) -> None:
        height = min(8 * self._unit, area.height() / max(1, len(self.held)))
        top = area.center().y() - height * len(self.held) / 2
        for row, side in enumerate(self.held):
            line = QRectF(area.left(), top + row * height, area.width(), height)
            self._entry(painter, line, side, min(height * 0.78, 4.4 * self._unit))

    def paint_table(
        self, painter: QPainter, area: QRectF, changes: Sequence[Change], page: int
    ) -> None:
        """The greatest holder first. A side that has gained this turn says so first, in gold."""
        unit, names = self._unit, self._scenery.places
        sides = sorted(self.held, key=lambda side: -len(self.held[side]))
        if not sides:
            write(painter, area, "Nobody holds anything yet.", 6 * unit, align=Align.AlignHCenter)
            return
        each = ceil(len(sides) / ceil(len(sides) / (2 * MOST_IN_A_COLUMN)))
        sides = sides[page % ceil(len(sides) / each) * each :][:each]
        columns = ceil(each / MOST_IN_A_COLUMN)
        rows = ceil(each / columns)
        width, height = area.width() / columns, min(14 * unit, area.height() / rows)
        size = (3.6 if columns > 1 else 4.6) * unit
        for index, side in enumerate(sides):
            column, row = divmod(index, rows)
            left, top = area.left() + column * width, area.top() + row * height
            cell = QRectF(left, top, width - unit, height - unit / 3)
            new = [
                c.place
                for c in changes
                if side in set(c.sides) - set(c.former) and c.kind == "taken"
            ]
            painter.fillRect(cell, QColor(theme.RAISED if new else theme.PANEL))
            self._entry(painter, QRectF(left + unit, top, size * 7.4, cell.height()), side, size)
            cell.adjust(size * 7.4 + unit, 0, -unit, 0)
            gained = [f"+{names[place].name}" for place in self.held[side] if place in new]
            kept = [names[place].name for place in self.held[side] if place not in new]
            _list(painter, cell, gained, kept, size)

    def paint_close_view(self, painter: QPainter, area: QRectF, place: str, page: int) -> None:
        """Each region of the world that is in view, with its holder and the forces there.

        Too many to read are shown in turns, but a region that is picked out stays.
        """
        view, places, unit = self._view, self._scenery.places, self._unit
        world = self._scenery.riders.get(place, place)
        forces = {
            region: [t for t in view.tokens.values() if t.force and t.place == region]
            for region in self._around(world)
        }
        titled = world not in forces
        pages = _paged(forces, area.height() / (CLOSE_LINE * unit) - 1.4 * titled)
        forces = next((each for each in pages if place in each), pages[page % len(pages)])
        lines = len(forces) * 1.25 + sum(map(len, forces.values())) + 1.4 * titled
        height = min(6.6 * unit, area.height() / lines)
        size, line = height * 0.68, QRectF(area.left(), area.top(), area.width(), height)
        if titled:
            title = line.adjusted(0, 0, 0, height * 0.3)
            write(painter, title, places[world].name, size * 1.4, self._scenery.accent)
            line.translate(0, height * 1.4)
        half = area.width() * 0.52
        for region, tokens in forces.items():
            band = line.adjusted(-unit, 0, unit, height * len(tokens))
            painter.fillRect(band, QColor(theme.RAISED if region == place else theme.PANEL))
            write(painter, line.adjusted(0, 0, half - area.width(), 0), places[region].name, size)
            shade = view.shades.get(region)
            sides = [side for side in shade.holders if side in view.holders] if shade else []
            for index, side in enumerate(sides):
                each = (area.width() - half) / len(sides)
                cell = QRectF(area.left() + half + index * each, line.top(), each, height)
                self._entry(painter, cell, side, size)
            for token in tokens:
                line.translate(0, height)
                icon = QRectF(line.left(), line.top(), height, height)
                self._art.paint(painter, token.art, icon, token.colour)
                name = token.tip.partition("\n")[0] or token.force
                write(painter, line.adjusted(height * 1.2, 0, -size * 1.6, 0), name, size * 0.92)
                write(painter, line, str(token.count or ""), size, theme.GOLD, Align.AlignRight)
            line.translate(0, height * 1.25)

    def _around(self, world: str) -> list[str]:
        """A world's regions. A place that has none is listed with those nearest to it."""
        places, riders = self._scenery.places, self._scenery.riders
        if riders:
            return [region for region, by in riders.items() if by == world] or [world]
        here = places[world].x, places[world].y
        near = sorted(places, key=lambda other: dist(here, (places[other].x, places[other].y)))
        return near[: 1 + NEIGHBOURS_LISTED]

    def _key_lines(self, width: float) -> list[list[tuple[str, float]]]:
        """As few lines as will do, of about one length."""
        size = KEY_TYPE * self._unit
        metrics = QFontMetricsF(theme.font(size, bold=True))
        widths = {
            s: metrics.horizontalAdvance(self._view.holders[s].name) + size * 3 for s in self.held
        }
        total = sum(widths.values())
        even = total / ceil(total / width) if total and width > 0 else 0
        lines: list[list[tuple[str, float]]] = []
        used = 0.0
        for side, wide in widths.items():
            if not lines or used >= even or used + wide > width:
                lines.append([])
                used = 0
            lines[-1].append((side, wide))
            used += wide
        return lines

    def _entry(self, painter: QPainter, area: QRectF, side: str, size: float) -> None:
        holder, length = self._view.holders[side], size * 1.1
        self._swatch(
            painter, QRectF(area.left(), area.center().y() - length / 2, length, length), holder
        )
        write(painter, area.adjusted(size * 1.65, 0, 0, 0), holder.name, size)

    def _swatch(self, painter: QPainter, area: QRectF, holder: Holder) -> None:
        painter.fillRect(area, QColor(holder.colour))
        if holder.art:
            self._art.paint(painter, holder.art, area, holder.colour)
        else:
            ink = ink_on(holder.colour)
            write(painter, area, holder.initials, area.height() * 0.62, ink, Align.AlignHCenter)


def _paged(forces: dict[str, list[Token]], lines: float) -> list[dict[str, list[Token]]]:
    pages: list[dict[str, list[Token]]] = []
    left = 0.0
    for region, tokens in forces.items():
        if (needed := 1.25 + len(tokens)) > left:
            pages.append({})
            left = lines
        pages[-1][region] = tokens
        left -= needed
    return pages


def _list(painter: QPainter, area: QRectF, gained: list[str], kept: list[str], size: float) -> None:
    if not (gained and kept):
        write(painter, area, ", ".join(gained or kept), size, theme.GOLD if gained else theme.TEXT)
        return
    first = ", ".join(gained) + ", "
    metrics = QFontMetricsF(theme.font(size, bold=True))
    if metrics.horizontalAdvance(first + ", ".join(kept)) < area.width():
        write(painter, area, first, size, theme.GOLD)
        write(
            painter, area.adjusted(metrics.horizontalAdvance(first), 0, 0, 0), ", ".join(kept), size
        )
        return
    upper = area.adjusted(0, 0, 0, -area.height() / 2)
    size = min(fitted(painter, upper, ", ".join(names), size) for names in (gained, kept))
    write(painter, upper, ", ".join(gained), size, theme.GOLD)
    write(painter, upper.translated(0, upper.height()), ", ".join(kept), size)

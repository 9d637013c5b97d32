"""What Control sends out and prints before the day: briefs, a crib sheet and a poster."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import count, groupby
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QTextDocument
from PySide6.QtWidgets import QApplication, QFileDialog

from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.sdk import Seat, counted
from throneroom.system import folders
from throneroom.ui import theme
from throneroom.ui.board.portrait import Portraits
from throneroom.ui.console.printed_cards import name_badges, new_pdf, roles_of
from throneroom.ui.keys import REDO, native
from throneroom.ui.table.context import TableContext

POSTER_PIXELS = 4200
"""About 180 to the inch on A2."""
LONGEST_NAME = 30
"""In a file's name. Two of them fit any file system, in any script."""
STYLE = """
h1 { font-size: 30px; margin: 0 } h2 { font-size: 16px; margin: 14px 0 4px 0 }
p { margin: 0 0 6px 0 }
td { white-space: pre-wrap; padding: 2px 10px 2px 0; border-bottom: 1px solid #cccccc }
"""
IN_EITHER_WAY = {
    "Find a seat, place, piece or action": "Ctrl+K; Find on a phone",
    "Lengthen or end a phase; pause": "Floor, Ctrl+1; P pauses",
    "Seat a latecomer; show a seat's code": "People, Ctrl+2; Latecomer, or Seats and codes",
    "Change the map; invent a token or a card": "Map, Ctrl+3; Play on a tablet",
    "Take back your last entry; make it again": f"Ctrl+Z; {REDO}",
    "Point, spotlight or time a speech": "Projector, Ctrl+4, and click the map",
    "Read the news": "Page Down; Page Up goes back",
    "Take a break": "Day, Ctrl+5",
    "Announce": "the box under the log; Announce on a phone",
}
IF_PLAYED_HERE = {
    "Rule": "Floor. A player's own words come first, and wait for you.",
    "Enter real dice": "Real dice, under the board or on a phone",
}
IF_MIRRORED = {
    "Do what the calendar would": "the buttons under the map",
    "Begin the next round": "End the round, after the news",
}
MISHAPS = {
    "A phone dies": "Its card opens the seat on any other.",
    "A card is lost or seen": "People, Card, Void it.",
    "Control's code is seen": "Day, Network, Control's code, Replace it.",
    "The program stops": "Open the game again. It is paused, and phones return by themselves.",
    "The laptop dies": "On another, open the spare copy; Save elsewhere; Network.",
}


def save_papers(table: TableContext) -> None:
    chosen = QFileDialog.getExistingDirectory(
        QApplication.activeWindow(), "Where should the folder of papers go?", str(Path.home())
    )

    def write(reply: messages.Reply) -> None:
        # A new folder each time, so that no brief of an earlier cast is sent by mistake.
        stem = f"{table.link.welcome.game}-papers"
        names = (stem + f"-{n}" * (n > 1) for n in count(1))
        try:
            folder = next(path for name in names if not (path := Path(chosen, name)).exists())
            for name, pdf in Papers(table, reply).files():
                folders.write_whole(folder / name, pdf)
        except OSError as error:
            table.link.refused.emit(f"{chosen} cannot be written: {error.strerror}.", "")
        else:
            briefs = counted(len(reply.briefs or {}), "brief")
            table.told.emit(f"Saved {briefs}, badges, a crib sheet and a poster in {folder}.")

    if chosen:
        table.link.ask(messages.SeatCodes(new_id()), write)


class Papers:
    """The PDFs for one table. None holds a code, so a forwarded brief opens no seat."""

    def __init__(self, table: TableContext, reply: messages.Reply) -> None:
        self._table, self._welcome, self._screen = table, table.link.welcome, table.link.screen
        self._briefs, self._kits = reply.briefs or {}, reply.kits or {}
        self._roles = [seat for seat in roles_of(table) if seat.id in self._briefs]
        self._players = {
            seat: sitting.name if sitting.kind == "person" else ""
            for seat, sitting in self._screen.room.seats.items()
        }

    def files(self) -> Iterator[tuple[str, bytes]]:
        briefs: dict[str, QTextDocument] = {}
        for seat in sorted(self._roles, key=lambda seat: self._players[seat.id].casefold()):
            name = " - ".join(filter(None, map(_file_name, (self._players[seat.id], seat.name))))
            name = name if name and name not in briefs else f"{name} {len(briefs) + 1}".strip()
            briefs[name] = self._brief(seat)
            yield f"Briefs/{name}.pdf", self._printed(f"Brief: {seat.name}", [briefs[name]])
        yield "All briefs, to print.pdf", self._printed("Briefs", briefs.values())
        yield "Name badges.pdf", name_badges(self._table.art, self._roles, self._players)
        yield "Crib sheet for Control.pdf", self._printed("Crib sheet", [self._crib_sheet()])
        yield "Map poster.pdf", self._poster()

    def _brief(self, seat: Seat) -> QTextDocument:
        player, title = self._players[seat.id], self._welcome.title
        whose = f"{title}. For {player} alone." if player else f"{title}. For its player alone."
        how = [rule for rule in self._welcome.rules if rule.chapter == "How to play"]
        mirrored = "The game is played on a physical table, so Control will say what differs."
        document = _document(
            f"<img src=chip width=56 height=56 style='float: right'><h1>{escape(seat.name)}</h1>",
            _paragraphs([whose]),
            _section("Your part", _paragraphs(self._briefs[seat.id])),
            _section("You start with", _paragraphs(self._kits.get(seat.id, []))),
            _section(
                "The turn in brief",
                self._timetable() + _paragraphs([mirrored] * self._screen.mirrors),
            ),
            *(f"<p><b>{escape(rule.title)}.</b> {escape(rule.text)}</p>" for rule in how),
            self._who_is_who(),
        )
        chip = self._table.chip(seat.id, 224).toImage()
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl("chip"), chip)
        return document

    def _crib_sheet(self) -> QTextDocument:
        ways = (IF_MIRRORED if self._screen.mirrors else IF_PLAYED_HERE) | IN_EITHER_WAY
        ways = {task: native(way) for task, way in ways.items()}
        routine = {} if self._screen.mirrors else self._screen.desk.routine
        rulings = [
            (heading, ", ".join(topics))
            for heading, answered in (("Come to you", False), ("Answer themselves", True))
            if (topics := [topic for topic in routine if routine[topic] == answered])
        ]
        return _document(
            f"<h1>{escape(self._welcome.title)}: Control</h1>",
            _section("The turn", self._timetable()),
            _section("How to", _rows(ways.items())),
            _section("Rulings", _rows(rulings)),
            _section("If something fails", _rows(MISHAPS.items())),
            self._who_is_who(),
        )

    def _timetable(self) -> str:
        lengths = self._screen.desk.timetable.items()
        phases = ", ".join(f"{phase} {left // 60}:{left % 60:02}" for phase, left in lengths)
        return _paragraphs([f"The usual minutes: {phases}."] if phases else [])

    def _who_is_who(self) -> str:
        teams, order = self._screen.view.teams, [seat.team for seat in self._roles]
        together = sorted(self._roles, key=lambda seat: order.index(seat.team))
        rows = [
            (teams[team].name if team in teams else "", "\n".join(map(self._introduce, seats)))
            for team, seats in groupby(together, lambda seat: seat.team)
        ]
        return f"<h2 style='page-break-before: always'>Who is who</h2>{_rows(rows)}"

    def _introduce(self, seat: Seat) -> str:
        """With the initials that stand for them on the map."""
        player, holder = self._players[seat.id], self._screen.view.holders.get(seat.id)
        name = f"{holder.initials} · {seat.name}" if holder and holder.initials else seat.name
        return name + f", {seat.kind}" * bool(seat.kind) + f" ({player})" * bool(player)

    def _printed(self, title: str, documents: Iterable[QTextDocument]) -> bytes:
        """Each document begins a page."""
        pdf = new_pdf(buffer := QBuffer(), f"{self._welcome.title}: {title}")
        pdf.setPageMargins(QMarginsF(16, 16, 16, 16), QPageLayout.Unit.Millimeter)
        pdf.setResolution(96)
        size, printed = QSizeF(pdf.width(), pdf.height()), count()
        with QPainter(pdf) as painter:
            for document in documents:
                document.setPageSize(size)
                for top in (page * size.height() for page in range(document.pageCount())):
                    if next(printed):
                        pdf.newPage()
                    painter.save()
                    painter.translate(0, -top)
                    document.drawContents(painter, QRectF(0, top, size.width(), size.height()))
                    painter.restore()
        return bytes(buffer.data().data())

    def _poster(self) -> bytes:
        """Two pages: the bare map, to play on, and the map as it stands, to set up from."""
        view = self._screen.view
        ground = {name: token for name, token in view.tokens.items() if token.layer < 0}
        bare = structs.replace(view, tokens=ground, shades={}, strokes=[])
        portraits = Portraits(self._welcome.scenery, view.frame, POSTER_PIXELS)
        pdf = new_pdf(buffer := QBuffer(), f"{self._welcome.title}: the map")
        pdf.setPageSize(QPageSize(QPageSize.PageSizeId.A2))
        pdf.setPageOrientation(QPageLayout.Orientation.Landscape)
        with QPainter(pdf) as painter:
            page = QRectF(painter.viewport())
            for shown in (bare, view):
                if shown is view:
                    pdf.newPage()
                picture, area = portraits.picture(shown).toImage(), QRectF()
                fit = Qt.AspectRatioMode.KeepAspectRatio
                area.setSize(QSizeF(picture.size()).scaled(page.size(), fit))
                area.moveCenter(page.center())
                painter.drawImage(area, picture)
        return bytes(buffer.data().data())


def _file_name(text: str) -> str:
    return " ".join(re.sub(r'[\\/:*?"<>|.\x00-\x1f]', " ", text)[:LONGEST_NAME].split())


def _document(*parts: str) -> QTextDocument:
    document = QTextDocument()
    document.setUseDesignMetrics(True)
    document.setDefaultFont(theme.font(13))
    document.setDefaultStyleSheet(STYLE)
    document.setHtml(f"<body style='color: black'>{''.join(parts)}</body>")
    return document


def _section(title: str, body: str) -> str:
    return f"<h2>{title}</h2>{body}" if body else ""


def _paragraphs(texts: Sequence[str]) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts)


def _rows(rows: Iterable[tuple[str, str]]) -> str:
    cells = "".join(f"<tr><td><b>{escape(a)}</b></td><td>{escape(b)}</td></tr>" for a, b in rows)
    return f"<table width=100% style='border-collapse: collapse'>{cells}</table>" if cells else ""

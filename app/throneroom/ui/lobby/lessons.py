"""The lobby's "Try it": a short coached game of each title."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtWidgets import QComboBox, QWidget

from throneroom.protocol.launch import NewGame, Sitter
from throneroom.sdk import Box
from throneroom.system.catalog import boxes
from throneroom.ui.lobby.covers import cover
from throneroom.ui.lobby.text_pages import long_page
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import Tile, label, named, picture
from throneroom.ui.widgets.layout import Part, column, row

COVER = 56


def lesson_game(box: Box, options: Mapping[str, str], name: str, position: int = 0) -> NewGame:
    """The smallest table that has the pupil's seat, with bots in the rest."""
    sitters = [Sitter("sensible")] * max(box.seats[0], position + 1)
    sitters[position] = Sitter("here", name)
    return NewGame(box.id, sitters, dict(options), pupil=position)


def lessons_page(
    name: str, start: Callable[[NewGame], object], back: Callable[[], object]
) -> QWidget:
    lines = [line for box in boxes() for line in _lines(box, name, start)]
    about = label("A coach takes you through each in about ten minutes.", tone="faint", wrap=True)
    return long_page("Try it", back, about, column(*lines, gap=4))


def _lines(box: Box, name: str, start: Callable[[NewGame], object]) -> Iterator[Part]:
    for title, options in box.lessons.items():
        roles = _roles(box, options) if box.wants_control(box.seats[0]) else None

        def begin(options: Mapping[str, str] = options, roles: QComboBox | None = roles) -> None:
            start(lesson_game(box, options, name, roles.currentIndex() if roles else 0))

        words = label(title, "strong", wrap=True)
        line = row(picture(cover(box, px(COVER))), words, gap=12, margin=4, grow=words)
        tile = Tile(title, begin, line, "tile")
        yield row(tile, label("as") if roles else None, roles, grow=tile)


def _roles(box: Box, options: Mapping[str, str]) -> QComboBox:
    """A megagame's player practises the role that they have been given for the day."""
    roles = named(QComboBox(), "Your role")
    for seat in box.cast(box.open_pack(), box.seats[-1], options):
        roles.addItem(", ".join(filter(None, [seat.name, seat.kind])))
    return roles

"""The lobby's pages of text: About, and how to play a game."""

from collections.abc import Callable, Iterable
from importlib.metadata import version
from importlib.resources import files

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from throneroom.sdk import Box
from throneroom.sdk.box import Rule
from throneroom.system.catalog import boxes
from throneroom.ui.dialogs.overlay import dialog
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, named
from throneroom.ui.widgets.layout import STRETCH, Part, centred, column, frame, row, scrolling

WIDTH = 760
HOW_TO_PLAY = "How to play"
UNOFFICIAL = (
    "These are unofficial implementations, not made or endorsed by the games' designers or "
    "publishers. The art and the wording are ours."
)
LICENCE = "The code, art and sounds are under the MIT licence. The games remain their designers'."
BUILT_WITH = (
    "Python; Qt through PySide6, zeroconf and GEOS, each under the LGPL; and other free libraries. "
    "The typefaces are Fira Sans and Cinzel, and the icons are Material Design Icons."
)
NOTICES = files("throneroom") / "NOTICES.txt"
"""Only the self-contained app has it, since only that holds copies of others' work."""


def about_page(back: Callable[[], object]) -> QWidget:
    games = [
        (
            box.title,
            "\n".join(filter(None, [box.credit, box.stand_ins and f"Stand-ins: {box.stand_ins}"])),
        )
        for box in boxes()
    ]
    return _page(
        f"Throneroom {version('throneroom')}",
        [("", UNOFFICIAL), *games, ("Licence", LICENCE), ("Built with", BUILT_WITH)],
        back,
        *_notices(),
    )


def _notices() -> list[QWidget]:
    if not NOTICES.is_file():
        return []
    text = named(
        QPlainTextEdit(NOTICES.read_text("utf-8"), readOnly=True, tabChangesFocus=True),
        "Licences and notices",
    )
    text.setFixedHeight(px(320))
    return [label("Licences and notices", "heading"), text]


def how_to_play(box: Box) -> list[Rule]:
    return [rule for rule in box.reference(box.open_pack()) if rule.chapter == HOW_TO_PLAY]


def how_to_play_page(box: Box, back: Callable[[], object]) -> QWidget:
    entries = [(rule.title, rule.text) for rule in how_to_play(box)]
    return _page(
        f"How to play {box.title}", [*entries, ("", "At the table, F1 opens all the rules.")], back
    )


def _page(
    title: str, entries: Iterable[tuple[str, str]], back: Callable[[], object], *beneath: QWidget
) -> QWidget:
    parts = [
        column(label(heading, "heading") if heading else None, label(text, wrap=True), gap=2)
        for heading, text in entries
    ]
    return long_page(title, back, *parts, *beneath)


def long_page(title: str, back: Callable[[], object], *parts: Part) -> QWidget:
    """A card that scrolls, over a Back button that stays in sight. Escape goes back too."""
    card = scrolling(frame(centred(dialog(title, *parts, width=WIDTH), margin=12)))
    keys = frame(row(leave := button("Back", back), STRETCH, margin=10))
    keys.setMaximumWidth(px(WIDTH + 20))
    page = frame(column(card, frame(row(keys), "panel"), gap=0, grow=card))
    page.setFocusProxy(leave)
    QShortcut(QKeySequence("Esc"), page, back)
    return page

"""The client's composer, with Qt signals that let go of a widget when it is deleted."""

from PySide6.QtCore import QObject, Signal

from throneroom.client.composer import Composer
from throneroom.ui.table.link import TableLink
from throneroom.ui.table.real_dice import RealDice


class _Signals(QObject):
    changed = Signal()
    begun = Signal()
    ticked = Signal(str)
    """A thing was touched while several of its kind are being chosen."""
    tallied = Signal()
    """What is ticked has changed."""
    cancelled = Signal()
    refused = Signal(str, str)
    strayed = Signal(str, str, str)
    """A touch that answers nothing: what is wanted instead, and the subject and id of the thing."""
    closed = Signal(str, str)
    """Why the table has closed a half-made move, and the rule."""


class QtComposer(Composer):
    def __init__(self, link: TableLink, dice: RealDice) -> None:
        self.signals = _Signals()
        super().__init__(link, dice.do, self.signals)

    def take_over(self, old: "QtComposer") -> None:
        """Go on with the move that was half made on a page that has been built again."""
        self._entries, self._shelved, self._aimed = old._entries, old._shelved, old._aimed
        if old.active:
            self._show(old.drafts, old.menu, old.held, old.anchor)

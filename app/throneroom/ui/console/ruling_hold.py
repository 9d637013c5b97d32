"""Holding a ruling's clock for as long as Control has it open."""

from PySide6.QtCore import QObject, QTimer

from throneroom.protocol.commands import Act, TakeUp
from throneroom.sdk import CONTROL
from throneroom.ui.table.context import TableContext


class OpenRuling(QObject):
    """Claims the ruling that is being answered, and puts back only what it claimed itself."""

    def __init__(self, table: TableContext, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        self._open: int | None = None
        self._claimed: int | None = None
        # Between two questions of one answer, nothing is open for a moment.
        soon = QTimer(self, singleShot=True, interval=0)
        soon.timeout.connect(self._follow)
        for changed in (table.composer.signals.changed, table.dice.settled):
            changed.connect(soon.start)

    def put_back(self) -> None:
        claimed, self._claimed = self._claimed, None
        if any(ruling.frame == claimed for ruling in self._table.link.screen.desk.queue):
            assert claimed is not None
            self._table.link.do(TakeUp(claimed, mine=False), lambda reply: None)

    def _follow(self) -> None:
        table = self._table
        if table.link.lost:
            return
        answering = {draft.key[:2] for draft in table.composer.under_way}
        if isinstance(sent := table.dice.unsettled, Act):
            answering.add((sent.seat, sent.prompt))
        queue = table.link.screen.desk.queue
        ruling = next((each for each in queue if (CONTROL, each.prompt) in answering), None)
        if (frame := ruling.frame if ruling else None) == self._open:
            return
        self._open = frame
        self.put_back()
        if ruling and not ruling.claimed_by:
            self._claimed = ruling.frame
            table.link.do(TakeUp(ruling.frame))

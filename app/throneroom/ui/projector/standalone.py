"""The page of a computer that does nothing but project."""

from PySide6.QtGui import QKeySequence, QShortcut

from throneroom.system.awake import Awake
from throneroom.ui.dialogs.wifi import ask_for_wifi
from throneroom.ui.projector.page import ProjectorPage
from throneroom.ui.table.link import TableLink


class StandaloneProjector(ProjectorPage):
    """A projector that keeps its screen on, untouched all day. W asks for the Wi-Fi's code."""

    def __init__(self, link: TableLink, *, reduce_motion: bool) -> None:
        super().__init__(link, reduce_motion=reduce_motion)
        awake = Awake()
        awake.start()
        self.destroyed.connect(lambda: awake.stop())
        QShortcut(QKeySequence("W"), self, self._ask_for_wifi)

    def _ask_for_wifi(self) -> None:
        self.table.wifi = self.wifi
        ask_for_wifi(self.table)

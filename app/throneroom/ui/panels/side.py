"""The panel at the right: facts in view, then the log or the rules."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QTabWidget

from throneroom.ui.blocks.widgets import Blocks
from throneroom.ui.panels.log import LogPanel
from throneroom.ui.panels.rules import RulesPanel
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.layout import Pane, column, scrolling

MOST_FOR_FACTS = 0.55


class SidePanel(QFrame):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._aside: Pane | None = None
        self._facts = Blocks(table, "narrow")
        self._facts_area = scrolling(self._facts)
        self._facts.installEventFilter(self)
        self.log = LogPanel(table)
        self.rules = RulesPanel(table.link.welcome)
        self._tabs = QTabWidget()
        self._tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tabs.addTab(self.log, "Log and chat")
        self._tabs.addTab(self.rules, "Rules")
        self.setProperty("look", "panel")
        self.setFixedWidth(px(292))
        layout = self._column = column(self._facts_area, self._tabs, gap=4, margin=8)
        layout.setStretchFactor(self._facts_area, 10)  # up to its share, but it can give way
        self.setLayout(layout)

    def make_room_for(self, aside: Pane) -> None:
        """Under the log, so that no button moves when it comes and goes."""
        self._aside = aside
        self._column.addWidget(aside)
        aside.installEventFilter(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isHidden():  # in the big layout it is mostly shut
            self._facts.show_blocks(self._table.screen.room_blocks + self._table.screen.view.side)
        self.log.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            QTimer.singleShot(0, self, self._share_height)
        return False

    def toggle_log(self) -> None:
        self.setVisible(self.isHidden() or self._tabs.currentWidget() is not self.log)
        self._tabs.setCurrentWidget(self.log)

    def toggle_rules(self) -> None:
        if self.isHidden() or self._tabs.currentWidget() is not self.rules:
            self.open_rules()
        else:
            self.hide()

    def open_whisper(self, seat: str) -> None:
        self.show()
        self._tabs.setCurrentWidget(self.log)
        self.log.address(seat)

    def open_rules(self, rule: str = "") -> None:
        self.show()
        self._tabs.setCurrentWidget(self.rules)
        self.rules.open_at(rule)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """An aside takes its room from the log, and not from the facts."""
        self._column.setStretchFactor(self._tabs, int(bool(self._aside and self._aside.content)))
        width = self.width() - px(16)
        wanted = max(self._facts.heightForWidth(width), self._facts.minimumSizeHint().height())
        self._facts_area.setMaximumHeight(min(wanted, int(self.height() * MOST_FOR_FACTS)))

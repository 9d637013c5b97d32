"""What has happened, and the table's chat."""

from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QWidget

from throneroom.net.protocol import LOG_LINES
from throneroom.sdk.log import Line
from throneroom.table.commands import Chat
from throneroom.ui import theme
from throneroom.ui.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets import column


class LogPanel(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._shown: list[Line] = []
        self._following = True
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Log")
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.text.document().setMaximumBlockCount(2 * LOG_LINES)
        self.text.anchorClicked.connect(self._follow)
        bar = self.text.verticalScrollBar()
        bar.rangeChanged.connect(self._keep_at_end)
        bar.actionTriggered.connect(self._scrolled)
        self.chat = QLineEdit(placeholderText="Say something to the table", maxLength=500)
        self.chat.setAccessibleName("Chat")
        self.chat.returnPressed.connect(self._say)
        self.setLayout(column(self.text, self.chat, gap=4))

    def refresh(self) -> None:
        log, news = self._table.screen.log, self._table.screen.news
        if log is self._shown:
            return
        follows = news and len(log) > len(news) and self._shown[-1:] == [log[-len(news) - 1]]
        if follows:
            for line in news:
                self.text.append(_markup(line))
        elif log != self._shown:
            self._following = True
            self.text.setHtml("".join(map(_markup, log)))
        self._shown = log
        self._keep_at_end()

    def _scrolled(self) -> None:
        bar = self.text.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum() - 4

    def _keep_at_end(self) -> None:
        if self._following:
            self.text.verticalScrollBar().setValue(self.text.verticalScrollBar().maximum())

    def _say(self) -> None:
        if self.chat.text().strip():
            self._table.link.do(Chat(self.chat.text()))
            self.chat.clear()

    def _follow(self, link: QUrl) -> None:
        wanted = self._table.rule_wanted if link.scheme() == "rule" else self._table.place_wanted
        wanted.emit(link.path())


def _markup(line: Line) -> str:
    text = escape(line.text)
    colour = theme.GOLD if line.heading else theme.TEXT
    if line.speaker:
        colour, text = "#9fd0ff", f"<b>{escape(line.speaker)}:</b> {text}"
    elif line.heading:
        text = f"<b>{text}</b>"
    elif line.to is not None:
        text = f"<i>{text}</i>"
    plain = f"color:{colour}; text-decoration:none"
    body = f'<a href="at:{escape(line.at)}" style="{plain}">{text}</a>' if line.at else text
    if line.rule:
        small = f"color:{theme.FAINT}; font-size:{px(11)}px; white-space:nowrap"
        body += f' <a href="rule:{escape(line.rule)}" style="{small}">{escape(line.rule)}</a>'
    top = px(10 if line.heading else 4)
    return f'<p style="margin:{top}px 0 0 0; font-size:{px(13)}px; color:{colour}">{body}</p>'

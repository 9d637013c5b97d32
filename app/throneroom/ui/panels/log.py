"""What has happened, and the table's chat."""

from html import escape

from msgspec import json, structs
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QComboBox, QTextBrowser, QWidget

from throneroom.protocol.commands import Announce, Chat, TellControl, Whisper
from throneroom.protocol.glossary import Mention
from throneroom.protocol.messages import LOG_LINES
from throneroom.protocol.teaching import Explanation
from throneroom.sdk import CONTROL, listed
from throneroom.sdk.state.log import Line
from throneroom.ui import theme
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import named, text_box
from throneroom.ui.widgets.layout import column

ANNOUNCE = "!"


class LogPanel(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._shown: list[Line] = []
        self._following = True
        self.text = named(QTextBrowser(openLinks=False), "Log")
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.text.document().setMaximumBlockCount(2 * LOG_LINES)
        self.text.anchorClicked.connect(self._follow)
        bar = self.text.verticalScrollBar()
        bar.rangeChanged.connect(self._keep_at_end)
        bar.actionTriggered.connect(self._scrolled)
        self.chat = text_box("Chat", "Say something", 500)
        self.chat.returnPressed.connect(self._say)
        self.to = named(QComboBox(), "Send to")
        self.to.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._addressees: dict[str, str] = {}
        self.setLayout(column(self.text, self.to, self.chat, gap=4))

    def address(self, seat: str) -> None:
        self.to.setCurrentIndex(self.to.findData(seat))
        self.chat.setFocus()

    def refresh(self) -> None:
        self._list_addressees()
        log, news = self._table.screen.log, self._table.screen.news
        if log is self._shown:
            return
        follows = news and len(log) > len(news) and self._shown[-1:] == [log[-len(news) - 1]]
        if follows:
            for line in news:
                self.text.append(self._markup(line))
        elif log != self._shown:
            self._following = True
            self.text.setHtml("".join(map(self._markup, log)))
        self._shown = log
        self._keep_at_end()

    def _markup(self, line: Line) -> str:
        """Control reads everyone's private lines, and so must be told whose each is."""
        table = self._table
        if table.screen.is_control and line.to and not line.speaker and len(line.to) <= 2:
            line = structs.replace(line, text=f"To {listed(map(table.name, line.to))}: {line.text}")
        return _markup(line, [] if line.speaker else self._mentions(line))

    def _mentions(self, line: Line) -> list[Mention]:
        return self._table.explainer.glossary.mentions(line.text, line.sums)

    def _scrolled(self) -> None:
        bar = self.text.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum() - 4

    def _keep_at_end(self) -> None:
        if self._following:
            self.text.verticalScrollBar().setValue(self.text.verticalScrollBar().maximum())

    def _say(self) -> None:
        link, text, to = self._table.link, self.chat.text(), self.to.currentData()
        if to == ANNOUNCE:
            link.do(Announce(text))
        elif not text.strip():
            return
        elif to == CONTROL:
            link.do(TellControl(link.screen.me.looking_as or link.screen.me.seats[0], text))
        else:
            link.do(Whisper(to, text) if to else Chat(text))
        self.chat.clear()

    def _list_addressees(self) -> None:
        table, screen = self._table, self._table.link.screen
        addressees = {"": "Chat to everyone"}
        if screen.is_control:
            addressees = {ANNOUNCE: "Announce on every screen"} | addressees
            teams = {seat.team for seat in table.seats.values()}
            addressees |= {
                f"team:{team}": f"Whisper to all of {card.name or team.title()}"
                for team, card in screen.view.teams.items()
                if team in teams
            }
            addressees |= {seat: f"Whisper to {table.who(seat)}" for seat in table.seats}
        elif screen.room.control and screen.me.seats:
            addressees[CONTROL] = "To Control only"
        if addressees != self._addressees:
            self._addressees, chosen = addressees, self.to.currentData()
            self.to.clear()
            for to, words in addressees.items():
                self.to.addItem(words, to)
            self.to.setCurrentIndex(max(0, self.to.findData(chosen)))
            self.to.setVisible(len(addressees) > 1)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() == "note":
            note = json.decode(bytes.fromhex(link.path()), type=Explanation)
            self._table.explainer.wanted.emit(note, QCursor.pos())
            return
        wanted = self._table.rule_wanted if link.scheme() == "rule" else self._table.place_wanted
        wanted.emit(link.path())


def _linked(line: Line, mentions: list[Mention], colour: str) -> str:
    """Terms and numbers open their notes, and the rest of the line shows its place."""

    def plain(words: str) -> str:
        style, text = f"color:{colour}; text-decoration:none", escape(words)
        return f'<a href="at:{escape(line.at)}" style="{style}">{text}</a>' if line.at else text

    dotted = f"color:{colour}; text-decoration:underline; text-underline-style:dotted"
    markup, done = "", 0
    for start, end, note in mentions:
        link = f'<a href="note:{json.encode(note).hex()}" style="{dotted}">'
        markup += f"{plain(line.text[done:start])}{link}{escape(line.text[start:end])}</a>"
        done = end
    return markup + plain(line.text[done:])


def _markup(line: Line, mentions: list[Mention]) -> str:
    colour = "#9fd0ff" if line.speaker else theme.GOLD if line.heading else theme.TEXT
    body = _linked(line, mentions, colour)
    if line.speaker:
        body = f"<b>{escape(line.speaker)}:</b> {body}"
    elif line.heading:
        body = f"<b>{body}</b>"
    elif line.to is not None:
        body = f"<i>{body}</i>"
    if line.rule:
        small = f"color:{theme.FAINT}; font-size:{theme.small(11)}px; white-space:nowrap"
        shown = "&nbsp;?&nbsp;" if theme.is_far() else escape(line.rule)
        body += f' <a href="rule:{escape(line.rule)}" style="{small}">{shown}</a>'
    top, size = px(10 if line.heading else 4), theme.small(13)
    return f'<p style="margin:{top}px 0 0 0; font-size:{size}px; color:{colour}">{body}</p>'

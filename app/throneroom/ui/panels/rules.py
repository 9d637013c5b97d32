"""The rules reference."""

import re
from html import escape
from itertools import groupby

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QWidget

from throneroom.protocol.messages import Welcome
from throneroom.sdk.box import Rule
from throneroom.ui import theme
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import named
from throneroom.ui.widgets.layout import column


class RulesPanel(QWidget):
    def __init__(self, welcome: Welcome) -> None:
        super().__init__()
        settings = " ".join(f"{name}: {value}." for name, value in welcome.settings.items())
        self._rules = [
            *welcome.rules,
            Rule("", "This table", welcome.title, f"{settings} {welcome.credit}"),
        ]
        ids = sorted((re.escape(rule.id) for rule in welcome.rules), key=len, reverse=True)
        self._mention = re.compile(rf"\b(?:{'|'.join(ids) or '$^'})\b")
        self.marked = ""
        self.search = named(
            QLineEdit(placeholderText="Search the rules", clearButtonEnabled=True),
            "Search the rules",
        )
        self.search.textChanged.connect(self._show)
        self.text = named(QTextBrowser(openLinks=False), "Rules")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.text.anchorClicked.connect(lambda link: self.open_at(link.fragment()))
        layout = column(self.search, self.text, gap=4)
        layout.setContentsMargins(0, px(6), 0, 0)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        """A rulebook is slow to lay out, so it waits until it is wanted."""
        if self.text.document().isEmpty():
            self._show()

    def open_at(self, rule: str) -> None:
        self.marked = rule
        self.search.clear()
        self._show()
        QTimer.singleShot(0, self, lambda: self.text.scrollToAnchor(rule))

    def _show(self) -> None:
        words = self.search.text().casefold().split()
        found = [
            rule
            for rule in self._rules
            if all(word in f"{rule.id} {rule.title} {rule.text}".casefold() for word in words)
        ]
        page = "".join(
            f'<h3 style="color:{theme.GOLD}">{escape(chapter)}</h3>'
            + "".join(map(self._entry, rules))
            for chapter, rules in groupby(found, key=lambda rule: rule.chapter)
        )
        self.text.setHtml(page or f'<p style="color:{theme.FAINT}">No rule has those words.</p>')

    def _entry(self, rule: Rule) -> str:
        marked = f"background:{theme.EDGE};" if rule.id and rule.id == self.marked else ""
        text = self._mention.sub(r'<a href="#\g<0>">\g<0></a>', escape(rule.text))
        name = f'<span style="color:{theme.FAINT}">{escape(rule.id)}</span>'
        return (
            f'<p style="{marked} font-size:{theme.small(13)}px"><a name="{escape(rule.id)}"></a>'
            f"<b>{escape(rule.title)}</b> {name}<br>{text}</p>"
        )

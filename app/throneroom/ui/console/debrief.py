"""After the game: the map round by round, and the secrets that Control picks."""

from PySide6.QtWidgets import QWidget

from throneroom.net import protocol
from throneroom.sdk import listed
from throneroom.sdk.log import Line
from throneroom.table.commands import EditNews, Project
from throneroom.ui.console.parts import Listing, field
from throneroom.ui.context import TableContext
from throneroom.ui.link import new_id
from throneroom.ui.theme import px
from throneroom.ui.widgets import STRETCH, button, column, frame, icon_button, label, row

MOST_LISTED = 300


class Debrief(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._secrets: list[Line] = []
        self._round: int | None = None
        self._replaying = label()
        self._filter = field("Find a secret", most=80)
        self._filter.textChanged.connect(self._list_secrets)
        self.secrets = Listing("Secrets")
        self.secrets.setFixedHeight(px(170))
        reveal = button("Add to the running order", self._reveal)
        self._picking = frame(column(self._filter, self.secrets, row(reveal, STRETCH), gap=4))
        self._picking.hide()
        self._open = button("Pick secrets to reveal…", self._fetch)
        self._later = label(
            "Secrets can be revealed once the game is over.", tone="faint", wrap=True
        )
        replay = row(
            label("Replay", "heading"),
            STRETCH,
            icon_button("mdi6.page-first", "Replay from the first round", lambda: self._replay(0)),
            icon_button("mdi6.chevron-left", "Earlier round", lambda: self._step(-1)),
            self._replaying,
            icon_button("mdi6.chevron-right", "Later round", lambda: self._step(1)),
            gap=0,
        )
        self.setLayout(column(replay, self._later, row(self._open, STRETCH), self._picking, gap=4))

    def refresh(self) -> None:
        screen = self._table.link.screen
        rounds, shown = screen.desk.rounds, screen.me.projection
        replaying = shown and shown.step is not None and self._round in range(len(rounds))
        self._replaying.setText(rounds[self._round or 0] if replaying else "Now")
        self._open.setVisible(screen.status.result is not None)
        self._later.setVisible(screen.status.result is None)

    def _step(self, by: int) -> None:
        played = len(self._table.link.screen.desk.rounds)
        self._replay(max(0, (played if self._round is None else self._round) + by))

    def _replay(self, number: int) -> None:
        link = self._table.link
        self._round = number if number < len(link.screen.desk.rounds) else None
        link.do(Project(picture="live") if self._round is None else Project(replay=number))

    def _fetch(self) -> None:
        def replied(reply: protocol.Reply) -> None:
            self._secrets = reply.secrets or []
            self._picking.show()
            self._list_secrets()

        self._table.link.ask(protocol.Secrets(new_id()), replied)

    def _list_secrets(self) -> None:
        words = self._filter.text().casefold().split()
        lines = [(str(n), self._told(line)) for n, line in enumerate(self._secrets)]
        found = [pair for pair in lines if all(word in pair[1].casefold() for word in words)]
        self.secrets.show_lines(found[:MOST_LISTED])

    def _told(self, line: Line) -> str:
        """With whose secret it was, where its own words do not say."""
        names = [self._table.role(seat) for seat in line.to or () if seat in self._table.seats]
        whose = line.speaker or ("" if any(name in line.text for name in names) else listed(names))
        return f"{whose}: {line.text}" if whose else line.text

    def _reveal(self) -> None:
        if self.secrets.chosen:
            line = self._secrets[int(self.secrets.chosen)]
            self._table.link.do(EditNews(text=self._told(line)[:500], at=line.at))

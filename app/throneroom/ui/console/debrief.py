"""After the game: the map round by round, and the secrets that Control picks."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from throneroom.client.requests import new_id
from throneroom.client.third_person import third_person
from throneroom.protocol import messages
from throneroom.protocol.commands import Cue, Disclose, EditNews, Project
from throneroom.protocol.desk import cue_for
from throneroom.sdk import counted, listed
from throneroom.sdk.state.log import Line
from throneroom.ui.console.search import folded
from throneroom.ui.console.shared_widgets import field, tight
from throneroom.ui.console.wrapped_list import ListEntry, WrappedList
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button, icon_button, label, named
from throneroom.ui.widgets.layout import STRETCH, column, frame, row

MOST_LISTED = 300
LONGEST_ITEM = 500


class Debrief(QWidget):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._secrets: list[Line] | None = None
        self._texts: dict[str, str] = {}
        self._picked: set[str] = set()
        self._round = named(QComboBox(), "Round replayed")
        self._round.activated.connect(self._replay)
        self._filter = field("Find a secret", most=80)
        self._filter.textChanged.connect(self._list_secrets)
        self.secrets = WrappedList("Secrets")
        self._wording = field("Pick a secret, and reword it here", most=LONGEST_ITEM)
        self.secrets.currentRowChanged.connect(self._offer_wording)
        keys = row(
            tight(button("Reveal now", partial(self._reveal, now=True), "main")),
            tight(button("Add to the news", partial(self._reveal, now=False))),
            tight(button("To the epilogue", self._disclose, tip="On its character's slide")),
            STRETCH,
            gap=4,
        )
        self._picking = frame(column(self._filter, self.secrets, self._wording, keys, gap=4))
        later = label("Secrets can be revealed once the game is over.", tone="faint", wrap=True)
        self._later = frame(column(later, STRETCH))
        replay = row(
            label("Replay the map"),
            icon_button("mdi6.page-first", "Replay from the first round", lambda: self._replay(0)),
            icon_button("mdi6.chevron-left", "Earlier round", lambda: self._step(-1)),
            self._round,
            icon_button("mdi6.chevron-right", "Later round", lambda: self._step(1)),
            gap=0,
            grow=self._round,
        )
        self.setLayout(column(replay, self._later, self._picking, gap=4))

    def refresh(self) -> None:
        link, desk = self._table.link, self._table.link.screen.desk
        names = [*desk.rounds, "Now"]
        if names != [self._round.itemText(n) for n in range(self._round.count())]:
            self._round.clear()
            self._round.addItems(names)
        self._round.setCurrentIndex(len(desk.rounds) if desk.replaying is None else desk.replaying)
        over = link.screen.status.result is not None
        self._picking.setVisible(over)
        self._later.setHidden(over)
        if not over:
            self._secrets = None
        elif self._secrets is None:
            self._secrets, self._texts, self._picked = [], {}, set()
            link.ask(messages.Secrets(new_id()), self._take_secrets)

    def _step(self, by: int) -> None:
        self._replay(max(0, self._round.currentIndex() + by))

    def _replay(self, number: int) -> None:
        link = self._table.link
        past = number < len(link.screen.desk.rounds)
        link.do(Project(replay=number) if past else Project(picture="live"))

    def _take_secrets(self, reply: messages.Reply) -> None:
        self._secrets = reply.secrets or []
        self._texts = {str(n): self._told(line) for n, line in enumerate(self._secrets)}
        self._list_secrets()

    def _list_secrets(self) -> None:
        words = folded(self._filter.text()).split()
        found = [
            ListEntry(key, text, "picked" if key in self._picked else "", "good")
            for key, text in self._texts.items()
            if all(word in folded(text) for word in words)
        ]
        if (more := len(found) - MOST_LISTED) > 0:
            found[MOST_LISTED:] = [
                ListEntry("", f"Type to find {counted(more, 'other')}.", faded=True)
            ]
        chosen = self.secrets.chosen
        self.secrets.show_entries(
            found or [ListEntry("", "No secret has those words.", faded=True)]
        )
        if self.secrets.chosen != chosen:
            self._offer_wording()

    def _knowers(self, line: Line) -> list[str]:
        return [seat for seat in line.to or () if seat in self._table.link.screen.room.seats]

    def _told(self, line: Line) -> str:
        """In the third person, and with whose secret it was. What people wrote is only quoted."""
        names = [self._table.role(seat) for seat in self._knowers(line)]
        if len(names) == 1 and not line.speaker:
            return third_person(line.text.removeprefix(f"{names[0]}: "), names[0])
        whose = line.speaker or ("" if any(name in line.text for name in names) else listed(names))
        return f"{whose}: {line.text}" if whose else line.text

    def _offer_wording(self) -> None:
        text = self._texts.get(self.secrets.chosen, "")
        self._wording.setText(text if len(text) <= LONGEST_ITEM else text[: LONGEST_ITEM - 1] + "…")
        self._wording.setCursorPosition(0)

    def _disclose(self) -> None:
        """Several people's secret, or one that Control has written here, gets its own slide."""
        link, key = self._table.link, self.secrets.chosen
        knowers = self._knowers(self._secrets[int(key)]) if key and self._secrets else []

        secret = Disclose(self._wording.text(), knowers[0] if len(knowers) == 1 else "")
        link.do_then(secret, partial(self._mark_picked, key))

    def _reveal(self, *, now: bool) -> None:
        link, key, text = self._table.link, self.secrets.chosen, self._wording.text()
        if not (key and self._secrets and text.strip()):
            return
        line = self._secrets[int(key)]

        def added() -> None:
            self._mark_picked(key)
            ours = [item for item in link.screen.desk.news if item.text.split() == text.split()]
            if now and ours:
                link.do(Cue(cue_for(ours[-1], out_of_turn=True)))

        link.do_then(EditNews(text=text, at=line.at), added)

    def _mark_picked(self, key: str) -> None:
        self._picked.add(key)
        self._list_secrets()

"""Setting a game up: its options, and who takes each seat."""

from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QStackedLayout, QWidget

from throneroom.lan import permission
from throneroom.protocol.launch import NewGame, Sitter
from throneroom.protocol.names import alike, checked
from throneroom.sdk import Box, Refusal
from throneroom.ui.lobby.covers import box_art, cover
from throneroom.ui.lobby.group import Company, remember, seat_group
from throneroom.ui.lobby.pack_buttons import PackButtons
from throneroom.ui.lobby.seat_row import SeatRow
from throneroom.ui.lobby.text_pages import how_to_play, how_to_play_page
from throneroom.ui.preferences import Preferences
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import (
    button,
    check_box,
    drop_down,
    label,
    named,
    picture,
    tip_markup,
)
from throneroom.ui.widgets.layout import STRETCH, column, form_rows, frame, row, scrolling
from throneroom.ui.widgets.network_picker import NO_NETWORK, network_picker

MANY_SECRETS = (
    "This game has many secrets, so at one screen you would often have to look away. "
    "It goes faster with a phone each."
)


class Setup(QWidget):
    cancelled = Signal()
    started = Signal(object, str)
    """The game, and the address to host it on if anyone is to join over the LAN."""

    pack_chosen = Signal(str)
    editor_wanted = Signal()

    def __init__(
        self, box: Box, preferences: Preferences, company: Company, pack: str = ""
    ) -> None:
        super().__init__()
        opened = box.pack_at(Path(pack)) if pack else box.open_pack()
        self._box = box = box.with_pack(opened)
        self._company = company
        self._preferences = preferences
        art = box_art(box)
        self._pack = pack
        cast = box.roles(opened)
        self._seats = cast
        counts = [count for count in box.seats if count <= len(cast)]
        known = [member.name for member in preferences.group]
        here = sum(member.present for member in preferences.group)
        self._rows = [SeatRow(seat, art, known, company.guests) for seat in cast]
        self._open_hands = check_box(
            "Open hands: everyone can see every card and secret", "Open hands"
        )
        self._control = check_box(
            "Run it as Control, with a console and a projector", "Run it as Control"
        )
        self._mirror = check_box(
            "Mirror a physical table: only Control moves anything", "Mirror a physical table"
        )
        self._casting = label(
            "Next you cast the players, print their cards, and rehearse.", tone="faint", wrap=True
        )
        self._count = named(QComboBox(), "Players")
        self._count.addItems([str(count) for count in counts])
        self._count.setCurrentText(str(min(max(box.usual_seats, company.size, here), counts[-1])))
        phones = button("Use phones", self._use_phones, tip="Everyone joins by a QR code")
        advice = label(MANY_SECRETS, wrap=True)
        self._phones = frame(row(advice, phones, margin=8), "card")
        phones.setFixedWidth(phones.sizeHint().width())
        self._length = label(tone="faint")
        self._moved = label(tone="faint", wrap=True)
        self._network = network_picker()
        hosting = (
            [label("Host on"), self._network]
            if self._network.count()
            else [label(NO_NETWORK, tone="bad")]
        )
        asks = permission.advice().beforehand
        warning = label(asks, tone="faint", wrap=True) if asks else None
        self._lan = frame(column(row(*hosting, STRETCH), warning))
        self.trouble = label(tone="bad", wrap=True)
        self._start = button("Start", self._begin, "main")
        self._start.setMinimumWidth(px(160))

        self._options: dict[str, QComboBox] = {}
        for setting in box.settings:
            picker = drop_down(setting.label, setting.choices, setting.default)
            picker.setToolTip(tip_markup(setting.help))
            picker.currentIndexChanged.connect(self._show)
            self._options[setting.key] = picker
        fields = {setting.label: self._options[setting.key] for setting in box.settings}
        options = self._option_rows = form_rows(fields, gap=4)
        packs = PackButtons(box, pack)
        packs.pack_chosen.connect(self.pack_chosen)
        packs.editor_wanted.connect(self.editor_wanted)
        packs.troubled.connect(self.say)
        crowded = len(box.settings) > 4
        about = frame(
            column(
                (row if crowded else column)(
                    picture(cover(box, px(112 if crowded else 400))),
                    label(box.blurb, wrap=True),
                    gap=12,
                ),
                options,
                packs,
                label(f"Playing from {pack}" if pack else box.credit, tone="faint", wrap=True),
                STRETCH,
                gap=12,
            )
        )
        about.setFixedWidth(px(400))
        players = row(label("Players", "heading"), self._count, self._length, STRETCH)
        keys = row(
            button("Back", self.cancelled.emit),
            self.trouble,
            self._start,
            gap=16,
            margin=10,
            grow=self.trouble,
        )
        foot = frame(keys)
        foot.setMaximumWidth(px(960))
        seats = frame(
            column(
                players,
                self._mirror,
                self._control,
                self._casting,
                column(*self._rows, gap=4),
                self._moved,
                self._phones,  # it comes and goes, so it must not move the rows
                self._open_hands,
                self._lan,
                STRETCH,
                gap=12,
            )
        )
        seats.setFixedWidth(px(500))
        head = row(label(box.title, "title"), STRETCH)
        if how_to_play(box):
            head.addWidget(button("How to play", self._show_help))
        page = column(head, row(about, seats, gap=40), gap=10, margin=12)
        self._pages = QStackedLayout(self)
        choices = scrolling(frame(row(STRETCH, page, STRETCH)), sideways=True)
        self._pages.addWidget(frame(column(choices, frame(row(foot), "panel"), gap=0)))
        self._seat_company()
        self.setFocusProxy(self._start)
        self._count.currentIndexChanged.connect(self._recount)
        self._control.toggled.connect(self._show)
        self._mirror.toggled.connect(self._show)
        self._open_hands.toggled.connect(self._show)
        for seat_row in self._rows:
            seat_row.changed.connect(self._show)
        self._recount()

    def say(self, trouble: str) -> None:
        self.trouble.setText(trouble)
        self._start.setText("Start")

    def take_over(self, old: "Setup") -> None:
        """Every choice made on the page that this one replaces."""
        self._count.setCurrentIndex(old._count.currentIndex())
        for key, picker in self._options.items():
            picker.setCurrentIndex(old._options[key].currentIndex())
        for new_row, old_row in zip(self._rows, old._rows, strict=True):
            new_row.take_over(old_row)
        self._control.setChecked(old._control.isChecked())
        self._mirror.setChecked(old._mirror.isChecked())
        self._open_hands.setChecked(old._open_hands.isChecked())
        self._network.setCurrentText(old._network.currentText())
        self.say(old.trouble.text())
        if old._pages.currentIndex():
            self._show_help()

    def _seat_company(self) -> None:
        """Seat the group in their colours, and then the guests of the last game."""
        rows, preferences = self._rows_in_play(), self._preferences
        names = seat_group(preferences.group, self._box.id, [each.seat for each in rows])
        if not names or len(rows) == 1:
            names = {rows[0].seat.id: preferences.name}
        for each in rows:
            if each.seat.id in names:
                each.give_to("here", names[each.seat.id])
        free = [each for each in rows if each.seat.id not in names]
        for each in free[: max(0, self._company.here - len(names))]:
            each.give_to("here")
            each.ask_for_a_name()
            free.remove(each)
        for each, was in zip(free, self._company.guests, strict=False):
            each.staying = was

    def _use_phones(self) -> None:
        for each in self._rows:
            if each.sitter.kind == "here":
                each.give_to("open")

    def _show_help(self) -> None:
        """Over the seating, which stays as it was."""
        page = self._pages.widget(1) or how_to_play_page(self._box, self._show_seating)
        self._pages.setCurrentIndex(self._pages.addWidget(page) if self._pages.count() == 1 else 1)
        page.setFocus()

    def _show_seating(self) -> None:
        self._pages.setCurrentIndex(0)
        self.setFocus()

    def _recount(self) -> None:
        """Someone whose seat has gone takes one that nobody is named for, or else a bot's."""
        rows = self._rows_in_play()
        spare = [each for each in rows if each.sitter == Sitter("here")]
        spare += [each for each in rows if each.sitter.is_bot]
        gone = [each for each in self._rows if each not in rows and each.person]
        said = []
        for old, new in zip_longest(gone, spare[: len(gone)]):
            if not new:
                said.append(f"No seat is left for {old.person}.")
                continue
            was = "a bot" if new.sitter.is_bot else "a person with no name"
            said.append(f"{old.person} moves to {new.seat.name}, in place of {was}.")
            new.take_over(old)
            old.give_to("sensible")
        self._moved.setText(" ".join(said))
        self._control.setChecked(self._box.wants_control(int(self._count.currentText())))
        self._show()

    def _chosen_options(self) -> dict[str, str]:
        return {key: picker.currentData() for key, picker in self._options.items()}

    def _rows_in_play(self) -> list[SeatRow]:
        count, casting = int(self._count.currentText()), self._box.casting
        seats = casting(self._seats, count, self._chosen_options()) if casting else self._seats
        return [self._rows[self._seats.index(seat)] for seat in seats[:count]]

    def _game(self) -> NewGame:
        rows, options = self._rows_in_play(), self._chosen_options()
        if self._control.isChecked() or self._mirror.isChecked():
            return NewGame(
                self._box.id,
                [Sitter("open")] * len(rows),
                options,
                pack=self._pack,
                control=True,
                mirror=self._mirror.isChecked(),
            )
        staying = {position: seat.staying for position, seat in enumerate(rows) if seat.staying}
        return NewGame(
            self._box.id,
            [seat.sitter for seat in rows],
            options,
            pack=self._pack,
            open_hands=self._open_hands.isChecked(),
            follows=self._company.save if staying else "",
            staying=staying,
        )

    def _show(self) -> None:
        game = self._game()
        in_play = self._rows_in_play()
        for seat in self._rows:
            seat.setHidden(game.control or seat not in in_play)
        self._casting.setVisible(game.control)
        self._moved.setHidden(game.control or not self._moved.text())
        sharing = sum(sitter.kind == "here" for sitter in game.sitters) > 1
        self._phones.setVisible(self._box.many_secrets and sharing and not game.open_hands)
        self._open_hands.setHidden(game.control or len(game.sitters) == 1)
        self._control.setHidden(len(game.sitters) == 1 or game.mirror)
        self._mirror.setHidden(self._box.mirror is None)
        for key in self._box.mirror or ():
            self._option_rows.setRowVisible(self._options[key], not game.mirror)
        self._length.setText(f"Takes {self._box.length(len(game.sitters), game.options)}")
        self._lan.setHidden(
            game.control or bool(game.staying) or all(s.kind != "open" for s in game.sitters)
        )

    def _check_names(self) -> None:
        names = [checked(sitter.name) for sitter in self._game().sitters if sitter.name]
        for position, name in enumerate(names):
            if alike(name, *names[:position]):
                raise Refusal(f"Two players would be called {name}. Change one of the names.")

    def _remember_group(self) -> None:
        rows, preferences = self._rows_in_play(), self._preferences
        colours = {each.sitter.name: each.seat.colour for each in rows if each.sitter.name}
        if len(rows) > 1 and not self._game().control:
            preferences.group = remember(preferences.group, self._box.id, colours)
            preferences.keep()

    def _begin(self) -> None:
        staying = list(self._game().staying.values())
        if len(set(staying)) < len(staying):
            self.say("Someone from the last game has two seats.")
            return
        try:
            self._check_names()
        except Refusal as refusal:
            self.say(refusal.text)
            return
        self._start.setText("Setting up…")
        self._remember_group()
        address = "" if self._lan.isHidden() else self._network.currentData() or ""
        self.started.emit(self._game(), address)

"""Setting a game up: its options, and who takes each seat."""

from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QFileDialog,
    QFrame,
    QMenu,
    QStackedLayout,
    QWidget,
)

from throneroom.lan import permission
from throneroom.offline.packs import copy_out
from throneroom.protocol.launch import NewGame, Sitter
from throneroom.protocol.names import alike, checked
from throneroom.protocol.text import one_line
from throneroom.sdk import Box, Refusal, Seat
from throneroom.system.catalog import own_packs
from throneroom.system.folders import PACK_SUFFIX
from throneroom.ui.art import Art
from throneroom.ui.lobby.covers import box_art, cover
from throneroom.ui.lobby.group import Company, remember, seat_group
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
    text_box,
    tip_markup,
)
from throneroom.ui.widgets.layout import STRETCH, Part, column, form_rows, frame, row, scrolling
from throneroom.ui.widgets.network_picker import NO_NETWORK, network_picker

Kind = Literal["here", "open", "sensible", "random"]
KINDS: dict[Kind, str] = {
    "here": "Person at this screen",
    "open": "Person on a phone or the LAN",
    "sensible": "Bot",
    "random": "Bot, playing at random",
}

MOST_PACKS = 20
MANY_SECRETS = (
    "This game has many secrets, so at one screen you would often have to look away. "
    "It goes faster with a phone each."
)


class SeatRow(QFrame):
    changed = Signal()

    def __init__(self, seat: Seat, art: Art, known: list[str], guests: dict[str, str]) -> None:
        super().__init__()
        self.seat = seat
        self._kind = named(QComboBox(), f"Who plays {seat.name}")
        self._kind.addItems(list(KINDS.values()))
        for was, guest in guests.items():
            self._kind.addItem(f"{guest}, from the last game", was)
        self._kind.setCurrentText(KINDS["sensible"])
        self._kind.setFixedWidth(px(230))
        self._kind.currentIndexChanged.connect(self._show)
        self._name = text_box(f"Name of {seat.name}'s player", "Name", 40)
        self._name.setCompleter(completer := QCompleter(known, self))
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._name.setFixedWidth(px(130))
        role = label(seat.name, "strong", wrap=True)
        role.setFixedWidth(px(84))
        chip = picture(art.chip(seat.name, seat.colour, seat.emblem, px(32)))
        self.setLayout(row(chip, role, self._kind, self._name, STRETCH))
        self._show()

    def give_to(self, kind: Kind, name: str = "") -> None:
        self._kind.setCurrentText(KINDS[kind])
        self._name.setText(name)

    def take_over(self, old: "SeatRow") -> None:
        self._kind.setCurrentText(old._kind.currentText())
        self._name.setText(old._name.text())

    @property
    def sitter(self) -> Sitter:
        kind = "open" if self.staying else list(KINDS)[self._kind.currentIndex()]
        return Sitter(kind, one_line(self._name.text()) if kind == "here" else "")

    @property
    def staying(self) -> str:
        """The seat that this one's guest had in the last game."""
        return self._kind.currentData() or ""

    @staying.setter
    def staying(self, was: str) -> None:
        self._kind.setCurrentIndex(self._kind.findData(was))

    def _show(self) -> None:
        self._name.setHidden(self.sitter.kind != "here")
        self.changed.emit()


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
        crowded = len(box.settings) > 4
        about = frame(
            column(
                (row if crowded else column)(
                    picture(cover(box, px(112 if crowded else 400))),
                    label(box.blurb, wrap=True),
                    gap=12,
                ),
                options,
                row(*self._pack_buttons(), STRETCH),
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
                self._phones,
                column(*self._rows, gap=4),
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

    def _copy_pack(self) -> None:
        suggested = str(Path.home() / f"{self._box.id}-pack")
        if folder := QFileDialog.getSaveFileName(self, "Name the new folder", suggested)[0]:
            try:
                copy_out(self._box, Path(folder))
            except (Refusal, OSError) as error:
                self.say(str(error))
            else:
                self.pack_chosen.emit(folder)

    def _pack_buttons(self) -> list[Part]:
        copy = button("Copy the pack out…", self._copy_pack, tip="To put your own components in")
        use = button("Use a pack…", lambda: self._offer_packs(use))
        tip = "Lay it out on a scan of your own"
        edit = (
            button("Edit the board", self.editor_wanted.emit, tip=tip) if self._box.plan else None
        )
        return [copy, use, edit]

    def _offer_packs(self, under: QWidget) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for folder in list(own_packs(self._box))[:MOST_PACKS]:
            name = folder.name.replace("&", "&&")
            menu.addAction(name, partial(self.pack_chosen.emit, str(folder)))
        menu.addSeparator()
        menu.addAction("A folder…", self._choose_pack)
        menu.addAction("A file that was sent…", self._choose_pack_file)
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def _choose_pack_file(self) -> None:
        kinds = f"Packs (*{PACK_SUFFIX} *.zip)"
        if file := QFileDialog.getOpenFileName(self, "Choose the pack", str(Path.home()), kinds)[0]:
            self.pack_chosen.emit(file)

    def _choose_pack(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Choose the pack's folder", self._pack):
            self.pack_chosen.emit(folder)

    def _recount(self) -> None:
        """Someone whose seat has gone takes a bot's, if there is one."""
        rows = self._rows_in_play()
        bots = [each for each in rows if each.sitter.is_bot]
        gone = [each for each in self._rows if each not in rows and each.sitter.name]
        for old, new in zip(gone, bots, strict=False):
            new.give_to("here", old.sitter.name)
            old.give_to("sensible")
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

"""Under the board: what can be done now, and the hand."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from throneroom.sdk import CONTROL
from throneroom.ui.form.form import Form, asks_on_the_board
from throneroom.ui.panels.actions import Actions, awaited_here
from throneroom.ui.panels.hand_keys import has_secret_hands, hide_key, show_key
from throneroom.ui.panels.hand_strip import HandStrip
from throneroom.ui.panels.show_of_hands import ShowOfHands
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, check_box, label, picture, tip_markup
from throneroom.ui.widgets.layout import Pane, column, flowing, frame, row


class Tray(QFrame):
    def __init__(self, table: TableContext) -> None:
        super().__init__()
        self._table = table
        self._offered = Actions(table)
        self._actions = Pane()
        self._sharing = Pane()
        self._hands = ShowOfHands(table)
        self._hand = HandStrip(table)
        self._actions.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setProperty("look", "panel")
        top = row(self._actions, self._sharing, grow=self._actions)
        top.addStrut(px(38))
        layout = column(top, self._hands, self._hand, gap=2)
        layout.setContentsMargins(px(12), px(4), px(12), px(2))
        self.setLayout(layout)
        table.composer.signals.changed.connect(self._show_actions)

    def refresh(self) -> None:
        screen = self._table.screen
        self.setVisible(bool(screen.me.seats or screen.me.hosting))
        self._hand.show_blocks(screen.hand.blocks)
        self._hand.setVisible(
            screen.me.looking_as is not None and (bool(screen.hand.blocks) or not screen.is_control)
        )
        self._sharing.fill(
            (screen.me.seats, screen.me.shared, screen.me.looking_as, awaited_here(self._table)),
            self._build_sharing,
        )
        self._show_actions()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_actions()

    def _show_actions(self) -> None:
        composer = self._table.composer
        self._hands.show_within((self.width() - px(40)) * 100 // px(100), tall=False)
        self._hands.setVisible(self._hands.content is not None)
        if asks_on_the_board(self._table):
            self._actions.fill((composer.drafts, composer.menu), lambda: Form(self._table))
        else:
            self._actions.fill(
                (
                    self.width(),
                    [(d.key, d.offer) for d in composer.offers],
                    self._offered.withheld(),
                ),
                self._build_actions,
            )

    def _build_actions(self) -> QWidget:
        table = self._table
        parts: list[QWidget] = []
        room = (self.width() - self._sharing.sizeHint().width() - px(40)) * 100 // px(100)
        for seat in self._offered.by_seat():
            own: list[QWidget] = [picture(table.chip(seat, px(26)), table.who(seat))]
            own += self._offered.keys(seat)
            # Kept together, or one seat's buttons could be taken for another's.
            parts += [frame(flowing(own, room, gap=6))] if len(awaited_here(table)) > 1 else own
        return frame(
            flowing([*parts, *self._offered.for_all(), *self._offered.hints()], room, gap=6)
        )

    def _build_acting(self) -> QWidget:
        table, seat = self._table, self._table.screen.me.looking_as
        dice = check_box("Real dice")
        dice.setToolTip(tip_markup("Type in each roll and draw of the moves that you make."))
        dice.setChecked(table.dice.in_use)
        dice.toggled.connect(lambda on: setattr(table.dice, "in_use", on))
        if not seat or seat == CONTROL:
            return dice
        back = button(
            f"Stop acting for {table.role(seat)}", partial(table.act_for, CONTROL), "danger"
        )
        return frame(row(dice, back))

    def _build_sharing(self) -> QWidget | None:
        """With several people at this screen, each can open their own hand and close it."""
        table, me = self._table, self._table.screen.me
        if table.screen.is_control:
            return self._build_acting()
        if not has_secret_hands(table):
            return None
        if me.looking_as:
            return frame(row(hide_key(table, me.looking_as)))
        awaited = awaited_here(table)
        keys = [
            show_key(table, seat, f"Open {table.name(seat)}'s hand" if [seat] == awaited else "")
            for seat in me.seats
        ]
        return frame(row(label("Hold Q to peek, or:", tone="faint"), *keys, gap=0))

"""What every part of the table page is given."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap

from throneroom.client.mirror import Screen
from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.protocol.glossary import Glossary
from throneroom.sdk import CONTROL, Seat, SeatCard
from throneroom.ui import theme
from throneroom.ui.art import Art
from throneroom.ui.board.tools.arranging import Arranging
from throneroom.ui.table.composer import QtComposer
from throneroom.ui.table.link import TableLink
from throneroom.ui.table.real_dice import RealDice
from throneroom.ui.widgets.explaining import Explainer


class TableContext(QObject):
    rule_wanted = Signal(str)
    place_wanted = Signal(str)
    place_clicked = Signal(str)
    seat_wanted = Signal(str)
    hand_wanted = Signal(str)
    """Someone at a shared screen would see this seat's secrets."""
    pointed_at = Signal(str)
    confirmation_wanted = Signal(str, str, str, object)
    """A question, what follows, the verb that agrees, and the command or request to send then."""
    told = Signal(str)
    """A passing message that is no refusal."""
    hint_wanted = Signal(str)
    reasons_wanted = Signal(str)
    lessons_wanted = Signal()
    whisper_wanted = Signal(str)
    casting_wanted = Signal()
    sharing_wanted = Signal()
    control_code_shown = Signal(bool)
    wifi_changed = Signal()
    history_wanted = Signal()
    moment_wanted = Signal(int)
    card_dropped = Signal(str, object)
    """A card, and the pointer's position on the desktop."""

    def __init__(self, link: TableLink, reduce_motion: bool) -> None:
        super().__init__()
        self.link = link
        self.reduce_motion = reduce_motion
        self.scenery = link.welcome.scenery
        self.explainer = Explainer(Glossary(link.welcome.terms), self)
        self.art = Art(self.scenery.art)
        self.arranging = Arranging(link, self.art)
        self.dice = RealDice(link)
        self.composer = QtComposer(link, self.dice)
        self._roles = {seat.id: seat for seat in link.welcome.seats + link.welcome.spare_seats}
        self.wifi = "", ""
        """The name and password for the join screen's second QR code."""
        self.screen: Screen = link.screen
        """What is on show: the live screen, or a moment of its history."""
        self.refreshing = False
        """The whole page is being brought up to date, so each part's turn will come."""

    @property
    def seats(self) -> dict[str, Seat]:
        """Those in play."""
        return {seat: self._roles[seat] for seat in self.link.screen.room.seats}

    @property
    def spare_seats(self) -> list[Seat]:
        return [seat for seat in self._roles.values() if seat.id not in self.link.screen.room.seats]

    def act_for(self, seat: str) -> None:
        """Control only. `CONTROL` goes back to being itself."""
        self.link.ask(messages.Look(new_id(), seat))

    def card_of(self, seat: str) -> SeatCard:
        return self.screen.view.seats.get(seat) or SeatCard()

    def role(self, seat: str) -> str:
        return "Control" if seat == CONTROL else self.card_of(seat).name or self._roles[seat].name

    def name(self, seat: str) -> str:
        """What to call a seat: by its person, as prompts and the log do, or else by its role."""
        person = self._person(seat)
        twice = person and [self._person(other) for other in self.seats].count(person) > 1
        return self.who(seat) if twice else person or self.role(seat)

    def colour(self, seat: str) -> str:
        fixed = self._roles.get(seat)
        return self.card_of(seat).colour or (fixed.colour if fixed else theme.GOLD)

    def _person(self, seat: str) -> str:
        """Nobody in a hall, where people go by their roles."""
        sitting = self.screen.room.seats.get(seat)
        named = sitting and sitting.kind == "person" and not self.screen.room.control
        return sitting.name if sitting and named else ""

    def who(self, seat: str) -> str:
        """`Ben (Wolf)`, or in a hall `Wolf (Ben)`."""
        if person := self._person(seat):
            return f"{person} ({self.role(seat)})"
        sitting = self.screen.room.seats.get(seat)
        return self.role(seat) + (f" ({sitting.name})" if sitting and sitting.name else "")

    def chip(self, seat: str, size: int) -> QPixmap:
        if seat not in self._roles:
            return self.art.chip(self.role(seat), theme.GOLD, "", size)
        card, fixed = self.card_of(seat), self._roles[seat]
        colour, emblem = card.colour or fixed.colour, card.emblem or fixed.emblem
        return self.art.chip(self.role(seat), colour, emblem, size)

"""What Control does before the game starts, in order."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from throneroom.client.requests import new_id
from throneroom.protocol import messages
from throneroom.protocol.commands import Rehearse, Start
from throneroom.sdk import counted
from throneroom.ui.console.papers import save_papers
from throneroom.ui.console.printed_cards import save_seat_cards
from throneroom.ui.panels.notices import keep_spare
from throneroom.ui.table.context import TableContext
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.layout import Part, column, flowing, frame

REHEARSAL_SPEED = 10


def start_over(table: TableContext) -> None:
    text = (
        "A new game begins with the same cast, briefs and seat cards, and new dice. "
        "This one's save is kept."
    )
    again = messages.Again(new_id(), abandon=True)
    table.confirmation_wanted.emit("Start over?", text, "Start over", again)


def before_the_day(table: TableContext, turn_to: Callable[[str], None]) -> QWidget:
    link, screen = table.link, table.link.screen
    seats = screen.room.seats.values()
    uncast = sum(sitting.kind == "open" for sitting in seats)
    address = screen.me.hosting.address if screen.me.hosting else ""
    spare = screen.me.hosting.spare if screen.me.hosting else ""

    def rehearse() -> None:
        link.do(Rehearse(True, REHEARSAL_SPEED))
        link.do(Start(bots=False))

    def step(title: str, note: str, *keys: QWidget) -> list[Part]:
        return [label(title, "strong"), label(note, tone="faint", wrap=True), flowing(keys, 330)]

    online = sum(sitting.kind == "person" and sitting.online for sitting in seats)
    waiting = len(screen.knocks)
    admit = [button(f"Admit {waiting} waiting", partial(turn_to, "People"))] if waiting else []
    starts = [button("Start the game", partial(link.do, Start(bots=True)), "main")]
    mirrors = screen.mirrors
    parking = ""
    if 0 < uncast < len(seats) and not mirrors:
        parking = " With no bots, an open seat is parked."
        starts.append(button("Start with no bots", partial(link.do, Start(bots=False))))
    return frame(
        column(
            *step(
                "1. Cast the players",
                f"{len(seats) - uncast} of {len(seats)} seats are cast.",
                button("Paste or import a list…", table.casting_wanted.emit),
            ),
            *step(
                "2. Let them join",
                f"Open at {address}. {online} connected. A role is opened by its card; "
                "admit anyone who has none under People."
                if address
                else "Only this computer can join now.",
                button("Network…", table.sharing_wanted.emit),
                *admit,
            ),
            *step(
                "3. Be safe",
                f"A spare copy is kept in {spare}."
                if spare
                else "If this computer dies, another takes over from a spare copy on a USB stick.",
                button("Keep a spare copy…", lambda: keep_spare(link)),
            ),
            *step(
                "4. Rehearse",
                ("Phases pass" if mirrors else "Bots play")
                + " on a fast clock, until you start over.",
                button("Set up the projector", partial(turn_to, "Projector")),
                button("Rehearse" if mirrors else "Rehearse with bots", rehearse),
            ),
            *step(
                "5. Print",
                "Briefs can go out now: a rehearsal does not change them."
                if address
                else "Cards have no QR code until the network is open.",
                button("Briefs, badges and poster…", partial(save_papers, table)),
                button("Print cards…", partial(save_seat_cards, link, table.told.emit)),
            ),
            *step(
                "6. Play",
                "First make the map match your table, in the Map tab."
                if mirrors
                else f"Bots take the {counted(uncast, 'open seat')}.{parking}"
                if uncast
                else "Every seat is cast.",
                *starts,
            ),
            gap=5,
        )
    )

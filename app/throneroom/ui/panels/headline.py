"""What is wanted now, and of whom, in one sentence."""

from typing import NamedTuple

from throneroom.sdk import CONTROL
from throneroom.ui.table.context import TableContext


class Headline(NamedTuple):
    text: str
    seat: str = ""
    """The one that it is put to, or the only one that is awaited."""


def headline(table: TableContext, *, live: bool) -> Headline:
    screen = table.screen
    if not live:
        return Headline(screen.status.headline)
    if halted := _why_halted(table):
        return Headline(halted)
    cue = "".join(f" Or {table.name(p.seat)} may start." for p in screen.prompts if p.takes_over)
    for prompt in screen.prompts:
        has_key_to_hand = any(action.secret for action in prompt.withheld)
        told = screen.me.looking_as or not prompt.discreet or has_key_to_hand
        if prompt.seat != CONTROL and prompt.awaited and prompt.offers and prompt.text and told:
            name, text = table.name(prompt.seat), prompt.text
            return Headline((text if name in text else f"{name}: {text}") + cue, prompt.seat)
    if screen.me.skipping:
        return Headline(f"{screen.status.headline} The others are still watching.")
    here = screen.private.here or screen.status
    only = here.waiting_for[0] if len(here.waiting_for) == 1 else ""
    offline = "" if screen.private.here else screen.room.offline
    timer = f" Sand timer: {screen.sand_timer.text}" if screen.sand_timer else ""
    return Headline(f"{here.banner or here.headline} {offline}".strip() + cue + timer, only)


def _why_halted(table: TableContext) -> str:
    screen = table.screen
    viewer = screen.me.looking_as
    if screen.status.result:
        return screen.status.result.why
    if viewer and viewer in screen.status.parked:
        return f"{table.name(viewer)} is parked. Control can bring the seat back."
    acting = screen.is_control and viewer in table.seats
    return "" if acting and screen.room.started and not screen.room.interval else screen.room.halted

"""God Emperor: noble Houses contend for a failing god's throne."""

from collections.abc import Mapping

from throneroom.sdk import Box, Setting

HALL = 10
"""From this many seats, each is one noble."""


def _length(seats: int, options: Mapping[str, str]) -> str:
    if seats >= HALL:
        return "about 2 hours"
    minutes = 10 * (1 + int(options["nobles"])) + 5 * seats
    return f"about {minutes} minutes"


BOX = Box(
    id="god-emperor",
    title="God Emperor",
    blurb="Write secret orders, promise alliances and break them, and storm the Court.",
    credit="After the megagame from Ashtown Games. The map and cards are our stand-ins.",
    seats=range(3, 46),
    usual_seats=6,
    control_from=HALL,
    length=_length,
    rules="throneroom_god_emperor.rules:RULES",
    pack="throneroom_boards/god-emperor",
    art="throneroom_assets/god-emperor",
    settings=[
        Setting(
            "rooms",
            "Game",
            "war",
            {"war": "War Room only"},
            "Ten months on the war map. Hold the throne by force at the end, or have most Power.",
        ),
        Setting(
            "nobles",
            "Orders a month",
            "3",
            {"1": "2 (one noble)", "2": "4 (two nobles)", "3": "6 (three nobles)"},
            "Each noble in the War Room gives the House two orders.",
        ),
        Setting(
            "clock",
            "Clock",
            "usual",
            {
                "usual": "None, or the timetable from 10 seats",
                "off": "None: wait for everyone",
                "2": "2 minutes a month",
                "5": "5 minutes a month",
            },
            "When time is up, each sheet is used as it stands.",
            numbers=range(1, 61),
        ),
        Setting(
            "spared",
            "A battle spares",
            "friends",
            {"friends": "The winner's friends", "ticks": "All who ticked the winner"},
            "Friends have ticked each other, so the usual choice allows treachery.",
        ),
    ],
)

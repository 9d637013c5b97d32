"""God Emperor: noble Houses contend for a failing god's throne."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from throneroom.sdk import BoardPlan, Box, Seat, Setting, StartingPiece, about

if TYPE_CHECKING:
    from throneroom.sdk import Pack

HALL = 10
"""From this many seats, each is one noble."""


def _length(seats: int, options: Mapping[str, str]) -> str:
    months = 10 if options["months"] == "all" else int(options["months"])
    war = options["rooms"] != "all"
    if options["rooms"] == "lesson":
        a_month = 2.5
    elif seats >= HALL:
        a_month = 12.0 if war else 33.0
    else:
        a_month = 1 + int(options["nobles"]) + seats / 2 + (0 if war else 4 + seats)
    return about(months * a_month)


def _casting(seats: list[Seat], count: int, options: Mapping[str, str]) -> list[Seat]:
    """A hall of fewer Houses fills theirs before any other seat."""
    if count < HALL or options["houses"] == "all":
        return seats
    playing = list(dict.fromkeys(seat.team or seat.id for seat in seats))[: int(options["houses"])]
    return sorted(seats, key=lambda seat: (seat.team or seat.id) not in playing)


def _starting_pieces(pack: "Pack") -> list[StartingPiece]:
    houses = [seat for seat in pack.table("seats.csv", Seat) if seat.team in ("", seat.id)]
    homes = [
        StartingPiece(
            f"{h.name}'s home", h.colour, "houses.csv", "home", {"id": h.id}, mark="castle"
        )
        for h in houses
    ]
    return [*homes, StartingPiece("Court", "#e3c56f", "pack.toml", "court", mark="castle")]


BOX = Box(
    id="god-emperor",
    title="God Emperor",
    blurb="March, legislate and scheme, and be the one on the throne when the last month ends.",
    credit="After the megagame from Ashtown Games.",
    stand_ins=(
        "The map's shapes and neutral castles, the nobles' names, the Favor cards, the mix of the "
        "minion and Scheme decks, the placing of Rumors and the stock of 15 units are ours."
    ),
    seats=range(3, 46),
    usual_seats=6,
    control_from=HALL,
    many_secrets=True,
    length=_length,
    casting=_casting,
    rules="throneroom_god_emperor.plugin:RULES",
    pack="throneroom_boards/god-emperor",
    art="throneroom_assets/god-emperor",
    mirror={"rooms": "all"},
    quick_options={"months": "2"},
    lesson={"rooms": "lesson", "months": "4", "nobles": "2"},
    plan=BoardPlan(
        ways=("road", "tunnel"),
        marks={"castle": "Has a castle"},
        features=("mountain", "lake"),
        pieces=_starting_pieces,
    ),
    later_lessons={"the Court and the Underground": {"months": "2"}},
    settings=[
        Setting(
            "rooms",
            "Game",
            "all",
            {
                "all": "War Room, Court and Underground",
                "war": "War Room only",
                "lesson": "War Room only, with a coach",
            },
            "With the War Room only, hold the throne by force at the end, or have most Power.",
        ),
        Setting(
            "months",
            "Months",
            "all",
            {"all": "Ten", "7": "Seven", "4": "Four"},
            "A shorter game also ends with the Court at God.",
            numbers=range(2, 11),
        ),
        Setting(
            "nobles",
            "Nobles a House",
            "3",
            {"1": "One", "2": "Two", "3": "Three"},
            "Each in the War Room gives two orders. From 10 seats, each seat is one noble.",
        ),
        Setting(
            "houses",
            "Houses in a hall",
            "all",
            {"all": "Nine"} | {str(n): f"{n}, for up to {5 * n} players" for n in range(8, 2, -1)},
            "From 10 seats, the players are shared among this many Houses.",
        ),
        Setting(
            "clock",
            "Clock",
            "usual",
            {
                "usual": "None, or the timetable from 10 seats",
                "off": "None: wait for everyone",
                "2": "2 minutes a sitting",
                "5": "5 minutes a sitting",
            },
            "When time is up, each plan and sheet is used as it stands.",
            numbers=range(1, 61),
        ),
        Setting(
            "spared",
            "A battle spares",
            "friends",
            {"friends": "The winner's friends", "ticks": "All who ticked the winner"},
            "Friends have ticked each other, so the usual choice allows treachery.",
        ),
        Setting(
            "aid",
            "Military Aid adds",
            "unit",
            {"unit": "1 for each unit", "flat": "1 to a battle"},
        ),
        Setting(
            "treasury",
            "Power is held by",
            "nobles",
            {"nobles": "Each noble", "house": "The House"},
            "A House's treasury is untouched by death.",
        ),
        Setting(
            "minions",
            "Minions go by",
            "attendance",
            {"attendance": "Rank among those who come", "rank": "Rank in the House"},
            "The first draws 4, and the others 3, 2, 1 and 1.",
        ),
    ],
)

"""Romance of the Seven Worlds: a megagame of rockets, intrigue and derring-do."""

from collections.abc import Mapping

from throneroom.sdk import BoardPlan, Box, Setting, about

MINUTES_A_TURN = 25


def _length(seats: int, options: Mapping[str, str]) -> str:
    return about(MINUTES_A_TURN * int(options.get("turns", "10")))


def _tracking(key: str, label: str, what: str) -> Setting:
    choices = {"tracked": "Tracked here", "untracked": "Real pieces"}
    return Setting(key, label, "tracked", choices, f"With real pieces, nothing checks {what}.")


BOX = Box(
    id="seven-worlds",
    title="Romance of the Seven Worlds",
    blurb="A pulp megagame of rockets, radium and rebellion, under an Emperor who means Earth ill.",
    credit="After the megagame by Dillon Burke.",
    stand_ins=(
        "The map, the cast with its briefs and objectives, the bases' actions, the agencies' "
        "powers, the projects, the mix of every deck and bag, and the ending are ours."
    ),
    seats=range(12, 46),
    usual_seats=27,
    control_from=12,
    many_secrets=True,
    length=_length,
    rules="throneroom_seven_worlds.plugin:RULES",
    pack="throneroom_boards/seven-worlds",
    art="throneroom_assets/seven-worlds",
    plan=BoardPlan(fixed_places=True, fits_tokens=True, moves_among="zone", noun="place"),
    mirror={"run": "floor", "dice": "real", "propaganda": "overruns"}
    | dict.fromkeys(("stocks", "bags", "hands", "agencies"), "untracked"),
    quick_options={"turns": "2"},
    lesson={"turns": "1"},
    settings=[
        Setting(
            "run",
            "Devices",
            "seated",
            {"seated": "Everyone on phones", "floor": "Control only"},
            "With Control only, nobody is awaited and Control enters the floor's results.",
        ),
        Setting(
            "turns",
            "Turns",
            "10",
            {"10": "Ten: a whole day", "8": "Eight", "3": "Three: a taste"},
            "Earth's doom falls as turn 8 ends, or as the last turn does if that is sooner.",
            range(1, 21),
        ),
        Setting(
            "dice",
            "Battle dice",
            "generated",
            {"generated": "Roll by themselves", "real": "Each side enters its own"},
            "Real dice that are not entered when Combat ends count as two ones.",
        ),
        Setting(
            "votes",
            "Favour that votes",
            "declared",
            {"declared": "Declared cards", "held": "All cards held"},
        ),
        Setting(
            "fealty",
            "Fealty turns a disc",
            "blue",
            {"blue": "Noble blue", "orange": "Guild orange, as printed"},
        ),
        Setting(
            "propaganda",
            "Propaganda",
            "overruns",
            {"overruns": "Runs over for the news", "stops": "Stops on time"},
        ),
        _tracking("stocks", "Reserves", "RP, Fuel, cubes or other tokens"),
        _tracking("bags", "Loyalty bags", "the discs in a bag"),
        _tracking("hands", "Hands", "favour or Pulp cards"),
        _tracking("agencies", "Agencies", "minions or blame"),
    ],
)

"""The open table: any map and any cards, from a pack, with no rules but those that it asks for."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from throneroom.sdk import BoardPlan, Box, Rule, Seat, Setting, StartingPiece, about
from throneroom_open_table.pack import MOST_ROUNDS

if TYPE_CHECKING:
    from throneroom.sdk import Pack


def _length(minutes_a_round: int, rounds: int, options: Mapping[str, str]) -> str:
    chosen = options.get("rounds", "")
    minutes = minutes_a_round * (int(chosen) if chosen.isdecimal() else rounds)
    return about(minutes) if minutes else "as long as you like"


def _starting_pieces(pack: "Pack") -> list[StartingPiece]:
    from throneroom_open_table.pack.pieces import starting_pieces

    return starting_pieces(pack)


class OpenBox(Box):
    """A box in which each pack is a game of its own, and may leave out any table."""

    def roles(self, pack: "Pack") -> list[Seat]:
        from throneroom_open_table.pack.people import People

        return People(pack).seats

    def reference(self, pack: "Pack") -> list[Rule]:
        from throneroom_open_table.pack.reference import read_reference

        return read_reference(pack)

    def with_pack(self, pack: "Pack") -> Box:
        from throneroom_open_table.pack import rows
        from throneroom_open_table.pack.pieces import colours_in_use

        settings, roles = pack.settings(rows.Settings), len(self.roles(pack))
        phases = [phase.minutes for phase in rows.read(pack, "phases.csv", rows.PhaseRow)]
        usual = settings.players or (roles if pack.has("seats.csv") else colours_in_use(pack))
        return replace(
            self,
            title=settings.title.strip() or BOX.title,
            blurb=settings.about or "Your own map and cards. The players keep the rules.",
            seats=range(1, roles + 1),
            usual_seats=min(usual, roles),
            length=lambda seats, options: _length(sum(phases), settings.rounds, options),
        )


BOX = OpenBox(
    id="open-table",
    title="The open table",
    blurb="Your own map and cards, with no code. Or play High Water, a small megagame of ours.",
    credit="High Water, its example, is our own.",
    seats=range(1, 31),
    usual_seats=12,
    control_from=12,
    length=lambda seats, options: _length(30, 4, options),
    rules="throneroom_open_table.plugin:RULES",
    pack="throneroom_boards/open-table",
    art="throneroom_assets/open-table",
    mirror={},
    tables_optional=True,
    plan=BoardPlan(
        ways=("road", "tunnel"),
        as_drawn=True,
        pictures=("board.*", "*"),
        pieces=_starting_pieces,
        blank={"pack.toml": 'game = "open-table"\ntitle = "My table"\n'},
    ),
    quick_options={"rounds": "1"},
    settings=[
        Setting(
            "rounds",
            "Rounds",
            "pack",
            {"pack": "As the pack says", "1": "One", "2": "Two", "3": "Three"},
            "The host can call the last round at any time.",
            range(1, MOST_ROUNDS + 1),
        ),
    ],
)

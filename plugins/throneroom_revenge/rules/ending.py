"""Who wins."""

from throneroom.sdk import Step, leaders
from throneroom_revenge.pack.rows import DECKS
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.second_lives import roles
from throneroom_revenge.state import Revenge


class LastAlive(Step[Revenge]):
    """Ends the game if one or none is left, once the dead have had their chance to come back."""

    fallen: list[str]

    def proceed(self, game: Revenge) -> None:
        if len(game.living) > 1 or game.steps(roles.RoleChoice):
            return
        _count_fortunes(game)
        if game.living:
            game.end(game.living, f"{game.name(game.living[0])} is the last one alive.", "RV-END")
        else:
            drawn = [seat for seat in self.fallen if seat not in game.resigned]
            game.end(drawn, "The last players died together: a draw.", "RV-END")


def richest_wins(game: Revenge) -> None:
    _count_fortunes(game)
    winners, most = leaders(game.fortunes), max(game.fortunes.values())
    verb = "is" if len(winners) == 1 else "are"
    game.end(winners, f"{game.names(winners)} {verb} richest, with ${most}.", "RV-END")


def _count_fortunes(game: Revenge) -> None:
    game.reveal(of=DECKS)
    game.fortunes = {seat: deeds.fortune(game, seat) for seat in game.living}

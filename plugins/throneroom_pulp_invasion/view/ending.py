"""The Captain's fortunes, for the ending."""

from throneroom.sdk import Feat, Runner, Score
from throneroom_pulp_invasion.pack.rows import ABILITIES
from throneroom_pulp_invasion.state import FOUND, PulpInvasion
from throneroom_pulp_invasion.view.icons import CUBES


def score(game: PulpInvasion) -> Score:
    runners = {a: Runner(ABILITIES[a], n, colour=CUBES[a]) for a, n in game.abilities.items()}
    runners["Y"] = Runner("Weapons", len(game.cards[FOUND]), colour=CUBES["Y"])
    return Score("Abilities and weapons", runners, feat=_feat(game))


def _feat(game: PulpInvasion) -> Feat | None:
    """The result, ranked: a sooner win is better, as is a loss with more weapons or a later one."""
    if not game.result:
        return None
    level, found = game.level_name, len(game.cards[FOUND])
    if game.result.winners:
        return Feat(level, f"Won in round {game.round}", (1, -game.round, len(game.understood)))
    return Feat(level, f"{found} of {game.level.weapons} weapons", (0, found, game.round))

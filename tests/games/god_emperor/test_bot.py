"""The sensible bot. The long runs need `pytest -m soak -s`."""

from collections import Counter

import pytest

from tests.games.god_emperor.boxes import WAR_ROOM
from tests.games.god_emperor.realm import Realm
from throneroom.testing import self_play
from throneroom_god_emperor import BOX
from throneroom_god_emperor.bot.scoring import rival
from throneroom_god_emperor.pack.rows import TRAPS
from throneroom_god_emperor.plugin import RULES
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.rules.wealth.buildings import KINDS

COUPS = {"GE-24": "coup by force", "GE-34": "coup by Uprising", "GE-5": "coup by death"}


def what_occurs(seats, seed):
    """The proposals passed, Schemes completed, traps sprung, buildings built and coups made."""
    seen = set()

    def watch(game, lines):
        seen.update(law.terms.kind for law in game.passed)
        seen.update(building.kind for building in game.buildings)
        seen.update(game.plots[s.seat][s.id].kind for s in game.schemes if s.complete)
        for line in lines:
            seen.update(trap for trap in TRAPS if f"is a trap: {game.name(trap)}" in line.text)
            if "is crowned" in line.text and line.rule in COUPS:
                # GE-5 also fills a throne that an Uprising left empty.
                death = any("is dead" in other.text for other in lines)
                seen.update([COUPS[line.rule]] if death or line.rule != "GE-5" else [])

    assert self_play(BOX, seats, players=["sensible"], seed=seed, watch=watch).result
    return seen


class Succeeded(Exception):
    pass


def first_succession(seats, seed):
    """How the God Emperor loses his throne. The game is stopped there."""

    def watch(game, lines):
        if game.now.deposed:
            raise Succeeded("Uprising")
        if game.throne.sovereign != GOD_EMPEROR:
            raise Succeeded("force" if game.throne.by_force else "death")

    with pytest.raises(Succeeded) as way:
        self_play(BOX, seats, players=["sensible"], seed=seed, watch=watch)
    return str(way.value)


def test_the_sensible_bot_beats_random_ones_at_the_whole_game():
    players = ["random", "sensible", "random", "random"]
    games = [self_play(BOX, 4, players=players, seed=seed) for seed in range(6)]
    assert sum(game.result.winners == ["wolf"] for game in games) >= 4


def test_a_bots_tariff_pays_itself_and_its_executions_spare_its_own():
    called = []

    def watch(game, lines):
        law = game.session and game.session.floor
        called.extend([law] if law and law.terms.kind in ("tariffs", "execution") else [])

    self_play(BOX, 6, players=["sensible"], seed=0, watch=watch)
    assert called and all(law.sponsor not in law.terms.houses for law in called)
    assert all(law.terms.other == law.sponsor for law in called if law.terms.kind == "tariffs")


def test_equal_houses_do_not_all_pick_on_the_first():
    game = Realm().game
    assert sorted(rival(game, house) for house in game.houses) == sorted(game.houses)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 11))]
)
def test_45_bots_finish_ten_months(seed):
    game = self_play(BOX, 45, players=["sensible"], seed=seed)
    assert (game.month, bool(game.result), list(RULES.audit(game))) == (10, True, [])


@pytest.mark.soak
@pytest.mark.timeout(1800)
def test_over_100_games_every_proposal_scheme_building_and_coup_occurs():
    games = Counter(kind for seed in range(100) for kind in what_occurs(3 + seed % 7, seed))
    parts = RULES.read(BOX.open_pack())
    for kinds in (parts.proposals, parts.schemes, KINDS, COUPS.values()):
        counts = {kind: games[kind] for kind in sorted(kinds, key=games.__getitem__)}
        print(counts)
        assert all(counts.values())


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize(("seats", "games"), [(3, 60), (6, 60), (9, 60), (27, 30)])
def test_no_way_to_the_throne_makes_over_two_thirds_of_first_successions(seats, games):
    ways = Counter(first_succession(seats, seed) for seed in range(1000, 1000 + games))
    print(seats, "seats:", dict(ways))
    assert 3 * max(ways.values()) <= 2 * games


@pytest.mark.parametrize("seat", range(4))
def test_the_sensible_bot_beats_random_ones_from_any_seat(seat):
    players = ["sensible" if n == seat else "random" for n in range(4)]
    games = [self_play(WAR_ROOM, 4, players=players, seed=seed) for seed in range(8)]
    assert sum(game.result.winners == [game.seats[seat]] for game in games) >= 6

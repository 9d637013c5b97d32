"""The map, the prices, and packs that are broken."""

import networkx as nx
import pytest

from tests.games.god_emperor.realm import Realm
from throneroom.sdk import Pack, PackError
from throneroom.testing import Scenario
from throneroom_god_emperor import BOX
from throneroom_god_emperor.plugin import RULES
from throneroom_god_emperor.records import Terms
from throneroom_god_emperor.rules import laws

WEST = "aka uhh pig zen inn mok aah zit amn fog ode cry dom"

NORTH = "old age dea kri civ big all elf hag orr eel vor bat"

EAST = "fat vol pet lum die non ice new chi end sus bog mil"

WEST_BORDERS = {
    "aka": "god uhh pig zen inn",
    "uhh": "zen amn cry mok",
    "pig": "inn ode dom aah",
    "zen": "inn amn fog mok",
    "inn": "ode fog aah",
    "mok": "amn fog cry zit",
    "aah": "ode fog dom zit",
    "zit": "fog",
}

CROSSINGS = ["dom vor", "bat bog", "mil cry", "pig age", "dea vol", "pet uhh"]

# Of one, and of two.
PROPOSALS = {
    (1, 2): "fines disband",
    (2, 4): "tariffs financial-aid",
    (3, 3): "remove",
    (3, 6): "hostages military-ban travel-ban treaty",
    (4, 8): "forced-alliance",
    (5, 5): "build propaganda",
    (6, 6): "tax take-food border-watch gaes forbid embargo lend-immortals recruitment famine-aid "
    "crackdown execution military-aid destroy",
}

SCHEMES = {
    (2, 2): "espionage counterespionage leverage",
    (2, 4): "mass-poisoning secret-roads bribes sow-dissent",
    (3, 3): "assassinate spread-rumors slander capture-hostage rescue black-powder",
    (4, 4): "delay destroy-proposal",
    (5, 5): "forged-order drag-the-gods-down",
    (7, 7): "corrupt",
    (8, 8): "capture-building",
    (12, 12): "sabotage",
}


@pytest.fixture(scope="module")
def parts():
    return Scenario(BOX).game.components


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("schemes.csv", b"sabotage,", b"sabotaj,", "row 16, column 'id'.*Did you mean 'sabotage'"),
        ("proposals.csv", b"Remove,3", b"Remove,-3", "row 2, column 'cost'"),
        ("laws.csv", b"snake,ram", b"snake,", "row 9, column 'other': This law needs two Houses"),
    ],
)
def test_a_broken_table_says_what_to_mend(file, old, new, complaint):
    files = BOX.open_pack().files
    with pytest.raises(PackError, match=complaint):
        RULES.read(Pack(files | {file: files[file].replace(old, new)}))


def test_the_drawn_shapes_give_exactly_the_intended_borders(parts):
    wanted = {frozenset(pair.split()) for pair in CROSSINGS}
    for province in (WEST, NORTH, EAST):
        twin = dict(zip(WEST.split(), province.split(), strict=True)) | {"god": "god"}
        wanted |= {
            frozenset((twin[a], twin[b])) for a, bs in WEST_BORDERS.items() for b in bs.split()
        }
    assert (len(parts.board.places), len(wanted)) == (40, 93)
    assert {frozenset((link.a, link.b)) for link in parts.board.links} == wanted
    assert nx.is_planar(parts.board.graph)


def test_three_regions_of_each_province_touch_the_mountain(parts):
    assert parts.mountainside == [r for p in (WEST, NORTH, EAST) for r in p.split()[:3]]


def test_every_home_is_two_moves_from_a_neutral_castle_and_three_from_god(parts):
    neutral = [
        r.id for r in parts.regions.values() if r.castle and r.id not in parts.homes.values()
    ]
    for home in parts.homes.values():
        distances = parts.board.distances(home)
        assert (min(distances[castle] for castle in neutral), distances["god"]) == (2, 3)


@pytest.mark.parametrize("seats", range(3, 10))
def test_houses_are_spread_over_the_provinces(parts, seats):
    provinces = [parts.regions[parts.homes[h]].province for h in Scenario(BOX, seats).game.houses]
    counts = [provinces.count(province) for province in ("West", "North", "East")]
    assert max(counts) - min(counts) <= 1


def test_every_proposal_and_scheme_has_its_printed_cost():
    game = Realm().game
    printed = [(k, cost) for t in (PROPOSALS, SCHEMES) for cost in t for k in t[cost].split()]
    assert len(printed) == 25 + 20
    for kind, cost in printed:
        assert tuple(laws.cost(game, Terms(kind, amount=n)) for n in (1, 2)) == cost, kind

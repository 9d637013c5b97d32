"""Cubes land by themselves, and a slow player loses no choice by it."""

from tests.games.pulp_invasion.positions import ME, NO_QUIETUS, searching
from throneroom_pulp_invasion import state


def two_reds(**position):
    """After a Search that drew two red cubes, with a weapon that needs two."""
    return searching("G1C", **{"found": "SW1", "script": "CC", "bag": "CCY"} | position)


def test_pi_29_cubes_heal_a_low_ability_and_then_fill_a_weapon():
    table = two_reds(abilities=(3, 8, 8))
    assert (table.abilities[0], table.game.stocks.of("SW1")) == (4, {"C": 1})
    assert table.step == "PickPlanet" and table.game.flow.stacks[0].frames[-1].deadline is None


def test_pi_29_moving_cubes_gives_what_placing_them_would_have():
    for homes in (("C", "C"), ("C", "SW1"), ("SW1", "C"), ("SW1", "SW1")):
        placed, landed = two_reds(abilities=(3, 8, 8), asks=True), two_reds(abilities=(3, 8, 8))
        for number, home in enumerate(homes):
            placed.do("place", "cube", home)
            if landed.game.landed[number].home != home:
                landed.do("move_cube", f"drawn-{number}", home)
        assert landed.abilities == placed.abilities
        assert landed.game.stocks.of("SW1") == placed.game.stocks.of("SW1")
        assert landed.game.understood == placed.game.understood


def test_pi_30_a_weapon_that_loses_a_cube_stops_working():
    table = two_reds(abilities=(6, 8, 8))
    assert table.game.understood == ["SW1"]
    table.do("move_cube", "drawn-0", "C")
    assert (table.game.understood, table.abilities[0]) == ([], 7)


def test_pi_29_a_later_cube_that_loses_its_home_finds_another():
    table = two_reds(abilities=(9, 8, 8)).do("move_cube", "drawn-1", "C")
    table.do("move_cube", "drawn-0", "C")
    assert [cube.home for cube in table.game.landed] == ["C", "SW1"]
    assert (table.abilities[0], table.game.stocks.of("SW1")) == (10, {"C": 1})


def test_pi_29_a_cube_cannot_move_to_a_weapon_found_after_it():
    script = ["C", "Y", "SW1"]
    table = searching("G1C", abilities=(5, 8, 8), script=script, bag="CYY")
    assert "anywhere else" in table.refusal(ME, "move_cube").text


def test_pi_8_the_last_planet_waits_only_while_a_cube_can_be_moved():
    for found, waits in (("SW1", True), ("", False)):
        table = two_reds(abilities=(5, 8, 8), found=found, watch=True)
        table.put(" ".join(table.game.cards[state.OFFERS][1:]), state.PLANET_DECK)
        while table.game.searching:
            table.expire()
        assert (table.step == "PickPlanet") == waits


def test_pi_29_a_planet_or_a_card_settles_the_cubes():
    table = two_reds(abilities=(5, 8, 8))
    assert not table.do("pick_planet", table.game.cards[state.OFFERS][0], "planet").game.landed
    table = two_reds(abilities=(5, 8, 8), hand="A2C").do("draw_all")
    assert table.can("move_cube") and not table.do("play_card", "A2C").can("move_cube")


def test_pi_31_a_black_cube_can_be_moved_but_not_so_as_to_lose():
    table = searching(aliens=NO_QUIETUS, abilities=(4, 2, 1), script="K")
    assert table.do("move_cube", "drawn-0", "S").abilities == (4, 2, 0)
    table = searching(aliens=NO_QUIETUS, abilities=(4, 0, 1), script="K")
    assert table.abilities == (3, 0, 1)
    assert "anywhere else" in table.refusal(ME, "move_cube").text


def test_pi_29_the_side_lists_the_cubes_that_can_be_moved():
    view = two_reds(abilities=(3, 8, 8)).view()
    said = ["Restores 1 Combat", "Fills a slot of the Nova Pike"]
    assert [item.text for item in view.side[-1].items] == said
    assert view.far[0] == view.side[-1]

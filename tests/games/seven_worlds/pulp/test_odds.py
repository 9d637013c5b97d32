"""What a hero is shown of a Pulp Action: its target, its odds and its draw."""

import pytest

from tests.games.seven_worlds.empire import Empire, dare
from throneroom.sdk import Refusal
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.state import bag


def daring(**options):
    table = Empire(**options)
    table.give("malgor", pulp=1)
    table.unit(terms.ROCKET, "karn", "redgate", blue=3)
    return table


def previews(table, *answers):
    return {o.id: o.preview for o in table.options("malgor", "pulp", *answers).options}


@pytest.mark.parametrize(
    ("deed", "subject", "question"),
    [
        ("deed-ball", "place", "Throw a ball next turn: where?"),
        ("deed-wreck", "place", "Destroy an agency: which agency?"),
        ("deed-destroy", "piece", "Destroy a unit: which unit?"),
        ("deed-kill", "seat", "Kill someone: whom?"),
    ],
)
def test_a_target_is_asked_for_as_what_it_is(deed, subject, question):
    choice = daring().options("malgor", "pulp", deed)
    assert (choice.subject, choice.question) == (subject, question)


def test_sw76_the_odds_are_of_the_bag_and_the_foe_as_they_began():
    table = daring()
    table.game.stocks.clear(bag("targol"), "black discs")
    table.game.statuses.set("karn", terms.LOYALTY, terms.BLACK)
    assert previews(table)["deed-guards"].endswith("about 95%")  # 1 - C(8,3) / C(20,3)
    assert previews(table, "deed-ball")["driftport"] == "about 20%"  # (15 * 14 + 20) / 1140
    assert previews(table, "deed-trap")["karn"] == "about 35%"  # (210 + 20 + 6 * 28) / 1140
    assert previews(table, "deed-kill")["skarn"] == "under 1%"  # both are black, so it takes white


def test_no_ball_is_thrown_after_the_last_turn():
    with pytest.raises(Refusal, match="This is the last turn"):
        daring(turns="1").act("malgor", "pulp", "deed-ball", "capital", "Dance!")


def test_sw76_the_draw_is_staged_for_the_hero_alone():
    table = Empire()
    dare(table, "malgor", "deed-guards", "", "white", "blue", "white")
    [line] = [line for line in table.log if line.moment]
    assert line.to == ("malgor",) and line.moment.result == "The discs are against you"
    assert line.moment.cards == ("white discs", "blue discs", "white discs")

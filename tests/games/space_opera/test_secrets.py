"""Nothing is public that a player at the real table could not know."""

import pytest

from tests.games.space_opera.positions import CHURCH, ROYAL, SENATE, Position


def public(table):
    said = [line.text for line in table.log if line.to is None]
    return said, table.view(), table.seen_by(None).spotlight, table.seen_by(None).withheld


@pytest.mark.parametrize(
    "plays",
    [
        [("coup",), ("diplomacy", "royal")],
        [("patron",), ("fast-transport", "labica")],
    ],
    ids=["actions", "free actions"],
)
@pytest.mark.parametrize("sixes", [2, 3])
def test_so_38_a_card_that_an_injury_keeps_in_the_hand_is_never_shown(plays, sixes):
    seen = []
    for play in plays:
        table = Position(caan="cristal", kata="mevtu")
        table.hurt("caan")
        table.deal(ROYAL, play[0])
        table.do("play", *play, dice=[6] * sixes + [1] * (6 - sixes))
        seen.append(public(table))
    assert seen[0] == seen[1]


def test_so_51_only_the_senate_learns_which_law_chekart_finds():
    seen = []
    for law in ("decree", "exile"):
        table = Position(chekart="aurel")
        table.carry("use_power", "research", dice=[5, 2, 2, "spy", law])
        assert (table.log[-1].text, table.log[-1].to) == (f"It is {law.title()}.", (SENATE,))
        seen.append(public(table))
    assert seen[0] == seen[1]
    assert seen[0][0][-1] == "Chekart discards Spy, and finds a Law."


def test_so_29_a_rivals_standing_answer_is_not_shown_before_its_turn():
    seen = []
    for answer in ("ask", "always"):
        table = Position(kalban="cristal", trevin="cristal", svelk="cristal")
        table.deal(CHURCH, "coup")
        table.act(CHURCH, "set_answer", "hinder", answer, ["svelk"])
        table.do("recruit_population")
        seen.append(public(table))
    assert seen[0] == seen[1] and table.awaited == [CHURCH]


def test_so_28_a_modifier_for_a_blocked_action_is_neither_shown_nor_spent():
    seen = []
    for move in (["recruit_population"], ["play", "envoy", "recruit-population"]):
        table = Position(kalban="cristal", svelk="cristal")
        table.deal(ROYAL, "envoy")
        table.deal(CHURCH, "red-tape")
        table.do(*move)
        steps = table.seen_by(CHURCH).flow.stacks
        table.act(CHURCH, "block", "red-tape")
        assert table.held(ROYAL) == ["envoy"]
        seen.append((steps, public(table)))
    assert seen[0] == seen[1]

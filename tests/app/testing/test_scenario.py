import pytest

from tests.toys.bluff import BLUFF
from throneroom.testing import Scenario


@pytest.mark.parametrize(
    ("seat", "action", "complaint"),
    [("nobody", "play", "'nobody' is not a seat"), ("ann", "acuse", "no action 'acuse'.*accuse")],
)
def test_a_misspelt_name_is_an_error_and_not_a_refusal(seat, action, complaint):
    with pytest.raises(ValueError, match=complaint):
        Scenario(BLUFF).refusal(seat, action)


def test_a_real_action_out_of_turn_is_a_refusal():
    assert Scenario(BLUFF).refusal("bob", "play").text == "bob cannot 'play' during Turn."

import pytest
from msgspec import structs

from tests.toys import showtime
from tests.toys.bluff import BLUFF
from tests.toys.landlords import LANDLORDS
from tests.toys.skill_roll import SKILL_ROLL
from tests.toys.spies import SPIES
from tests.toys.three_rooms import THREE_ROOMS
from throneroom.sdk import Contender, Die, Transfer
from throneroom.system.catalog import boxes
from throneroom.testing import Nonconformance, check_conformance


@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.id)
def test_every_installed_game_conforms(box):
    seats = sorted({box.seats[0], box.control_from or box.usual_seats})
    check_conformance(box, seats=seats, commands_checked=25)


@pytest.mark.soak
@pytest.mark.timeout(3600)
@pytest.mark.parametrize("box", boxes(), ids=lambda box: box.id)
def test_every_installed_game_conforms_at_length(box):
    check_conformance(box, seats=box.seats, seeds=range(1, 3), commands_checked=1000)


@pytest.mark.parametrize(
    "box", [BLUFF, LANDLORDS, SKILL_ROLL, SPIES, THREE_ROOMS], ids=lambda b: b.id
)
def test_the_toys_conform(box):
    check_conformance(box, commands_checked=40)


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("log-leak", r"a leak .* during Turn: .* log\[0\].text is"),
        ("state-leak", "a leak .* view.round is .* needs game.reveal"),
        ("option-leak", "a leak: the questions of 'accuse'"),
        ("window-leak", "a leak"),
        ("dead-end", "awaited but can do nothing"),
        ("blind-alley", "cannot complete it"),
        ("lost-card", "a card is missing"),
        ("early-change", "changed the game"),
        ("unsaveable", "Expected `str`"),
        ("crash", "TypeError"),
        ("missing-art", "unknown art 'nothing'"),
    ],
)
def test_the_kit_finds_a_planted_fault(fault, complaint):
    with pytest.raises(Nonconformance, match=complaint):
        check_conformance(BLUFF, options={"fault": fault})


@pytest.mark.parametrize(
    ("leak", "complaint"),
    [
        ("order-in-log", r"during Orders: log.*writes.* secret answer to 'order'"),
        ("order-in-headline", r"during Orders: status.headline .* secret answer to 'order'"),
        ("answer-in-log", r"during Night: log.* secret answer to 'play'"),
        ("card-beside-a-play", r"during Night: .*plays the.* 'court' is changed"),
        ("card-beside-a-reveal", r"during Orders: .*is drawn.* 'court' is changed"),
        ("traitor-beside-a-reveal", r"during Orders: .*smiles.* 'traitor' is changed"),
        ("piece-in-log", r"during Night: .* 'pieces' is changed"),
        ("piece-in-news", r"during Night: .*log\[0\].at is 'a'"),
        ("behind-a-crash", r"'(traitor|alibi)' cannot be checked .* Orders to Night: .*KeyError"),
        ("behind-a-key", r"during Orders: .*The password is.* 'passwords' is changed"),
    ],
)
def test_the_kit_finds_a_planted_leak(leak, complaint):
    with pytest.raises(Nonconformance, match=complaint):
        check_conformance(SPIES, seats=[3], options={"leak": leak})


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"dice": (Die("die", 1, "nothing"),)}, "art"),
        ({"cards": ("nothing",)}, "card"),
        ({"sides": (Contender("Nobody", "nothing"),)}, "seat"),
        ({"transfers": (Transfer("ann", "nothing"),)}, "seat or place"),
    ],
)
def test_the_kit_checks_what_a_moment_names(monkeypatch, fault, complaint):
    for name in ("ROLL", "DUEL", "SECRET", "DEATH"):
        monkeypatch.setattr(showtime, name, structs.replace(getattr(showtime, name), **fault))
    with pytest.raises(Nonconformance, match=f"unknown {complaint} 'nothing'"):
        check_conformance(showtime.SHOWTIME)

"""Cards that lie face up on the board, seen and dragged at Pulp Invasion's table."""

import pytest
from msgspec import structs
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from throneroom.sdk import CardFace, Place, Token
from throneroom.ui.art import Art, blank, painting
from throneroom.ui.board.positions import place_tokens, tokens_at
from throneroom.ui.board.sprites import Sprites
from throneroom_pulp_invasion import BOX, state
from throneroom_pulp_invasion.rules.encounters.meeting import MeetTheLine
from throneroom_pulp_invasion.rules.rounds import CleanUp, Round
from throneroom_pulp_invasion.rules.search import OpenSearch

CARD = Token("", "here", 200, card="ace", face=True)
ACE = CardFace("Ace", "Win a trick.", "Trump", "#2040c0")


def drawn(token=CARD, face=ACE, size=200):
    pixmap = blank(size * 1.2, size * 1.2, 1)
    with painting(pixmap) as painter:
        Sprites(Art({}), {"ace": face}).draw(painter, token, size * 0.6, size * 0.6, size)
    return pixmap.toImage()


def covered(image):
    middle = image.width() // 2
    across = sum(image.pixelColor(n, middle).alpha() > 0 for n in range(image.width()))
    return across, sum(image.pixelColor(middle, n).alpha() > 0 for n in range(image.height()))


def test_a_card_is_its_size_high_and_can_lie_sideways():
    assert covered(drawn()) == (150, 200)
    assert covered(drawn(structs.replace(CARD, turned=True))) == (200, 150)


@pytest.mark.parametrize("part", ["title", "text", "kind"])
def test_its_words_are_on_it(part):
    assert drawn() != drawn(face=structs.replace(ACE, **{part: "Another"}))


@pytest.mark.parametrize(
    "change", [{"text": "7"}, {"tag": "Spent"}, {"faded": True}, {"card": "?"}]
)
def test_the_token_marks_it(change):
    assert drawn() != drawn(structs.replace(CARD, **change))


def test_endless_words_stay_on_the_card_and_leave_its_picture():
    image = drawn(face=structs.replace(ACE, title="Ace " * 50, text="Win a trick. " * 90))
    assert covered(image) == (150, 200)
    assert image.pixelColor(120, 90).blue() > 2 * image.pixelColor(120, 90).red()


def test_it_is_drawn_afresh_when_zoomed_and_not_stretched():
    image, middle = drawn(size=1600), 960
    pure = {QColor(colour).rgb() for colour in ("#2040c0", "#fff9ec")}
    title = [image.pixel(x, 160 + 170) for x in range(middle - 200, middle + 200)]
    assert set(title) >= pure
    assert sum(pixel not in pure for pixel in title) < 30


def test_only_the_card_itself_can_be_grabbed():
    places = {"here": Place("here", "Here", "spot", 0, 0, 10)}
    upright = place_tokens(places, {"ace": CARD})
    sideways = place_tokens(places, {"ace": structs.replace(CARD, turned=True)})
    for standing, inside, outside in ((upright, (70, 95), (90, 0)), (sideways, (95, 70), (0, 90))):
        assert tokens_at(standing, QPointF(*inside), 9) == ["ace"]
        assert tokens_at(standing, QPointF(*outside), 9) == []


@pytest.fixture
def table(lay, sit):
    def table(*steps, line="", found=""):
        def position(game):
            def put(card, zone):
                home = next(name for name, z in game.cards.zones.items() if card in z.cards)
                game.cards.move(card, home, zone)

            game.captain, game.dice, game.asks_each_cube = "marsh", {}, True
            game.stocks.held["captain"] = {"C": 6, "D": 6, "S": 6}
            game.cards.move_all(state.ALIENS, state.ALIEN_BOX)
            for alien in ("quietus", "vorrik", "thrax"):
                put(alien, state.ALIENS)
            put("P1", state.PLANET)
            for card in line.split():
                put(card, state.LINE)
            if found:
                put(found, state.FOUND)
                game.stocks.held[state.BAG] = {"C": 1}
            game.flow.stacks[0].frames.clear()
            game.then(*steps, CleanUp(), Round())

        laid = lay(BOX, ["remote"], edit=position)
        laid.wait(5)
        return laid, sit(laid, "captain")

    return table


def test_a_card_is_dragged_to_engage(table):
    laid, you = table(MeetTheLine(), line="G3C G1D")
    you.drag("G3C", "engage")
    assert laid.game.abilities == {"C": 6, "D": 4, "S": 6}


def test_a_place_that_looks_like_a_button_is_one(table):
    laid, you = table(MeetTheLine(), line="G3C G1D")
    you.click("bag")
    assert laid.game.outcomes == {}
    you.click("engage")
    assert laid.game.outcomes == {"G3C": "engaged"}


def test_another_payment_starts_from_the_cheapest(table):
    laid, you = table(MeetTheLine(), line="G3C G1D")
    you.press("Pay another way")
    assert you.find("2 Diplomacy").hasFocus()
    you.press("2 Diplomacy")
    assert laid.game.abilities == {"C": 6, "D": 4, "S": 6}


def test_a_card_is_dragged_to_evade_and_turns_sideways(table):
    _, you = table(MeetTheLine(), line="G3C G1D")
    you.drag("G3C", "evade")
    you.press("Pay 1 Science")
    assert you.canvas.scene.standing["G3C"].token.turned


def test_a_card_out_of_turn_says_why_it_stays(table):
    laid, you = table(MeetTheLine(), line="G3C G1D")
    you.drag("G1D", "evade")
    assert "from the left" in you.words()
    assert laid.game.outcomes == {}


@pytest.mark.parametrize(("place", "combat", "slots"), [("track-C", 7, 0), ("weapon-1", 6, 1)])
def test_a_cube_is_dragged_to_a_track_or_a_weapon(table, place, combat, slots):
    laid, you = table(OpenSearch(), found="SW1")
    you.drag("drawn-0", place)
    assert (laid.game.abilities["C"], laid.game.stocks.get("SW1", "C")) == (combat, slots)

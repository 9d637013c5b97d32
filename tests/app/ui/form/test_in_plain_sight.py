"""What can be done is in sight, and what cannot says why."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLabel

from tests.games.pulp_invasion.positions import ME, meeting, searching
from tests.games.revenge.positions import A, Galaxy
from tests.games.space_opera.positions import ROYAL, Position
from throneroom.table.views.cache import ViewCache
from throneroom.ui.form.form import Form
from throneroom_space_opera.rules.setup import FirstLook


def sit_far(lay, sit, position, seat):
    match = position._match
    laid = lay(match.loaded.box, ["remote"] * len(match.game.seats))
    laid.table.views = ViewCache(match)
    return laid, sit(laid, seat, big=True)


def test_a_lifted_piece_leaves_its_alternatives_whole_on_a_far_screen(lay, sit):
    position = Galaxy()
    position.turn(A, position.game.components.behind["zonk"])
    position.roll(A, 1)
    laid, player = sit_far(lay, sit, position, A)
    key = player.find("Move, buy and arm")
    assert player.canvas.scene.lit
    assert key.visibleRegion().boundingRect() == key.rect()
    player.press("Move, buy and arm")
    player.press("Zonk, $200, 4 armies")
    assert (laid.game.owner("zonk"), laid.game.armed("zonk")) == (A, True)


def test_the_first_cards_lie_open_on_a_far_screen(lay, sit):
    position = Position(caan="cristal")
    position.deal(ROYAL, "tutor")
    position.call(lambda game: game.then(FirstLook()))
    _, player = sit_far(lay, sit, position, ROYAL)
    assert player.find("Tutor")
    player.press("Ready")
    assert not player.find("Tutor")


def test_a_card_says_why_not_though_no_card_can_be_played(sit_at):
    position = meeting("G3C G1D", hand="A1S")
    refused = position.refusal(ME, "play_card", "A1S").text
    _, player = sit_at(position, ME)
    assert not player.find("Play a card")
    player.press(position.game.name("A1S"))
    assert refused in player.words()


def test_a_form_leaves_clear_the_places_that_are_read_to_answer_it(lay, sit):
    _, player = sit_far(lay, sit, meeting(dice={"IA": 6}), ME)
    composer = player.page.table.composer
    composer.begin(next(offer for offer in composer.offers if offer.action == "use_die"))
    player.settle()
    canvas = player.canvas
    form = next(form for form in canvas.parent().findChildren(Form) if form.isVisible())
    track = canvas.camera.to_screen(QPointF(*canvas.places.all["track-S"].outline[0]))
    assert form.mapTo(canvas.parent(), form.rect().topRight()).x() < track.x()


def test_a_die_with_one_use_says_it_once(sit_at):
    _, player = sit_at(meeting(dice={"AI": 1}), ME)
    player.press("Use a die")
    form = next(form for form in player.canvas.parent().findChildren(Form) if form.isVisible())
    words = " ".join(each.text() for each in form.findChildren(QLabel))
    assert words.count("Weapons Specialist") == 1


def test_a_cube_that_has_landed_is_dragged_elsewhere_on_a_far_screen(lay, sit):
    position = searching("G1C", found="SW1", abilities=(6, 8, 8), script="CC", bag="CCY")
    laid, player = sit_far(lay, sit, position, ME)
    player.drag("drawn-0", "track-C")
    assert (laid.game.abilities["C"], laid.game.understood) == (7, [])

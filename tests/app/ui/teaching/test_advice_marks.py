"""A lesson rings what its coach asks for, from the button to the last option."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolTip

from tests.app.engine.bots.test_lessons import LESSONS, TOUR, obey
from tests.app.ui.layouts.test_from_the_sofa import laid_as
from throneroom.ui.blocks.card import Card
from throneroom.ui.form.form import Form
from throneroom.ui.form.gallery import Exhibit
from throneroom.ui.teaching.advice_marks import Ring


def about_to(action, lay, sit, lesson=TOUR):
    class Lesson:
        _match, pupil, play = next(m for m in obey(*LESSONS[lesson], 1) if m[2].action == action)

    return sit(laid_as(lay, Lesson, "remote"), Lesson.pupil, big=True), Lesson.play


def ringed(pupil):
    pupil.settle()
    return [ring.parent() for ring in pupil.page.findChildren(Ring) if ring.isVisible()]


def names(pupil):
    return [key.accessibleName() for key in ringed(pupil)]


def follow(pupil, name):
    assert names(pupil) == [name]
    ringed(pupil)[0].click()
    pupil.settle()


def test_the_ring_leads_from_the_button_to_the_option(lay, sit):
    pupil, play = about_to("write_and_seal", lay, sit)
    assert names(pupil) == ["Next: proposals and Schemes"]
    pupil.press("Next: proposals and Schemes")
    [law] = ringed(pupil)
    assert law.property("answer") == play.answers[0]
    assert law.visibleRegion().boundingRect() == law.rect()
    form = next(each for each in pupil.page.findChildren(Form) if each.isVisible())
    assert form.mapTo(pupil.page, form.rect().topRight()).x() < pupil.page.notice.x()


def test_the_ring_leads_through_every_paper_and_back_keeps_the_proposal(lay, sit):
    pupil, _ = about_to("write_and_seal", lay, sit)
    pupil.press("Hand")  # which leaves the form least room
    for name in ("Next: proposals and Schemes", "Fines", "Ram", "Power", "Done"):
        follow(pupil, name)
    assert "Cancel drops Fines too." in pupil.words()
    form = next(each for each in pupil.page.findChildren(Form) if each.isVisible())
    assert form.mapTo(pupil.page, form.rect().topRight()).x() < pupil.page.notice.x()
    pupil.press("Spread Rumors")
    pupil.press("Back")
    for name in ("Spread Rumors", "Wolf"):
        follow(pupil, name)
    assert "Fines: Ram loses 2 Power" in repr(pupil.screen.hand.blocks)


def test_an_attack_with_the_only_minion_takes_the_card_and_one_confirmation(lay, sit):
    pupil, play = about_to("attack", lay, sit)
    pupil.click(play.answers[0])
    assert (
        names(pupil) == ["Confirm"]
        and "'s Scheme " in pupil.page.table.composer.drafts[0].unasked[0]
    )


def test_only_what_is_to_be_pressed_now_is_ringed(lay, sit):
    pupil, play = about_to("advance", lay, sit)
    pupil.click(play.answers[0])
    [advance] = names(pupil)
    assert advance.startswith("Advance a Scheme: ")
    pupil.press(advance)
    assert names(pupil) == ["Done"]
    ticked = [key for key in pupil.page.findChildren(Exhibit) if key.isChecked()]
    assert sorted(key.property("answer") for key in ticked) == sorted(play.answers[1])
    for key in ticked:
        key.click()
    assert sorted(key.property("answer") for key in ringed(pupil)) == sorted(play.answers[1])
    pupil.press("Done")
    assert QToolTip.isVisible() and "Choose 1 more first." in QToolTip.text()
    QToolTip.hideText()
    pupil.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert "Choose 1 more first." in pupil.words()


def test_advice_far_down_a_list_is_scrolled_to_and_so_is_what_is_typed(lay, sit):
    pupil, _ = about_to("pulp", lay, sit, "Romance of the Seven Worlds")
    pupil.page.resize(1280, 540)  # too low for the advised deed to be in sight at first
    if names(pupil) == ["More…"]:
        pupil.press("More…")
    assert "Pulp Action" in names(pupil)
    pupil.press("Pulp Action")
    [deed] = ringed(pupil)
    assert deed.visibleRegion().boundingRect().height() == deed.height()
    pupil.find("Find a choice").setText("devising")
    assert not pupil.find("A deed of my own devising").visibleRegion().isEmpty()


def open_hand(pupil):
    if not any(card.isVisible() for card in pupil.page.findChildren(Card)):
        pupil.press("Hand")
    return [card for card in pupil.page.findChildren(Card) if card.isVisible()]


def test_cards_to_swap_are_not_ringed_while_a_press_on_one_would_be_refused(lay, sit):
    pupil, play = about_to("redraw", lay, sit, "Space Opera")
    assert any(card.property("answer") in play.answers[0] for card in open_hand(pupil))
    follow(pupil, "Swap cards")
    assert names(pupil) == ["Done"]


def test_a_card_that_starts_the_advised_move_is_ringed(lay, sit):
    pupil, play = about_to("play", lay, sit, "Space Opera")
    cards = open_hand(pupil)
    assert [key.property("answer") for key in ringed(pupil) if key in cards] == [play.answers[0]]

"""A lesson rings what its coach asks for, from the button to the last option."""

from tests.app.engine.bots.test_lessons import LESSONS, TOUR, obey
from throneroom.ui.teaching.advice_marks import Ring


def test_the_ring_leads_from_the_button_to_the_option(sit_at):
    class Lesson:
        _match, pupil, play = next(m for m in obey(*LESSONS[TOUR], 1) if m[2].action == "propose")

    _, pupil = sit_at(Lesson, Lesson.pupil)

    def ringed():
        pupil.settle()
        return [ring.parent() for ring in pupil.page.findChildren(Ring) if ring.isVisible()]

    assert [key.accessibleName() for key in ringed()] == ["Write a proposal"]
    pupil.press("Write a proposal")
    [law] = ringed()
    assert law.property("answer") == Lesson.play.answers[0]
    assert law.visibleRegion().boundingRect() == law.rect(), "the gallery must not scroll"

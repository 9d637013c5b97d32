"""A lesson's end: the pupil alone says what they have met."""

from tests.app.ui.teaching.test_advice_marks import about_to, names
from throneroom_seven_worlds import BOX


def test_no_tick_is_advised(lay, sit):
    pupil, _ = about_to("mark_objectives", lay, sit, BOX.title)
    pupil.press("Mark my objectives")
    pupil.press("See Earth destroyed.")
    assert set(names(pupil)) <= {"Mark my objectives"}
    assert pupil.find("See Earth destroyed.").isChecked()

"""What pointing at an action's button shows."""

from PySide6.QtGui import QTextDocumentFragment

from tests.app.ui.teaching.test_advice_marks import about_to


def test_the_title_is_the_actions_name_and_its_preview_and_meaning_follow(lay, sit):
    pupil, _ = about_to("engage", lay, sit, "Pulp Invasion")
    key = pupil.find("Engage")
    lines = QTextDocumentFragment.fromHtml(key.toolTip()).toPlainText().splitlines()
    [meaning] = pupil.page.table.explainer.glossary.terms_in("Engage")
    assert lines == ["Engage", key.text().removeprefix("Engage · "), "", meaning.text]

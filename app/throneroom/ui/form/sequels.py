"""The small keys beside an option, each of which answers the next question too."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QWidget

from throneroom.client.drafts import Draft
from throneroom.sdk import Choice, Option
from throneroom.ui.form.parts import FormParts
from throneroom.ui.form.pictures import badge
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label, tip_markup

SIDE = 24


def sequel_keys(form: FormParts, draft: Draft, option: Option, *, brief: bool) -> list[QPushButton]:
    """`brief` keys are only a picture, where every one of them has one."""
    if not (sequel := draft.choice.sequels.get(option.id)):
        return []
    marks = [badge(form.table, each, px(SIDE)) for each in sequel.options]
    keys = []
    for each, answer, mark in zip(sequel.options, sequel.answers, marks, strict=True):
        press = partial(form.composer.answer, draft, option.id, answer)
        key = button(each.label, press, "danger" if each.warning else "")
        key.setAccessibleName(f"{option.label}: {each.label}")
        told = [sequel.question, each.label, each.preview, each.warning]
        key.setToolTip(tip_markup("\n".join(filter(None, told))))
        if mark and all(marks):
            key.setIcon(mark)
            key.setIconSize(QSize(px(SIDE), px(SIDE)))
            key.setText("" if brief else key.text())
        if brief:
            key.setStyleSheet(f"padding: {px(2)}px 0; min-width: 0")
        keys.append(key)
    return keys


def by_example(choice: Choice) -> str:
    """What the small keys do, if there are any."""
    for option in choice.options:
        if sequel := choice.sequels.get(option.id):
            both = f"{option.label}, then {sequel.options[-1].label}"
            return f"A small button picks two at once: {both}."
    return ""


def in_rows(
    form: FormParts, draft: Draft, options: list[Option], firsts: list[QPushButton]
) -> QLayout:
    """Each option's own button, and after it its keys, under the question that they answer."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(px(4))
    asked, down = "", 0
    for option, first in zip(options, firsts, strict=True):
        sequel = draft.choice.sequels.get(option.id)
        if sequel and sequel.question != asked:
            asked = sequel.question
            grid.addWidget(label(asked, tone="faint"), down, 1, 1, -1)
            down += 1
        keys: list[QWidget] = [first, *sequel_keys(form, draft, option, brief=False)]
        for across, key in enumerate(keys):
            grid.addWidget(key, down, across)
        down += 1
    grid.setColumnStretch(grid.columnCount(), 1)
    return grid

"""Questions answered by typing: words, a number, or a bundle of amounts."""

from collections.abc import Callable
from functools import partial
from string import digits

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QLabel, QLayout, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from throneroom.client.drafts import Draft
from throneroom.sdk import Option, ink_on
from throneroom.ui import theme
from throneroom.ui.form.options import MOST_BUTTONS, how_many, show_total
from throneroom.ui.form.parts import FormParts
from throneroom.ui.form.pictures import badge
from throneroom.ui.presses.marks import repeatable
from throneroom.ui.theme import px
from throneroom.ui.widgets.amount_box import AmountBox
from throneroom.ui.widgets.basic import button, hold_back, label, picture
from throneroom.ui.widgets.layout import STRETCH, Part, column, flowing, frame, grid, row

ONE_LINE = 200


def ask_text(form: FormParts, draft: Draft) -> list[Part]:
    choice = draft.choice
    start = choice.suggested if isinstance(choice.suggested, str) else ""
    entries = form.composer.entries(draft)
    start = entries.get("", start)
    box = (
        QLineEdit(start, maxLength=choice.most)
        if choice.most <= ONE_LINE
        else QPlainTextEdit(start)
    )
    read = box.text if isinstance(box, QLineEdit) else box.toPlainText
    box.setAccessibleName(choice.question)
    box.setMinimumWidth(px(300))
    if not entries:
        box.selectAll()
    elif isinstance(box, QPlainTextEdit):
        box.moveCursor(QTextCursor.MoveOperation.End)
    box.textChanged.connect(lambda: entries.update({"": read()}))
    form.first = box
    done = form.done("Done", lambda: form.composer.answer(draft, read()))
    if isinstance(box, QLineEdit):
        box.returnPressed.connect(done.click)
    else:
        box.setTabChangesFocus(True)
    return [box, form.foot(done)]


def ask_number(form: FormParts, draft: Draft) -> list[Part]:
    choice, answer = draft.choice, form.composer.answer
    wanted = (form.composer.advised(draft) or [choice.suggested])[0]
    suggested = wanted if isinstance(wanted, int) else choice.least
    if choice.most - choice.least < MOST_BUTTONS:
        keys = {}
        for number in range(choice.least, choice.most + 1):
            look = "main" if number == suggested else ""
            keys[str(number)] = key = button(str(number), partial(answer, draft, number), look)
            key.setProperty("answer", str(number))
            form.first = key if number == suggested else form.first
        _press_by_typing(form, keys)
        return [grid(list(keys.values()), 5), form.foot()]
    done = form.done("Done", lambda: answer(draft, box.amount or 0))
    stepper, box = _stepper(choice.question, choice.least, choice.most, suggested, done)
    trouble = trouble_line()
    _keep_typed(form, draft, "", box, lambda: _hold_back(done, trouble, box.trouble))
    _hold_back(done, trouble, box.trouble)
    form.first = box
    limits = f"{choice.least:,} to {choice.most:,}"
    return [row(stepper, label(limits, tone="faint"), STRETCH), trouble, form.foot(done)]


def _press_by_typing(form: QWidget, keys: dict[str, QPushButton]) -> None:
    """A number that begins a longer one, as 1 begins 10, waits for another digit or for Enter."""
    typed = ""

    def take(digit: str) -> None:
        nonlocal typed
        typed = typed + digit if any(n.startswith(typed + digit) for n in keys) else digit
        begun = [number for number in keys if number.startswith(typed)]
        if begun == [typed]:
            keys[typed].click()
        elif begun:
            keys[begun[0]].setFocus(Qt.FocusReason.TabFocusReason)

    for digit in digits:
        QShortcut(QKeySequence(digit), form, partial(take, digit))


class LotPicker:
    """Some of each of several goods: a number box for an amount, and a key for a single thing."""

    def __init__(
        self,
        form: FormParts,
        draft: Draft,
        goods: list[Option],
        suggested: dict[str, int],
        done: QPushButton,
        changed: Callable[[], None],
        whose: str = "",
    ) -> None:
        self._boxes: dict[str, AmountBox] = {}
        self._keys: dict[str, QPushButton] = {}
        self.amounts: list[QWidget] = []
        entries = form.composer.entries(draft)

        def ticked(good: str, name: str) -> None:
            entries[name] = str(int(self._keys[good].isChecked()))
            changed()

        for option in goods:
            start, entry = suggested.get(option.id, 0), f"{whose}/{option.id}"
            name = f"{whose}: {option.label}" if whose else option.label
            if option.most == 1:
                key = form.option(option.label, option, partial(ticked, option.id, entry))
                key.setAccessibleName(name)
                key.setCheckable(True)
                key.setChecked(entries.get(entry, str(start)) not in ("0", ""))
                _colour(key, option.colour)
                self._keys[option.id] = key
                continue
            stepper, box = _stepper(name, 0, option.most, start, done)
            _keep_typed(form, draft, entry, box, changed)
            self._boxes[option.id], form.first = box, form.first or box
            mark = badge(form.table, option, px(22)) if option.art else None
            words = [label(option.label), label(f"of {option.most}", tone="faint")]
            line = row(picture(mark) if mark else None, *words, STRETCH, stepper, gap=4)
            self.amounts.append(frame(line))

    @property
    def singles(self) -> list[QWidget]:
        return list(self._keys.values())

    def taken(self) -> dict[str, int]:
        amounts = {good: box.amount or 0 for good, box in self._boxes.items()}
        amounts |= {good: int(key.isChecked()) for good, key in self._keys.items()}
        return {good: amount for good, amount in amounts.items() if amount}

    def troubles(self) -> list[str]:
        return [f"{b.accessibleName()}: {b.trouble}" for b in self._boxes.values() if b.trouble]

    def laid_out(self, width: int) -> QLayout:
        """Amounts two abreast where they fit, over rows of single things."""
        for line in self.amounts:
            line.ensurePolished()
        widths = [line.sizeHint().width() for line in self.amounts]
        amounts, paired = column(gap=3), 0
        while len(pair := widths[paired : paired + 2]) == 2 and 2 * max(pair) + px(12) <= width:
            amounts.addLayout(row(*self.amounts[paired : paired + 2], gap=12))
            paired += 2
        for line in self.amounts[paired:]:
            amounts.addWidget(line)
        return column(amounts, flowing(self.singles, width * 100 // px(100)), STRETCH, gap=4)


def _colour(key: QPushButton, colour: str) -> None:
    """It is edged with its colour, and filled with it once picked."""
    if colour:
        picked = f"background: {colour}; color: {ink_on(colour)}; border-color: {theme.GOLD};"
        key.setStyleSheet(
            f"QPushButton {{ border-color: {colour}; padding: {px(3)}px {px(6)}px; }}"
            f"QPushButton:checked {{ {picked} }}"
            f"QPushButton:focus {{ border-color: {theme.TEXT}; }}"
        )


def ask_bundle(form: FormParts, draft: Draft) -> list[Part]:
    choice = draft.choice
    suggested = choice.suggested if isinstance(choice.suggested, dict) else {}
    trouble, running = trouble_line(), label("", "lead")

    def check() -> None:
        wrong, taken = lot.troubles(), lot.taken()
        total = sum(taken.values())
        if total > choice.most:
            wrong.append(f"That makes {total:,} in all: the most is {choice.most:,}.")
        elif 0 < total < choice.least:
            wrong.append(f"That makes {total:,} in all: the least is {choice.least:,}.")
        _hold_back(done, trouble, wrong[0] if wrong else "")
        if not wrong and total < choice.least:
            hold_back(done, f"Choose at least {choice.least:,} first.")
        show_total(running, choice.total, sum(o.worth * taken.get(o.id, 0) for o in choice.options))

    done = button("Done", lambda: form.composer.answer(draft, lot.taken()), "main")
    goods = sorted(choice.options, key=lambda option: option.id not in suggested)
    lot = LotPicker(form, draft, goods, suggested, done, check)
    check()
    if suggested and done.isEnabled() and not form.composer.entries(draft):
        form.first = done
    bounded = choice.least > 1 or choice.most < sum(option.most for option in choice.options)
    foot = form.foot(done, how_many(choice.least, choice.most) if bounded else "")
    shown = form.fitted(column(*lot.amounts, form.columns(lot.singles), gap=4))
    return [shown, running if choice.total else None, trouble, foot]


def _keep_typed(
    form: FormParts, draft: Draft, name: str, box: AmountBox, check: Callable[[], None]
) -> None:
    entries = form.composer.entries(draft)
    if name in entries:
        box.setText(entries[name])
    box.textChanged.connect(lambda text: entries.update({name: text}))
    box.textChanged.connect(lambda: check())


def trouble_line() -> QLabel:
    """A line that is always there, so that Done does not move when it speaks."""
    line = label(tone="bad", wrap=True)
    line.setMinimumWidth(px(300))
    return line


def _hold_back(done: QPushButton, line: QLabel, why: str) -> None:
    line.setText(why)
    hold_back(done, why)


def _stepper(
    name: str, least: int, most: int, value: int, done: QPushButton
) -> tuple[QLayout, AmountBox]:
    box = AmountBox(name, least, most, value, step=50 if most >= 200 else 1)
    box.returnPressed.connect(done.click)
    less, more = button("−", partial(box.step, -1)), button("+", partial(box.step, 1))
    for key, what in ((less, "Less"), (more, "More")):
        key.setAccessibleName(f"{what}: {name}")
        key.setStyleSheet(f"QPushButton {{ padding: {px(5)}px {px(9)}px; }}")
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        repeatable(key).setAutoRepeat(True)
    return row(less, box, more, gap=2), box

"""Questions answered by pressing options: one, several, or an order."""

import re
from functools import partial

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from throneroom.client.drafts import Draft, Pick
from throneroom.client.totals import running_total
from throneroom.sdk import Option, Total
from throneroom.ui.form.gallery import Exhibit, gallery, suits_a_gallery
from throneroom.ui.form.parts import FormParts, option_words
from throneroom.ui.form.sequels import in_rows
from throneroom.ui.presses.marks import leads_to
from throneroom.ui.theme import TONES, px
from throneroom.ui.widgets.basic import bind_key, hold_back, label, named, searchable, set_picture
from throneroom.ui.widgets.layout import Part, bring_into_view

MOST_BUTTONS = 15
MOST_IN_A_STRIP = 6
MOST_ROWS = 10
NONE_PICKED = "Pick one from the list first."


def ask_one(form: FormParts, picks: list[Pick], barred: list[Option]) -> list[Part]:
    choose = form.composer.choose
    menu = form.composer.menu
    short = form.strip and len({pick.draft.key for pick in menu}) == len(menu)
    others = [
        _for_seat(form, p)
        if p.names_seat
        else form.option(p.draft.offer.label if short else p.label, p.option, partial(choose, p))
        for p in menu
    ]
    for pick, key in zip(menu, others, strict=True):
        leads_to(key, pick.draft.action, *pick.draft.answers, pick.option.id)
    if len(picks) > (MOST_IN_A_STRIP if form.strip else 3 * MOST_BUTTONS):
        listing = searchable("Choices", "Or type it here")
        picks.sort(key=lambda pick: pick.label)
        listing.addItems([option_words(pick.label, pick.option) for pick in picks])
        listing.setCurrentIndex(-1)
        done = form.done("Choose", lambda: choose(picks[listing.currentIndex()]))
        hold_back(done, NONE_PICKED)
        listing.currentIndexChanged.connect(lambda n: hold_back(done, NONE_PICKED * (n < 0)))
        listing.highlighted.connect(lambda i: form.table.pointed_at.emit(picks[i].option.at))
        if typed := listing.lineEdit():
            typed.returnPressed.connect(lambda: _take_match(form, typed.text(), picks))
        form.first = listing
        return [listing, done, *others] + ([] if form.strip else [form.foot()])
    brief = form.strip and len(picks) > 3
    buttons = [form.option(p.label, p.option, partial(choose, p), brief) for p in picks]
    if form.strip:
        if len(picks) == 1 and not picks[0].option.warning:
            buttons[0].setProperty("look", "main")
            bind_key(buttons[0], "Ctrl+Return")
        return [*buttons, *others]
    for option in barred[: max(0, MOST_ROWS - len(buttons))]:
        buttons.append(form.option(option.label, option, partial(form.say_why_not, option)))
    if picks and picks[0].draft.choice.sequels and len(picks) <= MOST_ROWS and not others:
        shown = [*(pick.option for pick in picks), *barred][: len(buttons)]
        return [form.fitted(in_rows(form, picks[0].draft, shown, buttons)), form.foot()]
    finder = _finder(form, picks, buttons) if len(picks) > MOST_ROWS else None
    return [finder, form.fitted(form.columns([*buttons, *others])), form.foot()]


def _for_seat(form: FormParts, pick: Pick) -> QPushButton:
    seat = pick.draft.seat
    words = f"{form.table.name(seat)}: {pick.draft.offer.label}"
    key = form.option(words, Option(seat, words), partial(form.composer.choose, pick))
    set_picture(key, form.table.chip(seat, px(22)))
    return key


def _finder(form: FormParts, picks: list[Pick], keys: list[QPushButton]) -> QWidget:
    def narrow(text: str) -> None:
        for pick, key in zip(picks, keys, strict=False):
            found = text.casefold() in pick.label.casefold()
            hold_back(key, "" if found else "It does not match what you have typed.")
        if first := next((key for key in keys[: len(picks)] if key.isEnabled()), None):
            bring_into_view(first)

    form.first = typed = named(
        QLineEdit(placeholderText="Type to find, then Enter"), "Find a choice"
    )
    typed.textChanged.connect(narrow)
    typed.returnPressed.connect(lambda: _take_match(form, typed.text(), picks))
    return typed


def _take_match(form: FormParts, typed: str, picks: list[Pick]) -> None:
    """A whole name beats a whole word, which beats a word's start: "karn" is Karn, not Skarn."""
    typed = typed.casefold()
    found = [p for p in picks if typed in option_words(p.label, p.option).casefold()]
    for best in (rf"^{re.escape(typed)}$", rf"\b{re.escape(typed)}\b", rf"\b{re.escape(typed)}"):
        if better := [p for p in found if re.search(best, p.label.casefold())]:
            found = better
            break
    if typed and len(found) == 1:
        form.composer.choose(found[0])


def ask_combination(form: FormParts, draft: Draft) -> list[Part]:
    """A button for each whole answer. Ticking things on the board leads to theirs."""
    choice, composer = draft.choice, form.composer
    keys = []
    for each in choice.combinations:
        lone = next((option for option in choice.options if [option.id] == each.ids), None)
        shown = lone or Option("", each.label, preview=each.preview, warning=each.warning)
        keys.append(form.option(each.label, shown, partial(composer.answer, draft, each.ids)))
        keys[-1].setProperty("whole_answer", repr(sorted(each.ids)))

    def touched(at: str) -> None:
        ticked = {*composer.chosen(draft)} ^ {o.id for o in choice.legal if o.at == at}
        composer.keep_chosen(draft, sorted(ticked))
        composer.signals.tallied.emit()
        for key, each in zip(keys, choice.combinations, strict=True):
            key.setCheckable(True)
            key.setChecked(ticked == {*each.ids})
            if key.isChecked():
                key.setFocus()

    form.on_tick = touched
    composer.signals.ticked.connect(form.ticked)
    return [form.fitted(form.columns(list(keys))), form.foot()]


def ask_several(form: FormParts, draft: Draft) -> list[Part]:
    """For an ordering, the options are numbered as they are pressed."""
    choice = draft.choice
    chosen: list[int] = []
    done = form.done(
        "Done", lambda: form.composer.answer(draft, [choice.options[i].id for i in chosen])
    )
    form.first = None

    def toggle(index: int) -> None:
        if choice.options[index].why_not:
            form.say_why_not(choice.options[index])
        elif choice.least == choice.most == 1:
            form.composer.answer(draft, [choice.options[index].id])
        elif index in chosen:
            chosen.remove(index)
        else:
            chosen[:] = [*chosen, index][-choice.most :]
        form.composer.keep_chosen(draft, [choice.options[i].id for i in chosen])
        form.composer.signals.tallied.emit()
        show()

    def touched(at: str) -> None:
        """A card, piece or place stands for its option. Copies are picked one by one."""
        same = [i for i, o in enumerate(choice.options) if o.at == at and not o.why_not]
        if same:
            toggle(next((index for index in same if index not in chosen), same[-1]))

    def show() -> None:
        for index, (key, option) in enumerate(zip(keys, choice.options, strict=True)):
            rank = f"{chosen.index(index) + 1}" if index in chosen else ""
            key.setChecked(index in chosen)
            if isinstance(key, Exhibit):
                key.mark = rank and (rank if choice.kind == "order" else "✓")
                key.update()
            else:
                mark = f"{rank}. " if rank and choice.kind == "order" else ""
                key.setText(mark + option_words(option.label, option).replace("&", "&&"))
        show_total(total, choice.total, sum(choice.options[index].worth for index in chosen))
        short = choice.least - len(chosen)
        hold_back(done, f"Choose {short} more first." if short > 0 else "")

    total = label("", "lead")
    if suits_a_gallery(form, choice):
        shown, keys = gallery(form, choice, toggle)
    else:
        keys = [form.option(o.label, o, partial(toggle, i)) for i, o in enumerate(choice.options)]
        shown = form.fitted(form.columns(list(keys)))
    form.on_tick = touched
    form.composer.signals.ticked.connect(form.ticked)
    for key in keys:
        key.setCheckable(True)
    for wanted in form.composer.chosen(draft):
        copies = (i for i, o in enumerate(choice.options) if o.id == wanted and not o.why_not)
        chosen += [index for index in copies if index not in chosen][:1]
    show()
    note = f"{how_many(choice.least, choice.most)}, then press Done"
    if any((form.composer.advised(draft) or ())[:1]):
        note = "The coach has chosen for you. Press Done."
    foot = form.foot(done, note)
    return [shown, total, foot] if choice.total else [shown, foot]


def show_total(line: QLabel, total: Total | None, picked: int) -> None:
    if total:
        text, tone = running_total(total, picked)
        line.setText(text)
        line.setMinimumWidth(px(320))
        line.setStyleSheet(f"color: {TONES[tone]}")


def how_many(least: int, most: int) -> str:
    return f"Choose {least}" if least == most else f"Choose {least} to {most}"

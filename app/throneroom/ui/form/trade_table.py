"""The trade table: what each side gives, side by side, and what that does to each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from throneroom.client.drafts import Draft
from throneroom.protocol.messages import Reply
from throneroom.sdk import Answer, Choice, Effect, Option, Party, ink_on
from throneroom.ui import theme
from throneroom.ui.form.parts import FormParts
from throneroom.ui.form.pictures import badge
from throneroom.ui.form.typed import LotPicker, trouble_line
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, hold_back, label, picture
from throneroom.ui.widgets.layout import (
    STRETCH,
    Pane,
    Part,
    column,
    flowing,
    frame,
    height_at,
    row,
    scrolling,
)

WIDEST_SIDE, NARROW_SIDE, GAP, EFFECTS_HEIGHT = 480, 300, 16, 74
SPARE_HEIGHT = 62
"""Of what a form keeps for its question and its foot, what a trade table does not need."""


def ask_deal(form: FormParts, draft: Draft) -> list[Part]:
    """Both sides are filled in at once. The host is asked what each change would do."""
    table, composer, parties = form.table, form.composer, draft.choice.parties
    givers = [party for party in parties if party.goods]
    room = form.room.width() - px(GAP) - px(NARROW_SIDE) * (len(parties) - len(givers))
    width = max(px(NARROW_SIDE), min(px(WIDEST_SIDE), room // len(givers)))
    effects, trouble = {party.holder: Pane() for party in parties}, trouble_line()
    shelves: list[_Side] = []
    done = button("Done", lambda: composer.answer(draft, *lots()), "main")

    def lots() -> list[Answer]:
        return [picker.taken() for picker in pickers.values()]

    def check() -> None:
        wrong = [why for picker in pickers.values() for why in picker.troubles()]
        trouble.setText(wrong[0] if wrong else "")
        hold_back(done, trouble.text() or ("" if any(lots()) else "Put something in first."))
        if done.isEnabled():
            composer.foresee(draft, lots(), partial(foreseen, lots()))
        else:
            show(None)

    def foreseen(asked: list[Answer], reply: Reply) -> None:
        if isValid(form) and asked == lots():
            own = next(iter(pickers.values())).taken()
            lacking = not own and draft.choice.least
            trouble.setText("You must give something." if lacking else reply.refusal)
            show(reply.choice if reply.choice and reply.choice.kind == "confirm" else None)

    def show(ending: Choice | None) -> None:
        terms = ending.parties if ending else []
        done.setText("Offer" if ending and not ending.warning else "Done")
        done.setAccessibleName(done.text())
        for holder, place in effects.items():
            told = [effect for party in terms if party.holder == holder for effect in party.effects]
            place.fill(told, partial(_effects, told))
        for shelf in shelves:
            shelf.divide()

    pickers = {
        party.holder: LotPicker(
            form, draft, party.goods, party.suggested, done, check, party.name * (len(givers) > 1)
        )
        for party in givers
    }
    contents = {
        holder: frame(picker.laid_out(width - px(12))) for holder, picker in pickers.items()
    }
    for content in contents.values():
        content.ensurePolished()
    tallest = max(content.sizeHint().height() for content in contents.values())
    height = min(tallest + px(EFFECTS_HEIGHT), max(px(170), form.room.height() + px(SPARE_HEIGHT)))
    sides = []
    for party in parties:
        goods = contents.get(party.holder)
        across = width if goods else px(NARROW_SIDE)
        heading = _heading(table, party, "gives" if goods else "receives")
        both = _Side(goods or QWidget(), effects[party.holder], QSize(across, height))
        sides.append(column(heading, both, gap=6))
        shelves.append(both)
    check()
    form.first = form.first or done
    foot = form.foot(done)
    foot.insertWidget(0, trouble, 100)
    return [row(*sides, gap=GAP), foot]


def terms_of(table: TableContext, parties: Sequence[Party], room: QSize) -> QLayout:
    """A deal as it stands, to be confirmed or answered."""
    width = min(px(NARROW_SIDE + 40), (room.width() - px(GAP + 12)) // 2)
    sides = []
    for party in parties:
        goods = [_good(table, good) for good in party.goods] or [label("Nothing", tone="faint")]
        shelf = flowing(goods, width * 100 // px(100))
        side = frame(column(_heading(table, party, "gives"), shelf, _effects(party.effects), gap=6))
        side.setFixedWidth(width)
        side.setMinimumHeight(side.heightForWidth(width) if side.hasHeightForWidth() else 0)
        sides.append(side)
    both = row(*sides, gap=GAP)
    for side in sides:
        both.setAlignment(side, Qt.AlignmentFlag.AlignTop)
    return both


def deal_on_offer(table: TableContext, parties: Sequence[Party], room: QSize) -> QWidget:
    """It lies over the board while its answer is awaited."""
    return frame(column(terms_of(table, parties, room), margin=10), "card")


def _heading(table: TableContext, party: Party, verb: str) -> QWidget:
    mark = badge(table, Option(party.holder, party.name), px(26))
    name = label(f"{party.name} {verb}", "strong")
    made = frame(row(picture(mark) if mark else None, name, STRETCH, gap=6))
    made.setFixedHeight(px(28))
    return made


def _good(table: TableContext, good: Option) -> QWidget:
    colour = good.colour or theme.RAISED
    art = [picture(table.art.pixmap(good.art, px(22), ink_on(colour)))] * (good.art in table.art)
    made = frame(row(*art, label(good.label, "lead"), gap=5, margin=5))
    made.setStyleSheet(f"background: {colour}; color: {ink_on(colour)}; border-radius: {px(6)}px")
    return made


def _effects(effects: Sequence[Effect]) -> QWidget:
    lines = [label(effect.text, tone=effect.tone, wrap=True) for effect in effects]
    return frame(column(*lines, STRETCH, gap=1))


class _Side(QWidget):
    """Goods over their effects, at a fixed size so that nothing moves as the deal changes."""

    def __init__(self, goods: QWidget, effects: Pane, size: QSize) -> None:
        super().__init__()
        self._goods, self._effects = goods, effects
        self._told = scrolling(effects)
        self.setLayout(column(scrolling(goods), self._told, gap=4))
        self.setFixedSize(size)

    def divide(self) -> None:
        """The effects take from the goods' room only what they need."""
        told = self._effects.content
        needed = height_at(told, self.width() - px(12)) if told else 0
        spare = self.height() - self._goods.sizeHint().height() - px(4)
        self._told.setFixedHeight(max(0, spare, min(needed, px(EFFECTS_HEIGHT))))

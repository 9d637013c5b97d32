"""The open question: its heading, and the body that suits its kind."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from throneroom.client.drafts import Draft, Pick
from throneroom.sdk import Option
from throneroom.ui.form.folding import in_two_rows, span
from throneroom.ui.form.gallery import gallery, suits_a_gallery
from throneroom.ui.form.options import ask_combination, ask_one, ask_several
from throneroom.ui.form.parts import FormParts
from throneroom.ui.form.sequels import by_example
from throneroom.ui.form.trade_table import ask_deal, terms_of
from throneroom.ui.form.type_ahead import TypeAhead
from throneroom.ui.form.typed import ask_bundle, ask_number, ask_text
from throneroom.ui.panels.actions import Actions
from throneroom.ui.presses.marks import about, leads_to, typing_elsewhere
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import button, label
from throneroom.ui.widgets.layout import STRETCH, Part, column, row

WARNING_WIDTH, TERMS_WIDTH = 400, 690
LONG_QUESTION = 300


def asks_on_the_board(table: TableContext) -> bool:
    drafts = table.composer.drafts
    return bool(drafts) and all(
        d.options("place") or d.options("piece") or d.choice.kind == "point" for d in drafts
    )


def _in_two_lines(question: QLabel) -> int:
    """Make room for its answers. Returns its new width."""
    question.setStyleSheet(f"font-size: {px(17)}px")
    question.setFixedWidth(round(question.sizeHint().width() * 0.62))
    question.setWordWrap(True)
    return question.width()


class Form(FormParts):
    """The open question, floating `over` a board of that size or else in a strip under it.

    A strip that must stay `within` a width folds its keys into two rows.
    """

    def __init__(self, table: TableContext, over: QSize | None = None, within: int = 0) -> None:
        super().__init__(table, over)
        composer, strip = self.composer, self.strip
        draft = composer.drafts[0] if composer.drafts else None
        question = (draft.choice.question or draft.offer.label) if draft else ""
        if draft and sum(bool(party.goods) for party in draft.choice.parties) > 1:
            question = draft.offer.label if draft.choice.kind == "confirm" else ""
        heading = [label(question, "strong", wrap=not strip)] if question else []
        if draft and (unasked := draft.unasked_beyond_the_preview):
            heading += [label("\n".join(unasked), wrap=not strip)]
        about(self, draft and (draft.key, draft.answers, draft.choice.warning))
        body = self._body(draft)
        if not table.screen.me.shared:  # where a held key peeks
            TypeAhead(self)
        if strip:
            others = [
                leads_to(
                    about(button(other.words, partial(composer.begin, other)), other.key),
                    other.action,
                )
                for other in composer.alternatives
            ]
            actions = Actions(table)
            others += [
                actions.withheld_button(seat, action)
                for seat, action in actions.withheld()
                if action.secret and draft and seat == draft.seat and not composer.half_made
            ]
            parts = [*body, *others, *actions.hints(reasons=False), self._cancel]
            keys = self._folded(parts, heading, within)
            self.setLayout(row(*heading, *keys, STRETCH))
            if table.screen.is_control and not composer.held:  # Control types faster than it points
                QTimer.singleShot(0, self, self._take_focus)
        else:
            self.setProperty("look", "card")
            self.setLayout(column(*heading, *body, margin=10))
            QTimer.singleShot(0, self, self._take_focus)

    def _folded(self, parts: list[Part], heading: Sequence[QLabel], within: int) -> list[Part]:
        """Two rows of keys if one is too wide, after any box to type in."""
        if not within:
            return parts
        keys = [part for part in parts if isinstance(part, QPushButton)]
        fields = [part for part in parts if isinstance(part, QWidget) and part not in keys]
        self.setProperty("look", "pointing")
        for part in (*heading, *fields, *keys):
            part.setParent(self)
            part.ensurePolished()
        room = within - sum(words.sizeHint().width() + px(8) for words in (*heading, *fields))
        if span(keys) <= room:
            return parts
        if heading and (wide := heading[0].sizeHint().width()) > px(LONG_QUESTION):
            room += wide - _in_two_lines(heading[0])
        return [*fields, in_two_rows(keys, room, self)]

    def _take_focus(self) -> None:
        focus = self.window().focusWidget()
        if not (
            typing_elsewhere(self) or (isinstance(focus, QLineEdit) and self.isAncestorOf(focus))
        ):
            (self.first or self._cancel).setFocus()

    def _body(self, draft: Draft | None) -> list[Part]:
        composer = self.composer
        if draft and draft.choice.kind == "one" and suits_a_gallery(self, draft.choice):
            options = draft.choice.options
            shown, _ = gallery(self, draft.choice, lambda n: self._take(draft, options[n]))
            return [shown, self.foot(note=by_example(draft.choice))]
        if draft is None or draft.choice.kind == "one":
            picks = [Pick(o.label, d, o) for d in composer.drafts for o in d.choice.legal]
            barred = [o for d in composer.drafts for o in d.choice.options if o.why_not]
            return ask_one(self, picks, barred)
        match draft.choice.kind:
            case "confirm":
                told = [(draft.choice.preview, "plain"), (draft.choice.warning, "bad")]
                lines = [label(text, "lead", tone=tone, wrap=True) for text, tone in told if text]
                terms = draft.choice.parties
                for line in lines:
                    line.setFixedWidth(
                        min(px(TERMS_WIDTH if terms else WARNING_WIDTH), self.room.width())
                    )
                words = "Confirm" if draft.answers else draft.offer.label
                done = self.done(words, lambda: composer.confirm(draft))
                if draft.choice.fatal:
                    done.setProperty("look", "danger")
                    self.first = self._cancel
                deal = self.fitted(terms_of(self.table, terms, self.room)) if terms else None
                return [deal, *lines, self.foot(done, by_key=not draft.choice.fatal)]
            case "point":
                return [label("Click a spot on the board.", tone="faint"), *ask_one(self, [], [])]
            case "number":
                return ask_number(self, draft)
            case "text":
                return ask_text(self, draft)
            case "bundle":
                return (ask_deal if draft.choice.parties else ask_bundle)(self, draft)
        return (ask_combination if draft.choice.combinations else ask_several)(self, draft)

    def _take(self, draft: Draft, option: Option) -> None:
        if option.why_not:
            self.say_why_not(option)
        else:
            self.composer.answer(draft, option.id)

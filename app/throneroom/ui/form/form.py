"""The frame round a question: its heading, its foot, and the parts that every kind shares."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QLineEdit, QPushButton, QWidget

from throneroom.client.drafts import Draft, Pick
from throneroom.sdk import Option
from throneroom.ui.form.folding import in_two_rows, span
from throneroom.ui.form.gallery import gallery, suits_a_gallery
from throneroom.ui.form.likenesses import badge
from throneroom.ui.form.options import ask_combination, ask_one, ask_several, option_words
from throneroom.ui.form.trade_table import ask_deal, terms_of
from throneroom.ui.form.type_ahead import TypeAhead
from throneroom.ui.form.typed import ask_bundle, ask_number, ask_text
from throneroom.ui.panels.actions import Actions
from throneroom.ui.presses.marks import about, typing_elsewhere
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import bind_key, button, label, set_picture
from throneroom.ui.widgets.layout import STRETCH, Part, column, frame, grid, row, scrolling

WARNING_WIDTH, TERMS_WIDTH, BADGE = 400, 690, 22


def asks_on_the_board(table: TableContext) -> bool:
    drafts = table.composer.drafts
    return bool(drafts) and all(
        d.options("place") or d.options("piece") or d.choice.kind == "point" for d in drafts
    )


class Form(QFrame):
    """The open question, floating `over` a board of that size or else in a strip under it.

    A strip that must stay `within` a width folds its keys into two rows.
    """

    def __init__(self, table: TableContext, over: QSize | None = None, within: int = 0) -> None:
        super().__init__()
        self.table = table
        self.composer = composer = table.composer
        self.strip = strip = over is None
        self.room = (over or QSize()) - QSize(px(44), px(172))
        self.first: QWidget | None = None
        """What takes the focus."""
        self.on_tick: Callable[[str], None] = lambda at: None
        self._all_things: bool | None = None
        self._cancel = button("Cancel", composer.cancel, "quiet", "Escape")
        draft = composer.drafts[0] if composer.drafts else None
        question = (draft.choice.question or draft.offer.label) if draft else ""
        if draft and sum(bool(party.goods) for party in draft.choice.parties) > 1:
            question = draft.offer.label if draft.choice.kind == "confirm" else ""
        heading = [label(question, "strong", wrap=not strip)] if question else []
        if draft and draft.unasked:
            heading += [label("\n".join(draft.unasked), wrap=not strip)]
        about(self, draft and (draft.key, draft.answers, draft.choice.warning))
        body = self._body(draft)
        if not table.screen.me.shared:  # where a held key peeks
            TypeAhead(self)
        if strip:
            others = [
                about(button(other.words, partial(composer.begin, other)), other.key)
                for other in composer.alternatives
            ]
            keys = self._folded(
                [*body, *others, *Actions(table).hints(reasons=False), self._cancel],
                heading,
                within,
            )
            self.setLayout(row(*heading, *keys, STRETCH))
            if table.screen.is_control and not composer.held:  # Control types faster than it points
                QTimer.singleShot(0, self, self._take_focus)
        else:
            self.setProperty("look", "card")
            self.setLayout(column(*heading, *body, margin=10))
            QTimer.singleShot(0, self, self._take_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """An option's button points out its place on the board."""
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.table.pointed_at.emit(watched.property("at"))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.table.pointed_at.emit("")
        return False

    def ticked(self, at: str) -> None:
        if self.isVisible():
            self.on_tick(at)

    def _folded(self, parts: list[Part], heading: Sequence[QWidget], within: int) -> list[Part]:
        """Two rows of keys if one is too wide, after any box to type in."""
        if not within:
            return parts
        keys = [part for part in parts if isinstance(part, QPushButton)]
        fields = [part for part in parts if isinstance(part, QWidget) and part not in keys]
        heading = [*heading, *fields]
        self.setProperty("look", "pointing")
        for part in (*heading, *keys):
            part.setParent(self)
            part.ensurePolished()
        room = within - sum(words.sizeHint().width() + px(8) for words in heading)
        if span(keys) <= room:
            return parts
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
            return [shown, self.foot()]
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
                deal = self.fitted(terms_of(self.table, terms, self.room)) if terms else None
                return [deal, *lines, self.foot(done)]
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

    def say_why_not(self, option: Option) -> None:
        self.composer.signals.refused.emit(option.why_not, option.rule)

    def _is_pictured(self, option: Option) -> bool:
        """An id that only happens to be a thing's is told by its fellows, which are not."""
        if option.at or option.art or option.colour:
            return True
        if self._all_things is None:
            options = (o for draft in self.composer.drafts for o in draft.choice.options)
            self._all_things = all(badge(self.table, o, px(BADGE)) for o in options)
        return self._all_things

    def option(
        self, text: str, option: Option, press: Callable[[], object], brief: bool = False
    ) -> QPushButton:
        look = "withheld" if option.why_not else "danger" if option.warning else ""
        tip = " ".join(filter(None, [option.why_not, option.preview, option.warning]))
        words = text if brief else option_words(text, option, warning=not self.strip)
        made = button(words, press, look, tip)
        if self._is_pictured(option) and (mark := badge(self.table, option, px(BADGE))):
            set_picture(made, mark)
        return self.stand_for(made, text, option)

    def stand_for(self, key: QPushButton, name: str, option: Option) -> QPushButton:
        key.setAccessibleName(name)
        key.setProperty("at", option.at)
        key.installEventFilter(self)
        self.first = self.first or (None if option.why_not else key)
        return key

    def columns(self, keys: list[QWidget]) -> QLayout:
        """One column for a few keys, and up to three as their width and the board's allow."""
        widest = max((key.sizeHint().width() for key in keys), default=0) + px(24)
        across = max(1, min(-(-len(keys) // 7), 3, self.room.width() // widest))
        return grid(keys, across)

    def fitted(self, layout: QLayout) -> QWidget:
        """Scrolls if it is larger than the board, so that the form's own buttons stay in reach."""
        content = frame(layout)
        content.ensurePolished()
        size = content.sizeHint()
        if size.boundedTo(self.room) == size:
            return content
        area = scrolling(content, sideways=True)
        area.setFixedSize((size + QSize(px(12), px(12))).boundedTo(self.room))
        return area

    def done(self, text: str, press: Callable[[], object]) -> QPushButton:
        done = button(text, press, "main")
        self.first = self.first or done
        return done

    def foot(self, done: QPushButton | None = None, note: str = "") -> QBoxLayout:
        if done:
            bind_key(done, "Ctrl+Return")
        return row(label(note, tone="faint"), STRETCH, self._cancel, done)

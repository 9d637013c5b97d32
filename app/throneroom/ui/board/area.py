"""The board with what floats over it: the stage, a question, a refusal."""

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from throneroom.client.drafts import Draft, Pick
from throneroom.sdk import CardRow
from throneroom.ui.blocks.widgets import Blocks
from throneroom.ui.board.canvas import BoardCanvas
from throneroom.ui.board.following import Following
from throneroom.ui.board.note import Note
from throneroom.ui.board.tools.arrange import ArrangeTool
from throneroom.ui.board.tools.hover_card import about_thing
from throneroom.ui.board.tools.play import PlayTool
from throneroom.ui.console.pointing import PlaceClicks
from throneroom.ui.form.form import Form, asks_on_the_board
from throneroom.ui.form.trade_table import deal_on_offer
from throneroom.ui.presses.marks import typing_elsewhere
from throneroom.ui.table.context import TableContext
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import icon_button
from throneroom.ui.widgets.layout import Pane, column, frame, row

REFUSAL_MILLISECONDS = 6000
LETTER_MILLISECONDS = 60
POINTING_MILLISECONDS = 2500
WIDE = 1.55


class BoardArea(QWidget):
    def __init__(self, table: TableContext, *, far: bool = False) -> None:
        super().__init__()
        self._table = table
        self.canvas = canvas = BoardCanvas(table.scenery, table.art)
        canvas.reduce_motion = table.reduce_motion
        self.handling = PlayTool(canvas, table.composer, table.explainer.glossary)
        self.arranging = ArrangeTool(canvas, table)
        PlaceClicks(canvas).clicked.connect(table.place_clicked)
        self.following = Following(canvas, leans=far)
        self.covered = 0
        """The pixels at its right that a drawer lies over."""
        self._far = far
        self.setLayout(column(canvas))
        self._stage_blocks = Blocks(table, "roomy")
        self._stage = frame(column(self._stage_blocks, margin=10), "card")
        self._fit = icon_button("mdi6.fit-to-screen", "Fit the board (F)", canvas.fit)
        self._rooms = icon_button(
            "mdi6.map", "See every room, or this one", self.following.toggle_frame
        )
        self._unlock = icon_button("mdi6.lock", "Unlock the view (K)", self.toggle_lock)
        self._keys = frame(row(self._rooms, self._fit, self._unlock, gap=0), "card")
        self._question = Pane()
        self.refusal = Note(self, table.rule_wanted.emit)
        self._viewer = table.screen.me.looking_as
        self._was_active = False
        self._shown: tuple[list[Draft], list[Pick]] = [], []
        self._closing_news = False
        self._refused_at: QPointF | None = None
        for floating in (self._stage, self._keys, self._question, self.refusal):
            floating.setParent(self)
            floating.raise_()
            floating.hide()
        self.lowest_floating = self._stage
        self._refusal_timer = QTimer(self, singleShot=True)
        self._refusal_timer.timeout.connect(self.refusal.hide)
        canvas.moved.connect(self._arrange)
        table.composer.signals.changed.connect(self._show_question)
        table.composer.signals.refused.connect(self._refuse_move)
        table.composer.signals.strayed.connect(self._tell_what_it_is)
        table.composer.signals.closed.connect(self._say_closed)
        table.composer.signals.begun.connect(self.refusal.hide)
        table.hand_wanted.connect(self.refusal.hide)
        table.told.connect(lambda text: self.refuse(text, "", tone="plain"))
        table.pointed_at.connect(canvas.point_at)
        table.place_wanted.connect(self._point_out)
        table.card_dropped.connect(self._drop_card)

    def refresh(self, *, live: bool) -> None:
        screen, canvas = self._table.screen, self.canvas
        if screen.me.looking_as != self._viewer:
            self._cover_tracks()
        self._viewer = screen.me.looking_as
        follows = live and not screen.new_log
        glides = [line.glide for line in screen.news if line.glide] if follows else None
        canvas.show_view(screen.view, screen.hand, glides)
        self.arranging.refresh()
        self.following.follow(screen.view)
        staged = screen.view.stage if self.holds_stage else []
        self._stage_blocks.show_blocks(staged)
        self._show_stage()
        self._arrange_soon()

    def _show_stage(self) -> None:
        """Cards that are being chosen among are not shown twice."""
        staged = self._table.screen.view.stage if self.holds_stage else []
        cards = {card for block in staged if isinstance(block, CardRow) for card in block.cards}
        asked = {o.at for draft in self._table.composer.drafts for o in draft.options("card")}
        self._stage.setVisible(bool(staged) and not (asked and asked >= cards and cards))

    @property
    def holds_stage(self) -> bool:
        """On a far screen the view's stage lies on the board only where room is left for it.

        A narrow board leaves more room beside it than on it.
        """
        scenery = self._table.scenery
        return not self._far or (bool(scenery.stage_at) and scenery.width > WIDE * scenery.height)

    @property
    def _taken(self) -> int:
        """The pixels at its right that nothing floats over: a drawer's, and a coach's beside it."""
        coached = self._far and self._table.screen.hand.coach
        return self.covered + (round(self.canvas.camera.inset) if coached else 0)

    def clear_area(self) -> QRect:
        """The part of the page where the board shows."""
        return self.canvas.camera.clear.toRect().translated(self.pos())

    def toggle_lock(self) -> None:
        self.canvas.locked = not self.canvas.locked
        self._arrange()

    def cover(self, pixels: int) -> None:
        if pixels != self.covered:
            self.covered = pixels
            self._question.empty()
            self._show_question()

    def refuse(self, text: str, rule: str, at: QPointF | None = None, tone: str = "bad") -> None:
        self.refusal.say(text, rule, tone)
        self._place_note(at, text)

    def _place_note(self, at: QPointF | None, words: str) -> None:
        self._refused_at, self._closing_news = at, False
        self._refusal_timer.start(max(REFUSAL_MILLISECONDS, LETTER_MILLISECONDS * len(words)))
        self._arrange_soon()

    def resizeEvent(self, event: QResizeEvent) -> None:
        cramped = self._question.height() > self.height() or self._question.findChild(QScrollArea)
        if cramped and not self._question.isHidden():
            self._question.empty()
            self._show_question()
        self._arrange()

    def _cover_tracks(self) -> None:
        """Where one player pointed, zoomed or was refused must not be left for the next."""
        self.refusal.hide()
        self.handling.release()
        if self._viewer:
            self.following.unframed = False
            self.canvas.fit()
            self.following.hands_off.stop()

    def _refuse_move(self, text: str, rule: str) -> None:
        # It lies where the player is at work: with no rule to press, it must not swallow a click.
        self.refusal.say(text, rule, "bad", through=not rule)
        self._place_note(self._at_work(), text)

    def _tell_what_it_is(self, wanted: str, subject: str, at: str) -> None:
        if about := about_thing(self.canvas, self._table.screen, subject, at):
            self.refusal.say(about, "", "plain", aside=wanted, through=True)
            self._place_note(self._at_work(), about + wanted)
        else:
            self._refuse_move(wanted, "")

    def _at_work(self) -> QPointF | None:
        """A form that stays up is at the foot of the board, so its refusal goes to the top."""
        if self._question.isVisible():
            return self.canvas.camera.to_board(QPointF(0, -px(18)))
        return self.handling.touched if self.underMouse() else None

    def _say_closed(self, text: str, rule: str) -> None:
        """At the top, where it stays even if the next question opens at once."""
        self.refuse(text, rule, self.canvas.camera.to_board(QPointF(self.width() / 2, -px(18))))
        self._closing_news = True

    def _drop_card(self, card: str, position: QPointF) -> None:
        point = self.canvas.mapFromGlobal(position)
        if self.covered and point.x() > self.width() - self.covered:
            self._table.composer.cancel()
        else:
            self.handling.drop_card(card, point)

    def _point_out(self, place: str) -> None:
        self.canvas.bring_into_view(place)
        self.canvas.point_at(place)
        QTimer.singleShot(POINTING_MILLISECONDS, self, lambda: self.canvas.point_at(""))

    def _show_question(self) -> None:
        composer = self._table.composer
        asking = bool(composer.drafts or composer.menu) and not asks_on_the_board(self._table)
        shown = composer.drafts, composer.menu
        if composer.active and shown != self._shown and not self._closing_news:
            self.refusal.hide()
        self._shown = shown
        was_asking = self._question.isVisible() and isinstance(self._question.content, Form)
        room = self.size() - QSize(self._taken, 0)
        terms = next((p.terms for p in self._table.screen.prompts if p.terms), [])
        if asking:
            self._question.fill((composer.drafts, composer.menu), lambda: Form(self._table, room))
        elif terms:
            self._question.fill(terms, lambda: deal_on_offer(self._table, terms, room))
        else:
            self._question.empty()
        self._question.setVisible(asking or bool(terms))
        self._show_stage()
        if not composer.active and self._was_active:
            self.canvas.point_at("")
        self._was_active = composer.active
        self.following.look()
        wants_keys = (was_asking and not asking) or asks_on_the_board(self._table)
        if wants_keys and not typing_elsewhere(self):
            self.canvas.setFocus(Qt.FocusReason.OtherFocusReason)
        self._arrange_soon()

    def _arrange_soon(self) -> None:
        """Now, and again once new widgets have their styled sizes."""
        self._arrange()
        QTimer.singleShot(0, self, self._arrange)

    def _arrange(self) -> None:
        canvas, edge = self.canvas, px(8)
        wanted = {
            self._rooms: self._table.screen.view.frame is not None,
            self._fit: canvas.camera != canvas.camera.fitted() and not canvas.locked,
            self._unlock: canvas.locked,
        }
        for key, shown in wanted.items():
            key.setVisible(shown)
        self._keys.setVisible(any(wanted.values()))
        for floating in (self._stage, self._keys, self._question, self.refusal):
            floating.adjustSize()
        self._keep_inside(self._keys, QPoint(0 if self._far else self.width(), self.height()))

        focus = canvas.scene.focus
        at = canvas.position_of(focus) if focus in canvas.places.all else QPointF(self.width(), 0)
        left = edge if at.x() > self.width() / 2 else self.width() - self._stage.width() - edge
        self._stage.move(left, edge)
        if (empty := self._table.scenery.stage_at) and canvas.camera.zoom <= 1:
            middle = canvas.camera.to_screen(QPointF(*empty)).toPoint()
            self._keep_inside(self._stage, middle - self._stage.rect().center())

        anchor = self._table.composer.anchor
        self._beside(
            self._question, canvas.position_of(anchor) if anchor in canvas.places.all else None
        )
        at_refusal = canvas.camera.to_screen(self._refused_at) if self._refused_at else None
        self._beside(self.refusal, at_refusal)
        self.refusal.uncover_terms()

    def _beside(self, floating: QWidget, point: QPointF | None) -> None:
        """Under a point, or over it if there is no room; with none, above the action buttons."""
        edge, gap = px(8), px(26)
        size = floating.size()
        if point is None:
            middle = round(self.canvas.camera.clear.center().x())
            corner = QPoint(middle - size.width() // 2 if self._far else 0, self.height())
            corner.setX(min(corner.x(), self._left_of_kept_places() - size.width() - edge))
        elif point.y() + gap + size.height() + edge <= self.height():
            corner = point.toPoint() + QPoint(-size.width() // 2, gap)
        else:
            corner = point.toPoint() - QPoint(size.width() // 2, gap + size.height())
        self._keep_inside(floating, corner)

    def _left_of_kept_places(self) -> int:
        canvas = self.canvas
        kept = (canvas.places.all.get(place) for place in self._table.scenery.keep_clear)
        corners = (QPointF(*corner) for place in kept if place for corner in place.outline)
        return round(min((canvas.camera.to_screen(c).x() for c in corners), default=self.width()))

    def _keep_inside(self, floating: QWidget, corner: QPoint) -> None:
        edge, size = px(8), floating.size()
        floating.move(
            max(edge, min(corner.x(), self.width() - self._taken - size.width() - edge)),
            max(edge, min(corner.y(), self.height() - size.height() - edge)),
        )

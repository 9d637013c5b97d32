"""Whatever a player clicks, something happens or something is said."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QToolTip

from tests.playthroughs.positions import positions, sweeps
from throneroom.protocol import messages
from throneroom.table.views.cache import ViewCache
from throneroom.ui.blocks.card import Card
from throneroom.ui.blocks.die import DieButton


class Fidget:
    """Clicks everything at one screen. No move that it makes reaches the table."""

    def __init__(self, driver):
        self.driver, self.page, self.said = driver, driver.page, Counter()
        self.composer = driver.page.table.composer
        self.composer._do = self._keep_back
        self.composer.signals.ticked.connect(self._note)
        self._noted = False

    def _keep_back(self, act, replied):
        self._note()
        replied(messages.Reply(""))

    def _note(self, *_):
        self._noted = True

    def silent(self):
        """The things whose click changed nothing and said nothing."""
        canvas = self.driver.canvas
        self.driver.settle()
        self.page.overlay.hide()
        canvas.skip_motion()
        tokens = [n for n, s in canvas.scene.standing.items() if s.token.tip or s.token.card]
        for thing in (*tokens, *canvas.places.all):
            at = canvas.position_of(thing).toPoint().toPointF()
            in_sight = canvas.rect().contains(at.toPoint())
            if in_sight and (canvas.place_at(at) or canvas.tokens_at(at)):
                yield from self._click(thing, canvas, at.toPoint())
        for index in range(len(self._keys())):
            for key in self._keys()[index:][:1]:
                yield from self._click(key.accessibleName(), key, key.rect().center())

    def _keys(self):
        return [
            key
            for key in self.page.findChildren(QAbstractButton)
            if key.isVisible()
            and (
                isinstance(key, Card | DieButton)
                or key.property("look") == "withheld"
                or not key.isEnabled()
            )
        ]

    def _click(self, name, widget, point):
        composer, note = self.composer, self.page.board.refusal
        before = composer.drafts, composer.menu, composer.held, composer.anchor
        self._noted, dead = False, not widget.isEnabled()
        note.hide()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)
        if not self.page.table.link.idle:
            self.driver.settle()
        changed = before != (composer.drafts, composer.menu, composer.held, composer.anchor)
        if note.isVisible():
            self.said[note.content.findChildren(QLabel)[-1].text()] += 1
        elif not (changed or self._noted or (dead and QToolTip.isVisible())):
            yield name
        if changed:
            composer._show(*before)


@pytest.mark.parametrize(("game", "step"), sweeps("god-emperor", "Attacking"))
def test_no_click_goes_unanswered(lay, sit, game, step):
    found = positions(game, step)
    start, silent, said = next(iter(found.values())), [], Counter()
    seats = start.game.seats
    for seat in (None, seats[0]) if len(seats) > 1 and not step else (None,):
        kinds = ["remote" if seat else "here"] * len(seats)
        laid = lay(start.loaded.box, kinds, control=start.game.has_control and bool(seat))
        laid.table.record.started = True
        fidget = Fidget(sit(laid, seat))
        for steps, match in found.items():
            laid.table.views = ViewCache(match)
            laid.publisher.publish()
            silent += [(seat, steps, name) for name in fidget.silent()]
        said += fidget.said
    print(*(f"{count:5} {words}" for words, count in said.most_common()), *silent, sep="\n")
    print(f"{game}: {len(found)} positions, {said.total()} reasons, {len(silent)} silences")
    assert said and not silent
    assert not step or "Your hand is closed. Press “Attack a Scheme” to open it." in " ".join(said)

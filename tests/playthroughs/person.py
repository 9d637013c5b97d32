"""Makes a counted game's moves in the window, with the mouse, and counts the presses."""

from collections import Counter

from PySide6.QtCore import QAbstractAnimation, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from tests.playthroughs.clicks import opening_of
from throneroom.protocol.commands import Act
from throneroom.sdk import listed
from throneroom.ui.board.tools.fan import Fan
from throneroom.ui.far.hand_drawer import HandDrawer
from throneroom.ui.form.form import Form


def _thing(key):
    """The card or die that it is."""
    return getattr(key, "_card", "") or getattr(getattr(key, "_die", None), "id", "")


def _is_running(animation):
    return animation.state() == animation.State.Running and animation.loopCount() == 1


class Person:
    def __init__(self, laid, driver):
        self.laid, self.driver, self.presses = laid, driver, 0
        self.fetches = 0
        """Presses of Hand and More…, which only the big layout needs."""
        self.table = driver.page.table
        self.composer = self.table.composer

    def watch(self):
        """Scenes, moments and the call to look back all pass by themselves."""
        while True:
            self.driver.settle()
            if self.driver.find("We are all looking"):
                self.driver.until(lambda: not self.table.screen.room.calling_back)
            elif self.table.link.telling:
                self.table.link.skip_moment()
            elif not self.laid.table.match.awaited() and not self.laid.game.result:
                self.laid.wait(self.laid.autopilot.wait())
            else:
                return

    def make(self, move, with_it):
        """`with_it` are the moves that follow."""
        start, play = move.way.start, move.play
        if start == "none":
            return
        opening = opening_of(self.laid.table.match, move.seat, play)
        if move.hands > 1:
            self._show_hands(opening, [move, *with_it[: move.hands - 1]])
            return
        if not opening.actions[play.action].public and self.table.screen.me.shared:
            self._open_hand(move.seat)
        key, sent = (move.seat, opening.prompt, play.action), self._sent()
        [draft] = [offer for offer in self.composer.offers if offer.key == key]
        getattr(self, f"_by_{start}")(draft, play.answers, move.way.given)
        while self._sent() == sent:
            self._answer(self.composer.drafts[0], play.answers)

    def _sent(self):
        return sum(isinstance(command, Act) for command in self.table.link.commands)

    def _keys(self, fits, within=None):
        self.driver.settle()
        return [k for k in (within or self.driver.page).findChildren(QAbstractButton) if fits(k)]

    def _press(self, fits, within=None):
        """A key that is put away costs the press that brings it out."""
        keys = self._keys(fits, within)
        if not any(key.isVisible() for key in keys):
            drawer = self.driver.page.findChild(HandDrawer)
            self.driver.press("Hand" if any(map(drawer.isAncestorOf, keys)) else "More…")
            self.fetches += 1
        self._click(next(key for key in self._keys(fits, within) if key.isVisible()))

    def _click(self, key):
        for area in self.driver.page.findChildren(QScrollArea):
            if area.isAncestorOf(key):
                area.ensureWidgetVisible(key)
        window = self.driver.window
        self.driver.until(
            lambda: not any(map(_is_running, window.findChildren(QAbstractAnimation)))
        )
        spot = key.mapTo(window, QPoint(min(8, key.width() // 2), key.height() // 2))
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        self.driver.settle()
        self.presses += 1

    def _press_named(self, *names, within=None):
        self._press(lambda key: key.accessibleName() in names, within)

    @property
    def _form(self):
        self.driver.settle()
        return next(form for form in self.driver.page.findChildren(Form) if form.isVisible())

    def _open_hand(self, seat):
        name = self.table.name(seat)
        if self.table.screen.me.looking_as == seat:
            return
        if not self.driver.find(lift := f"I am {name}: show my secrets"):
            self._press_named(f"Show {name}'s secrets", f"{name} first")
        self._press_named(lift)

    def _show_hands(self, opening, moves):
        sides = {action: [] for action in opening.actions}
        for move in sorted(moves, key=lambda move: self.laid.game.seats.index(move.seat)):
            sides[move.play.action].append(self.table.name(move.seat))
        said = [(opening.actions[action].label, names) for action, names in sides.items() if names]
        everyone = "Both" if len(moves) == 2 else f"All {len(moves)}"
        divided = ". ".join(f"{label}: {listed(names)}" for label, names in said)
        self._press_named(divided, f"{everyone}: {said[0][0]}")

    def _by_open(self, draft, answers, given):
        assert self.composer.drafts

    def _by_button(self, draft, answers, given):
        marks = repr((draft.key, draft.offer.preview)), repr(draft.key)
        self._press(lambda key: key.property("about") in marks)

    def _by_shortcut(self, draft, answers, given):
        if boxes := self._keys(
            lambda key: (
                key.property("about") == repr(draft.key) and key.isCheckable() and key.isVisible()
            )
        ):
            name = self.table.name(answers[0]) if answers else ""
            self._click(next(box for box in boxes if box.accessibleName().startswith(name)))
            return
        ordered = [sorted(each) if isinstance(each, list) else each for each in answers[:given]]
        self._press(lambda key: key.property("about") == repr((draft.key, tuple(ordered))))

    def _by_touch(self, draft, answers, given):
        self._touch(draft.offer.first, answers[0])
        if self.composer.menu:
            label = draft.offer.label
            self._press(lambda key: key.accessibleName().startswith(label), self._form)

    def _touch(self, choice, answer):
        at = next(option.at for option in choice.options if option.id == answer)
        if choice.subject in ("piece", "place"):
            self.driver.click(at)
            self.presses += 1
        else:
            self._press(lambda key: _thing(key) == at)

    def _by_run(self, draft, answers, given):
        line = next(offer for offer in self.composer.offers if offer.action == "drag")
        self._by_drag(line, [line.offer.first.legal[given - 1].id, "engage"], 2)

    def _grab(self, subject, at):
        if subject == "card":
            key = next(k for k in self._keys(lambda k: _thing(k) == at) if k.isVisible())
            for area in self.driver.page.findChildren(QScrollArea):
                if area.isAncestorOf(key):
                    area.ensureWidgetVisible(key)
            at = key.mapTo(self.driver.window, key.rect().center())
        self.driver.grab(at)
        self.presses += 1

    def _by_drag(self, draft, answers, given):
        driver, first = self.driver, draft.offer.first
        self._grab(first.subject, next(o.at for o in first.options if o.id == answers[0]))
        pick = next(p for p in self.composer.picks("place") if p.option.id == answers[1])
        driver.carry_to(target := pick.option.at)
        if given > 2 and len(pick.draft.choice.sequels[answers[1]].answers) > 1:
            fan = driver.canvas.findChild(Fan)
            driver.until(fan.isVisible)
            target = fan.spot_of(answers[2])
        driver.drop_on(target)

    def _by_card(self, draft, answers, given):
        self._grab("card", answers[1] if isinstance(answers[1], str) else answers[1][0])
        self.driver.drop_on(answers[0])

    def _answer(self, draft, answers):
        choice, form = draft.choice, self._form
        if choice.kind == "confirm":
            self._press_named("Confirm", draft.offer.label, within=form)
            return
        answer, *later = answers[len(draft.answers) :]
        labels = {option.id: option.label for option in choice.options}
        sequel = choice.sequels.get(str(answer)) if choice.subject != "place" else None
        if sequel and later[0] in sequel.answers:
            then = sequel.options[sequel.answers.index(later[0])].label
            self._press_named(f"{labels[answer]}: {then}", within=form)
        elif choice.kind == "one" and choice.subject in ("piece", "place"):
            self._touch(choice, answer)
        elif choice.kind in ("one", "number"):
            self._press_named(labels.get(answer, str(answer)), within=form)
        elif choice.combinations:
            [label] = [each.label for each in choice.combinations if {*each.ids} == {*answer}]
            self._press_named(label, within=form)
        elif choice.kind == "bundle":
            assert answer == choice.suggested
            self._press_named("Done", within=form)
        else:
            self._tick(draft, labels, answer, form)

    def _tick(self, draft, labels, answer, form):
        wanted, ticked = Counter(answer), Counter(self.composer.chosen(draft))
        for checked, changes in ((True, ticked - wanted), (False, wanted - ticked)):
            for name in map(labels.get, changes.elements()):
                keys = self._keys(lambda key, name=name: key.accessibleName() == name, form)
                self._click(next(key for key in keys if key.isChecked() == checked))
        if not draft.choice.least == draft.choice.most == 1:
            self._press_named("Done", within=form)

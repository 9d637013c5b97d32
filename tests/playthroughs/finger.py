"""Makes a counted game's moves on its seats' phones, by touch, and counts the taps and drags."""

import json
import re
from collections import Counter

from tests.playthroughs.clicks import opening_of
from tests.playthroughs.ways import alike
from throneroom.protocol.commands import Act, Claim
from throneroom.testing.direct_client import DirectClient

# The point nearest to a thing that a finger can touch, and whether that is on the thing.
REACH = """([selector, spot]) => {
  const [thing, board] = [selector, "#board > svg"].map((each) => document.querySelector(each));
  if (thing instanceof HTMLElement) thing.scrollIntoView({ block: "nearest" });
  const picture = thing.matches("g") && thing.querySelector("image");
  const box = (picture || thing).getBoundingClientRect();
  const { x, y } = spot
    ? new DOMPoint(...spot).matrixTransform(board.getScreenCTM())
    : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  if (thing instanceof HTMLElement) return [{ x, y }, true];
  const { left, right, top, bottom } = board.getBoundingClientRect();
  const within = (at, least, most) => Math.min(most - 4, Math.max(least + 4, at));
  const near = { x: within(x, left, right), y: within(y, top, bottom) };
  return [near, near.x === x && near.y === y && board.contains(document.elementFromPoint(x, y))];
}"""
RESTING_MS, PANNING_MS, MOST_TRIES = 900, 600, 12


class Finger:
    def __init__(self, hall, phones):
        self.hall, self.phones, self.presses = hall, phones, 0
        self._clients = {}
        self.zooms = 0
        """How often the map had to be zoomed out to reach a thing."""

    def make(self, move, *, counted):
        """A move that is not `counted` is only sent, so that the game goes on."""
        if move.way.start == "none":
            return
        self.phone, play = self.phones[move.seat], move.play
        self.page = self.phone.page
        self.phone.until(lambda: self.hall.call(self._is_open, move))
        opening = self.hall.call(opening_of, self.hall.table.match, move.seat, play)
        self.key, self.answers = [move.seat, opening.prompt, play.action], play.answers
        self.label = opening.actions[play.action].label
        if not counted:
            self.hall.call(self._send)
            return
        sent, most = len(self.phone.sent("act")), self.presses + 3 * move.clicks
        getattr(self, f"_by_{move.way.start}")(move.way.given)
        while len(self.phone.sent("act")) == sent:
            assert self.presses < most, "the move is never sent"
            self._answer()
        assert alike(self.phone.sent("act")[-1]["answers"], self.answers)

    def _send(self):
        seat = self.key[0]
        if seat not in self._clients:
            self._clients[seat] = DirectClient(self.hall.host.publisher)
            self._clients[seat].do(Claim(self.hall.table.record.seat_codes[seat]))
        assert not self._clients[seat].do(Act(*self.key, self.answers)).refusal

    def _is_open(self, move):
        match = self.hall.table.match
        steps = [type(opening.owner).__name__ for opening in match.openings(move.seat)]
        return move.play.prompt in steps

    def _choice(self, answers):
        outlook = self.hall.table.match.outlook
        return self.hall.call(lambda: outlook().options(*self.key, answers, look_ahead=True))

    def _thing(self, given):
        """The selector of what stands for an answer, and for a place its spot on the board."""
        choice = self._choice(self.answers[:given])
        at = next(option.at for option in choice.options if option.id == self.answers[given])
        if choice.subject == "place":
            place = self.hall.table.match.loaded.scenery.places[at]
            return ["#board > svg", [place.x, place.y]]
        return [f"#hand [data-card='{at}']" if choice.subject == "card" else f"[data-token='{at}']"]

    def _rest(self):
        self.phone.settle()
        self.page.locator("#board > svg:not(.travelling)").wait_for(state="attached")

    def _reach(self, thing):
        self._rest()
        for _ in range(MOST_TRIES):
            point, reached = self.page.evaluate(REACH, thing)
            if reached:
                return point
            self.zooms += 1
            self.phone.tap("Zoom out")
        raise AssertionError(f"{thing} is out of reach")

    def _press(self, key):
        self._rest()
        key.filter(visible=True).first.tap()
        self.presses += 1

    def _press_about(self, fits):
        self._rest()
        keys = self.page.locator("button[data-about]:visible")
        abouts = keys.evaluate_all("keys => keys.map((key) => JSON.parse(key.dataset.about))")
        self._press(keys.nth(next(n for n, about in enumerate(abouts) if fits(about))))

    def _press_named(self, name, within="#sheet button"):
        words = re.compile(f"^{re.escape(name)}(?![ ,] ?\\w)")
        self._press(self.page.locator(within).filter(has_text=words))

    def _by_button(self, given):
        self._press_about(lambda about: about == [*self.key, []])

    def _by_open(self, given):
        self._press_about(lambda about: about == [[*self.key, []], self.answers[0]])

    def _by_shortcut(self, given):
        def fits(about):
            match about:
                case [[*key, list(answers)], _] | [*key, list(answers)]:
                    return key == self.key and alike(answers, self.answers[:given])
            return False

        self._press_about(fits)

    def _by_run(self, given):
        self.key[2] = "drag"
        self.answers = [self._choice([]).legal[given - 1].id, "engage"]
        self._by_drag(2)

    def _by_touch(self, given):
        self._touch(self._thing(0))
        if menu := self._menu():
            self._press(menu)

    def _menu(self):
        """The move's key, if what was touched has other uses too."""
        self._rest()
        key = self.page.locator("#sheet[data-about=null] button", has_text=f"{self.label}: ")
        return key if key.count() else None

    def _touch(self, thing):
        self.phone.tap_at(**self._reach(thing))
        self.presses += 1

    def _by_drag(self, given):
        touch, target = self.page.context.new_cdp_session(self.page), self._thing(1)

        def finger(kind, *points):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        start = self._reach(self._thing(0))
        finger("touchStart", start)
        finger("touchMove", {"x": start["x"] + 12, "y": start["y"]})
        self.page.wait_for_timeout(RESTING_MS)
        for tried in range(MOST_TRIES):
            self._rest()
            point, reached = self.page.evaluate(REACH, target)
            # At the map's edge a finger pans it, unless it is on a lit place. So it slides about.
            along = "y" if not 10 < point["x"] < 350 else "x"
            point[along] += 0 if reached else 30 * (tried % 3 - 1)
            finger("touchMove", point)
            self.page.wait_for_timeout(PANNING_MS)
            if reached and [point, True] == self.page.evaluate(REACH, target):
                break
        sequel = self._choice(self.answers[:1]).sequels.get(self.answers[1])
        if given > 2 and len(sequel.answers) > 1:
            index = next(n for n, a in enumerate(sequel.answers) if alike([a], self.answers[2:3]))
            self.page.locator(".fan").wait_for()
            finger("touchMove", self.page.evaluate(REACH, [f".fan b:nth-child({index + 1})"])[0])
        finger("touchEnd")
        self.page.locator(".carried").wait_for(state="detached")
        self.presses += 1
        if menu := self._menu():
            self._press(menu)

    def _answer(self):
        self._rest()
        given = len(json.loads(self.page.get_attribute("#sheet", "data-about"))[0][3])
        choice = self._choice(self.answers[:given])
        if choice.kind == "confirm":
            self._press(self.page.locator("#sheet button.main"))
            return
        answer, *later = self.answers[given:]
        labels = {option.id: option.label for option in choice.options}
        sequel = choice.sequels.get(str(answer)) if choice.subject != "place" else None
        if sequel and later[0] in sequel.answers:
            then = sequel.options[sequel.answers.index(later[0])]
            self._press_about(lambda about: about == [answer, then.id])
        elif choice.subject == "piece" and choice.kind == "one" and self._is_dragged(given):
            self._by_drag(2)
        elif choice.kind == "one" and choice.subject in ("piece", "place"):
            self._touch(self._thing(given))
        elif choice.kind == "one":
            self._press_about(lambda about: about == answer)
        elif choice.kind == "number":
            self._press_named(str(answer))
        elif choice.combinations:
            index = [Counter(each.ids) for each in choice.combinations].index(Counter(answer))
            self._press(self.page.locator("#sheet .keys button").nth(index))
        else:
            self._tick(choice, labels, answer)

    def _is_dragged(self, given):
        return not given and self._choice(self.answers[:1]).subject == "place"

    def _tick(self, choice, labels, answer):
        wanted, ticked = Counter(answer), Counter(choice.suggested or [])
        for pressed, changes in (("true", ticked - wanted), ("false", wanted - ticked)):
            for name in map(labels.get, changes.elements()):
                self._press(self.page.locator(f"#sheet [aria-pressed={pressed}]", has_text=name))
        if not choice.least == choice.most == 1:
            self._press_named("Done")

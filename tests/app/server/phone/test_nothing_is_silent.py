"""Whatever a player taps, something happens or something is said."""

from collections import Counter

import pytest

from tests.playthroughs.positions import positions, sweeps
from throneroom.protocol.drawing import GROUND
from throneroom.table.views.cache import ViewCache

# For each thing: its name, and what a tap on it said, or "+" if it began or changed a move.
TAP_ALL = """async (ornaments) => {
  const [sheet, note] = ["sheet", "refusal"].map((id) => document.getElementById(id));
  const all = () => [...document.querySelectorAll(
    "#board :is([data-token], [data-place]), #hand :is(.card, .die, [aria-disabled=true])")];
  const board = document.querySelector("#board > svg");
  const tap = async (target, clientX, clientY) => {
    const how = { clientX, clientY, pointerId: 1, detail: 1, bubbles: true, cancelable: true };
    for (const type of ["pointerdown", "pointerup", "mousedown", "click"])
      target.dispatchEvent(new PointerEvent(type, how));
    if (note.hidden) await hand.settle();
  };
  const found = [];
  for (let n = 0; n < all().length; n++) {
    note.hidden = true;
    const thing = all()[n];
    if (!thing || ornaments.includes(thing.dataset.token ?? thing.dataset.place)) continue;
    const { x, y, width, height } = thing.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    const onBoard = thing instanceof SVGElement;
    if (!width || (onBoard && !board.contains(document.elementFromPoint(...point)))) continue;
    const look = () => sheet.innerHTML + board.dataset.view + hand.sent.length;
    const before = look();
    await tap(onBoard ? board : thing, ...point);
    const said = note.hidden ? (look() === before ? "" : "+") : note.innerText.split("\\n")[0];
    found.push([thing.dataset.token ?? thing.dataset.place ?? thing.innerText, said]);
    const cancel = [...sheet.querySelectorAll("button")].find((key) => key.innerText === "Cancel");
    if (said === "+" && cancel) await tap(cancel, 0, 0);
  }
  return found;
}"""


@pytest.mark.parametrize(("game", "step"), sweeps("space-opera", "Activation"))
def test_no_tap_goes_unanswered(hall, phone, game, step):
    found = positions(game, step)
    start, silent, said = next(iter(found.values())), [], Counter()
    seats = start.game.seats
    seat = start.awaited()[0] if step else seats[0]
    kinds = ["open" if each == seat else "here" for each in seats]
    room = hall(start.loaded.box, kinds, control=start.game.has_control)
    ann = phone(room.link(room.table.record.seat_codes[seat]), scale=1)
    ann.page.emulate_media(reduced_motion="reduce")
    ann.page.locator("#board > svg").wait_for()

    def lay_out(match):
        room.table.clock._seconds = lambda: 0
        room.table.record.started, room.table.views = True, ViewCache(match)
        room.host.publisher.publish()

    for steps, match in found.items():
        room.call(lay_out, match)
        ann.settle()
        tokens = room.big_screen.screen.view.tokens.items()
        ornaments = [name for name, t in tokens if t.layer <= GROUND or not (t.tip or t.card)]
        ornaments += [place.id for place in start.loaded.scenery.places.values() if place.room < 1]
        taps = ann.page.evaluate(TAP_ALL, ornaments)
        said.update(words for _, words in taps)
        silent += [(steps, name) for name, words in taps if not words]
    print(*(f"{count:5} {words}" for words, count in said.most_common()), *silent, sep="\n")
    print(f"{game}: {len(found)} positions, {said.total()} taps, {len(silent)} silences")
    assert said and not silent
    assert not step or any(words.startswith("No bloc has more boxes there") for words in said)

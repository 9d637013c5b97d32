"""On a phone, things say what they are, and the way out of a loss stands out."""

from tests.games.pulp_invasion.positions import ME, meeting
from tests.games.revenge.positions import A, Galaxy
from throneroom.table.views.cache import ViewCache


def sit_at(hall, phone, position, seat):
    match = position._match
    room = hall(match.loaded.box, ["open"] + ["here"] * (len(match.game.seats) - 1))
    room.call(setattr, room.table, "views", ViewCache(match))
    return phone(room.link(room.table.record.seat_codes[seat]))


def test_a_die_is_read_by_a_tap_and_the_way_out_is_gold(hall, phone):
    position = meeting("G3D G1C", abilities=(1, 0, 1), hand="A1C", dice={"WS": 6})
    ann = sit_at(hall, phone, position, ME)
    ann.shows("Play a card", "#sheet .main")
    ann.page.locator(".die").nth(2).tap()
    ann.shows("face 3", "#refusal")
    note = ann.page.locator("#refusal")
    assert note.inner_text().startswith("Weapons Specialist die, face 3")
    assert note.locator(".term").first.inner_text() == "Weapons Specialist"


def test_a_way_names_its_momentum_card_once(hall, phone):
    position = Galaxy()
    position.deal(A, "either-3")
    position.turn(A, "zonk")
    position.roll(A, 5)
    ann = sit_at(hall, phone, position, A)
    ann.tap("Move with Momentum", "#sheet")
    ann.shows(", with ±3", "#sheet")
    assert "[±3]" not in ann.page.locator("#sheet").inner_text()

"""A command may change what it borrows in any way, and the state before it stays as it was."""

from copy import copy, deepcopy

import pytest
from msgspec import ValidationError, field, json

from tests.toys.shelf import toy_box
from throneroom.engine.snapshot import Snapshot
from throneroom.sdk import Game, Public, Step


class Barn(Game[None]):
    churns: Public[dict[str, list[int]]] = field(default_factory=dict)


class TerseBarn(Barn, omit_defaults=True):
    pass


class Milking(Step[Barn]):
    def waits_for(self, game):
        return game.seats


def set_up(game):
    for seat in game.seats:
        game.pieces.put(f"{seat}'s", "cow", seat, "a")
        game.stocks.set(seat, "hay", 2)
        game.stocks.set(seat, "oats", 1)
        game.statuses.set(seat, "awake")
        game.cards.create(seat, "cards", ["c1"])
        game.churns[seat] = [1]
    game.then(Milking())


@pytest.fixture(params=[Barn, TerseBarn])
def match(lay, request):
    return lay(toy_box("barn", request.param, set_up), ["here"] * 3).table.match


def stray(piece):
    piece.place = "b"


def restock(game):
    game.stocks.clear("ann", "hay")
    game.stocks.set("ann", "hay", 2)


def wake_again(game):
    game.statuses.clear("ann")
    game.statuses.set("ann", "awake")


EDITS = {
    "by id": lambda g: stray(g.pieces["ann's"]),
    "found": lambda g: stray(g.pieces.find(owner="ann")[0]),
    "get": lambda g: stray(g.pieces.by_id.get("ann's")),
    "pop": lambda g: stray(g.pieces.by_id.pop("ann's")),
    "popitem": lambda g: stray(g.pieces.by_id.popitem()[1]),
    "values": lambda g: stray(next(iter(g.pieces.by_id.values()))),
    "items": lambda g: stray(next(iter(g.pieces.by_id.items()))[1]),
    "dict": lambda g: stray(dict(g.pieces.by_id)["ann's"]),
    "its copy": lambda g: stray(g.pieces.by_id.copy()["ann's"]),
    "a shallow copy": lambda g: stray(copy(g.pieces.by_id)["ann's"]),
    "a union": lambda g: stray(({} | g.pieces.by_id)["ann's"]),
    "unpacking": lambda g: stray({**g.pieces.by_id}["ann's"]),
    "a whole container": lambda g: setattr(g, "pieces", type(g.pieces)()),
    "a stock": lambda g: g.stocks.add("ann", "hay", 1),
    "only the order of a holder's stocks": restock,
    "only the order of holders": wake_again,
    "a secret": lambda g: g.stocks.conceal("ann", "ann"),
    "a zone's list": lambda g: g.cards["ann"].append("c2"),
    "a new zone": lambda g: g.cards.create("bin", "cards"),
    "an entry of the game's own": lambda g: g.churns["ann"].append(2),
    "only the order of the game's own": lambda g: g.churns.update(ann=g.churns.pop("ann")),
    "a whole dict": lambda g: setattr(g, "churns", {"bob": g.churns["ann"]}),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_borrowed_state_changes_as_a_whole_copy_would(match, edit):
    before, text, whole = Snapshot(match), json.encode(match.state), match.copy()
    borrowed = before.to_play_on()
    edit(borrowed.game)
    edit(whole.game)
    after = Snapshot(borrowed, before)
    assert json.encode(match.state) == json.encode(before.plain) == text
    assert json.encode(after.plain) == json.encode(borrowed.state) == json.encode(whole.state)
    assert json.encode(after.plain) != text


def test_what_a_command_only_read_is_shared(match):
    before = Snapshot(match)
    borrowed = before.to_play_on()
    assert deepcopy(borrowed.game.cards.zones) == match.game.cards.zones
    stray(borrowed.game.pieces.find("cow")[0])
    after = Snapshot(borrowed, before)
    assert after.plain["game"]["cards"] is before.plain["game"]["cards"]
    assert borrowed.game.pieces["bob's"] is match.game.pieces["bob's"]


def test_an_entry_that_a_save_could_not_give_back_is_refused(match):
    before = Snapshot(match)
    borrowed = before.to_play_on()
    borrowed.game.stocks.set("ann", "hay", 0.5)
    with pytest.raises(ValidationError, match="Expected `int`, got `float`"):
        Snapshot(borrowed, before)

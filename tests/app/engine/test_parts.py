"""A hand is drawn again when, and only when, something that it read has changed."""

from functools import cached_property

import pytest
from msgspec import field

from tests.toys.shelf import toy_box
from throneroom.engine.parts import Parts
from throneroom.sdk import Game, Hand, Item, Items, Own, Public, Step, View, action, part
from throneroom.table.views.cache import ViewCache
from throneroom.testing import Nonconformance, check_conformance


class Yard(Game[None]):
    day: Public[int] = 0
    marks: Public[dict[str, int]] = field(default_factory=dict)
    spots: Public[dict[str, tuple[float, float]]] = field(default_factory=dict)
    notes: Own[dict[str, str]] = field(default_factory=dict)

    @cached_property
    def tomorrow(self):
        return self.day + 1


class Chores(Step[Yard]):
    done: list[str] = field(default_factory=list)

    def open_to(self, game):
        return game.seats

    def waits_for(self, game):
        return game.seats

    def prompt(self, game, seat):
        return "Done" if seat in self.done else "To do"

    @action("T-1", "Work", main=True)
    def work(self, game, ask):
        ask.piece("Which?", game.pieces.find(owner=ask.seat))
        ask.commit()
        game.day += 1
        if game.day > 9:
            game.end([], "Dusk")


class Errand(Step[Yard]):
    seat: str

    def waits_for(self, game):
        return ["cy"]


class Hurry(Errand):
    default = "It is left undone."

    def seconds(self, game):
        return 9


class Alarm(Errand):
    aside = True

    @action("T-1", "Run", main=True)
    def run(self, game, ask):
        ask.commit()
        game.finish(self)


def set_up(game):
    game.marks.update(x=1, y=2)
    for holder, status in ("c", "lame"), ("a", "shod"), ("b", "shod"):
        game.statuses.set(holder, status)
    game.cards.create("deck", "cards", ["c1"])
    game.cards.create("bin", "cards")
    for seat in game.seats:
        game.pieces.put(f"{seat}'s", "disc", seat, "a")
    game.then(Chores())


def after(views, edit):
    match = views.match.copy()
    match.change(edit)
    return ViewCache(match, views)


def reorder(game):
    game.marks["x"] = game.marks.pop("x")


def shoe_again(game, holder, status):
    game.statuses.clear(holder)
    game.statuses.set(holder, status)


def chores(game):
    return game.current(Chores)


CASES = {
    "a field": (lambda g: g.day, lambda g: g.marks.clear(), lambda g: setattr(g, "day", 1)),
    "a cached property": (lambda g: g.tomorrow, reorder, lambda g: setattr(g, "day", 1)),
    "an entry": (
        lambda g: g.marks.get("z"),
        lambda g: g.marks.update(x=5),
        lambda g: g.marks.update(z=5),
    ),
    "a dict's order": (lambda g: dict(g.marks), lambda g: g.stocks.set("a", "hay", 1), reorder),
    "its own entry": (
        lambda g: list(g.notes.items()),
        lambda g: g.notes.update(bob="x"),
        lambda g: g.notes.update(ann="x"),
    ),
    "a place's pieces": (
        lambda g: g.pieces.find(place="b"),
        lambda g: g.pieces.move("bob's", "c"),
        lambda g: g.pieces.move("bob's", "b"),
    ),
    "kinds of piece": (
        lambda g: g.pieces.find(("cart", "cow")),
        lambda g: g.pieces.add("hen", "", "a"),
        lambda g: g.pieces.add("cow", "", "a"),
    ),
    "the holders of a status": (
        lambda g: g.statuses.holders("wet"),
        lambda g: g.statuses.set("a", "dry"),
        lambda g: g.statuses.set("a", "wet"),
    ),
    "the order of holders": (
        lambda g: g.statuses.holders("shod"),
        lambda g: shoe_again(g, "c", "lame"),
        lambda g: shoe_again(g, "a", "shod"),
    ),
    "those whose status has a value": (
        lambda g: g.statuses.having("keeper", "ann"),
        lambda g: g.statuses.set("a", "keeper", "bob"),
        lambda g: g.statuses.set("a", "keeper", "ann"),
    ),
    "one of a holder's stocks": (
        lambda g: g.stocks.get("a", "hay"),
        lambda g: g.stocks.set("a", "oats", 1),
        lambda g: g.stocks.clear("a"),
    ),
    "one of a holder's statuses": (
        lambda g: (g.statuses.get("a", "keeper"), g.statuses.has("a", "wet")),
        lambda g: g.statuses.set("a", "dry"),
        lambda g: g.statuses.set("a", "wet"),
    ),
    "a stock being hidden": (
        lambda g: g.stocks.get("a", "hay"),
        lambda g: g.stocks.set("b", "hay", 1),
        lambda g: g.stocks.conceal("a", "bob"),
    ),
    "a zone": (
        lambda g: g.cards["bin"],
        lambda g: g.cards.create("box", "cards"),
        lambda g: g.cards.move("c1", "deck", "bin"),
    ),
    "whether a zone is empty": (
        lambda g: g.cards.is_empty("deck"),
        lambda g: g.cards["deck"].append("c2"),
        lambda g: g.cards.move_all("deck", "bin"),
    ),
    "the steps that name it": (
        lambda g: g.steps(Errand, naming="ann"),
        lambda g: g.alongside(Errand("bob")),
        lambda g: g.alongside(Errand("ann")),
    ),
    "the current step": (
        lambda g: chores(g).done,
        lambda g: g.alongside(Errand("bob")),
        lambda g: chores(g).done.append("bob"),
    ),
}


@pytest.mark.parametrize(("read", "idle", "telling"), CASES.values(), ids=CASES)
def test_a_hand_is_drawn_again_only_for_what_it_read(lay, read, idle, telling):
    drawn = []

    def hand(game, seat):
        drawn.append(seat)
        return Hand([Items("", [Item(str(read(game)))])])

    views = lay(toy_box("yard", Yard, set_up, hand=hand), ["here"] * 3).table.views
    views = after(views, lambda game: game.stocks.set("a", "hay", 3))
    was = [views.private(seat) for seat in ("bob", "ann")][1]
    drawn.clear()
    views = after(views, idle)
    assert views.private("ann") == was and not drawn
    views = after(views, telling)
    assert was != views.private("ann") == ViewCache(views.match).private("ann")


def test_one_seats_being_done_redraws_no_other_seats_prompt(lay):
    views = after(lay(toy_box("yard", Yard, set_up), ["here"] * 3).table.views, lambda game: None)
    anns, _ = views.private("ann"), views.private("bob")
    views = after(views, lambda game: chores(game).done.append("bob"))
    assert views.private("ann") is anns
    assert views.private("bob")["prompts"][0]["text"] == "Done"


def test_a_seats_prompts_follow_what_is_open_to_it(lay):
    views = after(lay(toy_box("yard", Yard, set_up), ["here"] * 3).table.views, lambda game: None)
    anns, _ = views.private("ann"), views.private("cy")
    views = after(views, lambda game: game.alongside(Errand("bob")))
    assert views.private("ann") is anns
    assert len(views.private("cy")["prompts"]) == 2


def test_an_action_stands_out_again_once_a_more_urgent_one_has_gone(lay):
    def standing_out():
        offers = (o for prompt in views.private("cy")["prompts"] for o in prompt["offers"])
        return [offer["action"] for offer in offers if offer.get("main")]

    views = lay(toy_box("yard", Yard, set_up), ["here"] * 3).table.views
    views = after(views, lambda game: game.alongside(Alarm("cy")))
    assert standing_out() == ["run"]
    views = after(views, lambda game: game.finish(game.current(Alarm)))
    assert standing_out() == ["work"]


def test_a_kept_hand_follows_a_clock_that_is_not_its_own(lay):
    views = after(lay(toy_box("yard", Yard, set_up), ["here"] * 3).table.views, lambda game: None)
    assert "deadline" not in views.private("ann")
    views = after(views, lambda game: game.alongside(Hurry("bob")))
    assert views.private("ann")["deadline"] == views.match.next_deadline().deadline


def test_a_part_that_is_drawn_no_more_is_let_go():
    parts = Parts()
    parts.get("a part", lambda: parts.reads.add("a field"))
    parts.tidy()
    assert parts.is_read("a field")
    parts.forget(["a field"])
    parts.tidy()
    assert not parts.is_read("a field")


def test_a_view_that_holds_one_of_the_games_dicts_follows_it(lay):
    box = toy_box("yard", Yard, set_up, view=lambda game: View(moved=game.spots))
    views = after(lay(box, ["here"] * 3).table.views, lambda game: None)
    assert not views.common["view"].get("moved")
    views = after(views, lambda game: game.spots.update(a=(1.0, 2.0)))
    assert views.common["view"]["moved"] == {"a": [1, 2]}


def test_a_command_that_fails_leaves_nothing_of_itself_on_show(lay):
    box = toy_box("yard", Yard, set_up, view=lambda game: View(round=f"Day {game.day}"))
    views = after(lay(box, ["here"] * 3).table.views, lambda game: None)
    assert after(views, lambda game: setattr(game, "day", 7)).view.round == "Day 7"
    assert after(views, lambda game: None).view.round == "Day 0"


def test_a_hand_comes_with_the_pieces_that_its_moves_can_start_from(lay):
    laid = lay(toy_box("yard", Yard, set_up), ["remote"] * 3)
    [offer] = laid.wires["bob"].screen.prompts[0].offers
    assert [option.at for option in offer.first.legal] == ["bob's"]


def test_the_kit_finds_a_part_that_is_changed_after_it_is_drawn():
    @part
    def lines(game):
        return [Item("Chores")]

    def view(game):
        shown = lines(game)
        shown.append(Item(f"Day {game.day}"))
        return View(side=[Items("", shown)])

    with pytest.raises(Nonconformance, match="the view is out of date at /view/side"):
        check_conformance(toy_box("yard", Yard, set_up, view=view), seats=[3])

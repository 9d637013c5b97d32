"""Terms, tips, sums and catching up, as the host works them out."""

import pytest

from throneroom.engine.bots.selfplay import play_game
from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.engine.terms import Term, Terms
from throneroom.protocol.commands import Correct
from throneroom.protocol.messages import Explain
from throneroom.protocol.overrides import ChangeStock
from throneroom.sdk import Die, Moment, Pack, Working
from throneroom.sdk.state.log import Line
from throneroom.system.catalog import boxes
from throneroom.table.handlers.permissions import NOT_YOUR_SEAT
from throneroom.table.story.luck import dice_so_far
from throneroom.testing import Scenario

BOXES = {box.id: box for box in boxes()}
FIVE = ("revenge", "space-opera", "pulp-invasion", "god-emperor", "seven-worlds")


@pytest.mark.parametrize("game", FIVE)
def test_every_term_names_a_real_rule_and_real_actions(game):
    loaded = load_game(BOXES[game])
    rows = loaded.pack.table("terms.csv", Term)
    assert {row.rule for row in rows} <= {rule.id for rule in loaded.reference}
    assert {action for row in rows for action in row.actions} <= set(loaded.action_names)


@pytest.mark.parametrize(
    ("game", "text", "term"),
    [
        ("revenge", "Ben is under a geas.", "geas"),
        ("god-emperor", "Pools: 20", "pool"),
        ("god-emperor", "From the Return", "Return"),
        ("space-opera", "Standing answers", "Standing answers"),
    ],
)
def test_what_puzzled_a_newcomer_has_a_meaning(game, text, term):
    glossary = load_game(BOXES[game]).terms.glossary
    assert [meaning.term for meaning in glossary.terms_in(text)] == [term]


def test_an_older_saves_pack_borrows_the_games_own_terms():
    box = BOXES["revenge"]
    files = {name: data for name, data in box.open_pack().files.items() if name != "terms.csv"}
    assert "geas" in LoadedGame(box, Pack(files)).terms.glossary.meanings


def test_a_term_is_marked_once_as_a_whole_word_and_never_within_a_sum():
    glossary = Terms([Term("arm", "Garrison it."), Term("Cat", "A House.")]).glossary
    text, attack = "Cat 5 harms, arms and arms.", Working.adding("Cat 5", "Attack", [("Units", 5)])
    marked = [(m.start, text[m.start : m.end]) for m in glossary.mentions(text, [attack])]
    assert marked == [(0, "Cat 5"), (13, "arms")]


def worked_out(rows):
    total = 0
    for _, figure in rows[:-1]:
        sign, _, number = figure.replace("$", "").rpartition(" ")
        if number != "full":
            n = int(number)
            total = {"": n, "+": total + n, "−": total - n, "×": total * n, "÷": total // (n or 1)}[
                sign
            ]
    return total


@pytest.mark.parametrize("game", FIVE)
def test_each_sum_stands_in_its_line_and_comes_to_its_number(game):
    box, sums = BOXES[game], []

    def watch(match, run):
        sums.extend((line.text, each) for line in run.lines for each in line.sums)
        if len(sums) >= 4:
            raise StopIteration

    with pytest.raises(StopIteration):
        play_game(load_game(box), box.seats[0], {}, 1, ["sensible"], watch)
    for text, each in sums:
        total = int(each.rows[-1][1].lstrip("$"))
        said = sum(int(word) for word in each.of.replace("$", "").split() if word.isdecimal())
        assert each.of in text and worked_out(each.rows) == total == said, (text, each)


def test_the_richest_players_worth_opens_its_sum():
    blocks = Scenario(BOXES["revenge"], 2).view().side
    [fact] = [item for block in blocks for item in getattr(block, "items", []) if item.sums]
    [worth] = fact.sums
    assert fact.text.endswith(worth.of) and f"${worked_out(worth.rows)}" == worth.of


def test_dice_are_counted_once_and_judged_against_chance():
    def throw(faces, locked=False):
        return Line("", moment=Moment(dice=tuple(Die("", f, locked=locked) for f in faces)))

    note = dice_so_far([throw([1, 2, 3, 4, 5, 6] * 7), throw([6] * 12), throw([1], locked=True)])
    assert note.rows[1] == ("1", "7", "9.0") and note.rows[6] == ("6", "19", "9.0")
    assert note.lines[0].endswith("in 2 of 100 games.")  # chi-squared is 13.3


def test_a_seat_is_told_what_it_missed_and_nobody_else_is(lay):
    laid = lay(BOXES["revenge"], ["remote", "remote"])
    mover, other = sorted(laid.game.seats, key=lambda seat: seat not in laid.table.match.awaited())

    def told(seat, topic, about):
        return laid.wires[seat].ask(Explain("e", topic, about))

    assert told(mover, "resumption", "").note is None
    laid.act(mover, "roll_one")
    assert told(mover, "resumption", "").note.title.startswith("Where you left off: Round 1")
    assert told(mover, "absence", mover).note is None
    laid.host.do(Correct(ChangeStock(mover, "cash", 50), "A gift"))
    assert "50" in told(mover, "absence", mover).note.lines[-1]
    assert told(other, "absence", mover).refusal == NOT_YOUR_SEAT

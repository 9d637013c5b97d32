"""The coach's advice, and what the pupil is given to read."""

from tests.app.engine.bots.test_lessons import LESSONS, obey
from tests.games.seven_worlds.empire import KARN, Empire, siege
from throneroom.engine.bots.hints import coaching
from throneroom.engine.terms import Terms, read_terms
from throneroom.table.views.cache import ViewCache
from throneroom_seven_worlds import BOX
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import steps
from throneroom_seven_worlds.rules.characters import wounds
from throneroom_seven_worlds.view.stage import stage

LESSON = LESSONS[BOX.title]


def advised(position, seed=1):
    return [
        coaching(match, match.outlook(), pupil).move
        for match, pupil, _ in obey(*LESSON, seed, position)
    ]


def test_what_only_the_player_can_judge_has_no_advised_answer():
    answers = {move.action: move.answers for move in advised(0)}
    assert answers["mark_objectives"] == answers["visit"] == ()
    assert answers["pulp"] == ("deed-guards",)


def test_an_outlaw_subverts_before_risking_a_wound():
    moves = [move.answers[:1] for move in advised(3)]
    assert moves.index(("subvert",)) < moves.index(("deed-guards",))


def test_a_wounded_pupil_is_not_told_to_risk_death():
    match, pupil, _ = next(m for m in obey(*LESSON, 1) if m[2].action == "pulp")
    match.change(lambda game: wounds.wound(game, pupil))
    assert "would now kill you" in coaching(match, match.outlook(), pupil).words


def test_the_visits_discs_are_advised_while_the_banner_asks_for_them():
    actions = [move.action for move in advised(0, seed=2)]
    assert actions[actions.index("visit") + 1] == "recolour"


def test_a_tied_chair_is_advised_to_adopt():
    assert {m.answers for m in advised(3, seed=4) if m.action == "close_vote"} == {("yes",)}


def test_what_is_to_be_read_is_laid_open_first_and_put_away_by_the_first_move():
    shown = []
    for match, pupil, _ in obey(*LESSON, 1, 0):
        hand = ViewCache(match).private(pupil)["hand"]
        shown.append((hand["blocks"][0]["title"], hand.get("laid_open"), "brief" in hand["coach"]))
    assert shown[0] == ("Brief", True, True) and shown[-1] == ("Objectives", True, False)
    assert not any(laid_open or told for _, laid_open, told in shown[1:-1])


def test_ratings_cubes_and_crom_have_meanings():
    table, glossary = Empire(fresh=True), Terms(read_terms(BOX.open_pack())).glossary
    blocks = table.hand("malgor").blocks
    words = " ".join(f"{b.title} {' '.join(item.text for item in b.items)}" for b in blocks)
    found = {each.term: each.text for each in glossary.terms_in(f"{words} CROM ratings")}
    assert {"Charisma", "Duelling", "Science", "Tactics", "CROM", "rating"} <= found.keys()
    assert "yellow" in found["cube"]


def test_an_offer_is_advised_on_before_the_phase_that_it_interrupts():
    table = Empire()
    table.give("karn", rp=1)
    table.act("karn", "trade", "malgor", {"RP": 1}, {})
    match = table._match
    assert coaching(match, match.outlook(), "malgor").move.action == "accept_deal"


def test_a_pupils_losses_and_all_spoils_are_still_in_the_dispatches_when_the_battles_are_over():
    table, _, _ = siege({"pink": 5}, {"pink": 10})
    table.game.pieces.add(terms.RADIUM, "", "redgate", 9)
    table.game.pupil = KARN
    table.combat("chance", 6, 3, 2, 5)
    game = table.game
    game.phase = steps.OUTCOME
    game.dispatches += ["A meteor strikes!"] * 3
    loss, spoils, *later = (item.text for item in stage(game)[0].items)
    assert loss.endswith("falls from 10 to 7 at Redgate.") and len(later) == 3
    assert spoils == "Queen Thessaly takes 9 RP from Redgate."

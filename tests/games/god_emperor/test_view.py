"""What the screens and the briefs show."""

from tests.games.god_emperor.realm import FINE, Realm, raid
from tests.games.god_emperor.war import War
from throneroom.table.views.cache import ViewCache
from throneroom_god_emperor.plugin import RULES
from throneroom_god_emperor.rules.court.voting import Vote
from throneroom_god_emperor.rules.underground.turns import Advancing
from throneroom_god_emperor.rules.war_room.battle import Battle
from throneroom_god_emperor.rules.war_room.reveal import Reveal


def test_a_brief_names_the_nobles_rank_and_their_houses_laws():
    brief = " ".join(RULES.brief(Realm(45, lawful=True).game, "cat-2"))
    assert "You are Celia of Cat, rank" in brief and "Cat pays Unicorn" in brief


def test_the_projector_can_show_the_law_board_alone():
    board = Realm(45, lawful=True).view().rooms["Law Board"][-1]
    assert [line.text.partition(".")[0] for line in board.items] == list(map(str, range(13, 0, -1)))


def test_the_reveal_shows_arrows_and_then_each_battles_fallen():
    war = War(3, watch=True).put("zen", cat=3).put("inn", wolf=2)
    war.move("cat", 3, "zen", "inn")
    assert war.view().strokes == []
    assert [(s.route, s.label) for s in war.resolve().view().strokes] == [(("zen", "inn"), "3")]
    war.expire()
    war.expire()
    view = war.view()
    assert (view.focus, view.tokens["unit:wolf@inn"].faded) == ("inn", True)


def test_the_reveal_has_one_arrow_for_each_house_on_a_route():
    war = War(3, watch=True).put("zen", cat=3, wolf=1)
    war.write("cat", ("move", "inn", "zen", 2), ("move", "inn", "zen", 1))
    war.move("wolf", 1, "zen", "inn")
    cat, wolf = war.resolve().view().strokes
    assert (cat.label, wolf.label) == ("3", "1")
    assert cat.bend != wolf.bend


def test_a_hand_at_the_table_holds_only_its_favors_and_the_map_stays_under_the_felt():
    realm = Realm()
    realm.give("cat", "keyhole", "rat-run")
    realm.lay("cat", "ambush")
    realm.underground("cat-1").until(Advancing)
    assert realm.hand("cat").blocks[-1].cards == ["keyhole"]
    assert {"felt", "unit:cat@amn"} < set(realm.view().tokens)


def test_the_card_table_shows_a_scheme_face_up_only_to_those_who_know_it():
    realm, scheme = raid("spread-rumors", "red-rock")
    views = [realm.view(), realm.hand("cat"), realm.hand("wolf")]
    faces = [view.tokens[scheme.id].card for view in views]
    assert faces == ["scheme-of-wolf", "scheme-of-wolf", "spread-rumors"]
    assert ["Red Rock" in v.tokens[f"{scheme.id}:0"].tip for v in views] == [False, False, True]


def test_a_banner_in_a_hall_tells_of_its_own_room_only():
    hall = Realm(18, control=True).planning().send("court", "cat-2", "wolf-2").war_room()
    screens = ViewCache(hall._match)
    assert screens.private("cat-2")["here"] == {
        "headline": "The Court assembles in Amn.",
        "banner": "The Court assembles in Amn. Waiting for Celia of Cat and Wystan of Wolf.",
        "waiting_for": ["cat-2", "wolf-2"],
    }
    war = screens.private("ram")["here"]
    assert war["headline"] == "The Houses write their orders."
    assert "ram" in war["waiting_for"] and "cat-2" not in war["waiting_for"]


def test_a_hall_dwells_on_each_battles_sums():
    hall = Realm(18, clock="off").planning().put("zen", cat=3, wolf=2)
    hall.watch = True
    [sums, _] = hall.until(Battle).view().rooms["War Room"]
    assert [(row[0].text, row[-1].text) for row in sums.rows] == [("Cat", "= 3"), ("Wolf", "= 2")]


def test_nobles_are_dragged_to_rooms_that_only_their_own_seat_sees_them_in():
    realm = Realm()
    assert [option.at for option in realm.options("cat", "choose_room", "cat-2").legal] == [
        "room:war",
        "room:court",
        "room:underground",
    ]
    own = realm.send("court", "cat-2").hand("cat").tokens
    assert (own["cat-1"].place, own["cat-2"].place) == ("room:war", "room:court")
    assert "cat-2" not in realm.view().tokens | realm.hand("wolf").tokens


def test_a_noble_goes_by_the_name_of_whoever_plays_them():
    realm = Realm()
    game = realm.game
    game.people = {"cat": "Ann"}
    assert realm.hand("cat").tokens["cat-1:name"].text == "Cato"
    assert game.names(["cat-1", "wolf-1"]).startswith("Ann's Cato and ")
    assert game.name("wolf-1").endswith(" of Wolf")
    game.hall = True
    assert (game.name("cat-1"), game.name("cat")) == ("Ann", "Cat")


def test_courtiers_stand_on_the_side_that_they_have_taken():
    realm = Realm().court("cat-1", "wolf-1", "ram-1")
    realm.game.people = {"cat": "Ann"}
    assert "hall" not in realm.view().tokens
    realm.act("cat", "propose", *FINE)
    realm.until(Vote).act("cat", "vote_for")
    realm.act("wolf", "vote_against")
    view, places = realm.view(), realm.game.components.board.places
    tokens = (view.tokens[f"courtier:{house}-1"] for house in ("cat", "ram", "wolf"))
    left, middle, right = (places[token.place].x + token.offset[0] for token in tokens)
    assert left < middle < right
    assert {"Fines", "Ann", "Wolf", "1"} < {token.text for token in view.tokens.values()}
    assert view.stage == []


def test_the_reveal_says_why_an_absent_house_ticks_everyone_on_near_and_far_screens():
    realm = Realm(3).send("court", "cat-1", "cat-2", "cat-3").war_room()
    realm.act("wolf", "move", "unit:wolf@chi", "lum", 1)
    realm.watch = True
    view = realm.until(Reveal).view()
    said = "No noble in the War Room counts as ticking everyone: Cat."
    assert view.side[1].items[0].text == view.far[1].items[0].text == said

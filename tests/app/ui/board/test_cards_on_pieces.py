"""A card from the hand is dropped on a piece, whichever of the two the move asks for first."""

import pytest

from tests.games.god_emperor.realm import Realm, raid
from tests.games.revenge.positions import A, B, Galaxy
from throneroom.ui.blocks.card import Card
from throneroom_god_emperor.rules.underground import minions


def drop(player, card, piece):
    title = player.page.table.scenery.cards[card].title
    [held] = [c for c in player.page.tray.findChildren(Card) if c.accessibleName() == title]
    player.grab(held.mapTo(player.window, held.rect().center()))
    player.drop_on(piece)


@pytest.fixture
def poison_pen(sit_at):
    galaxy = Galaxy()
    galaxy.deal(A, "poison-pen")
    galaxy.put(B, "fate-1")
    galaxy.turn(A)
    return sit_at(galaxy, A)


def test_a_card_dropped_on_a_rival_is_played_on_him(poison_pen):
    laid, player = poison_pen
    drop(player, "poison-pen", B)
    play, threaten = player.page.table.composer.menu
    assert threaten.draft.action == "threaten"
    player.press(play.label)
    assert (laid.game.place(B), laid.game.held_cards(A)) == ("chamber", [])


def test_a_card_dropped_on_a_piece_that_it_cannot_touch_says_why(sit_at):
    realm, _ = raid("espionage")
    own = realm.lay("cat", "ambush")
    _, cat = sit_at(realm, "cat")
    drop(cat, "red-rock", own.id)
    assert not cat.page.table.composer.active
    assert "your own Scheme" in cat.words()


def test_a_minion_dropped_on_a_scheme_attacks_it(sit_at):
    realm, scheme = raid("espionage")
    laid, cat = sit_at(realm, "cat")
    drop(cat, "red-rock", scheme.id)
    assert "red-rock" not in laid.game.cards[minions.hand("cat", "shared")]
    assert cat.find("Foil it")


def test_where_several_may_be_played_the_dropped_one_is_ticked_and_stays_so(sit_at):
    realm = Realm()
    scheme = realm.lay("cat", "espionage", "wolf")
    realm.underground("cat-1").deal(cat="blue-rock blue-paper red-rock")
    laid, cat = sit_at(realm, "cat")
    drop(cat, "blue-paper", scheme.id)
    cat.page.refresh()
    cat.press("Done")
    assert sorted(laid.game.cards[minions.hand("cat", "shared")]) == ["blue-rock", "red-rock"]


def test_a_noble_is_dragged_to_a_room_and_given_a_scheme_from_among_the_cards(sit_at):
    laid, cat = sit_at(Realm(), "cat")
    cat.drag("cat-3", "room:underground")
    cat.press("Write a Scheme")
    assert cat.find("Ambush").accessibleDescription() == "A trap"
    cat.press("Rescue")
    assert "holds no hostage who can be rescued." in cat.words()
    cat.press("Ambush")
    assert laid.game.drafts["cat"]["cat-3"].terms.kind == "ambush"

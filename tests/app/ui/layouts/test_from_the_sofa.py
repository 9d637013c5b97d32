"""What newcomers at a big screen must find without looking for it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests.games.god_emperor.realm import Realm, raid
from tests.games.god_emperor.war import War
from tests.games.revenge.positions import A, Galaxy
from throneroom.protocol.commands import Resign
from throneroom.sdk import CardFace, Shortcut
from throneroom.table.views.cache import ViewCache
from throneroom.ui.form.form import Form
from throneroom.ui.form.gallery import Exhibit
from throneroom.ui.form.slips import slip_words
from throneroom.ui.panels.clocks import Clocks
from throneroom.ui.theme import px
from throneroom.ui.widgets.basic import ShortLabel
from throneroom_god_emperor import BOX

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def laid_as(lay, position, kind):
    match = position._match
    laid = lay(match.loaded.box, [kind] * len(match.game.seats))
    laid.table.views = ViewCache(match)
    return laid


def test_a_secret_attack_has_a_button_beside_the_public_pass(lay, sit):
    realm, _ = raid("assassinate")
    room = sit(laid_as(lay, realm, "here"), big=True)
    banner = room.page.parts.hand_over
    assert room.find("Pass") and banner.words.font().pixelSize() > px(30)
    room.press("Attack a Scheme")
    assert "Pass to Cat" in room.words() and not room.screen.me.looking_as
    banner._handed = "", ""  # as if the curtain had kept it back
    room.press("I am Cat: show my secrets")
    assert room.screen.me.looking_as == "cat" and not banner.isVisible()


def test_many_cards_are_offered_as_slips_that_keep_their_small_keys(lay, sit):
    player = sit(laid_as(lay, Realm(3).send("court", "cat-2"), "remote"), "cat", big=True)
    player.press("Next: proposals and Schemes")
    form = next(each for each in player.page.findChildren(Form) if each.isVisible())
    cards = form.findChildren(Exhibit)
    assert len(cards) > 20 and all(c.visibleRegion().boundingRect() == c.rect() for c in cards)
    player.find("Fines").setFocus()
    assert "A House loses Power or Favors." in player.words()
    wordy = CardFace("A very long name indeed", text="Text.")
    assert slip_words(wordy, "Costs 3", 0, px(300))[0] == "Costs 3"
    assert slip_words(wordy, "Costs 3", 4, px(300)) == ("", "Costs 3 · Text.")
    player.press("Fines: Ram")
    assert "What does Ram pay?" in player.words()


def test_orders_are_written_with_the_sheet_open_and_nothing_stale_lies_over_what_follows(lay, sit):
    laid = laid_as(lay, War(3).put("amn", cat=12), "remote")
    player = sit(laid, "cat", big=True)
    hand, orders = player.page.parts.hand, lambda: laid.game.sheets["cat"].orders
    assert hand.isVisible()
    for place, keys in (("zen", (Key.Key_1, Key.Key_Return)), ("uhh", (Key.Key_1, Key.Key_0))):
        player.drag("unit:cat@amn", place)
        for key in keys:
            player.key(key)
    assert [(order.target, order.count) for order in orders()] == [("zen", 1), ("uhh", 10)]

    player.press("Why not…")
    assert "You have not sealed yet." in player.words()
    player.key(Key.Key_Return, CONTROL)
    player.key(Key.Key_Return, CONTROL)
    assert "You have not sealed yet." not in player.words() and not hand.isVisible()

    player.key(Key.Key_C)
    assert hand.isVisible()
    for seat in laid.game.seats:
        laid.wires[seat].do(Resign(seat))
    while player.settle() or player.page.table.link.telling:
        player.page.table.link.skip_moment()
    assert player.screen.status.result and not hand.isVisible()


def test_the_key_of_the_gold_button_presses_next(lay, sit):
    war = War(3, watch=True)
    for seat in war.game.seats:
        war.act(seat, "seal")
    player = sit(laid_as(lay, war, "remote"), "cat")
    assert player.find("Next").isEnabled()
    player.key(Key.Key_Return, CONTROL)
    assert player.screen.me.skipping


def test_a_closed_hand_says_how_to_open_it_and_opens_on_its_private_news(lay, sit):
    realm = Realm(3)
    scheme = realm.lay("wolf", "espionage", "cat")
    realm.give("cat", "keyhole", "gentle-hands")
    realm.underground("cat-1", "wolf-1").deal(cat="blue-rock")
    room = sit(laid_as(lay, realm, "here"), big=True)
    room.press("Talk over the board first")
    room.click(scheme.id)
    assert "Your hand is closed. Press Hand to open it" in room.words()
    room.press("Open Cat's hand")
    room.press("I am Cat: show my secrets")
    composer = room.page.table.composer
    composer.begin(composer.shortcut(Shortcut("play_underground", ("keyhole", scheme.id))))
    assert "Scheme 1 is Espionage" in room.words()
    room.press("Hide Cat's secrets")
    assert "Espionage" not in room.words()
    room.page.table.hand_wanted.emit("cat")
    room.press("I am Cat: show my secrets")
    assert "Scheme 1 is Espionage" not in room.words()


def test_planning_offers_only_ways_into_the_hands_and_the_menu_fits(lay, sit):
    room = sit(laid_as(lay, Realm(3).planning(), "here"), big=True)
    room.press("Talk over the board first")
    assert room.find("Open Wolf's hand") and not room.find("Write a Scheme")
    menu = room.find("Menu (F10)").menu()
    menu.aboutToShow.emit()
    menu.ensurePolished()
    assert sum(menu.actionGeometry(a).height() for a in menu.actions()) < room.page.height()


def test_a_refusal_gives_way_to_the_next_question(lay, sit):
    realm = Realm(3)
    realm.give("cat", "gentle-hands", "ears-in-the-walls")
    player = sit(laid_as(lay, realm.court("cat-1", "wolf-1"), "remote"), "cat", big=True)
    player.page.table.composer.touch("card", "gentle-hands")
    assert "has a Wound" in player.words()
    player.page.table.composer.touch("card", "ears-in-the-walls")
    player.settle()
    assert player.page.table.composer.menu and "has a Wound" not in player.words()


def test_a_refusal_gives_way_to_the_curtain(lay, sit):
    realm = Realm(3)
    scheme = realm.lay("wolf", "espionage", "cat")
    realm.underground("cat-1", "wolf-1").deal(cat="blue-rock")
    room = sit(laid_as(lay, realm, "here"), big=True)
    room.press("Talk over the board first")
    room.click(scheme.id)
    assert "Your hand is closed." in room.words()
    room.press("Open Cat's hand")
    assert room.find("I am Cat: show my secrets") and "Your hand is closed." not in room.words()


def test_a_note_lets_a_click_through_unless_it_has_a_rule_to_press(lay, sit):
    player = sit(laid_as(lay, Realm(3).war_room(), "remote"), "cat", big=True)
    board = player.page.board
    for rule in ("", "GE-8", ""):
        player.page.table.composer.signals.refused.emit("In words of the game's own.", rule)
        player.settle()
        under = board.childAt(board.refusal.geometry().center())
        assert board.refusal.isVisible() and board.refusal.isAncestorOf(under) == bool(rule)


@pytest.mark.parametrize("big", [True, False])
def test_the_clock_says_what_it_counts_and_leaves_the_month_whole(lay, sit, big):
    def clock_words(**options):
        options["rooms"] = "war"
        laid = lay(BOX, ["remote"] * 3, options=options, edit=lambda g: setattr(g, "month", 10))
        player = sit(laid, "cat", big=big)
        player.until(lambda: "Month 10 of 10" in player.words())
        shortened = player.page.findChildren(ShortLabel)
        month = [each for each in shortened if each.text() == player.screen.view.round]
        assert all(each.shown_text() == each.text() for each in month)
        clocks = player.page.findChild(Clocks)
        labels = [*clocks.findChildren(QLabel), clocks.caption]
        return [each.text() for each in labels if each.isVisible() and each.text()]

    digits, caption = clock_words(clock="12")
    assert ":" in digits and caption == "left"
    assert clock_words() == []


def test_whoever_has_just_moved_can_still_arm_from_their_hand(lay, sit):
    galaxy = Galaxy()
    galaxy.game.unhurried.clear()
    galaxy.land(A, "zonk")
    galaxy.act(A, "buy")
    laid = laid_as(lay, galaxy, "here")
    room = sit(laid, big=True)
    assert room.find("Roll two dice") and room.find("Arm planets").property("look") == "withheld"
    room.page.table.hand_wanted.emit(A)
    room.press("I am Rocket: show my secrets")
    room.press("Arm planets")
    room.press("Confirm")
    assert laid.table.match.game.armed("zonk")

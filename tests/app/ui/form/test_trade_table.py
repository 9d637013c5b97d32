"""Deals and sales, made in the window."""

from PySide6.QtWidgets import QPushButton

from tests.games.revenge.positions import FUNDS, A, B, Galaxy
from throneroom.sdk import Option
from throneroom.ui.form.form import Form
from throneroom.ui.form.parts import option_words


def test_a_deal_is_laid_out_at_once_then_countered_and_withdrawn_on_a_shared_screen(sit_at):
    position = Galaxy()
    position.own(A, "zonk", "mung")
    position.own(B, "fugg")
    laid, player = sit_at(position)
    ann, bob = (player.page.table.name(seat) for seat in (A, B))
    player.press("Trade")
    player.press(bob)
    player.press(f"{bob}: Fugg, $200")
    player.find(f"{ann}: Cash").setText("300")
    assert "Completes the light red system: rents double (Zonk $200 to $400)" in player.words()
    assert f"Then has ${FUNDS + 300}" in player.words()
    player.press("Offer")

    assert "Completes the light red system" in player.words()
    player.press("Counter")
    assert player.find(f"{bob}: Fugg, $200").isChecked()
    assert not player.find("Confirm")
    player.find(f"{ann}: Cash").setText("900")
    player.press("Offer")
    assert f"Then has ${FUNDS - 900}" in player.words()

    player.press("Withdraw the offer")
    assert f"{bob} withdraws the offer." in [line.text for line in player.screen.log]
    assert (laid.game.owner("fugg"), laid.game.cash(A)) == (B, FUNDS)
    assert "Completes" not in player.words()


def test_deeds_to_sell_are_picked_on_the_board_beside_a_running_total(sit_at):
    position = Galaxy()
    position.own(B, "zonk")
    position.own(A, "barsoom", "vulcan")
    position.fund(A, 0, 0)
    position.land(A, "zonk")
    _, player = sit_at(position, A)
    player.press("Raise cash")
    assert "Raises $100 of $100" in player.words()
    player.click("vulcan")
    assert player.canvas.scene.lit["vulcan"].preview == "✓ +$150"
    assert "Raises $250 of $100: $150 to spare" in player.words()
    player.press("Vulcan")
    assert player.canvas.scene.lit["vulcan"].preview == ""
    player.click("barsoom")
    assert "Raises $0 of $100: $100 short" in player.words()


def test_a_gift_still_asks_and_one_deed_is_sold_in_one_form(sit_at):
    position = Galaxy()
    position.own(A, "zonk", "mung")
    laid, player = sit_at(position, A)
    player.press("Sell")
    player.press("Zonk")
    player.press("Done")
    assert (laid.game.owner("zonk"), laid.game.cash(A)) == ("", FUNDS + 200)
    player.press("Trade")
    player.press(player.page.table.name(B))
    player.press(f"{player.page.table.name(A)}: Mung, $200")
    player.press("Done")
    assert "for nothing in return?" in player.words()


def test_a_dozen_deeds_a_side_are_all_in_sight_on_the_big_screen(sit_at):
    position = Galaxy()
    planets = [d.id for d in position.game.components.deeds.values() if d.kind == "planet"]
    position.own(A, *planets[:12], armed=True)
    position.own(B, *planets[12:24])
    position.deal(A, "plus-1", "plus-2")
    _, player = sit_at(position, big=True)
    player.press("Trade")
    player.press(player.page.table.name(B))
    [form] = [form for form in player.page.findChildren(Form) if form.isVisible()]
    assert player.page.board.rect().contains(form.parentWidget().geometry())
    for key in form.findChildren(QPushButton):
        assert key.visibleRegion().boundingRect() == key.rect(), key.text()


def test_arming_moves_no_button_and_the_last_planet_is_not_armed_unasked(sit_at):
    position = Galaxy()
    position.own(A, "zonk", "mung")
    laid, player = sit_at(position, big=True)

    def places():
        return [player.where(name) for name in ("Arm planets", "Disarm", "Sell", "Trade")]

    before = places()
    player.press("Arm planets")
    player.press("Zonk")
    player.press("Done")
    assert places() == before
    player.press("Arm planets")
    assert not laid.game.armed("mung") and "Mung · 4 armies: rent $400" in player.words()
    player.press("Confirm")
    assert laid.game.armed("mung") and places() == before


def test_a_button_does_not_repeat_the_mark_that_the_board_shows():
    option = Option("", "", preview="[±3] Rent $150")
    assert option_words("Arisia, with ±3", option) == "Arisia, with ±3 · Rent $150"
    assert option_words("Arisia", option) == "Arisia · [±3] Rent $150"

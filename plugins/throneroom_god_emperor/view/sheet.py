"""A seat's order sheet, and its orders drawn on the map."""

from collections import Counter

from throneroom.sdk import AnyBlock, Grid, Hand, Item, Items, Shortcut, Token, Tone
from throneroom_god_emperor.records import Sheet
from throneroom_god_emperor.rules.war_room import allowance, movement, recruiting
from throneroom_god_emperor.rules.war_room.alliances import Alliances
from throneroom_god_emperor.rules.war_room.orders import (
    WriteOrders,
    describe,
    describe_favor,
    doubts,
    recruits_to_fill,
    why_forced,
)
from throneroom_god_emperor.state import IMMORTAL, GodEmperor
from throneroom_god_emperor.view.pieces import arrows, shield_of

MOST_SITES = 4


def show_sheet(game: GodEmperor, seat: str, hand: Hand) -> None:
    sheet = game.sheets[seat]
    house = game.house_of(seat)
    hand.blocks += [_ticks(game, seat, sheet), _orders(game, seat, sheet), *_recruits(game, seat)]
    hand.laid_open = any(seat not in step.sealed for step in game.steps(WriteOrders))
    sheets = movement.house_sheets(game, seat)
    if others := [
        Item(f"{game.seat_name(mate)}: {describe(game, order)}", tone="faint", at=order.target)
        for mate, theirs in sheets.items()
        for order in theirs.orders
        if mate != seat
    ]:
        hand.blocks.append(Items("Your House's other orders", others))
    hand.strokes = arrows(game, movement.marches(game, house, list(sheets.values())))
    if sheet.orders:
        hand.undo = Shortcut("strike", (str(len(sheet.orders) - 1),))
    recruits = Counter(recruiting.ordered(game, sheet))
    sent = Counter(order.target for order in sheet.orders if order.kind == "command")
    for art, ordered in ((shield_of(house), recruits), (IMMORTAL, sent)):
        for region, count in ordered.items():
            hand.tokens[f"coming-{art}@{region}"] = Token(
                art, region, 54, faded=True, tag=f"+{count}", tip="Ordered for this month"
            )


def _orders(game: GodEmperor, seat: str, sheet: Sheet) -> Items:
    lines = []
    for number, (order, doubt) in enumerate(zip(sheet.orders, doubts(game, seat), strict=True)):
        text, strike = describe(game, order), Shortcut("strike", (str(number),), "Strike out")
        if doubt:
            text += " (clash)" if doubt.startswith("Clash") else " (wasted?)"
        tone: Tone = "bad" if doubt else "plain"
        lines.append(Item(text, tone=tone, tip=doubt, at=order.target, shortcut=strike))
    for number, favor in enumerate(sheet.favors):
        take_back = Shortcut("take_back", (str(number),), "Take back")
        lines.append(Item(describe_favor(game, favor), "favor", shortcut=take_back))
    allowed = allowance.in_all(game, seat)
    blank = [Item("Pick up a shield to move, or a region to recruit.", tone="faint")]
    return Items(f"Orders: {len(sheet.orders)} of {allowed}", lines or blank)


def _recruits(game: GodEmperor, seat: str) -> list[AnyBlock]:
    """A button to recruit into each of the largest armies. Another fills the sheet and seals it."""
    writing = game.current(WriteOrders)
    if not writing or seat in writing.sealed or allowance.orders_left(game, seat, "recruit") <= 0:
        return []
    rest, rows = recruits_to_fill(game, seat), []
    for site in recruiting.sure_sites(game, seat)[:MOST_SITES]:
        name = game.name(site)
        ways = [Shortcut("recruit", (site, 1), "+1")]
        ways += [Shortcut("recruit_and_seal", (site,), f"+{rest} and seal")] * bool(rest)
        rows.append([Item(name, at=site), *(Item("", tip=name, shortcut=way) for way in ways)])
    return [Grid("Recruit in", [], rows)] if rows else []


def _ticks(game: GodEmperor, seat: str, sheet: Sheet) -> Items:
    house = game.house_of(seat)
    first = game.earner(house).seat
    last_month = Alliances(game)
    boxes = []
    for other in game.others(house):
        name, forced = game.name(other), why_forced(game, seat, other)
        tip = forced.text if forced else ""
        if not forced and game.revealed and last_month.ticked(other, house):
            tip = f"{name} ticked you last month."
        ticked, tick = other in sheet.allies or bool(forced), Shortcut("tick", (other,))
        boxes.append(Item(name, shield_of(other), tip=tip, ticked=ticked, shortcut=tick))
    if house != game.commanding_house:
        tip = "Assault any Immortals that you stand with, and try for the throne at the Court."
        tick = Shortcut("betray")
        boxes.append(Item("Betray Sovereign", "crown", tip=tip, ticked=sheet.betray, shortcut=tick))
    return Items(
        "Allies" if first == seat else f"Allies ({game.seat_name(first)}'s ticks count)", boxes
    )

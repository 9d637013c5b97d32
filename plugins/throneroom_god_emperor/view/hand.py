"""A seat's private view, which holds whatever the business in hand needs."""

from throneroom.sdk import AnyBlock, CardRow, Hand, Item, Items, Shortcut, Tone
from throneroom_god_emperor.records import AT_COURT, UNDERGROUND, Noble, Scheme
from throneroom_god_emperor.rules import laws, rooms, wording
from throneroom_god_emperor.rules.court.motions import Agenda
from throneroom_god_emperor.rules.underground import drafts, minions, schemes
from throneroom_god_emperor.rules.underground.laying import Laying, busy
from throneroom_god_emperor.rules.underground.striking import SLANDERED
from throneroom_god_emperor.rules.underground.turns import Advancing, progress
from throneroom_god_emperor.rules.wealth import favors
from throneroom_god_emperor.state import GodEmperor
from throneroom_god_emperor.view import (
    coach,
    court_room,
    doors,
    figures,
    houses,
    plotting,
    underground,
)
from throneroom_god_emperor.view.pieces import shield_of
from throneroom_god_emperor.view.sheet import show_sheet


def show_hand(game: GodEmperor, seat: str) -> Hand:
    hand, nobles = Hand(), game.played_by(seat)
    if game.hall and (game.phase == "action" or not game.whole):
        hand.room = rooms.venue(game, nobles[0].table or nobles[0].room)
    tables = [table for table in game.open_tables if minions.hand(seat, table) in game.cards.zones]
    tables = tables if busy(game, [seat]) else []
    planning = game.phase == "planning"
    if seat in game.sheets and seat not in game.resigned and not _lays_now(game, seat, tables):
        show_sheet(game, seat, hand)
    elif planning:
        hand.tokens = doors.doors() | doors.own_nobles(game, seat)
        hand.blocks.append(_rooms(game, nobles[0]) if game.hall else _nobles(game, nobles))
        hand.blocks += _housemates(game, seat)
        if seat in game.always_ready:
            habit = Item("Always ready at Court", ticked=True, shortcut=Shortcut("be_waited_for"))
            hand.blocks.append(Items("", [habit]))
    elif game.hall and nobles[0].room == AT_COURT and court_room.is_shown(game):
        hand.tokens = court_room.court_room(game)
    hand.blocks += plotting.likely_moves(game, seat) if tables else []
    for table in tables:
        if schemes.drawn(seat) in game.cards.zones:
            hand.blocks.append(CardRow("Drawn Schemes", game.cards[schemes.drawn(seat)]))
        if underground.is_dealt(game, table):
            hand.tokens = underground.felt(game, table, seat)
            hand.blocks.append(CardRow("Minions", sorted(game.cards[minions.hand(seat, table)])))
    if SLANDERED in game.cards.zones and seat in (game.cards.zones[SLANDERED].seen_by or ()):
        hand.blocks.append(CardRow("Slandered Favors", game.cards[SLANDERED]))
    hand.blocks += _papers(game, seat) + _drafts(game, seat)
    hand.blocks += _schemes(game, seat) if tables or planning else []
    hand.blocks += _favors(game, seat, at_table=bool(tables))
    if game.whole and game.spokesman(game.house_of(seat)) == seat:
        hand.blocks += _household(game, game.house_of(seat))
    if game.lesson and not game.whole:
        coach.coach(game, seat, hand)
    return hand


def _lays_now(game: GodEmperor, seat: str, tables: list[str]) -> bool:
    laying = game.current(Laying)
    return bool(tables and laying and seat in laying.waits_for(game))


def _nobles(game: GodEmperor, nobles: list[Noble]) -> Items:
    lines = [
        Item(
            f"{game.name(noble.id)}: {rooms.venue(game, rooms.bound_for(game, noble))}",
            figures.figure_of(noble),
            tip=houses.noble_line(game, noble),
            shortcut=Shortcut("choose_room", (noble.id,), "Send"),
        )
        for noble in sorted(nobles, key=lambda noble: noble.rank)
    ]
    return Items("Your nobles", lines)


def _rooms(game: GodEmperor, noble: Noble) -> Items:
    bound, tables = rooms.bound_for(game, noble), rooms.tables_of(game, noble)
    boxes = [
        Item(
            rooms.venue(game, place),
            houses.ROOM_ART[rooms.room_of(place)],
            tone="faint" if barred else "plain",
            tip=barred.text if barred else doors.ROOMS[rooms.room_of(place)][2],
            ticked=place == bound,
            shortcut=Shortcut("choose_room", (noble.id, place)),
        )
        for place, barred in rooms.bars(game, noble).items()
        if place in tables or place not in game.tables
    ]
    return Items(f"{noble.rank}. {game.name(noble.id)}", boxes)


def _favors(game: GodEmperor, seat: str, *, at_table: bool) -> list[AnyBlock]:
    """A seat's Favors. A card table crowds the hand, so there other rooms' are only counted."""
    held = favors.unplayed(game, seat)
    shown = [card for card in held if not (at_table and favors.why_not_in(game, card, UNDERGROUND))]
    if aside := len(held) - len(shown):
        return [CardRow(f"Favors ({aside} more for other rooms)", shown)] if shown else []
    return [CardRow("Favors", shown)]


def _housemates(game: GodEmperor, seat: str) -> list[AnyBlock]:
    chosen, lines = game.plans.get(seat, {}), []
    for mate in game.members(game.house_of(seat)):
        if mate.seat != seat and not game.absent(mate.seat):
            venue = rooms.venue(game, chosen.get(mate.id) or mate.table or mate.room) or "undecided"
            tone: Tone = "plain" if mate.id in chosen else "faint"
            lines.append(Item(f"{game.name(mate.id)}: {venue}", tone=tone))
    return [Items("Your housemates", lines)] if lines else []


def _papers(game: GodEmperor, seat: str) -> list[AnyBlock]:
    lines = []
    tabled, planning = game.session.tabled if game.session else [], game.phase == "planning"
    calling = any(seat in step.waits_for(game) for step in game.steps(Agenda))
    for sponsor, terms in game.papers.get(seat, {}).items():
        noble = game.nobles[sponsor]
        if sponsor in tabled or not (game.session and (tabled or game.session.called)):
            text = f"{wording.in_full(game, terms)} ({laws.cost(game, terms)} from pools)"
            call = Shortcut("call", (sponsor,), "Call") if calling and sponsor in tabled else None
            if call or noble.seat != seat:
                art = shield_of(noble.house)
                lines.append(Item(text, art, tip=game.name(sponsor), shortcut=call))
            elif (rooms.bound_for(game, noble) if planning else noble.room) == AT_COURT:
                lines.append(
                    Item(text, "law", shortcut=Shortcut("withdraw", (sponsor,), "Withdraw"))
                )
    return [Items("Proposals", lines)] if lines else []


def _drafts(game: GodEmperor, seat: str) -> list[AnyBlock]:
    lines = [
        Item(
            wording.in_full(game, draft.terms),
            game.components.card_art(draft.terms.kind),
            "#b9a7e0",
            tip=game.name(noble),
            shortcut=Shortcut("tear_up", (noble,), "Tear up"),
        )
        for noble, draft in drafts.carried(game, seat).items()
    ]
    return [Items("Written Schemes", lines)] if lines else []


def _schemes(game: GodEmperor, seat: str) -> list[AnyBlock]:
    in_turn = [step.table for step in game.steps(Advancing) if seat in step.waits_for(game)]

    def unfinished(scheme: Scheme) -> bool:
        own = scheme.house == game.house_of(seat) and scheme.table in in_turn
        return own and not scheme.complete and bool(schemes.to_go(game, seat, scheme))

    lines = [
        Item(
            f"{scheme.number}. {progress(game, seat, scheme)}",
            f"unit-{scheme.house}",
            tip=f"{game.name(scheme.id)}\n{wording.sentence(game, terms)}.",
            shortcut=Shortcut("advance", (scheme.id,), "Advance") if unfinished(scheme) else None,
        )
        for scheme in game.schemes
        if (terms := schemes.known(game, seat, scheme))
    ]
    return [Items("Schemes that you know", lines)] if lines else []


def _household(game: GodEmperor, house: str) -> list[AnyBlock]:
    lines = []
    if held := houses.hostages_of(game, house):
        lines.append(
            Item(f"Hostages: {held}", "hostage", shortcut=Shortcut("settle_hostage", (), "Decide"))
        )
    if game.phase == "planning" and laws.on(game, house, "tribute"):
        ticked = house in game.pays_in_favors
        tick = Shortcut("pay_in_favors")
        lines.append(Item("Pay tribute in Favors", "favor", ticked=ticked, shortcut=tick))
    if game.phase in ("planning", "action") and laws.on(game, house, "feed", "take-food"):
        where = game.name(game.starves_in.get(house, "")) or "the largest army"
        lines.append(
            Item(f"Famine takes from {where}", shortcut=Shortcut("starve_in", (), "Change"))
        )
    return [Items("Your House", lines)] if lines else []

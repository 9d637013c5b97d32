"""Each player's card in the side panel."""

from throneroom.sdk import (
    AnyBlock,
    Item,
    Items,
    SeatCard,
    Shortcut,
    Stat,
    capitalised,
    counted,
    part,
)
from throneroom_revenge import state
from throneroom_revenge.pack.rows import DECKS, SPACE_STATION
from throneroom_revenge.rules import safety
from throneroom_revenge.rules.corps import missions
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.state import Revenge, hand
from throneroom_revenge.view.pictures import ROLE_CARDS

_HELD = {
    "mines": ("In the Mines", "RV-39"),
    "chamber": ("In the Chamber", "RV-46"),
    "falling": ("Falling", "RV-37"),
    "rising": ("Riding back", "RV-38"),
}

worth = part(deeds.known_worth)
worth_sum = part(deeds.worth_sum)


def _badge(text: str, art: str, rule: str, tip: str = "") -> Item:
    return Item(text, art, tip=tip or text, rule=rule)


@part
def conditions(game: Revenge, seat: str) -> list[Item]:
    """All that is unusual about a living player, the weightiest first."""
    life, found = game.lives[seat], []
    if role := game.role(seat):
        name, (_, rule, _) = capitalised(state.ROLES[role]), ROLE_CARDS[role]
        found.append(_badge(name, role, rule, f"{name}, on a last life"))
    if life.held:
        found.append(_badge(_HELD[life.held][0], "lock", _HELD[life.held][1]))
    elif safety.in_sanctuary(game, seat):
        found.append(_badge("Sanctuary", "sanctuary", "RV-29", "In Sanctuary: cannot be moved"))
    if game.marked(seat):
        found.append(_badge("Marked", "marked", "RV-31", "A Marked Man, hunted by the Corps"))
    if game.radioactive(seat):
        found.append(_badge("Radioactive", "radioactive", "RV-SHIELD", "Radioactive: shielded"))
    if bombs := game.bombs(seat):
        found.append(_badge(counted(bombs, "bomb"), "bomb", "RV-32", "Holds a bomb: shielded"))
    if game.insane(seat):
        found.append(_badge("Insane", "insane", "RV-40", "Insane: the Laboratory cures it"))
    if game.statuses.has(seat, state.SHELTERED):
        found.append(_badge("Sheltered", state.PASTOR, "RV-82", "Sheltered by the Pastor"))
    if life.misses and not life.held:
        found.append(_badge("Misses a turn", "lock", "RV-1"))
    return found + _geas(game, seat)


def _geas(game: Revenge, seat: str) -> list[Item]:
    life = game.lives[seat]
    if mission := game.column(seat):
        if seat == mission.leader:
            return [_badge("On a mission", "corps", "RV-54", missions.describe(game, mission))]
        part = "Prisoner" if seat == mission.prisoner else "Drafted"
        return [_badge(part, "corps", "RV-60", f"{part}: follows {game.name(mission.leader)}")]
    if trip := game.honeymoon(seat):
        return [_badge(f"Honeymoon, lap {trip.laps + 1}", "bride", "RV-50")]
    if target := (SPACE_STATION if life.rescued else life.geas):
        return [_badge(f"To {game.name(target)}", "geas", "RV-3", f"Geas to {game.name(target)}")]
    if life.owes_respects:
        return [_badge("To the Palace", "geas", "RV-4", "Must first pass the Palace clockwise")]
    return []


@part
def seat_card(game: Revenge, seat: str) -> SeatCard:
    if not game.alive(seat):
        return SeatCard(badges=[Item("Dead", "skull", rule="RV-74")], out=True)
    return SeatCard(
        stats=[
            Stat("Cash", game.cash(seat), prefix="$", key=True),
            Stat("Armies", game.armies(seat), "armies", key=True),
            Stat("Deeds", len(game.deeds(seat)), "deed"),
            Stat("Cards", len(game.held_cards(seat)), "cards"),
        ],
        badges=conditions(game, seat),
        details=[_facts(game, seat), deed_list(game, seat)],
    )


def _facts(game: Revenge, seat: str) -> AnyBlock:
    held = ", ".join(f"{len(game.cards[hand(seat, deck)])} {deck.title()}" for deck in DECKS)
    facts = [
        Item(f"On {game.name(game.place(seat))}", at=game.place(seat)),
        Item(f"Worth at least ${worth(game, seat)}", rule="RV-END", sums=worth_sum(game, seat)),
        Item(f"Cards: {held}", rule="RV-13"),
        Item("Last life" if game.lives[seat].second else "First life", rule="RV-74"),
    ]
    if licences := game.stocks.get(seat, state.LICENCES):
        facts.append(Item(f"{counted(licences, 'licence')} to launch", rule="RV-33"))
    call = Shortcut("dispute", (), "Call for a ruling")
    facts.append(Item("Disputes can be raised between moves", rule="RV-87", shortcut=call))
    return Items("", [*facts, habit(game, seat)])


def habit(game: Revenge, seat: str) -> Item:
    return Item(
        "Never end my turn for me",
        tip="Otherwise most turns end by themselves, and you can deal until the next player acts.",
        ticked=seat in game.unhurried,
        shortcut=Shortcut("always_wait"),
    )


@part
def deed_list(game: Revenge, seat: str) -> AnyBlock:
    parts, items = game.components, []
    for deed in map(parts.deeds.__getitem__, game.deeds(seat)):
        rent = f": rent ${due}" if (due := deeds.rent(game, deed.id)) else ""
        text = f"{deed.name}{rent}{', armed' if game.armed(deed.id) else ''}"
        colour = parts.systems[deed.system].colour if deed.system else "#c9c4e6"
        sums = deeds.rent_sum(game, deed.id, due) if due else ()
        items.append(Item(text, deed.kind, colour, at=deed.id, sums=sums))
    return Items("Deeds", items or [Item("None", tone="faint")])

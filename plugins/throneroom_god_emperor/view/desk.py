"""What Control sees that the hall does not."""

from throneroom.sdk import Hand, Item, Items, Shortcut, counted
from throneroom_god_emperor.records import GOD_EMPEROR, Sheet
from throneroom_god_emperor.rules import laws, wording
from throneroom_god_emperor.rules.underground import drafts, schemes
from throneroom_god_emperor.rules.underground.turns import progress
from throneroom_god_emperor.rules.war_room import movement
from throneroom_god_emperor.rules.war_room.paper_forms import write_form
from throneroom_god_emperor.state import GodEmperor
from throneroom_god_emperor.view.pieces import arrows, shield_of


def show_desk(game: GodEmperor) -> Hand:
    hand = Hand()
    marches, forms = [], []
    for house in game.houses:
        if sheets := [game.sheets[seat] for seat in game.seats_of(house) if seat in game.sheets]:
            marches += movement.marches(game, house, sheets)
            forms.append(_form(game, house, sheets))
    hand.strokes = arrows(game, marches)
    if forms:
        hand.blocks.append(Items("Orders so far", forms))
    papers = [
        Item(
            f"{game.name(terms.kind)}, costs {laws.cost(game, terms)}",
            shield_of(n.house),
            tip=f"{game.name(n.id)}\n{wording.in_full(game, terms)}.",
        )
        for n in game.nobles.values()
        if (terms := game.papers.get(n.seat, {}).get(n.id))
    ]
    plots = [
        Item(
            f"{s.number}. {progress(game, s.seat, s)}",
            shield_of(s.house),
            tip=f"{game.name(s.id)}\n{wording.sentence(game, schemes.plot(game, s))}.",
        )
        for s in game.schemes
    ]
    plots += [
        Item(
            f"Written: {game.name(draft.terms.kind)}",
            shield_of(game.house_of(seat)),
            tip=f"{game.name(noble)}\n{wording.sentence(game, draft.terms)}.",
        )
        for seat in game.drafts
        for noble, draft in drafts.carried(game, seat).items()
    ]
    plots += [Item("A lie awaits its spies", shield_of(h), rule="GE-86") for h in game.deceived]
    hand.blocks += [
        Items(title, lines) for title, lines in (("Proposals", papers), ("Schemes", plots)) if lines
    ]
    if game.whole and game.throne.sovereign == GOD_EMPEROR:
        part = "Keep your throne first. Then be greedy, wicked, vain and whimsical, in that order."
        hand.blocks.append(Items("You are the God Emperor", [Item(part, "crown", rule="GE-36")]))
    return hand


def _form(game: GodEmperor, house: str, sheets: list[Sheet]) -> Item:
    """One line for a House's orders, which are shown on hover so that nine Houses fit."""
    written = counted(sum(len(sheet.orders) for sheet in sheets), "order")
    return Item(
        f"{game.name(house)}: {written}",
        shield_of(house),
        tip=f"{game.name(house)}\n{write_form(game, sheets)}",
        shortcut=Shortcut("type_orders", (house,), "Type in"),
    )

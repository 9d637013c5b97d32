"""What Control sees that the hall does not."""

from throneroom.sdk import Hand, Item, Items, Shortcut
from throneroom_god_emperor import laws, movement, wording
from throneroom_god_emperor.paper import write_form
from throneroom_god_emperor.picture.pieces import arrows, shield_of
from throneroom_god_emperor.state import GOD_EMPEROR, GodEmperor
from throneroom_god_emperor.underground import schemes
from throneroom_god_emperor.underground.turns import progress


def show_desk(game: GodEmperor) -> Hand:
    hand = Hand()
    marches, forms = [], []
    for house in game.houses:
        if sheets := [game.sheets[seat] for seat in game.seats_of(house) if seat in game.sheets]:
            marches += movement.marches(game, house, sheets)
            written = "; ".join(write_form(game, sheets).splitlines())
            typing = Shortcut("type_orders", (house,), "Type in")
            forms.append(Item(f"{game.name(house)}: {written}", shield_of(house), shortcut=typing))
    hand.strokes = arrows(game, marches)
    if forms:
        hand.blocks.append(Items("Orders so far", forms))
    papers = [
        Item(
            f"{game.name(n.id)}: {wording.in_full(game, terms)} (costs {laws.cost(game, terms)})",
            shield_of(n.house),
        )
        for n in game.nobles.values()
        if (terms := game.papers.get(n.seat, {}).get(n.id))
    ]
    plots = [
        Item(
            f"{game.name(s.id)}: {progress(game, s.seat, s)}. "
            f"{wording.sentence(game, schemes.plot(game, s))}.",
            shield_of(s.house),
        )
        for s in game.schemes
    ]
    hand.blocks += [
        Items(title, lines) for title, lines in (("Proposals", papers), ("Schemes", plots)) if lines
    ]
    if game.whole and game.throne.sovereign == GOD_EMPEROR:
        part = "Keep your throne first. Then be greedy, wicked, vain and whimsical, in that order."
        hand.blocks.append(Items("You are the God Emperor", [Item(part, "crown", rule="GE-36")]))
    return hand

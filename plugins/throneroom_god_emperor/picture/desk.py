"""What Control sees that the hall does not."""

from throneroom.sdk import Hand, Item, Items, Shortcut
from throneroom_god_emperor import movement
from throneroom_god_emperor.paper import write_form
from throneroom_god_emperor.picture.pieces import arrows, shield_of
from throneroom_god_emperor.state import GodEmperor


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
    return hand

"""What only one seat sees: its cards, a secret draw, or the hand that it spies on."""

from throneroom.sdk import AnyBlock, CardRow, Hand
from throneroom_space_opera.rules.actions.arrivals import Picking
from throneroom_space_opera.rules.actions.hands import Spying
from throneroom_space_opera.rules.setup import FirstLook, Redraw
from throneroom_space_opera.state import SpaceOpera


def show_hand(game: SpaceOpera, seat: str) -> Hand:
    blocks: list[AnyBlock] = [CardRow("Your cards", sorted(game.cards[seat]))]
    if (picking := game.current(Picking)) and seat in picking.drawn:
        blocks.insert(0, CardRow("Drawn", picking.drawn[seat]))
    if (spying := game.current(Spying)) and spying.spy == seat:
        blocks = [CardRow(f"{game.name(spying.victim)}'s cards", sorted(game.cards[spying.victim]))]
    looking = game.current(FirstLook) or game.current(Redraw) or picking or spying
    active = game.spotlight.citizen
    home = game.where(active) if active in game.pieces else ""
    return Hand(blocks, home=home, laid_open=bool(looking and seat in looking.waits_for(game)))

"""What only Control sees."""

from throneroom.sdk import CONTROL, Hand, Item, Items
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.state import SevenWorlds
from throneroom_seven_worlds.view.hand import secret_deeds


def show_desk(game: SevenWorlds) -> Hand:
    staged = [
        f"{game.name(s.subject)}: {f'a disc turns {s.colour}' if s.colour else 'a Pulp card'}"
        for s in game.staged
    ]
    bags = [
        f"{game.name(world)}: {' · '.join(map(str, loyalty.mix(game, world).values()))}"
        for world in game.components.worlds
    ]
    orders = (order for orders in game.orders.values() for order in orders.items())
    sections = {
        "Staged": staged,
        "Speakers": [game.name(seat) for seat in game.speakers if seat],
        "The Assassin": [
            game.name(thing) for plot in game.plots.items() for thing in plot if thing
        ],
        "Hideouts": [
            f"{game.name(seat)} at {game.name(region)}"
            for seat, regions in game.hideouts.items()
            for region in regions
        ],
        "Bags: black, white, blue, orange": bags if game.tracks("bags") else [],
        "Orders": [f"{game.name(piece)} to {game.name(place)}" for piece, place in orders],
    }
    blocks = {"Secret deeds": secret_deeds(game, CONTROL)}
    blocks |= {title: [Item(line) for line in lines] for title, lines in sections.items()}
    return Hand([Items(title, items) for title, items in blocks.items() if items])

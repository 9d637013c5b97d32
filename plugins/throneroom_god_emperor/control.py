"""What Control may adjust, and the briefs that it prints."""

from throneroom.sdk import Adjustable
from throneroom_god_emperor import buildings
from throneroom_god_emperor.state import (
    FLAG,
    GOD_EMPEROR,
    IMMORTAL,
    POWER,
    REMNANT,
    RUMOR,
    UNIT,
    UNOWNED,
    WOUNDS,
    GodEmperor,
)


def adjustable(game: GodEmperor) -> Adjustable:
    nobles = list(game.nobles)
    return Adjustable(
        pieces={
            UNIT: [*game.houses, REMNANT],
            FLAG: game.houses,
            RUMOR: [UNOWNED],
            IMMORTAL: [UNOWNED],
        },
        stocks={POWER: nobles, WOUNDS: [*nobles, GOD_EMPEROR]},
        prices={buildings.PRICE_NAME: buildings.PRICE},
    )


def brief(game: GodEmperor, seat: str) -> list[str]:
    house = game.house_of(seat)
    home = game.components.regions[game.components.homes[house]]
    seated = f"House {game.name(house)}, whose home is {home.name} in the {home.province}"
    if game.hall:
        noble = game.played_by(seat)[0]
        order = ", ".join(f"{n.rank} {game.name(n.id)}" for n in game.members(house))
        who = f"You are {game.name(noble.id)}, rank {noble.rank} in {seated}. By rank: {order}."
    else:
        who = f"You lead {seated}."
    return [
        who,
        "After the last month, a House that holds the throne by force wins. Otherwise the House "
        "with most Power does. Each castle after your first earns 1 Power a month.",
        "In the War Room each noble secretly writes two orders, Move or Recruit. When housemates "
        "order the same units, the better rank is obeyed first. Only the best rank's ticks count. "
        "You fight every House that you do not tick, and lend your units to every House you do.",
    ]

"""What Control may adjust."""

from throneroom.sdk import Adjustable
from throneroom_god_emperor.pack.rows import TRAPS, Proposal, SchemeCard
from throneroom_god_emperor.records import GOD_EMPEROR
from throneroom_god_emperor.rules.wealth import buildings
from throneroom_god_emperor.state import (
    FLAG,
    IMMORTAL,
    POSTED,
    POWER,
    REMNANT,
    RUINED,
    RUMOR,
    UNIT,
    UNOWNED,
    WOUNDS,
    GodEmperor,
)


def adjustable(game: GodEmperor) -> Adjustable:
    nobles, parts = list(game.nobles), game.components
    priced: list[Proposal | SchemeCard] = (
        [*parts.proposals.values(), *parts.schemes.values()] if game.whole else []
    )
    castles = [region.id for region in parts.regions.values() if region.castle]
    return Adjustable(
        pieces={
            UNIT: [*game.houses, REMNANT],
            FLAG: game.houses,
            RUMOR: [UNOWNED],
            IMMORTAL: [UNOWNED, POSTED] if game.whole else [UNOWNED],
        },
        stocks={POWER: nobles, WOUNDS: [*nobles, GOD_EMPEROR]},
        statuses={RUINED: (castles, ["", *map(str, range(1, game.months + 1))])},
        prices={buildings.PRICE_NAME: buildings.PRICE}
        | {row.name: row.cost for row in priced if row.id not in TRAPS},
    )

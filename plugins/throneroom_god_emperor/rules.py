"""The parts of God Emperor, gathered for the engine."""

from collections.abc import Iterator

from throneroom.sdk import Rules
from throneroom_god_emperor import clock, control, paper
from throneroom_god_emperor.bot import General
from throneroom_god_emperor.components import read_components
from throneroom_god_emperor.months import call_last_month
from throneroom_god_emperor.picture.desk import show_desk
from throneroom_god_emperor.picture.scenery import paint_scenery
from throneroom_god_emperor.picture.sheet import show_sheet
from throneroom_god_emperor.picture.table import show_table
from throneroom_god_emperor.setting_out import admit, resign, set_out
from throneroom_god_emperor.state import FAVORS, IMMORTAL, RUMOR, GodEmperor

# The engine finds standing actions once their modules are loaded.
STANDING = (paper.Paperwork,)


def audit(game: GodEmperor) -> Iterator[str]:
    parts, numbers = game.components, game.components.numbers
    if dict(game.cards.census(FAVORS)) != {f.id: f.copies for f in parts.favors.values()}:
        yield "Favors have been lost or made"
    for house in game.houses:
        if sum(army.count for army in game.armies(house)) > numbers.units_per_house:
            yield f"{house} has more units than exist"
    on_map = sum(heap.count for heap in game.pieces.find(IMMORTAL))
    if on_map + len(game.immortals_due) > numbers.immortals:
        yield "there are too many Immortals"
    if len(game.pieces.find(RUMOR)) > numbers.most_rumors:
        yield "there are too many Rumors"


RULES = Rules(
    state=GodEmperor,
    read=read_components,
    board=lambda components: components.board,
    scenery=paint_scenery,
    setup=set_out,
    view=show_table,
    hand=show_sheet,
    resign=resign,
    on_last_round=call_last_month,
    bot=General,
    audit=audit,
    admit=admit,
    desk=show_desk,
    brief=control.brief,
    timetable=clock.timetable,
    adjustable=control.adjustable,
)

"""The parts of God Emperor, gathered for the engine."""

from throneroom.sdk import Rules
from throneroom_god_emperor.bot.advice import advise
from throneroom_god_emperor.bot.player import SensibleBot
from throneroom_god_emperor.migrations import MIGRATIONS
from throneroom_god_emperor.pack.components import Components
from throneroom_god_emperor.rules import control, mirror
from throneroom_god_emperor.rules.audit import audit
from throneroom_god_emperor.rules.handling import GodEmperorHandling
from throneroom_god_emperor.rules.month.sequence import call_last_month, last_month_if_called
from throneroom_god_emperor.rules.setup import admit, resign, set_out
from throneroom_god_emperor.state import GodEmperor
from throneroom_god_emperor.view.brief import brief, kit
from throneroom_god_emperor.view.desk import show_desk
from throneroom_god_emperor.view.ending import epilogue, score
from throneroom_god_emperor.view.hand import show_hand
from throneroom_god_emperor.view.scenery import paint_scenery
from throneroom_god_emperor.view.table import show_table
from throneroom_god_emperor.view.tour import commentary

RULES = Rules(
    state=GodEmperor,
    read=Components,
    board=lambda components: components.board,
    scenery=paint_scenery,
    setup=set_out,
    view=show_table,
    hand=show_hand,
    resign=resign,
    round=lambda game: game.month,
    would_be_last=lambda game: f"Month {last_month_if_called(game)}",
    migrations=MIGRATIONS,
    on_last_round=call_last_month,
    bot=SensibleBot,
    adviser=advise,
    coach=commentary,
    audit=audit,
    score=score,
    epilogue=epilogue,
    admit=admit,
    desk=show_desk,
    brief=brief,
    kit=kit,
    timetable=mirror.timetable,
    handling=GodEmperorHandling(),
    adjustable=control.adjustable,
)

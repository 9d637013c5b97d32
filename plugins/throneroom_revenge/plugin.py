"""The parts of REVENGE!, gathered for the engine."""

from throneroom.sdk import Rules
from throneroom_revenge.bot import SensibleBot
from throneroom_revenge.bot.advice import advise
from throneroom_revenge.migrations import to_version_2, to_version_3
from throneroom_revenge.pack.components import Components
from throneroom_revenge.rules.audit import audit
from throneroom_revenge.rules.handling import RevengeHandling
from throneroom_revenge.rules.money.debt_and_death import resign
from throneroom_revenge.rules.setup import set_out
from throneroom_revenge.state import Revenge
from throneroom_revenge.view.coach import coach
from throneroom_revenge.view.ending import score
from throneroom_revenge.view.hand import show_hand
from throneroom_revenge.view.scenery import paint_scenery
from throneroom_revenge.view.table import show_table

RULES = Rules(
    state=Revenge,
    read=Components,
    board=lambda components: components.board,
    scenery=paint_scenery,
    setup=set_out,
    view=show_table,
    hand=show_hand,
    resign=resign,
    bot=SensibleBot,
    adviser=advise,
    coach=coach,
    audit=audit,
    handling=RevengeHandling(),
    score=score,
    round=lambda game: game.round,
    would_be_last=lambda game: f"Round {game.round}",
    migrations=[to_version_2, to_version_3],
)

"""The sensible bot: it picks rooms, and hands each step to the module for its room."""

from throneroom.sdk import Move
from throneroom_god_emperor.bot import court, underground, war_room
from throneroom_god_emperor.bot.scoring import (
    Now,
    fill_in,
    in_favour_of,
    is_heir,
    plots_regicide,
    rival,
)
from throneroom_god_emperor.records import AT_COURT, UNDERGROUND, WAR_ROOM, Noble
from throneroom_god_emperor.rules import rooms
from throneroom_god_emperor.rules.court import proposals
from throneroom_god_emperor.rules.court.challenges import Challenges
from throneroom_god_emperor.rules.court.motions import Agenda
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.court.uprising import Uprising
from throneroom_god_emperor.rules.court.voting import CastingVote, Vote, floor
from throneroom_god_emperor.rules.month.planning import Planning
from throneroom_god_emperor.rules.nobles.duels import Nerve
from throneroom_god_emperor.rules.underground.laying import Laying
from throneroom_god_emperor.rules.underground.turns import InTurn
from throneroom_god_emperor.rules.war_room.coup import VictorsConfer
from throneroom_god_emperor.rules.war_room.orders import WriteOrders
from throneroom_god_emperor.state import GodEmperor

# Where a House's nobles go, best rank first. A House keeps one leaning for three months.
LEANINGS = (
    (WAR_ROOM, WAR_ROOM, AT_COURT, UNDERGROUND, WAR_ROOM),
    (WAR_ROOM, AT_COURT, UNDERGROUND, WAR_ROOM, AT_COURT),
    (WAR_ROOM, UNDERGROUND, AT_COURT, UNDERGROUND, WAR_ROOM),
)
SPARE_POWER = 12
OBVIOUS = (
    "enthrone",
    "take_default",
    "sit_down",
    "stop_reading",
    "accept",
    "foil",
    "press_on",
    "meddle",
    "inspect",
    "steal",
)


class SensibleBot:
    def __init__(self) -> None:
        self._war_room = war_room.WarRoomBot()

    def __call__(self, now: Now) -> Move | None:
        game, house = now.game, now.game.house_of(now.seat)
        match now.step:
            case WriteOrders() | VictorsConfer():
                return self._war_room(now)
            case Planning():
                return _plan(now)
            case Updates():
                return court.at_updates(now)
            case Vote():
                return court.vote(now)
            case Uprising():
                return court.stand(now)
            case Agenda():
                return court.call(now)
            case CastingVote() if court.worth(game, house, floor(game).terms) > 0:
                return Move("carry")
            case Challenges():
                duel = fill_in(now, Move("challenge"), in_favour_of(now, rival(game, house)))
                return duel if duel and now.rng.random() < 0.5 else Move("hold_peace")
            case Nerve(bout=bout):
                own = bout.rival if game.nobles[bout.rival].seat == now.seat else bout.challenger
                return Move("forfeit" if game.wounds(own) >= 2 else "fire_again")
            case Laying():
                return underground.lay(now)
            case InTurn():
                return underground.take_turn(now, now.step)
        actions = [name for name in OBVIOUS if hasattr(now.step, name) and now.offered(name)]
        return fill_in(now, Move(actions[0]), in_favour_of(now, house)) if actions else None


def _room_for(game: GodEmperor, noble: Noble) -> str:
    house, last = noble.house, game.month == game.months
    members = game.members(house)
    season = game.houses.index(house) + game.month // 3
    leaning: tuple[str, ...] = LEANINGS[season % len(LEANINGS)]
    if len(members) < len(LEANINGS):
        leaning = (WAR_ROOM, AT_COURT, UNDERGROUND)[game.month % 3 :] + leaning
    if noble.id == game.throne.sovereign:
        return WAR_ROOM if game.throne.by_force else AT_COURT
    if game.ruling_house == house or (last and is_heir(game, house)):
        return AT_COURT if last or noble.rank % 2 else WAR_ROOM
    if plots_regicide(game, house) and noble.rank > 1:
        return UNDERGROUND
    if is_heir(game, house) and not game.ruling_house and noble.rank > 1:
        return AT_COURT
    return leaning[(noble.rank - 1) % len(leaning)]


def _plan(now: Now) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    if ways := war_room.build_ways(now):
        return ways
    for action in ("build_tower", "build_chapel", "build_arena", "train", "marry"):
        if now.offered(action) and (move := fill_in(now, Move(action), in_favour_of(now, house))):
            return move
    may_decree = game.ruling_house == house and now.offered("decree") and not game.now.decrees
    if may_decree and game.power(house) >= SPARE_POWER:
        enemy = in_favour_of(now, rival(game, house))
        if move := fill_in(now, Move("decree", now.rng.choice(("disband", "execution"))), enemy):
            return move
    for noble in game.played_by(now.seat):
        place = _room_for(game, noble)
        place = rooms.tables_of(game, noble)[0] if place == UNDERGROUND else place
        move = Move("choose_room", noble.id, place)
        if rooms.bound_for(game, noble) != place and now.is_legal(move):
            return move
    early = not game.hall and proposals.unwritten(game, now.seat) and now.offered("propose")
    return (court.proposal(now, house) if early else None) or underground.write(now) or Move("seal")

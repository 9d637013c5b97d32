"""Hints: the sensible bot's move, and why it makes it."""

from throneroom.sdk import Move
from throneroom_god_emperor.bot import court, tour
from throneroom_god_emperor.bot.player import SensibleBot
from throneroom_god_emperor.bot.scoring import Now
from throneroom_god_emperor.records import AT_COURT, UNDERGROUND, WAR_ROOM
from throneroom_god_emperor.rules import rooms
from throneroom_god_emperor.rules.court import voting
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.war_room import movement
from throneroom_god_emperor.rules.war_room.orders import WriteOrders
from throneroom_god_emperor.state import REMNANT, RUMOR

SECOND_THOUGHTS = 8
WRITING = ("propose", "write_scheme", "lay_card")
IN_ROOM = {
    WAR_ROOM: "Each noble there gives two orders, and castles earn the Power that wins thrones.",
    AT_COURT: "Each noble there has a vote and a proposal, and counts in an Uprising.",
    UNDERGROUND: "Each noble there lays a Scheme, and draws minions to push it on.",
}
REASONS = {
    "spread_out": "That gives you orders, a vote and a Scheme, and shows you every room.",
    "seal": "Nothing more is worth doing here, and you can change your mind until all are ready.",
    "recruit": "A spare order raises a unit, and your largest army needs it most.",
    "command": "An Immortal adds 2 to your attack there.",
    "play_favor": "A Favor takes no order, and this one strengthens your largest army.",
    "play_at_court play_underground": "Each noble may play a Favor a month, and this one fits.",
    "build_road build_tunnel": "It shortens your army's way to the Court.",
    "build_tower build_chapel build_arena": "You have the three Favors, and a building lasts.",
    "train": "A Master Minion strengthens all your Schemes from now on.",
    "marry": "A House that is your in-law loses Power by fighting you or scheming against you.",
    "decree": "You have Power to spare, and a decree needs no vote.",
    "propose": "A law is paid for from the pools, and this one helps you or hinders a rival.",
    "rise": "An Uprising hands the throne to the House with most Power, and time is short.",
    "stand": "Nobody wins while the God Emperor reigns, and a new Sovereign can be unseated.",
    "stay_seated": "This Uprising would not put your House on the throne.",
    "call carry": "Of the proposals before you, this does your House most good.",
    "adjourn": "Every proposal that is left would harm your House.",
    "challenge": "A duel can wound a rival's noble.",
    "hold_peace": "A duel can wound your own noble as easily as theirs.",
    "fire_again": "Your noble can survive another wound.",
    "forfeit": "One more wound would kill your noble.",
    "write_scheme lay_card": "Minions need a Scheme to work on, and this one suits your House.",
    "halve": "A cheaper Scheme strikes sooner.",
    "advance": "A Scheme strikes once its advancement meets its cost, so push this one on.",
    "protect": "You have sunk minions in it, and a rival could foil it unopposed.",
    "attack": "A rival's Scheme is best foiled before it is finished.",
    "keep end_turn": "No Scheme is worth your minions just now.",
    "press_on": "You have paid a minion to get this far, though it may be a trap.",
    "foil": "A foiled Scheme is discarded, with every minion that was spent on it.",
    "name_sovereign enthrone": "The House on the throne at the end wins.",
    "take_default": "The usual ruling does you no harm.",
    "sit_down": "Say your piece aloud, and then let the Court vote.",
    "stop_reading": "Knowing what is still to come helps you to vote on the first.",
    "accept": "There is more to gain by it than by refusing.",
    "meddle inspect steal": "You have earned this, and it costs nothing more.",
}


def advise(now: Now) -> Move | None:
    game = now.game
    doomed = game.month == game.months and not game.ruling_house
    if doomed and isinstance(now.step, Updates) and now.offered("rise"):
        why = "It is the last month, and if the God Emperor still reigns all lose."
        if len(game.now.richest) > 1:
            why += " Power was tied as the rooms opened, so whoever leads at the Return reigns."
        elif game.now.richest == [game.house_of(now.seat)]:
            why += " You had most Power as the rooms opened, so you will name the Sovereign."
        return Move("rise").because(why)
    move = (tour.advise(now) if game.pupil == now.seat and game.whole else None) or _fresh(now)
    return move.because(move.why or _why(now, move)) if move else None


def _fresh(now: Now) -> Move | None:
    """A hint's dice are always the same, so it would write one paper again and again."""
    game = now.game
    held = [*game.papers.get(now.seat, {}).values(), *game.plots.get(now.seat, {}).values()]
    held += [draft.terms for draft in game.drafts.get(now.seat, {}).values()]
    for _ in range(SECOND_THOUGHTS):
        move = SensibleBot()(now)
        if not (move and move.action in WRITING and move.answers[0] in [t.kind for t in held]):
            break
    return move


def _why(now: Now, move: Move) -> str:
    game, house = now.game, now.game.house_of(now.seat)
    match move.action, move.answers:
        case "choose_room", [_, str(place)]:
            return IN_ROOM[rooms.room_of(place)]
        case "move", [str(army), str(region), int(count)]:
            route = game.pieces[army].place, region
            written = movement.moves(game.sheets[now.seat])
            if sent := sum(o.count for o in written if (o.origin, o.target) == route):
                return f"Your Move of {sent} is written. Send {count} more, to make {sent + count}."
            return _why_march(now, region)
        case "tick", [str(other)] if other in game.sheets[now.seat].allies:
            return "A House that you tick adds your units to its own attack, even against you."
        case "tick", _:
            return "Houses that tick each other share regions in peace, and fight as one."
        case "betray", _ if isinstance(now.step, WriteOrders):
            if game.sheets[now.seat].betray:
                return "You would not beat the Immortals this month."
            return "Your army at the Court can beat the Immortals, and that takes the throne."
        case "vote_for" | "vote_against" | "bribe", _:
            law = voting.floor(game)
            worth = court.worth(game, house, law.terms)
            if move.action == "vote_against" or move.answers == ["no"]:
                return "It is paid for from the pools, and does your House too little good."
            if law.sponsor == house or worth > 0:
                return "It helps your House, or hinders your chief rival."
            return "It costs your House little, and its sponsor may return the favour."
    return next((why for names, why in REASONS.items() if move.action in names.split()), "")


def _why_march(now: Now, region: str) -> str:
    game = now.game
    if region == game.court and game.ruling_house:
        return "The throne is won and held at the Court."
    if game.is_castle(region) and not game.has_flag(game.house_of(now.seat), region):
        guard = (
            "Only a Remnant holds that castle" if game.units(REMNANT, region) else "It is a castle"
        )
        return f"{guard}, and each after your first earns 1 Power a month."
    if game.pieces.find(RUMOR, place=region):
        return "A unit that ends the month on a Rumor earns a Favor."
    return "A Move goes one region, and this is on the way to a castle, a Rumor or the Court."

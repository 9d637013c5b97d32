"""The second lesson: two months of the whole game, through the Court and the Underground."""

from throneroom.sdk import Scene, Step
from throneroom_god_emperor.records import AT_COURT, UNDERGROUND, WAR_ROOM
from throneroom_god_emperor.rules import clock
from throneroom_god_emperor.rules.court.challenges import Challenges
from throneroom_god_emperor.rules.court.motions import Agenda
from throneroom_god_emperor.rules.court.sitting import Updates
from throneroom_god_emperor.rules.court.uprising import Kingmaking, Uprising
from throneroom_god_emperor.rules.court.voting import CastingVote, Payment, Vote
from throneroom_god_emperor.rules.month.planning import Movement, Planning
from throneroom_god_emperor.rules.month.sequence import Homecoming, Tidings
from throneroom_god_emperor.rules.underground.attacks import Attacking, Foiling, Pressing
from throneroom_god_emperor.rules.underground.laying import Closing, Laying
from throneroom_god_emperor.rules.underground.turns import Advancing, AtTable, Protecting
from throneroom_god_emperor.rules.war_room.battle import Battle
from throneroom_god_emperor.rules.war_room.orders import WriteOrders
from throneroom_god_emperor.rules.war_room.reveal import Reveal
from throneroom_god_emperor.rules.war_room.rewards import Rewards
from throneroom_god_emperor.state import GodEmperor

RETURN = "The Return ends the month. Only now do new laws and finished Schemes take effect."
FOILING = "Beat a Scheme's protectors at Rock, Paper, Scissors, and you read it and may foil it."
AT_STEP: dict[type[Step[GodEmperor]], str] = {
    Movement: "Now everyone sees who went where. A House acts only in rooms where it has a noble.",
    WriteOrders: "The War Room. Drag a shield to order a Move: each noble here gives two orders.",
    Reveal: "The arrows are every House's Moves, all made at once.",
    Battle: "Where rivals meet, the highest attack wins.",
    Rewards: "Each castle after your first earns 1 Power a month, and a Rumor earns a Favor.",
    Updates: "The Court. Each House is given a pool of Power and Favors. Laws are paid for from "
    "the pools, and you keep what is left of yours.",
    Challenges: "Before the votes, a noble may challenge another to a duel.",
    Vote: "Each noble at Court has one vote, and a law needs more for it than against.",
    CastingVote: "The chair settles a tied vote.",
    Payment: "The chair says whose pools pay for a law.",
    Uprising: "If two thirds of the nobles here stand, the Sovereign falls. The House that had "
    "most Power as the rooms opened names the next.",
    Kingmaking: "The throne is empty, and whoever is named now wins by keeping it to the end.",
    Agenda: "A Sovereign at Court chairs it, and picks which proposals are voted on.",
    Laying: "The Underground. Any Scheme written in Planning is laid face down, and each House "
    "may add a drawn one.",
    Advancing: "Minions advance a Scheme, or protect it, and any that are kept can attack. "
    "The bots spare yours in this lesson only.",
    Protecting: "A protector lies face down on a Scheme, and an attacker must beat it.",
    Attacking: FOILING,
    Pressing: FOILING,
    Foiling: FOILING,
    Closing: "A Scheme with all the advancement that it needs is complete.",
    Homecoming: RETURN,
    Tidings: RETURN,
}


def commentary(game: GodEmperor, seat: str) -> str:
    house = game.house_of(seat)
    if game.result:
        return f"{_moral(game, house)} A real game has ten months, and rivals who do not spare you."
    if game.current(Planning):
        if game.month == game.months:
            return (
                "The last month. If the God Emperor still reigns when it ends, everyone loses: "
                "bring your nobles to Court, and rise against him."
            )
        you = f"{game.people[seat]}, you" if seat in game.people else "You"
        return (
            f"{you} lead {game.house_name(house)}, and want the throne. Each month, "
            "every noble goes in secret to the War Room, the Court or the Underground."
        )
    steps = [step for kind in AT_STEP if (step := game.current(kind))]
    step = max(steps, key=lambda step: seat in step.waits_for(game), default=None)
    if not step:
        return "Press any underlined word for its meaning."
    said = next(text for kind, text in AT_STEP.items() if isinstance(step, kind))
    watching = not (isinstance(step, Scene) or seat in step.waits_for(game))
    if watching and (room := _room_of(step)) and not game.attendees(house, room):
        said = f"You have no noble in {game.name(room)} this month, so you only watch."
    return said + " Press Next." * isinstance(step, Scene)


def _room_of(step: Step[GodEmperor]) -> str:
    if isinstance(step, AtTable | Laying):
        return UNDERGROUND
    if isinstance(step, clock.AtCourt):
        return AT_COURT
    return WAR_ROOM if isinstance(step, WriteOrders) else ""


def _moral(game: GodEmperor, house: str) -> str:
    if game.ruling_house:
        winner = "You win" if game.ruling_house == house else f"{game.name(game.ruling_house)} wins"
        return f"{winner}, by holding the throne as the last month ends."
    if game.throne.sovereign:
        return "Nobody wins unless the God Emperor falls, and an Uprising is the quickest way."
    return "An empty throne goes only to a clear leader in Power, so take a lead before you rise."

"""Hints: the plain duties of a role. The bot acts on whims, and so would make a poor adviser.

Each idea stops being offered once it has been acted on, so that following them ends the phase.
"""

from collections.abc import Iterator
from dataclasses import replace

from throneroom.sdk import Move
from throneroom_seven_worlds.bot.ideas import Turn, sources
from throneroom_seven_worlds.bot.player import Bot, completed, must_sit
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.pack.layout import SHIELDED
from throneroom_seven_worlds.rules.council import Sitting
from throneroom_seven_worlds.rules.economy import bases
from throneroom_seven_worlds.rules.economy.trade import Deal
from throneroom_seven_worlds.rules.emperor import throne
from throneroom_seven_worlds.rules.government import agencies
from throneroom_seven_worlds.rules.politics import loyalty
from throneroom_seven_worlds.rules.science.projects import unfinished
from throneroom_seven_worlds.rules.steps import MOVEMENT, WORLD, OpenPhase

Advice = Iterator[tuple[Move, str]]

TURNING = "A world's discs show whom its people back, so turn all that you may."
REASONS = {
    "fire": "Your Rocket has a fair chance, and a meteor that gets through wrecks a region.",
    "break_off": "Your Rocket is too weak to have much chance against it.",
    "accept_deal": "You get at least as many things as you give.",
    "decline_deal": "You would give more things than you get, or things that you lack.",
    "declare_all": "Only declared favour gives votes, and the highest sum takes the chair.",
    "visit": "An Assassin who has guessed the world gets to strike, so be hard to guess.",
    "end_speech": "Say your piece aloud first: a speech can sway a world.",
    "seize": "Whoever holds a region uses its bases.",
    "stake": "Punch needs one round won, Stab two and Shoot three: pick what you can live with.",
    "enter_dice": "Roll two real dice, and enter what they show in place of these.",
    "set_die": "A die that matches an empty square fills it.",
    "cheat_death": "A Pulp card is a small price for your character's life.",
    "counter": "A Pulp card gives you a chance to turn the deed aside.",
    "suffer": "You have no Pulp card to counter with.",
    "fight": "Refusing a duel has its own price, and you choose your stake.",
    "submit": "A captive is soon free, and resisting means a fight.",
    "consent": "Romance is up to you alone: a bond gives Inspiration, and no is always fine.",
    "demur": "Romance is up to you alone, and no is always fine.",
    "keep_bond": "You can keep only one of these bonds.",
    "finish_phase": "Nothing more is needed of you in this phase.",
    "mark_objectives": "Only you can judge: tick any that you have met.",
}
OWN_CALL = ("mark_objectives", "visit", "stake", "enter_dice", "keep_bond")
"""Only the player can answer these, so the advice stops at the button."""


def advise(turn: Turn) -> Move | None:
    turn = _foremost(turn)
    for idea, why in _duties(turn):
        if move := completed(turn, idea):
            return (Move("pulp", move.answers[0]) if move.action == "pulp" else move).because(why)
    if not (reply := Bot()(turn)):
        return None
    advised = Move(reply.action) if reply.action in OWN_CALL else reply
    return advised.because(REASONS.get(reply.action, ""))


def _foremost(turn: Turn) -> Turn:
    """Drawn discs and offers come before the phase that they interrupt, as in the banner."""
    game, seat = turn.game, turn.seat
    if isinstance(turn.step, OpenPhase):
        for drawn in game.steps(loyalty.Recolour):
            if drawn.seat == seat and turn.offered("recolour"):
                return replace(turn, step=drawn)
        for deal in game.steps(Deal):
            if deal.asked == seat and turn.offered("decline_deal"):
                return replace(turn, step=deal)
    return turn


def _duties(turn: Turn) -> Advice:
    step = turn.step
    if isinstance(step, loyalty.Recolour):
        colours = [turn.game.loyalty(turn.seat)] * len(step.turnable())
        yield Move("recolour", *colours * (step.colour == loyalty.ANY)), TURNING
    elif isinstance(step, Sitting):
        yield from _in_council(turn, step)
    elif isinstance(step, OpenPhase) and step.title == MOVEMENT:
        yield from _orders(turn)
        yield Move("finish_phase"), "Your Rockets have orders, and an Army at home guards it."
    elif isinstance(step, OpenPhase) and step.title == WORLD:
        if must_sit(turn):
            yield Move("finish_phase"), "Going elsewhere would break off what you have begun."
        yield from _in_the_world(turn)
        if turn.game.marked(turn.seat, terms.WOUNDED):
            yield Move("finish_phase"), "You are wounded, and a failed deed would now kill you."
        yield Move("finish_phase"), "Your routine is done. The rest is talk, for your objectives."


def _in_council(turn: Turn, sitting: Sitting) -> Advice:
    if sitting.motion:
        yield Move("vote_for"), "A council that adopts nothing gets nothing from the Emperor."
        yield Move("close_vote", "yes"), "The chair breaks a tie, and asking costs nothing."
        yield Move("close_vote"), "The votes are in."
    reigns = turn.seat == turn.game.emperor
    if turn.seat not in sitting.silent and not reigns:
        for petition in turn.game.components.petitions.values():
            yield Move("draft", petition.id), "Asking costs nothing, and the Emperor may grant it."
    yield Move("call_vote"), "Only a petition that is adopted can be granted."
    if sitting.all_heard(turn.game, but=turn.seat):
        yield Move("adjourn"), "No petition is left to vote on."
    why = "Petitions come to you." if reigns else "You have nothing to ask of the Emperor."
    yield Move("propose_nothing"), why


def _orders(turn: Turn) -> Advice:
    game, seat = turn.game, turn.seat
    orders, home = game.orders.get(seat, {}), game.zone_of(game.home_world(seat))
    lodes = sorted(game.components.radlands, key=lambda r: -game.pieces.count(terms.RADIUM, "", r))
    for unit in game.units(seat):
        if unit.kind != terms.ROCKET or unit.id in orders:
            continue
        if home not in ("", SHIELDED, *orders.values()) and game.pieces.find(
            terms.METEOR, place=home
        ):
            yield Move("order", unit.id, home), "A meteor there is about to strike your world."
        for lode in (lode for lode in lodes if lode not in orders.values()):
            yield Move("order", unit.id, lode), "It is rich in radium, and a lone Rocket takes all."


def _in_the_world(turn: Turn) -> Advice:
    game, seat = turn.game, turn.seat
    if game.marked(seat, terms.CAPTOR):
        yield Move("escape"), "A captive can do little else."
    if seat == game.emperor:
        for petition in game.petitions:
            if game.components.petitions[petition.outcome].effect != "save-earth":
                why = "You may grant one a turn, and it puts that council in your debt."
                yield Move("decree", "petition", petition.id), why
    if game.home_world(seat) in throne.owing(game):
        why = "Your world owes the Emperor a Tribute every turn, and he punishes defaulters."
        yield Move("venture", "tribute", game.home_world(seat)), why
        for base, deed in [] if game.has(seat, terms.TRIBUTE) else sources(turn, terms.TRIBUTE):
            yield Move("use_base", base, deed), why
    if game.rank(seat) == "minister":
        yield from _in_government(turn)
    for project in unfinished(game, seat):
        why = "Each science die that matches an empty square fills it."
        yield Move("science", "research", project), why
    for building in bases.controlled(game, seat):
        for use in game.components.actions_at[building.kind]:
            if not game.uses(building.id, use.id) and bases.price(game, use, "first") == 0:
                yield Move("use_base", building.id, use.id), "Its first use each turn is free."
    yield Move("venture", "broadcast"), "A broadcast turns a world's people your way."
    yield Move("venture", "subvert"), "It turns a world's people towards your side."
    # These two come last, since either can wound.
    if seat == game.pupil and not (game.secrets.get(seat) or game.marked(seat, terms.WOUNDED)):
        why = "It needs just one disc of your colour. Then tell it in your own words."
        for dare in game.components.deeds.values():
            if dare.tier == 1 and dare.effect == "gain":
                yield Move("pulp", dare.id), why
    yield Move("venture", "explore"), "It may turn up something to use or to trade."


def _in_government(turn: Turn) -> Advice:
    game, seat = turn.game, turn.seat
    offices = list(game.components.agencies)
    office = offices[game.seats.index(seat) % len(offices)]
    why = "One minion in an agency gives its Minor Power, and having most gives its Major."
    yield Move("place_minions", office, game.has(seat, terms.MINIONS)), why
    for power in game.components.powers.values():
        if not agencies.why_barred(game, seat, power):
            yield Move("use_power", power.id), "Your minions give you this power once a turn."

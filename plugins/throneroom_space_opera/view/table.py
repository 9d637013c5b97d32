"""The public view: the galaxy and the side panel."""

from throneroom.sdk import AnyBlock, Grid, Item, Items, Shortcut, Spotlight, Tone, View, leaders
from throneroom_space_opera import state
from throneroom_space_opera.pack.rows import SKILLS
from throneroom_space_opera.rules.actions.planets import Settling
from throneroom_space_opera.rules.actions.travel import FreeTravel
from throneroom_space_opera.rules.activation.choosing import (
    GENERAL_ROLLS,
    Activation,
    usable_powers,
)
from throneroom_space_opera.rules.activation.declaring import propose, why_not
from throneroom_space_opera.rules.rolls import dice
from throneroom_space_opera.rules.turns import Go, next_up
from throneroom_space_opera.state import SpaceOpera
from throneroom_space_opera.view import galaxy
from throneroom_space_opera.view.backdrop import GOLD
from throneroom_space_opera.view.seats import seat_card, skill_heads
from throneroom_space_opera.view.stage import opening_rolls, stage


def show_table(game: SpaceOpera) -> View:
    ending = " (the last)" if _is_last_turn(game) else ""
    view = View(
        round=f"Turn {game.turn}{ending}" if game.turn else "Setting out",
        seats={seat: seat_card(game, seat) for seat in game.seats},
        tokens=galaxy.tokens(game),
        shades=galaxy.shades(game),
        side=[_governments(game), _clock(game)],
        stage=stage(game),
        focus=_focus(game),
        turn=go.seat if (go := game.current(Go)) else game.spotlight.seat,
        leaders=_leaders(game),
        far=[_clock(game, brief=True)],
    )
    if game.spotlight.citizen in game.pieces:
        view.side += _active_citizen(game, game.spotlight.citizen)
        view.spotlight = None if view.stage else _spotlight(game, game.spotlight.citizen)
        if game.current(Activation):
            view.far = [*_open_actions(game), _clock(game, brief=True)]
    if game.result:
        view.standings = _standings(game)
    for seat in [go.seat] if go else next_up(game):
        title = "Or activate and roll" if go else f"Next: {game.name(seat)}"
        view.side.insert(0, opening_rolls(game, seat, title))
        view.far = [opening_rolls(game, seat, title, brief=True), _clock(game, brief=True)]
    return view


def _leaders(game: SpaceOpera) -> list[str]:
    held = game.governments()
    ahead = leaders({seat: held[game.blocs[seat]] for seat in game.playing})
    return ahead if len(ahead) < len(game.playing) else []


def _spotlight(game: SpaceOpera, citizen: str) -> Spotlight:
    card, place = game.citizen(citizen), game.where(citizen)
    lines = [
        Item(f"{skill.capitalize()} {level}", skill, GOLD)
        for skill in SKILLS
        if skill != "wealth" and (level := game.level(citizen, skill))
    ]
    colour = game.components.blocs[card.bloc].colour
    return Spotlight(f"{card.name} at {game.name(place)}", lines, citizen, colour)


def _open_actions(game: SpaceOpera) -> list[AnyBlock]:
    """A button for each open action, since a far screen's bar has room for few."""
    powers = usable_powers(game, game.spotlight.citizen)
    ways = [(ability, Shortcut(action)) for action, ability in GENERAL_ROLLS.items()]
    ways += [(power, Shortcut("use_power", (power.id,))) for power in powers]
    items = []
    for ability, shortcut in ways:
        if not why_not(game, ability):
            shortcut.label = dice.preview(game, propose(game, ability)) or "Use"
            items.append(Item(ability.name, tip=ability.text, shortcut=shortcut))
    return [Items("", items)] if items else []


def _focus(game: SpaceOpera) -> str:
    if settling := game.current(Settling):
        return settling.planet
    if offer := game.current(FreeTravel):
        return offer.goal or game.where(offer.citizen)
    return game.deed.place if game.deeds else game.spotlight.new_planet


def _is_last_turn(game: SpaceOpera) -> bool:
    return (game.last_round or game.is_last_turn) and not game.result


def _governments(game: SpaceOpera) -> Grid:
    held = game.governments()
    most = max(held.values())
    heads = [Item("", f"seal-{bloc}", tip=game.name(bloc)) for bloc in held]
    counts = [Item(str(n), tone="good" if n == most else "plain") for n in held.values()]
    return Grid("Governments", [Item(""), *heads], [[Item("Held", tone="faint"), *counts]])


def _clock(game: SpaceOpera, *, brief: bool = False) -> Items:
    last = _is_last_turn(game)
    text = f"Clock {game.clock} of {game.full_clock}" + (
        ": the last turn!" if last and not brief else ""
    )
    clock = Item(text, "clock", GOLD, "bad" if last else "plain", rule="SO-7")
    top = f"Top discard: {game.names(game.cards[state.DISCARDS][-1:]) or 'none'}"
    discard = Item(top, "cards", GOLD, tip="Choose a player to browse the decks and discards.")
    return Items("", [clock] if brief else [clock, discard])


def _active_citizen(game: SpaceOpera, citizen: str) -> list[AnyBlock]:
    card = game.citizen(citizen)
    now = {skill: game.level(citizen, skill) for skill in SKILLS}
    levels = [Item(str(n), tone="good" if n > card.level(s) else "plain") for s, n in now.items()]
    usable = usable_powers(game, citizen)
    powers = [
        Item(
            power.name,
            tip=f"{power.name}\n{power.text}",
            rule=power.rule,
            shortcut=Shortcut("use_power", (power.id,), "Use") if power in usable else None,
        )
        for power in game.components.powers_of[citizen].values()
    ]
    title = f"{card.name}: rank {card.rank}, {game.wealth(citizen)} wealth in hand"
    rows = [[Item("Skill", tone="faint"), *levels]]
    return [Grid(title, [Item(""), *skill_heads()], rows), Items("", powers)]


def _standings(game: SpaceOpera) -> Grid:
    held = game.governments()
    people = {bloc: game.people[seat] for seat, bloc in game.blocs.items() if seat in game.people}
    rows = []
    for bloc in sorted(held, key=lambda bloc: -held[bloc]):
        tone: Tone = "plain" if bloc in game.blocs.values() else "faint"
        name = f"{people[bloc]} ({game.name(bloc)})" if bloc in people else game.name(bloc)
        rows.append([Item(name, f"seal-{bloc}", tone=tone), Item(str(held[bloc]))])
    return Grid("The final count", [Item("Bloc"), Item("Governments")], rows)

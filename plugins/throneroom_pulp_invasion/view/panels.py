"""What lies beside the table: the standing, and the sums and odds of the present choice."""

from throneroom.sdk import (
    FACE_DOWN,
    AnyBlock,
    CardRow,
    Grid,
    Item,
    Items,
    SeatCard,
    Shortcut,
    Spotlight,
    Stat,
    capitalised,
    counted,
    percent,
)
from throneroom_pulp_invasion import state
from throneroom_pulp_invasion.pack.components import SECTORS
from throneroom_pulp_invasion.pack.rows import ABILITIES, COLOURS
from throneroom_pulp_invasion.rules import bag, cubes, modifiers
from throneroom_pulp_invasion.rules.encounters import meeting
from throneroom_pulp_invasion.rules.places import drawn_token
from throneroom_pulp_invasion.rules.rounds import KEPT_KINDS
from throneroom_pulp_invasion.rules.windows import DieMoment, holds_binding_aid, usable_options
from throneroom_pulp_invasion.rules.wording import describe_in_force, signed
from throneroom_pulp_invasion.state import PulpInvasion
from throneroom_pulp_invasion.view.cards import ALIEN_COLOUR, KIND_COLOURS, PLANET_COLOUR
from throneroom_pulp_invasion.view.icons import PAPER

LOW_ABILITY = 2
PRIMER = Items(
    "How to play",
    [
        Item("Each yellow cube that you draw is a weapon. Find them all.", rule="PI-HOW-1"),
        Item("Engaging cards spends Abilities, and earns those draws.", rule="PI-HOW-3"),
        Item("Two Abilities at 0 lose the game.", rule="PI-38"),
    ],
)


def seat_card(game: PulpInvasion) -> SeatCard:
    stats = [
        Stat(ABILITIES[a], value, f"icon-{a}", key=True) for a, value in game.abilities.items()
    ]
    stats.append(Stat("Weapons", len(game.cards[state.FOUND]), "cube-Y", key=True))
    piles = {"Discards": state.DISCARDS, "Planets searched": state.SEARCHED}
    rows = [CardRow(title, game.cards[zone]) for title, zone in piles.items()]
    heaps = [Item(f"{count} {COLOURS[cube]}", f"cube-{cube}") for cube, count in game.bag.items()]
    return SeatCard(stats, name=game.name(game.captain), details=[Items("The bag", heaps), *rows])


def facts(game: PulpInvasion) -> list[AnyBlock]:
    found, level = len(game.cards[state.FOUND]), game.level_name
    symbol = game.components.aliens[game.alien].symbol
    sector = f"Sector {game.sector + 1} of {SECTORS}: {game.name(game.alien)}"
    left = counted(len(game.cards[state.DECKS[game.sector]]), "card")
    standing = [
        Item(f"{found} of {game.level.weapons} weapons found ({level})", "cube-Y"),
        Item(f"{sector}, {left} left", f"symbol-{symbol}"),
    ]
    if game.quietus:
        standing.append(Item(f"{game.name(game.quietus)} holds {game.threat}", "cube-K"))
    if not game.result and sorted(game.abilities.values())[1] <= LOW_ABILITY:
        standing.append(Item("Two Abilities at 0 lose the game", tone="bad", rule="PI-38"))
    blocks: list[AnyBlock] = [Items("", standing)]
    if game.round <= 1 and not game.cards[state.PLANET] and not game.result:
        blocks.append(PRIMER)
    elif game.current(meeting.EngageOrEvade):
        blocks.append(_choice(game))
    elif game.searching and not game.result:
        blocks.append(_search(game))
    return blocks + _placed(game)


def _placed(game: PulpInvasion) -> list[AnyBlock]:
    """Where each cube that can be moved has gone, with a button that starts to move it."""
    if not game.current(cubes.CubesInReach) or game.result:
        return []
    lines = [
        Item(
            capitalised(cubes.deed(game, cube)),
            f"cube-{cube.colour}",
            shortcut=Shortcut("move_cube", (drawn_token(cube.number),), "Move"),
        )
        for cube in cubes.movable(game)
    ]
    return [Items("Cubes that you can move", lines)] if lines else []


def far_facts(game: PulpInvasion) -> list[AnyBlock]:
    """The goal, and the dice, which a far screen keeps in a drawer."""
    items = [
        Item(f"{len(game.cards[state.FOUND])} of {game.level.weapons} weapons found", "cube-Y")
    ]
    if not game.result and sorted(game.abilities.values())[1] <= LOW_ABILITY:
        items.append(Item("You lose if two Abilities reach 0", tone="bad"))
    if (step := game.current(DieMoment)) and not game.die_used:
        ready = (die for die in game.dice if usable_options(game, die, step.moment(game)))
        items += [Item(f"{game.name(die)} is ready", "die", PAPER) for die in ready]
    return [*_placed(game), Items("", items)]


def spotlight(game: PulpInvasion) -> Spotlight | None:
    """The card being faced, the Planet being searched, or else this Sector's Alien."""
    parts = game.components
    if game.result or _placed(game):
        return None
    if game.current(meeting.EngageOrEvade):
        card = game.card(game.facing)
        return Spotlight(card.name, _choice(game).items, card.art, KIND_COLOURS[card.kind])
    if game.searching and (planets := game.cards[state.PLANET]):
        art = parts.planets[planets[0]].art or f"globe-{planets[0]}"
        return Spotlight(game.name(planets[0]), _search(game).items, art, PLANET_COLOUR)
    alien = parts.aliens[game.alien]
    lines = [
        Item(f"Rules Sector {game.sector + 1}"),
        Item(describe_in_force(parts.effects[alien.id])),
    ]
    return Spotlight(alien.name, lines, alien.art or "alien", ALIEN_COLOUR)


def cards_to_choose(game: PulpInvasion) -> list[AnyBlock]:
    """A deck that the player is looking through."""
    piles = {"The top of the deck": state.PREVIEW, "The weapon deck": state.WEAPON_DECK}
    return [
        CardRow(title, game.cards[zone])
        for title, zone in piles.items()
        if game.cards[zone] and FACE_DOWN not in game.cards[zone]
    ]


def final_record(game: PulpInvasion) -> Grid:
    """How the game went, for its end."""
    figures = {
        "": game.level_name,
        "Weapons found": f"{len(game.cards[state.FOUND])} of {game.level.weapons}",
        "Understood": str(len(game.understood)),
        "Round": f"{game.round} of {game.components.rounds}",
    }
    return Grid("", list(map(Item, figures)), [list(map(Item, figures.values()))])


def search_odds(game: PulpInvasion) -> tuple[int, float]:
    """The draws earned so far or still to make, and their chance of a yellow cube."""
    draws = modifiers.draws_to_come(game) if game.cards[state.PLANET] and not game.result else 0
    return draws, bag.chance_of_yellow(bag.at_the_search(game), draws)


def working(game: PulpInvasion, card: str, asked: modifiers.Challenge) -> list[str]:
    """A card's Ability, Strength and cost, each with its sources."""
    read = modifiers.icon_read_by(game, card)
    whose = "by its own icon" if read == card else f"by {game.name(read)}'s icon"
    lines = [
        f"Needs {ABILITIES[asked.ability]}, {whose}",
        f"Strength {_itemised(game, asked.strength, 'printed')}",
    ]
    if asked.cost.changes:
        lines.append(f"Cost {_itemised(game, asked.cost, 'Strength')}")
    return lines


def other_symbols(game: PulpInvasion, location: str, symbol: str) -> str:
    others = (
        f"{s.title()}: {describe_in_force(e) or 'No effect.'}"
        for s, e in game.card(location).by_symbol.items()
        if s != symbol
    )
    return "\n".join(["Under the other symbols", *others])


def _itemised(game: PulpInvasion, made: modifiers.Sum, start: str) -> str:
    """A total with its sources: `3 (printed 2, Vorrik +1)`."""
    changes = [f"{game.name(source)} {signed(by)}" for source, by in made.changes if by]
    base = made.total - sum(by for _, by in made.changes)
    return f"{made.total} ({start} {base}, {', '.join(changes)})" if changes else str(made.total)


def _choice(game: PulpInvasion) -> Items:
    card, asked = game.card(game.facing), modifiers.challenge(game)
    needs, strength, *cost = working(game, card.id, asked)
    items = [Item(needs, f"icon-{asked.ability}", rule="PI-14")]
    if asked.strength.changes:
        items.append(Item(strength, rule="PI-16"))
    items += [Item(line, rule="PI-18") for line in cost]
    rewards = ["it joins your Hand"] * (card.kind in KEPT_KINDS)
    if card.planets:
        draws = modifiers.draws_to_come(game) + card.planets
        odds = percent(bag.chance_of_yellow(bag.at_the_search(game), draws))
        rewards.insert(0, f"+{counted(card.planets, 'draw')} ({odds} for a weapon)")
    if rewards and not meeting.why_not_engage(game, asked):
        items.append(Item(f"Engage: {', and '.join(rewards)}"))
    if barred := meeting.why_not_evade(game, asked):
        return Items(card.name, [*items, Item(barred.text, tone="faint", rule=barred.rule)])
    risk = meeting.evade_risk(game, asked)
    text = f"Evade: pay 1, then lose up to {_itemised(game, asked.evade, 'usually')}"
    items.append(Item(text, rule="PI-22"))
    if holds_binding_aid(game):
        items.append(Item("Aid rules out Evading", rule="PI-20"))
    if risk:  # first, because a small window cuts off the foot of the panel
        items.insert(0, Item(f"{percent(risk)} that Evading loses the game", tone="bad"))
    return Items(card.name, items)


def _search(game: PulpInvasion) -> Items:
    draws, chance = search_odds(game)
    items = []
    if game.draws_left is None:
        items.append(
            Item(f"Draws {_itemised(game, modifiers.search_draws(game), 'icons')}", rule="PI-26")
        )
    if draws:
        text = f"{percent(chance)} for a weapon in {counted(draws, 'draw')}"
        items.append(Item(text, "cube-Y", rule="PI-28"))
    if game.set_aside:
        items.append(Item(f"{counted(game.set_aside, 'false lead')} set aside", "cube-W"))
    return Items("Planet Search", items or [Item("No draws left", tone="faint")])

"""Effects and cubes in the players' words."""

from collections import Counter
from collections.abc import Iterable, Mapping

from throneroom.sdk import capitalised, counted, listed
from throneroom_pulp_invasion.pack.rows import (
    ABILITIES,
    COLOURS,
    INSTANT,
    KINDS,
    SET_STRENGTH,
    Effect,
)
from throneroom_pulp_invasion.state import PulpInvasion

_AFTER = {
    "G": "after Engaging Guardforce with a Planet icon",
    "A": "after Engaging an Agent",
    "E": "after Engaging an Event",
    "search": "during a Search",
}
_PHRASES = {
    "evade": "Evade draws {signed}",
    "draw": "Search draws {signed}",
    "note": "{subject}",
    "salvage": "Search draws +1 for each Evaded card with a Planet icon, up to {amount}",
    "upgrade": "raise a System die by {amount}, unless it is on 1",
    "preview": "choose the Line from the top {amount} cards",
    "sift": "when Evading, remove a random cube unless it is yellow",
    "understand": "Understand a weapon",
    "choose": "on drawing yellow, choose the weapon",
    "trade": "trade a weapon for one in the deck",
    "double": "draw 2 cubes for one Search draw, and keep either",
}
_PURPOSES = {
    "aid": "lower costs",
    "borrow": "lower costs",
    **dict.fromkeys(("draw", "salvage", "double"), "more draws"),
    **dict.fromkeys(("purge", "remove", "sift"), "fewer bad cubes"),
    **dict.fromkeys(("upgrade", "reroll", "swap"), "better dice"),
    **dict.fromkeys(("understand", "choose", "trade"), "better weapons"),
    "preview": "a chosen Line",
}


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def cubes_in_words(cubes: Iterable[str]) -> str:
    """Count cubes by colour: `2 red and 1 white`."""
    return listed(f"{count} {COLOURS[cube]}" for cube, count in Counter(cubes).items())


def points_in_words(points: Mapping[str, int]) -> str:
    """List points by Ability: `2 Combat and 1 Science`."""
    return listed(f"{n} {ABILITIES[ability]}" for ability, n in points.items() if n) or "nothing"


def describe(effects: Iterable[Effect]) -> str:
    """Effects as sentences, for a card."""
    return " ".join(f"{capitalised(phrase(e)).rstrip('.')}.{_catch(e)}" for e in effects)


def _catch(effect: Effect) -> str:
    """Less Strength reads as a help, and is not always one (PI-17)."""
    lowers = effect.verb == "str" and effect.amount < 0
    zeroes = effect.verb == SET_STRENGTH and not effect.amount
    return " At 0, you must Evade." if lowers or zeroes else ""


def describe_in_force(effects: Iterable[Effect]) -> str:
    """The effects of an Alien, Location, Planet or weapon, whose instants wait for the Search."""
    return " ".join(
        f"At the Search, {phrase(effect)}."
        if effect.verb in INSTANT and effect.verb != "note"
        else describe([effect])
        for effect in effects
    )


def describe_option(effects: Iterable[Effect], names: Mapping[str, str]) -> str:
    """Effects as a clause, for a die."""
    return ", and ".join(
        f"roll a spare {names[effect.subject]} and use its face"
        if effect.verb == "borrow"
        else ("when Evading, " if effect.verb == "purge" else "") + phrase(effect)
        for effect in effects
    )


def face_in_words(game: PulpInvasion, die: str, face: int) -> str:
    parts = game.components
    options = parts.faces[die, face].options
    return capitalised(", or ".join(describe_option(option, parts.names) for option in options))


def purposes(effects: Iterable[Effect]) -> str:
    """What a die is for, the commonest first: `Lower Science costs and better dice`."""
    effects = list(effects)
    aided = {ABILITIES[e.subject] for e in effects if e.verb == "aid" and e.subject in ABILITIES}
    words = listed(w for w, _ in Counter(_PURPOSES[e.verb] for e in effects).most_common())
    return capitalised(words.replace("costs", f"{min(aided)} costs") if len(aided) == 1 else words)


def phrase(effect: Effect) -> str:
    conditions = [f"{effect.weapons}+ weapons"] if effect.weapons else []
    conditions += [f"{effect.threat}+ Quietus cubes"] if effect.threat else []
    return _bare(effect) + (f" at {listed(conditions)}" if conditions else "")


def _bare(effect: Effect) -> str:
    amount, subject = effect.amount, effect.subject
    named = ABILITIES.get(subject) or KINDS.get(subject, "")
    if effect.verb == SET_STRENGTH:
        return f"{named} Strength is {amount}".strip()
    match effect.verb:
        case "str":
            return f"{named} Strength {signed(amount)}".strip()
        case "aid":
            return f"{named or 'any'}{' card' * (subject not in ABILITIES)} costs {amount} less"
        case "gain" | "lose":
            return f"{effect.verb} {amount} {named or 'in one Ability'}"
        case "add":
            return f"add {cubes_in_words(subject)} to the bag"
        case "purge":
            return f"remove {amount} {COLOURS[subject]} from the bag"
        case "salvage" if amount == 1:
            return "Search draws +1 if an Evaded card has a Planet icon"
        case "remove":
            return f"when Evading, remove {counted(amount, 'chosen cube')}"
        case "reroll" | "swap":
            return f"{effect.verb} a die {_AFTER[subject]}"
    return _PHRASES[effect.verb].format(amount=amount, signed=signed(amount), subject=subject)

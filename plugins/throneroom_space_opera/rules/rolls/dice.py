"""How many dice, which faces score, and the odds."""

from math import comb

from throneroom_space_opera.pack.rows import (
    ADVERSITY_FACE,
    FACES,
    GUILE_FACE,
    WEALTH_FACE,
    Ability,
    Rolled,
)
from throneroom_space_opera.rules.standing_answers import ALWAYS, standing_answer
from throneroom_space_opera.rules.wording import dice_in_words
from throneroom_space_opera.state import Deed, Roll, SpaceOpera

MOST_DICE = 6


def icon(face: int) -> str:
    return FACES[face - 1]


def scoring(game: SpaceOpera, rolled: Rolled, *, law: bool = False) -> list[int]:
    """The faces that are successes (SO-30). The table may rule that guile misses on rank rolls."""
    if rolled == "rank" and not law and game.options["rank_guile"] == "misses":
        return [WEALTH_FACE]
    return sorted({GUILE_FACE, WEALTH_FACE if rolled == "rank" else FACES.index(rolled) + 1})


def own_dice(game: SpaceOpera, citizen: str, ability: Ability, place: str) -> list[tuple[str, int]]:
    """The dice that a citizen brings to a roll, and where they come from (SO-13, SO-28)."""
    assert ability.roll
    own = ability.amount if ability.effect == "research" else 0
    sources = [(citizen, own or game.citizen(citizen).level(ability.roll))]
    station = game.components.stations.get(place)
    if station and station.skill == ability.roll:
        sources.append((place, 1))
    return sources


def count(game: SpaceOpera, citizen: str, ability: Ability, place: str) -> int:
    return min(MOST_DICE, sum(dice for _, dice in own_dice(game, citizen, ability, place)))


def bystanders(game: SpaceOpera, deed: Deed) -> list[str]:
    """The citizens who could help or hinder an action's roll (SO-29)."""
    skill = game.ability(deed).roll
    if not skill or skill == "rank":
        return []
    return [c for c in game.present(deed.place) if c != deed.actor and game.citizen(c).level(skill)]


def with_help(game: SpaceOpera, deed: Deed, dice: int) -> int:
    """These dice, and those that the seat's own citizens will add without being asked."""
    own = [citizen for citizen in bystanders(game, deed) if game.owner(citizen) == deed.seat]
    return min(MOST_DICE, dice + sum(standing_answer(game, c, "help") == ALWAYS for c in own))


def expected(game: SpaceOpera, deed: Deed) -> int:
    """The dice that an action will have before any card or rival."""
    return with_help(game, deed, count(game, deed.actor, game.ability(deed), deed.place))


def chance(dice: int, faces: int, need: int = 1) -> float:
    """The chance of at least `need` dice showing one of this many faces, in one throw."""
    hit = faces / 6
    return sum(comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(need, dice + 1))


def preview(game: SpaceOpera, deed: Deed) -> str:
    ability = game.ability(deed)
    if not ability.roll:
        return ""
    if deed.law:
        return dice_in_words(MOST_DICE)
    return dice_in_words(expected(game, deed))


def next_locks(roll: Roll) -> list[int]:
    """The dice that a re-roll locks (SO-32). Misses are all alike, so the first will do."""
    fresh = roll.fresh
    return [die for die in fresh if roll.faces[die] in (*roll.scoring, ADVERSITY_FACE)] or fresh[:1]


def left_to_throw(roll: Roll) -> int:
    return len(roll.fresh) - len(next_locks(roll))


def reroll_odds(roll: Roll) -> tuple[float, float]:
    """The chances of adding a success, and of landing adversity."""
    left = left_to_throw(roll)
    return chance(left, len(roll.scoring)), chance(left, 1)


def adversity_is_fatal(game: SpaceOpera) -> bool:
    """Whether adversity on a re-roll fails at once, with no card (SO-35, SO-58)."""
    return game.tray.kind == "rank" or game.components.feature(game.deed.place) == "fortress"


def adds_to(modifier: Ability, rolled: str | None) -> bool:
    """An owner's Modifier that names no skill goes with any skill roll."""
    return rolled not in (None, "rank") and modifier.roll in (None, rolled)


def other_modifiers(
    game: SpaceOpera, seat: str, rolled: str | None, first: Ability
) -> list[Ability]:
    """The Modifiers in a hand that could join a roll beside `first`."""
    cards = [card for card in game.hand(seat) if card.kind == "modifier" and adds_to(card, rolled)]
    cards.remove(first)
    return cards

"""In a seat's turn at a table, a button for each likely use of its minions."""

from collections import Counter
from itertools import combinations

from throneroom.sdk import AnyBlock, Item, Items, Shortcut
from throneroom_god_emperor.records import Scheme
from throneroom_god_emperor.rules.underground import minions, schemes
from throneroom_god_emperor.rules.underground.turns import Advancing, progress
from throneroom_god_emperor.state import GodEmperor

MOST_WAYS = 6


def likely_moves(game: GodEmperor, seat: str) -> list[AnyBlock]:
    """Advancing the House's Scheme that is nearest to done, or else guarding its dearest."""
    turn = next((step for step in game.steps(Advancing) if seat in step.waits_for(game)), None)
    if not turn:
        return []
    held = turn.cards(game, seat)
    own = [s for s in schemes.at(game, turn.table) if s.house == game.house_of(seat)]
    wanting = [(needed, s) for s in own if (needed := schemes.to_go(game, seat, s))]
    blocks: list[AnyBlock] = []
    if wanting:
        needed, scheme = min(wanting, key=lambda pair: (pair[0], -pair[1].advancement))
        ways = [
            _line(game, held, cards, Shortcut("advance", (scheme.id, cards), "Advance"))
            for cards in _ways(held, needed)
        ]
        blocks.append(Items(_title(game, seat, scheme), ways))
    bare = [scheme for scheme in own if scheme.advancement and not scheme.protectors]
    if bare and (seat in turn.spent or not wanting):
        scheme = max(bare, key=lambda scheme: scheme.advancement)
        ways = [
            Item(game.name(card), shortcut=Shortcut("protect", (scheme.id, [card]), "Protect"))
            for card in dict.fromkeys(held)
        ]
        blocks.append(Items(_title(game, seat, scheme), ways[:MOST_WAYS]))
    return blocks


def _ways(held: list[str], needed: int) -> list[list[str]]:
    """Each set of minions that just finishes the Scheme. If none can, all or all but one."""

    def worth(cards: tuple[str, ...]) -> int:
        return sum(map(minions.worth, cards))

    if worth(tuple(held)) < needed:
        found = [tuple(held), *filter(None, combinations(held, len(held) - 1))]
    else:
        sizes = range(-(-needed // 2), needed + 1)
        enough = (c for size in sizes for c in combinations(held, size) if worth(c) >= needed)
        found = [c for c in enough if worth(c) - min(map(minions.worth, c)) < needed]
    return [list(cards) for cards in dict.fromkeys(found)][:MOST_WAYS]


def _title(game: GodEmperor, seat: str, scheme: Scheme) -> str:
    return f"Scheme {scheme.number}: {progress(game, seat, scheme)}"


def _line(game: GodEmperor, held: list[str], cards: list[str], shortcut: Shortcut) -> Item:
    kept = list((Counter(held) - Counter(cards)).elements())
    words = game.names(cards)
    if len(kept) < len(cards) and len(cards) > 1:
        words = f"All your minions but {game.names(kept)}" if kept else f"All {len(cards)} minions"
    return Item(words, shortcut=shortcut)

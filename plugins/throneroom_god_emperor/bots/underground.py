"""Underground the bot finishes what it can, guards the rest, and foils what is nearly done."""

from collections.abc import Callable

from throneroom.sdk import Move
from throneroom_god_emperor.bots.wits import Now, choose, fill_in, in_favour_of, is_heir, rival
from throneroom_god_emperor.records import Scheme
from throneroom_god_emperor.underground import minions, schemes
from throneroom_god_emperor.underground.turns import Advancing, InTurn, Protecting

MOST_AT_ONCE = 3
FAVOURITES = {"spread-rumors": 3.0, "assassinate": 2.0, "capture-building": 3.0, "sabotage": 1.5}


def lay(now: Now) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    if now.offered("halve"):
        return fill_in(now, Move("halve"), in_favour_of(now)) or Move("seal")
    real = [scheme for scheme in schemes.of(game, house) if _to_go(now, scheme) < 99]
    regicide = Move("write_scheme", "assassinate", game.throne.sovereign)
    if is_heir(game, house) and len(real) <= MOST_AT_ONCE and now.is_legal(regicide):
        return regicide
    for action in ("lay_card", "write_scheme") if len(real) < MOST_AT_ONCE else ():
        if now.offered(action):
            kind = choose(now, action, FAVOURITES)
            helps = kind in schemes.OWN_HOUSE_TOO and kind != "secret-roads"
            liking = in_favour_of(now, house if helps else rival(game, house))
            return fill_in(now, Move(action, kind), liking) or Move("seal")
    return Move("seal")


def _to_go(now: Now, scheme: Scheme) -> int:
    needed = schemes.to_go(now.game, now.seat, scheme)
    return 99 if needed is None else needed


def take_turn(now: Now, step: InTurn) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    cards = list(game.cards[minions.hand(now.seat, step.table)])
    live = [s for s in schemes.at(game, step.table) if not step.why_not(game, now.seat, s)]
    own = [scheme for scheme in live if scheme.house == house]
    if isinstance(step, Advancing):
        if now.offered("play_underground") and now.rng.random() < 0.5:
            return fill_in(now, Move("play_underground"), _own_first(house)) or Move("end_turn")
        wanting = [scheme for scheme in own if 0 < _to_go(now, scheme) < 99]
        # A Scheme that it has sunk minions into comes before a cheaper one.
        if scheme := min(wanting, key=lambda s: _to_go(now, s) - 2 * s.advancement, default=None):
            needed = _to_go(now, scheme)
            if spent := needed if needed <= len(cards) else len(cards) - 1:
                return Move("advance", scheme.id, cards[:spent])
    elif isinstance(step, Protecting):
        bare = [s for s in own if not s.protectors and s.advancement >= 2]
        if bare and now.rng.random() < 0.7:
            return Move(
                "protect", max(bare, key=lambda s: s.advancement).id, [now.rng.choice(cards)]
            )
    elif threats := [s for s in live if s.advancement >= 2 or now.rng.random() < 0.1]:
        worst = max(threats, key=lambda s: s.advancement + 3 * (s.house == rival(game, house)))
        return Move("attack", worst.id, now.rng.choice(cards))
    return Move("end_turn")


def _own_first(house: str) -> Callable[[str], float]:
    return lambda thing: float(thing.startswith(f"scheme:{house}:"))

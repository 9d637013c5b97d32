"""Underground the bot finishes what it can, guards the rest, and foils what is nearly done."""

from throneroom.sdk import Move
from throneroom_god_emperor.bot.scoring import (
    Now,
    choose,
    fill_in,
    in_favour_of,
    is_spared,
    plots_regicide,
    rival,
)
from throneroom_god_emperor.pack.rows import TRAPS
from throneroom_god_emperor.records import Scheme
from throneroom_god_emperor.rules import rooms
from throneroom_god_emperor.rules.underground import drafts, minions, schemes
from throneroom_god_emperor.rules.underground.turns import Advancing, InTurn, Protecting
from throneroom_god_emperor.state import FATAL_WOUNDS

MOST_AT_ONCE = 3
FAVOURITES = {"spread-rumors": 3.0, "assassinate": 2.0, "capture-building": 3.0, "sabotage": 1.5}


def write(now: Now) -> Move | None:
    """Write a Scheme. A House that would gain the throne sends assassins for its holder."""
    game, house = now.game, now.game.house_of(now.seat)
    writers = drafts.unwritten(game, now.seat)
    if not now.offered("write_scheme") or len({rooms.bound_for(game, n) for n in writers}) > 1:
        return None
    plots = [schemes.known(game, now.seat, scheme) for scheme in schemes.of(game, house)]
    plots += [draft.terms for draft in drafts.carried(game, now.seat).values()]
    real = [terms for terms in plots if terms and terms.kind not in TRAPS]
    sovereign = game.throne.sovereign
    wounds = game.wounds(sovereign) + 2 * sum(
        terms.kind == "assassinate" and sovereign in terms.nobles for terms in real
    )
    regicide = Move("write_scheme", "assassinate", sovereign)
    if plots_regicide(game, house) and wounds < FATAL_WOUNDS and now.is_legal(regicide):
        return regicide
    return _any_scheme(now, "write_scheme") if len(real) < MOST_AT_ONCE else None


def lay(now: Now) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    if now.offered("halve"):
        return fill_in(now, Move("halve"), in_favour_of(now)) or Move("seal")
    real = [scheme for scheme in schemes.of(game, house) if _to_go(now, scheme) < 99]
    if len(real) < MOST_AT_ONCE and now.offered("lay_card"):
        return _any_scheme(now, "lay_card") or Move("seal")
    return Move("seal")


def _any_scheme(now: Now, action: str) -> Move | None:
    game, house = now.game, now.game.house_of(now.seat)
    kind = choose(now, action, FAVOURITES)
    helps = kind in schemes.OWN_HOUSE_TOO and kind != "secret-roads"
    liking = in_favour_of(now, house if helps else rival(game, house))
    return fill_in(now, Move(action, kind), liking)


def _urgency(now: Now, scheme: Scheme) -> int:
    """Rank a Scheme, least first: regicide, then one with minions sunk in it, then a cheaper."""
    terms = schemes.known(now.game, now.seat, scheme)
    regicide = bool(
        terms and terms.kind == "assassinate" and now.game.throne.sovereign in terms.nobles
    )
    return _to_go(now, scheme) - 2 * scheme.advancement - 10 * regicide


def _to_go(now: Now, scheme: Scheme) -> int:
    needed = schemes.to_go(now.game, now.seat, scheme)
    return 99 if needed is None else needed


def take_turn(now: Now, step: InTurn) -> Move:
    game, house = now.game, now.game.house_of(now.seat)
    cards = list(game.cards[minions.hand(now.seat, step.table)])
    live = [s for s in schemes.at(game, step.table) if not step.why_not(game, now.seat, s)]
    own = [scheme for scheme in live if scheme.house == house]
    prey = [scheme for scheme in live if scheme not in own and not is_spared(game, scheme.house)]
    if isinstance(step, Advancing):
        if now.offered("play_underground") and now.rng.random() < 0.5:
            play, ours = Move("play_underground"), f"scheme:{house}:"
            return fill_in(now, play, lambda thing: thing.startswith(ours)) or Move("end_turn")
        wanting = [scheme for scheme in own if 0 < _to_go(now, scheme) < 99]
        if scheme := min(wanting, key=lambda s: _urgency(now, s), default=None):
            needed = _to_go(now, scheme)
            if spent := needed if needed <= len(cards) else len(cards) - 1:
                return Move("advance", scheme.id, cards[:spent])
    if isinstance(step, Advancing | Protecting):
        bare = [s for s in own if not s.protectors and s.advancement >= 2]
        if bare and now.rng.random() < 0.7:
            return Move(
                "protect", max(bare, key=lambda s: s.advancement).id, [now.rng.choice(cards)]
            )
    elif threats := [s for s in prey if s.advancement >= 2 or now.rng.random() < 0.1]:
        worst = max(threats, key=lambda s: s.advancement + 3 * (s.house == rival(game, house)))
        return Move("attack", worst.id, now.rng.choice(cards))
    return Move("keep" if isinstance(step, Advancing) else "end_turn")

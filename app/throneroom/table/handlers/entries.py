"""The list of what Control has entered, and taking any of it back without rewinding the hall."""

from collections.abc import Callable
from random import Random
from typing import Any

from throneroom.engine.bots.selfplay import skip_to_deadline
from throneroom.engine.match import Match
from throneroom.engine.overrides.reverting import revert
from throneroom.protocol.commands import Act, AnyCommand, TakeBack
from throneroom.protocol.desk import Correction
from throneroom.sdk import CONTROL, NOBODY, Game, Refusal
from throneroom.sdk.state.visibility import Audience
from throneroom.table.transaction import Transaction
from throneroom.table.views.cache import ViewCache

MOST_KEPT = 100
MOVES_TRIED = 200
CANNOT_GO_ON = "The rules cannot go on from that position, so nothing was changed."


def enter(tx: Transaction, text: str, seen_by: Audience) -> Correction:
    """List this command as one that can be taken back. Its author then has nothing to redo."""
    control, author = tx.record.hall, tx.caller.name
    for earlier in control.corrections:
        if earlier.author == author:
            earlier.redo_order = 0
    steps = [tx.journal.last_step + 1]
    entry = Correction(control.number(), text, author=author, seen_by=seen_by, steps=steps)
    control.corrections = [*control.corrections, entry][-MOST_KEPT:]
    return entry


def require_board(tx: Transaction) -> None:
    """Require a game in play. A mirrored map may also be set up before the game starts."""
    (tx.require_unfinished if tx.game.mirrors else tx.require_game)()


def change_by_hand(tx: Transaction, change: Callable[[Game[Any]], object]) -> None:
    """Where the rules are being played, refuses a position that would break them."""
    tx.by_hand = True
    tx.played(tx.match.change(change))
    if not (tx.game.mirrors or _plays_on(tx.match)):
        raise Refusal(CANNOT_GO_ON)


def note_entry(tx: Transaction, command: AnyCommand) -> None:
    """List an action of Control's, or add to an entry the outcome of business that it began."""
    if not (tx.game.has_control and tx.touched_game) or tx.by_hand or tx.went_back:
        return
    game, number = tx.match.game, tx.match.loaded.rules.round
    if game.result or number(game) != number(tx.game):
        return
    before, after = _frames(tx.game), _frames(game)
    ended, begun = before - after, sorted(after - before)
    standing = (entry for entry in tx.record.hall.corrections if not entry.reversed)
    if cause := next((entry for entry in standing if ended and ended <= set(entry.frames)), None):
        cause.steps.append(tx.journal.last_step + 1)
        cause.frames += begun
    if isinstance(command, Act) and tx.is_control and game != tx.game:
        told = [line for line in tx.lines if not line.heading]
        line = next((line for line in told if line.news), told[0] if told else None)
        entry = enter(tx, line.text if line else _label(tx, command), line.to if line else NOBODY)
        aside = (stack for stack in game.flow.stacks[1:] if stack.parent is None)
        entry.frames = [f.id for stack in aside for f in stack.frames if f.id in begun]


def take_back_latest(tx: Transaction, command: TakeBack) -> None:
    own = [entry for entry in tx.record.hall.corrections if entry.author == tx.caller.name]
    if command.redo:
        found = sorted((e for e in own if e.redo_order), key=lambda entry: entry.redo_order)
    else:
        found = [entry for entry in own if not entry.reversed]
    if not found:
        raise Refusal(f"You have nothing to {'redo' if command.redo else 'take back'}.")
    toggle(tx, found[-1])


def toggle(tx: Transaction, entry: Correction) -> None:
    """Take an entry back, or make it again by taking back the taking back."""
    require_board(tx)
    control, loaded = tx.record.hall, tx.before.match.loaded

    def state_at(step: int) -> dict[str, Any]:
        return Match.from_raw(loaded, tx.journal.state_at(step)["match"]).to_raw()

    state = tx.match.to_raw()
    for step in reversed(entry.steps):
        state = revert(state_at(step - 1), state_at(step), state)
    tx.match = Match.from_raw(loaded, state)
    tx.takes_back = entry.reversed = not entry.reversed
    entry.redo_order = control.number() if entry.reversed else 0
    if entry.reversed:
        control.news = [item for item in control.news if item.read or item.step not in entry.steps]
    for other in control.corrections:
        other.steps = [step for step in other.steps if other is entry or step not in entry.steps]
        if not other.steps and other.author:  # it was the outcome of this one, and went with it
            other.reversed = True
    entry.steps = [tx.journal.last_step + 1]
    what = entry.text.removeprefix(f"{tx.caller.name} ")
    text = f"{tx.caller.name} {'takes back' if entry.reversed else 'redoes'}: {what}"
    change_by_hand(tx, lambda game: game.log(text, to=entry.seen_by))


def _frames(game: Game[Any]) -> set[int]:
    return {frame.id for stack in game.flow.stacks for frame in stack.frames}


def _label(tx: Transaction, act: Act) -> str:
    opening = next(o for o in tx.before.match.openings(act.seat) if o.prompt == act.prompt)
    label = opening.actions[act.action].label
    return f"{label}." if act.seat == CONTROL else f"{label}, for {tx.role(act.seat)}."


def _plays_on(corrected: Match) -> bool:
    """Try some random moves on a copy, to catch a position that the rules were not written for."""
    match, rng = corrected.copy(), Random(0)
    try:
        _ = ViewCache(match).common
        for _ in range(MOVES_TRIED):
            if match.game.result:
                break
            if awaited := match.awaited():
                match.act_at_random(rng.choice(awaited), rng)
            else:
                skip_to_deadline(match)
    except Exception:
        return False
    return True

"""Moving play along its stacks until every one of them is waiting."""

from typing import Any

from msgspec import Struct

from throneroom.sdk import Game, Judgement, Step
from throneroom.sdk.state.flow import Frame, Stack

MOST_STEPS = 20_000
GRACE = 5000
"""The fewest milliseconds with which a stopped clock starts again, so that people can act."""


class DeadEnd(Exception):
    """The rules have left a game that can neither go on nor end."""


class Wait(Struct):
    """A step at which play has stopped."""

    stack: Stack[Any]
    frame: Frame[Any]
    step: Step[Any]
    awaited: list[str]
    open_to: list[str]


def settle(game: Game[Any]) -> list[Wait]:
    flow = game.flow
    for _ in range(MOST_STEPS):
        if game.result:
            flow.stacks.clear()
            return []
        if not flow.stacks:
            raise DeadEnd("no step is left, and the game has no result")
        waits: list[Wait] = []
        for stack in flow.running():
            if _advance(game, stack, waits):
                break
        else:
            for wait in waits:
                _open_prompts(game, wait)
            return waits
    raise DeadEnd(f"{MOST_STEPS} steps in a row waited for nobody")


def current_frames(game: Game[Any]) -> list[tuple[Stack[Any], Frame[Any], Step[Any]]]:
    return [
        (stack, frame, frame.step)
        for stack in game.flow.running()
        for frame in stack.frames[-1:]
        if frame.step is not None
    ]


def current_waits(game: Game[Any]) -> list[Wait]:
    """Of a game that has settled."""
    waits = []
    for stack, frame, step in current_frames(game):
        awaited = awaited_by(step, game)
        open_to = [seat for seat in _open_to(step, game, awaited) if seat in frame.prompts]
        waits.append(Wait(stack, frame, step, awaited, open_to))
    return waits


def awaited_by(step: Step[Any], game: Game[Any]) -> list[str]:
    """Whom a step waits for. One with a default skips parked seats; elsewhere a bot stands in."""
    seats, parked = step.waits_for(game), game.umpiring.parked
    return [seat for seat in seats if seat not in parked] if parked and step.default else seats


def _advance(game: Game[Any], stack: Stack[Any], waits: list[Wait]) -> bool:
    """Take one step on this stack, or else add the step that it stands at to `waits`."""
    stacks = game.flow.stacks
    if not stack.frames:
        stacks[:] = [other for other in stacks if other is not stack]
        return True
    frame = stack.frames[-1]
    step = frame.step
    if step is None:
        if any(other.parent == frame.id for other in stacks):
            return False
        stack.frames.pop()
    elif step.moot(game):
        stack.frames.pop()
    elif not frame.begun:
        frame.begun = True
        step.begin(game)
    elif (awaited := awaited_by(step, game)) or (
        step.lingers(game) and step.seconds(game) is not None
    ):
        waits.append(Wait(stack, frame, step, awaited, awaited))
        return False
    elif game.umpiring.parked and step.waits_for(game):
        stack.frames.pop()
        step.expire(game)
    else:
        if isinstance(step, Judgement) and game.has_control and step.answers_itself(game):
            ruling = step.topic(), step.headline(game), step.if_unanswered(game)
            game.run.routine_rulings.append(ruling)
        stack.frames.pop()
        step.proceed(game)
    game.run.push_queued(stack)
    return True


def _open_to(step: Step[Any], game: Game[Any], awaited: list[str]) -> list[str]:
    is_wider = game.umpiring.parked or type(step).open_to is not Step.open_to
    return step.open_to(game) if is_wider else awaited


def _open_prompts(game: Game[Any], wait: Wait) -> None:
    flow, frame, step = game.flow, wait.frame, wait.step
    wait.open_to = _open_to(step, game, wait.awaited)
    for seat in wait.open_to:
        if seat not in frame.prompts:
            frame.prompts[seat] = flow.prompts_made[seat] = flow.prompts_made.get(seat, 0) + 1
    seconds = step.seconds(game)
    if seconds is None:
        frame.deadline = None
    elif not step.default:
        raise TypeError(f"{type(step).__name__} is timed, so it must name its default")
    elif frame.deadline is None and not frame.held:
        whole = round(game.umpiring.lengths.get(step.phase(game), seconds) * 1000)
        left = whole if frame.time_left is None else max(frame.time_left, min(whole, GRACE))
        frame.deadline, frame.time_left = flow.now + left, None

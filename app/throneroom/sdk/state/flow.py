"""The saved shape of where play stands: stacks of steps, several of which can run at once."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct, field, json

S = TypeVar("S")
T = TypeVar("T")


class Frame(Struct, Generic[S], omit_defaults=True):
    """A step on a stack. With no step, it waits for the stacks whose `parent` is its id."""

    id: int
    step: S | None = None
    begun: bool = False
    deadline: int | None = None
    prompts: dict[str, int] = field(default_factory=dict)
    time_left: int | None = None
    """What its clock showed when it was stopped, in milliseconds."""
    held: bool = False
    """Control has it open, so its clock stays stopped."""

    def stop_clock(self, now: int) -> None:
        """Keep the time left. It runs again once the step is being played and is not held."""
        if self.deadline is not None:
            self.time_left, self.deadline = max(0, self.deadline - now), None


class Stack(Struct, Generic[S]):
    frames: list[Frame[S]]
    parent: int | None = None


class Flow(Struct, Generic[S]):
    stacks: list[Stack[S]] = field(default_factory=list)
    frames_made: int = 0
    # Prompts are numbered per seat, so that the numbers say nothing of others' secret doings.
    prompts_made: dict[str, int] = field(default_factory=dict)
    now: int = 0
    """The game clock, in milliseconds."""

    def frame(self, step: S | None) -> Frame[S]:
        self.frames_made += 1
        return Frame(self.frames_made, step)

    def steps(self, kind: type[T], naming: str = "") -> list[T]:
        return [
            frame.step
            for stack in self.stacks
            for frame in reversed(stack.frames)
            if isinstance(frame.step, kind) and (not naming or names(frame.step, [naming]))
        ]

    def current(self, kind: type[T]) -> T | None:
        for stack in self.running():
            if stack.frames and isinstance(step := stack.frames[-1].step, kind):
                return step
        return None

    def running(self) -> list[Stack[S]]:
        """Stacks in play: a forked one runs while its fork is on top of a running stack."""
        if len(self.stacks) == 1 and self.stacks[0].parent is None:
            return self.stacks[:]
        running: list[Stack[S]] = []
        tops = set()
        for stack in self.stacks:
            if stack.parent is None or stack.parent in tops:
                running.append(stack)
                if stack.frames:
                    tops.add(stack.frames[-1].id)
        return running


def names(step: object, seats: Iterable[str]) -> list[str]:
    """Those of the seats whose ids stand anywhere in a step's fields."""
    text = json.encode(step)
    return [seat for seat in seats if json.encode(seat) in text]

"""The state of a game, which each plugin extends with its own fields."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct, field

from throneroom.sdk.display.moments import Moment
from throneroom.sdk.display.view import Working
from throneroom.sdk.display.words import listed
from throneroom.sdk.state.cards import Cards, End
from throneroom.sdk.state.chance import Chance
from throneroom.sdk.state.control import Umpiring
from throneroom.sdk.state.flow import Flow, Frame, Stack
from throneroom.sdk.state.holdings import Statuses, Stocks
from throneroom.sdk.state.log import Glide, Line
from throneroom.sdk.state.pieces import Pieces
from throneroom.sdk.state.run import Reveal, Run
from throneroom.sdk.state.visibility import CONTROL, EVERYONE, Audience, Public

if TYPE_CHECKING:
    from throneroom.sdk.actions.steps import Step

C = TypeVar("C")
S = TypeVar("S")


class Result(Struct):
    """How a game ended, as set by `game.end`."""

    winners: list[str]
    why: str
    rule: str = ""


class Game(Struct, Generic[C], dict=True):
    """The state of a game. Subclass it, and add your own fields.

    Plain data. Each added field needs a default, and a mark: `Public`, `Own` or `Hidden`.

    Views, bots and the questions of an action are given a copy holding only what their viewer may
    know. `C` is the type of the components read from the pack.
    """

    seats: Public[list[str]] = field(default_factory=list)
    seat_names: Public[dict[str, str]] = field(default_factory=dict)
    """The name of each seat's role, such as Rocket."""
    people: Public[dict[str, str]] = field(default_factory=dict)
    """The name of the person in each seat that has one. Empty at a table with Control, where
    people go by their roles. The table keeps it up; no rule may depend on it."""
    options: Public[dict[str, str]] = field(default_factory=dict)
    has_control: Public[bool] = False
    pupil: Public[str] = ""
    """The seat that is being coached, if this game is a lesson. The rules may then be shortened."""
    resigned: Public[list[str]] = field(default_factory=list)
    last_round: Public[bool] = False
    """Set when the host calls the last round. The rules end the game when that round closes."""
    result: Public[Result | None] = None
    pieces: Pieces = field(default_factory=Pieces)
    stocks: Stocks = field(default_factory=Stocks)
    statuses: Statuses = field(default_factory=Statuses)
    cards: Cards = field(default_factory=Cards)
    umpiring: Umpiring = field(default_factory=Umpiring)

    # The engine assigns these three. Being cached properties keeps them out of the saved fields.

    @cached_property
    def components(self) -> C:
        """What `Rules.read` made of the pack. It never changes, and is not saved."""
        raise RuntimeError("this game was not made by the engine")

    @cached_property
    def flow(self) -> Flow[Any]:
        raise RuntimeError("this game was not made by the engine")

    @cached_property
    def run(self) -> Run:
        raise RuntimeError("nothing may change before ask.commit(), or in a query or a view")

    def name(self, thing: str) -> str:
        """What players call an id: a seat by its person's name. Extend it for places and cards."""
        if thing == CONTROL:
            return "Control"
        return self.people.get(thing) or self.seat_names.get(thing, thing)

    def names(self, things: Iterable[str]) -> str:
        """Several ids in a sentence: `Cat, Ram and Bear`."""
        return listed(map(self.name, things))

    def role_name(self, seat: str) -> str:
        """What a seat is called whoever sits in it."""
        return self.seat_names.get(seat) or self.name(seat)

    def seat_name(self, seat: str) -> str:
        """What players call a seat. Extend it where a seat shares its id with its team."""
        return self.name(seat)

    def absent(self, seat: str) -> bool:
        """Whether a seat has resigned or is parked. If so it blocks nothing and has no vote."""
        return seat in self.resigned or seat in self.umpiring.parked

    @property
    def mirrors(self) -> bool:
        """Whether the game is played on a physical table, which Control copies here."""
        return self.umpiring.mirror

    def is_closed(self, place: str) -> bool:
        """Whether Control has closed a place. `ask.place` bars it, unless nowhere else is left."""
        return place in self.umpiring.closed

    def price(self, thing: str, printed: int) -> int:
        """The printed amount, unless Control has set another."""
        return self.umpiring.prices.get(thing, printed)

    def log(
        self,
        text: str,
        rule: str = "",
        *,
        at: str = "",
        to: Audience = EVERYONE,
        glide: Glide | None = None,
        heading: bool = False,
        news: bool = False,
        moment: Moment | None = None,
        sums: Iterable[Working] = (),
    ) -> None:
        """Tell the players what happened.

        `rule` is the id of the rule behind it, `at` a place that it concerns, and `to` who may read
        it. A public line that is `news` is drafted into the projector's running order. Screens act
        out a `moment`, and open each of the `sums` from its number.
        """
        line = Line(text, rule, at, to, glide, heading, news=news, moment=moment, sums=tuple(sums))
        self.run.lines.append(line)

    def chance(self, stream: str) -> Chance:
        """The dice and picks of a named stream. Control sees the name when typing in real dice."""
        return self.run.chance(stream)

    def draw(
        self, deck: str, to: str, count: int = 1, *, refill_from: str = "", end: End = "top"
    ) -> list[str]:
        """Draw from the top, or the "bottom". A shuffled card is picked by chance.

        Gives fewer than `count` if the deck and its refill run out.
        """
        drawn, pick = [], self._picker(deck)
        for _ in range(count):
            if not self.cards[deck] and refill_from:
                self.cards.move_all(refill_from, deck)
            if not self.cards[deck]:
                break
            drawn.append(self.cards._draw(deck, to, end, pick))
        return drawn

    def peek(self, deck: str, by: Audience, count: int = 1, *, end: End = "top") -> list[str]:
        """Show the top cards of a deck to these seats, or the "bottom" ones, the outermost first.

        They stay where they are, and those seats see them in `game.cards[deck]` until a shuffle.
        """
        depths = range(min(count, len(self.cards[deck])))
        seats = (by,) if isinstance(by, str) else by
        return [self.cards._peek(deck, depth, seats, end, self._picker(deck)) for depth in depths]

    def _picker(self, deck: str) -> Callable[[list[str]], str]:
        return lambda cards: self.chance(deck).pick(cards)

    def reveal(self, to: Audience = EVERYONE, *, of: Iterable[str] = ()) -> None:
        """Declare that a secret is being disclosed. Cards that change zone need no such call.

        `of` names marked fields, families of cards, `stocks`, `statuses` or `pieces`. Without it
        the call stands for one of those, or else for all that the command clears or replaces.
        """
        self.run.reveals.append(Reveal(to, (of,) if isinstance(of, str) else tuple(of)))

    def then(self, *steps: "Step[Any]") -> None:
        """Play these next, in order, after any already queued by this action or step."""
        self.run.queue(steps)

    def together(self, *branches: "Sequence[Step[Any]]") -> None:
        """As `then`, but the branches run at once, and play goes on when all have ended."""
        self.run.queue_fork(branches)

    def alongside(self, *steps: "Step[Any]") -> None:
        """Start a stack that nothing waits for: an offer, a timer, a question to Control."""
        self.run.start_stack(steps)

    def interrupt(self, step: "Step[Any]", *steps: "Step[Any]", hold_clock: bool = False) -> None:
        """Play `steps` at once, on top of the stack that holds `step`.

        With `hold_clock`, the step's clock stands still until play comes back to it.
        """
        if hold_clock:
            self._frame_of(step).stop_clock(self.flow.now)
        self._stack_of(step).frames += [self.flow.frame(new) for new in reversed(steps)]

    def is_held(self, step: "Step[Any]") -> bool:
        """Whether Control has this judgement open. Nothing should then settle it by default."""
        return self._frame_of(step).held

    def finish(self, step: "Step[Any]") -> None:
        """Take a step off its stack without running its `proceed`."""
        frames = self._stack_of(step).frames
        frames[:] = [frame for frame in frames if frame.step is not step]

    def settle(self, step: "Step[Any]") -> None:
        """Take a step off its stack and run its `proceed`, though it still waits for someone."""
        self.finish(step)
        step.proceed(self)

    def steps(self, kind: type[S], *, naming: str = "") -> list[S]:
        """Every step of this kind in play or queued on a stack, the next to be played first.

        With `naming`, only those that hold this seat's id, however deep in their fields.
        """
        return self.flow.steps(kind, naming)

    def current(self, kind: type[S]) -> S | None:
        """The step of this kind that is being played right now, if there is one."""
        return self.flow.current(kind)

    def waits_on(self, step: "Step[Any]") -> bool:
        """Whether a step is in the sequence of play, and not on a stack `alongside` it."""
        stack = self._stack_of(step)
        return stack is self.flow.stacks[0] or stack.parent is not None

    def end(self, winners: Iterable[str], why: str, rule: str = "") -> None:
        """End the game, and log why. Several winners share the win."""
        self.result = Result(list(winners), why, rule)
        self.log(why, rule, heading=True)

    def _remembered(self, draw: Callable[..., S], *about: str) -> S:
        """A `part`. Only the games from which the host draws screens keep any."""
        return draw(self, *about)

    def _frame_of(self, step: "Step[Any]") -> Frame[Any]:
        return next(frame for frame in self._stack_of(step).frames if frame.step is step)

    def _stack_of(self, step: "Step[Any]") -> Stack[Any]:
        for stack in self.flow.stacks:
            for frame in reversed(stack.frames):
                if frame.step is step:
                    return stack
        raise ValueError(f"{type(step).__name__} is not on a stack")

"""What is inside a game's box."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from throneroom.sdk.actions.bots import Bot
from throneroom.sdk.actions.steps import G
from throneroom.sdk.display.board import Board
from throneroom.sdk.display.endings import Score, Slide
from throneroom.sdk.display.scenery import Scenery
from throneroom.sdk.display.view import Hand, View
from throneroom.sdk.mechanics.handling import Handling
from throneroom.sdk.packs.pack import Pack
from throneroom.sdk.state.control import Adjustable


@dataclass(frozen=True)
class Rules(Generic[G]):
    """The state class of a game, and the functions that read its pack, set it up and draw it."""

    state: type[G]
    read: Callable[[Pack], Any]
    """Makes `game.components` from a pack, or raises PackError."""
    board: Callable[[Any], Board]
    scenery: Callable[[Any], Scenery]
    """Both are given the components."""
    setup: Callable[[G], None]
    """Lays the game out and queues its first step."""
    view: Callable[[G], View]
    """Draws the public picture. It is given only the public state."""
    resign: Callable[[G, str], None]
    """Takes a seat out of play. It is already in `game.resigned`."""
    round: Callable[[G], int] = lambda game: 0
    """The number of the round, turn or month in play. A round ends when this grows."""
    would_be_last: Callable[[G], str] = lambda game: "This round"
    """Names the round that would be the last, if the host called that now."""
    on_last_round: Callable[[G], None] = lambda game: None
    """Runs when the host calls the last round. `game.last_round` is already set."""
    hand: Callable[[G, str], Hand] = lambda game, seat: Hand()
    """Draws one seat's private part, given the state as that seat knows it."""
    bot: Callable[[], Bot[G]] | None = None
    """Makes the sensible bot for one seat."""
    audit: Callable[[G], Iterable[str]] = lambda game: ()
    """Says what is amiss, such as a lost card. The conformance kit asks after every action."""
    migrations: Sequence[Callable[[dict[str, Any]], None]] = ()
    """The Nth edits a raw saved state from version N to version N + 1. Only ever append."""
    hints: bool = False
    """Players can ask what the sensible bot would do."""
    admit: Callable[[G, str], None] | None = None
    """Brings a latecomer into play. The seat is already in `game.seats`."""
    desk: Callable[[G], Hand] = lambda game: Hand()
    """What Control sees beyond the public picture."""
    brief: Callable[[G, str], Sequence[str]] = lambda game, seat: ()
    """The paragraphs printed for a seat before the day. Only its player reads them."""
    timetable: Callable[[G], Mapping[str, float]] = lambda game: {}
    """Each timed phase's usual seconds, in order, by the name that its step's `phase` gives."""
    adjustable: Callable[[G], Adjustable] = lambda game: Adjustable()
    handling: Handling[G] = field(default_factory=Handling)
    """How the map tools move, count and make this game's pieces."""
    score: Callable[[G], Score | None] = lambda game: None
    """How the race stands, for the ending's graph. It is given only the public state."""
    epilogue: Callable[[G], list[Slide]] = lambda game: []
    """The slides that Control shows once the game is over, given only the public state."""
    kit: Callable[[G, str], Sequence[str]] = lambda game, seat: ()
    """What a seat starts with, for its printed brief. It is given the state before play."""
    adviser: Bot[G] | None = None
    """Gives hints in the sensible bot's place. It remembers nothing, and says why with
    `Move.because`. Its move may stop short of answers that only the player can judge."""
    coach: Callable[[G, str], str] = lambda game, seat: ""
    """Tells a lesson's pupil what is going on, given the state as they know it. A hint follows."""

    @property
    def gives_hints(self) -> bool:
        """Whether screens have a Hint button."""
        return self.hints or self.adviser is not None

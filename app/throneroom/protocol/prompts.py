"""What a seat is asked, and the actions that it is offered."""

from typing import Final

from msgspec import Struct

from throneroom.sdk.actions.choices import Answer, Choice, Party, Subject

CLOSED = "That moment has passed."
OVERRIDES: Final = "overrides"
"""The id of the prompt that offers the host's corrections."""
TOUCHED: Final = ("piece", "place", "card", "die")
"""What a screen lights up, and so must know the choices of before anyone asks."""
WHY_NOT: Final = {
    "over": "The game is over.",
    "unasked": "Nothing is asked of you just now.",
    "not_a_choice": "That is not one of the choices.",
    "piece_first": "No move starts with that just now. Start with a piece that is lit.",
    "no_move": "No move starts with that just now.",
    "closed": "Your hand is closed.",
    "fixed": "You cannot change that just now.",
    "skipping": "You have pressed Next. Play goes on when the others have.",
}
"""What a screen says of a touch that does nothing, where the game has given no reason."""


class OfferedAction(Struct, omit_defaults=True):
    action: str
    label: str
    rule: str = ""
    main: bool = False
    listed: bool = True
    starts_with: Subject | None = None
    """What its first question picks one of, so that screens can start it from that thing."""
    preview: str = ""
    first: Choice | None = None
    """That question, if it picks a piece, a place, a card or a die."""
    for_all: bool = False
    """A screen with several seats that are offered it may send it for each at one press."""


class WithheldAction(Struct, omit_defaults=True):
    """An action that says why it cannot be taken. It keeps its button if its offer is `listed`."""

    offer: OfferedAction
    why_not: str
    rule: str = ""
    secret: bool = False
    """A shared screen is not told whether it can. Its button opens the seat's hand."""
    before: str = ""
    """The offered action that its button stands in front of, so that those beside it stay put."""


class Prompt(Struct, omit_defaults=True):
    seat: str
    id: str
    text: str
    awaited: bool
    offers: list[OfferedAction]
    discreet: bool = False
    """Others are not to know whether this seat is still awaited."""
    deadline: int | None = None
    anytime: bool = False
    """It can be answered during a pause, and before the start."""
    aside: bool = False
    """It concerns a few seats, and has a clock of its own."""
    withheld: list[WithheldAction] = []
    terms: list[Party] = []
    """The deal that it is about."""
    takes_over: bool = False
    """At a shared screen, a move of it ends the awaited seat's step."""


class Forced(Struct, omit_defaults=True):
    """A question's only answer, which a screen gives without asking."""

    answer: Answer
    spends: str = ""
    """What it may use up. The player is to see this before the move is sent."""
    in_preview: bool = False
    """The offer's `preview` names it, so a player who was shown that has seen it."""

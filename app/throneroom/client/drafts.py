"""A move that is partly answered, and the ways to go on from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from msgspec import structs

from throneroom.protocol.prompts import Forced, OfferedAction
from throneroom.sdk import Answer, Choice, Option, View

MOST_ON_A_BUTTON = 40


@dataclass(frozen=True)
class Draft:
    """An offered action, the answers so far, and once the host has told us, its next question."""

    seat: str
    prompt: str
    offer: OfferedAction = field(compare=False)
    action: str
    answers: tuple[Answer, ...] = ()
    choice: Choice = field(default_factory=lambda: Choice("confirm"))
    forced: Forced | None = field(default=None, compare=False)
    """The only answer to that question, if it has just one."""
    ticked: tuple[str, ...] = ()
    """Options of that question that a drag has chosen, in place of those suggested."""
    unasked: tuple[str, ...] = field(default=(), compare=False)
    """What was answered for the player, there being one answer, and has not been shown to them."""
    before: "Draft | None" = field(default=None, compare=False, repr=False)
    """The question last answered in a form, to which the player may go back."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.seat, self.prompt, self.action

    @property
    def words(self) -> str:
        """For the button that begins it."""
        offer = self.offer
        brief = offer.preview if len(offer.preview) <= MOST_ON_A_BUTTON else ""
        return " · ".join(filter(None, [offer.label, brief]))

    @property
    def question(self) -> tuple[str, str, str]:
        """The same for as long as the same thing is being asked."""
        return self.seat, self.action, repr(self.answers)

    @property
    def unasked_beyond_the_preview(self) -> list[str]:
        said = self.choice.preview
        return [line for line in self.unasked if not (said and line.endswith(said))]

    def skipped(self, forced: Forced) -> "Draft":
        """Answered with its only answer. What that may use up is noted, unless its button said."""
        said = forced.in_preview and self.words != self.offer.label
        untold = forced.spends and not said
        noted = [f"{self.choice.question} {forced.spends}".strip()] if untold else []
        return replace(self.answered(forced.answer), unasked=(*self.unasked, *noted))

    def answered(self, *answers: Answer) -> "Draft":
        return replace(self, answers=(*self.answers, *answers), ticked=(), unasked=())

    def options(self, subject: str) -> list[Option]:
        asks = self.choice.kind == "one" and self.choice.subject == subject
        return self.choice.options if asks else []


@dataclass(frozen=True)
class Pick:
    """One way to go on from here."""

    label: str
    draft: Draft
    option: Option
    point: dict[str, int] | None = None
    """The answer, where the question has no options but asks for a point."""
    among: tuple["Pick", ...] = ()
    """The same move for each of several seats at this screen. Choosing it asks for whom."""
    names_seat: bool = False
    """It is one of those, and so goes by its seat's name."""


@dataclass(frozen=True)
class Shelved:
    """A half-made move that cannot go on just now, as it stood and for whose eyes."""

    drafts: list[Draft]
    menu: list[Pick]
    held: tuple[str, str] | None
    anchor: str
    viewer: str | None
    round: str

    @property
    def begun(self) -> list[Draft]:
        return [*self.drafts, *(pick.draft for pick in self.menu)]


def folded(picks: Sequence[Pick]) -> list[Pick]:
    """A menu in which what several seats could do alike is listed once."""
    alike: dict[tuple[str, str, str], dict[str, Pick]] = {}
    for pick in picks:
        move = pick.draft.action, repr(pick.draft.answers), pick.option.id
        alike.setdefault(move, {})[pick.draft.seat] = pick
    if all(len(seats) == 1 for seats in alike.values()):
        return list(picks)
    groups = [tuple(seats.values()) for seats in alike.values()]
    if len(groups) == 1:
        return [replace(pick, names_seat=True) for pick in groups[0]]
    return [replace(group[0], among=group if group[1:] else ()) for group in groups]


def by_action(picks: list[Pick]) -> list[Pick]:
    """Label picks by their action, adding the option's own words where that tells them apart."""
    if len(picks) > 1 and len({pick.draft.key for pick in picks}) == 1:
        return list(picks)
    return [replace(pick, label=f"{pick.draft.offer.label}: {pick.label}") for pick in picks]


def in_full(first: Choice, view: View) -> Choice:
    """An offer's first question, with an option for each token of the groups that it names."""
    if not (groups := first.groups):
        return first
    options = [
        Option(name, token.tip.partition("\n")[0], name, whose=whose[-1])
        for name, token in view.tokens.items()
        if (whose := [groups[group] for group in token.groups if group in groups])
    ]
    return structs.replace(first, options=[*options, *first.options], groups={})

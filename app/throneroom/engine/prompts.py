"""What each seat can do just now. Everything here only reads, and only what the seat knows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from math import inf
from random import Random
from typing import Any, TypeAlias

from msgspec import Struct, structs

from throneroom.engine.asking import Query, Stopped
from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.redaction import Redactor
from throneroom.engine.scheduler import Wait, awaited_by, current_frames, current_waits
from throneroom.engine.sequels import sequels
from throneroom.protocol.prompts import CLOSED, TOUCHED, OfferedAction, Prompt, WithheldAction
from throneroom.sdk import CONTROL, Answer, Choice, Game, Refusal, Standing, Step
from throneroom.sdk.actions.questions import One, Several
from throneroom.sdk.actions.steps import Action, actions_of
from throneroom.sdk.state.flow import Frame, Stack

Tried: TypeAlias = OfferedAction | WithheldAction

NOTHING_TO_CHOOSE = "There is nothing to choose."
_ANY = Random(0)
_HANDLED = ("piece", "card", "die")
_MOST_ALIKE = 3
"""More buttons than this that are all withheld for one reason are only clutter."""


class Opening(Struct):
    """A step, or a set of standing actions, that is open to a seat."""

    prompt: str
    owner: Step[Any] | Standing[Any]
    stack: Stack[Any]
    frame: Frame[Any] | None = None

    @property
    def actions(self) -> dict[str, Action]:
        owner: type = type(self.owner)
        return actions_of(owner)


def openings(
    loaded: LoadedGame, game: Game[Any], seat: str, waits: Sequence[Wait] = ()
) -> list[Opening]:
    """With the `waits` at which the game has just settled, no step need be asked again."""
    if game.result or (seat in game.umpiring.parked and not _stood_in_for(game, seat)):
        return []
    if waits:
        found = [
            Opening(str(wait.frame.prompts[seat]), wait.step, wait.stack, wait.frame)
            for wait in waits
            if seat in wait.open_to
        ]
    else:
        found = [
            Opening(str(frame.prompts[seat]), step, stack, frame)
            for stack, frame, step in current_frames(game)
            if seat in frame.prompts and seat in step.open_to(game)
        ]
    if seat not in game.resigned:
        mirrors = game.mirrors
        for name, standing in loaded.standing.items():
            if (standing.mirrored or not mirrors) and seat in standing.open_to(game):
                found.append(Opening(name, standing, game.flow.stacks[0]))
    return found


def _stood_in_for(game: Game[Any], seat: str) -> bool:
    return any(seat in awaited_by(step, game) for _, _, step in current_frames(game))


def find_opening(among: Iterable[Opening], prompt: str, action: str) -> Opening:
    for opening in among:
        if opening.prompt == prompt:
            if action not in opening.actions:
                raise Refusal("That cannot be done now.")
            return opening
    raise Refusal(CLOSED)


class Outlook:
    """Questions about one unchanging state. Make a new one after the game changes."""

    def __init__(
        self, loaded: LoadedGame, game: Game[Any], earlier: "Outlook | None" = None
    ) -> None:
        self._loaded = loaded
        self._game = game
        self._redactor: Redactor = Redactor(game, earlier._redactor if earlier else None)
        self._known: dict[str | None, Game[Any]] = {}
        self._openings: dict[str, list[Opening]] = {}

    def known_to(self, viewer: str | None) -> Game[Any]:
        if viewer not in self._known:
            self._known[viewer] = self._redactor.of(viewer)
        return self._known[viewer]

    def openings(self, seat: str) -> list[Opening]:
        """What is open to a seat, the most urgent first."""
        if seat not in self._openings:
            found = openings(self._loaded, self._game, seat, self.waits)
            self._openings[seat] = sorted(found, key=partial(self._urgency, seat))
        return list(self._openings[seat])

    def owner_known_to(self, opening: Opening, viewer: str | None) -> Any:
        return self.step_known_to(opening.frame, viewer) if opening.frame else opening.owner

    def step_known_to(self, frame: Frame[Any], viewer: str | None) -> Step[Any]:
        step = self.known_to(viewer).flow.stacks[self._stack_of[frame.id]].frames[-1].step
        assert isinstance(step, Step)
        return step

    @cached_property
    def _stack_of(self) -> dict[int, int]:
        return {s.frames[-1].id: n for n, s in enumerate(self._game.flow.stacks) if s.frames}

    @cached_property
    def waits(self) -> list[Wait]:
        """The steps being played."""
        return current_waits(self._game)

    @cached_property
    def open_to(self) -> dict[object, dict[str, object]]:
        """All that `prompts` take from the real game, by what it is and whom it concerns."""
        game, found = self._game, dict[object, dict[str, object]]()
        for wait in self.waits:
            frame, awaited = wait.frame, set(wait.awaited)
            found[frame.id] = {
                seat: (frame.prompts[seat], seat in awaited, frame.deadline)
                for seat in wait.open_to
            }
        for name, standing in self._loaded.standing.items():
            found[name] = dict.fromkeys(standing.open_to(game))
        found["is parked"] = {seat: _stood_in_for(game, seat) for seat in game.umpiring.parked}
        found["has resigned"] = dict.fromkeys(game.resigned)
        found["is playing"] = dict.fromkeys(() if game.result else game.seats)
        return found

    @cached_property
    def awaited(self) -> dict[int, list[str]]:
        """Who each current frame is waiting for."""
        return {wait.frame.id: wait.awaited for wait in self.waits}

    def prompts(self, seat: str, *, shared_screen: bool = False) -> list[Prompt]:
        viewer = None if shared_screen else seat
        prompts = []
        for opening in self.openings(seat):
            tried = [
                (action, self._shown(opening, seat, action))
                for action in opening.actions.values()
                if action.public or not shared_screen
            ]
            offers = [offer for _, offer in tried if isinstance(offer, OfferedAction)]
            frame = opening.frame
            if shared_screen and frame and frame.step and frame.step.aside:
                if seat in self.awaited[frame.id]:  # the seat is called, but nobody is told why
                    prompts.append(Prompt(seat, opening.prompt, "", True, [], aside=True))
                continue
            if frame and frame.step:
                step, known = self.step_known_to(frame, viewer), self.known_to(viewer)
                text = step.prompt(known, seat)
                awaited = seat in self.awaited[frame.id]
                if (main := step.stands_out(known)) is not None:
                    offers = [structs.replace(o, main=o.action == main) for o in offers]
                prompts.append(
                    Prompt(
                        seat,
                        opening.prompt,
                        text,
                        awaited,
                        offers,
                        frame.step.discreet,
                        frame.deadline,
                        aside=frame.step.aside,
                        terms=step.on_the_table(known),
                        withheld=_worth_telling(opening, tried)
                        if awaited and seat != CONTROL
                        else [],
                    )
                )
            elif offers and isinstance(standing := opening.owner, Standing):
                prompt = Prompt(seat, opening.prompt, "", False, offers, anytime=standing.anytime)
                prompt.takes_over = standing.at_one_screen
                if seat != CONTROL and any(each.awaited for each in prompts):
                    prompt.withheld = _kept_in_place([outcome for _, outcome in tried])
                if shared_screen or not prompt.takes_over:
                    prompts.append(prompt)
        for together in ([prompt] for prompt in prompts) if seat == CONTROL else [prompts]:
            _keep_one_main(together)
        return prompts

    def withheld(self, seat: str, *, shared_screen: bool = False) -> dict[str, str]:
        """By its label, why each action that would have a button cannot be taken just now."""
        tried = [
            (action.label, self._try(opening, seat, action))
            for opening in self.openings(seat)
            for action in opening.actions.values()
            if action.listed and (action.public or not shared_screen)
        ]
        offered = {label for label, (outcome, _) in tried if isinstance(outcome, OfferedAction)}
        found: dict[str, str] = {}
        for label, (outcome, stop) in tried:
            if isinstance(outcome, WithheldAction) and label not in offered:
                found.setdefault(
                    label, _why_unanswerable(stop.choice()) if stop else outcome.why_not
                )
        return found

    def _urgency(self, seat: str, opening: Opening) -> tuple[bool, float]:
        """A question put to this seat aside comes before the phase that everyone is in."""
        frame = opening.frame
        if frame and frame.step and frame.step.aside and seat in self.awaited[frame.id]:
            return False, inf if frame.deadline is None else frame.deadline
        return True, 0

    def offer(self, opening: Opening, seat: str, action: Action) -> OfferedAction | None:
        offer, _ = self._try(opening, seat, action)
        return offer if isinstance(offer, OfferedAction) else None

    def _shown(self, opening: Opening, seat: str, action: Action) -> Tried:
        """With its first question, where a screen lights up the things that it picks among."""
        tried, stop = self._try(opening, seat, action)
        offer = tried if isinstance(tried, OfferedAction) else tried.offer
        if stop and isinstance(stop.question, One) and offer.starts_with in TOUCHED:
            offer.first = stop.question.in_brief()
        return tried

    def _try(self, opening: Opening, seat: str, action: Action) -> tuple[Tried, Stopped | None]:
        stop = None
        try:
            stop = self._run(opening, seat, action, ())
            if isinstance(stop.question, One):
                if not stop.question.has_an_answer():
                    raise Refusal(NOTHING_TO_CHOOSE)
            elif stop.question:
                stop.question.guess(_ANY)
        except Refusal as refusal:
            refusal.with_traceback(None)
            return _withheld(action, stop, refusal), stop
        offer = OfferedAction(action.name, action.label, action.rule, action.main, action.listed)
        offer.preview, question = stop.preview, stop.question
        offer.main = action.main and not stop.fatal
        offer.for_all = action.for_all and action.public and not question
        if isinstance(question, One):
            offer.starts_with = question.menu.subject
        if isinstance(question, One) or (isinstance(question, Several) and question.least):
            menu = question.menu
            # Screens skip a question that has one answer, so the button has to say what it is.
            only = menu.only_legal() if menu.subject in ("option", "card", "die") else None
            if only is not None:
                offer.preview = menu.label(only)
        return offer, stop

    def options(
        self,
        seat: str,
        prompt: str,
        action: str,
        answers: Sequence[Answer],
        *,
        shared_screen: bool = False,
        look_ahead: bool = False,
    ) -> Choice:
        """The next question of an action. Raises Refusal if the answers so far are not legal."""
        opening = find_opening(self.openings(seat), prompt, action)
        if shared_screen and not opening.actions[action].public:
            raise Refusal("That is secret: it cannot be done on the shared screen.")
        run = partial(self._run, opening, seat, opening.actions[action])
        choice = run(answers).choice()
        if look_ahead:
            choice.sequels = sequels(choice, lambda option: run([*answers, option]))
        return choice

    def _run(
        self, opening: Opening, seat: str, action: Action, answers: Sequence[Answer]
    ) -> Stopped:
        viewer = None if action.public else seat
        game = self.known_to(viewer)
        try:
            getattr(self.owner_known_to(opening, viewer), action.name)(
                game, Query(game, seat, answers)
            )
        except Stopped as stop:
            # A traceback is a cycle that would keep this whole state alive until a collection.
            return stop.with_traceback(None)
        except Refusal as refusal:
            refusal.rule = refusal.rule or action.rule
            raise
        raise RuntimeError(f"the action '{action.name}' never calls ask.commit()")


def _why_unanswerable(choice: Choice) -> str:
    reasons = list(dict.fromkeys(option.why_not for option in choice.options if option.why_not))
    return " ".join(reasons[:2]) or f"It asks “{choice.question}”, and there is none to choose."


def _keep_one_main(prompts: list[Prompt]) -> None:
    """Of the main actions that can be taken, only the most urgent stands out."""
    by_urgency = sorted(prompts, key=lambda prompt: not prompt.awaited)
    first = next((o for prompt in by_urgency for o in prompt.offers if o.main), None)
    for prompt in prompts:  # an offer may be a kept part, and so is not to be changed
        prompt.offers = [
            structs.replace(o, main=False) if o.main and o is not first else o
            for o in prompt.offers
        ]


def _withheld(action: Action, stop: Stopped | None, refusal: Refusal) -> WithheldAction:
    """`stop` is its first question, if it came as far as asking one that has no legal answer."""
    offer = OfferedAction(action.name, action.label, action.rule, listed=action.always_shown)
    if stop is None:
        return WithheldAction(offer, refusal.text, refusal.rule)
    question = stop.question
    if isinstance(question, One) and question.menu.items and question.menu.subject != "option":
        offer.starts_with = question.menu.subject
        why = f"No {offer.starts_with} will do just now. Try one to see why."
        return WithheldAction(offer, why, action.rule)
    return WithheldAction(offer, NOTHING_TO_CHOOSE, action.rule)


def _kept_in_place(tried: list[Tried]) -> list[WithheldAction]:
    """The refused standing actions that keep a button, each where it would stand if offered."""
    kept, following = list[WithheldAction](), ""
    for outcome in reversed(tried):
        if isinstance(outcome, OfferedAction):
            following = outcome.action if outcome.listed else following
        elif outcome.offer.listed:
            kept.insert(0, structs.replace(outcome, before=following))
    return kept


def _worth_telling(opening: Opening, tried: list[tuple[Action, Tried]]) -> list[WithheldAction]:
    """The refused actions that keep a button, and those that a player may try by touch."""
    outcomes = {action.name: outcome for action, outcome in tried}
    told = []
    for action in opening.actions.values():
        match outcomes.get(action.name):
            case None if action.always_shown:
                offer = OfferedAction(action.name, action.label, action.rule)
                told.append(WithheldAction(offer, "Open your hand to do this.", secret=True))
            case WithheldAction(offer) as refused if offer.listed or offer.starts_with in _HANDLED:
                told.append(refused)
    alike = Counter(each.why_not for each in told if each.offer.listed and not each.secret)
    return [each for each in told if each.offer.first or alike[each.why_not] <= _MOST_ALIKE]

"""Checks on what a seat is offered: all of it can be done, and nothing else can."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

from throneroom.engine.asking import Query, Stopped
from throneroom.engine.bots.players import Play, complete, random_answer
from throneroom.engine.codec import to_raw
from throneroom.engine.match import Match
from throneroom.engine.prompts import Opening, Outlook
from throneroom.sdk import Answer, Choice, Refusal
from throneroom.sdk.state.run import Run
from throneroom.testing.errors import Nonconformance, difference

OPTIONS_TRIED = 6


def check_offers(match: Match, seat: str, rng: Random) -> None:
    outlook = match.outlook()
    for opening in match.openings(seat):
        for action in opening.actions.values():
            _check_same_when_all_is_known(match, outlook, opening, seat, action.name, [])
            if not outlook.offer(opening, seat, action):
                continue
            first = outlook.options(seat, opening.prompt, action.name, [])
            ids = [option.id for option in first.legal] if first.kind == "one" else []
            starts: list[list[Answer]] = [
                [i] for i in rng.sample(ids, min(len(ids), OPTIONS_TRIED))
            ]
            for start in starts or [[]]:
                play = complete(outlook, seat, Play(opening.prompt, action.name, start), rng)
                for count in range(1, len(play.answers) + 1):
                    begun = play.answers[:count]
                    _check_same_when_all_is_known(match, outlook, opening, seat, action.name, begun)
                try:
                    match.copy().act(seat, play.prompt, play.action, play.answers)
                except Refusal as refusal:
                    raise Nonconformance(f"{play} was offered, then refused: {refusal}") from None


def _check_same_when_all_is_known(
    match: Match, outlook: Outlook, opening: Opening, seat: str, action: str, answers: list[Answer]
) -> None:
    """Questions are put to what the seat knows, and the move is made on the whole game."""
    told: Choice | None = None
    truth: Choice | None = None
    with suppress(Refusal):
        told = outlook.options(seat, opening.prompt, action, answers)
    try:
        getattr(opening.owner, action)(match.game, Query(match.game, seat, answers))
    except Stopped as stop:
        truth = stop.choice()
    except Refusal:
        truth = None
    if told != truth:
        step, change = type(opening.owner).__name__, difference(to_raw(told), to_raw(truth))
        raise Nonconformance(
            f"a leak: the questions of '{action}' {answers} in {step} depend on a secret: {change}"
        )


def play_as_near(match: Match, seat: str, play: Play, rng: Random) -> Run:
    """Make a move, with another card wherever it named one that has been dealt elsewhere."""
    ask = partial(match.outlook().options, seat, play.prompt, play.action)
    answers: list[Answer] = []
    for answer in play.answers:
        try:
            ask([*answers, answer])
        except Refusal:
            if (choice := ask(answers)).subject != "card":
                raise
            alike = _same_backs(match, answer, choice)
            answer = rng.choice(alike) if alike else random_answer(choice, rng)
        answers.append(answer)
    return match.act(seat, play.prompt, play.action, answers)


def _same_backs(match: Match, card: Answer, choice: Choice) -> list[str]:
    """The legal cards of this one's family. Which family a card is from is no secret."""
    cards = match.game.cards
    family = next((zone.family for zone in cards.zones.values() if card in zone.cards), "")
    return [o.id for o in choice.legal if choice.kind == "one" and o.id in cards.census(family)]


def with_one_answer_changed(
    outlook: Outlook, seat: str, play: Play, rng: Random
) -> Iterator[tuple[int, Play]]:
    """Legal moves that differ from this one in just the answer at the given index."""
    ask = partial(outlook.options, seat, play.prompt, play.action)
    for index, given in enumerate(play.answers):
        before, after = play.answers[:index], play.answers[index + 1 :]
        choice = ask(before)
        for _ in range(OPTIONS_TRIED):
            other = (
                "Zyzzyva"[: choice.most] if choice.kind == "text" else random_answer(choice, rng)
            )
            answers = [*before, other, *after]
            with suppress(Refusal):
                if other != given and ask(answers).kind == "confirm":
                    yield index, Play(play.prompt, play.action, answers)
                    break


def altered(outlook: Outlook, seat: str, play: Play) -> Iterator[Play]:
    """Near misses of a legal move, every one of which must be refused."""
    yield Play(play.prompt + "0", play.action, play.answers)
    yield Play(play.prompt, "proceed", play.answers)
    yield Play(play.prompt, play.action, [*play.answers, "extra"])
    if play.answers:
        yield Play(play.prompt, play.action, play.answers[:-1])
    for index in range(len(play.answers)):
        before, after = play.answers[:index], play.answers[index + 1 :]
        for wrong in _wrong_answers(outlook.options(seat, play.prompt, play.action, before)):
            yield Play(play.prompt, play.action, [*before, wrong, *after])


def _wrong_answers(choice: Choice) -> list[Answer]:
    barred = [option.id for option in choice.options if option.why_not][:2]
    match choice.kind:
        case "one":
            return ["no such thing", 0, *barred]
        case "number":
            return [choice.least - 1, choice.most + 1, str(choice.least)]
        case "text":
            return ["", "x" * (choice.most + 1), 0]
        case "point" if choice.within:
            left, top, right, bottom = choice.within
            return [{"x": left - 1, "y": top}, {"x": right, "y": bottom + 1}, {"x": left}, ""]
        case "bundle":
            over: list[Answer] = [{o.id: o.most + 1} for o in choice.options[:1]]
            under: list[Answer] = [{o.id: -1} for o in choice.options[:1]]
            return [{"no such thing": 1}, "", *over, *under]
    too_many: list[Answer] = [[o.id] * (len(choice.options) + 1) for o in choice.options[:1]]
    return [["no such thing"], "", *too_many]

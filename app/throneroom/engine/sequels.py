"""Looking one question ahead, so that a screen can take two answers at one press."""

from collections.abc import Callable
from contextlib import suppress

from throneroom.engine.asking import Stopped
from throneroom.sdk import Answer, Choice, Option, Refusal, Sequel, listed
from throneroom.sdk.actions.questions import Question, Several

MOST_OPTIONS = 30
MOST_KEYS = 15


def sequels(choice: Choice, after: Callable[[str], Stopped]) -> dict[str, Sequel]:
    """`after` runs the action on, with an option as the answer to `choice`."""
    suits = choice.kind == "one" and choice.subject in ("option", "card", "place")
    found: dict[str, Sequel] = {}
    for option in choice.legal if suits and len(choice.legal) <= MOST_OPTIONS else ():
        with suppress(Refusal):
            question = after(option.id).question
            if question and question.joined and (sequel := _sequel(question)):
                found[option.id] = sequel
        if choice.subject == "place" and not found:
            break  # places are asked for at each lift, and all lead to the same question
    return found


def _sequel(question: Question) -> Sequel | None:
    choice = question.describe()
    answers: list[Answer]
    if choice.kind == "number":
        numbers = range(choice.least, choice.most + 1)[: MOST_KEYS + 1]
        options, answers = [Option(str(n), str(n)) for n in numbers], list(numbers)
    elif isinstance(question, Several) and choice.subject == "piece":
        usual = [o for o in choice.legal if o.id in (question.suggested or ())] or choice.legal
        keyed = {
            tuple(option.id for option in group): _key_for(group, choice)
            for group in ([], *([option] for option in choice.legal), usual)
            if choice.least <= len(group) <= choice.most
        }
        options, answers = list(keyed.values()), [list(ids) for ids in keyed]
    else:
        options = choice.legal
        answers = [option.id if choice.kind == "one" else [option.id] for option in options]
    return Sequel(choice.question, options, answers) if 0 < len(options) <= MOST_KEYS else None


def _key_for(pieces: list[Option], choice: Choice) -> Option:
    everyone = len(pieces) == len(choice.legal) > 2
    label = f"All {len(pieces)}" if everyone else listed(piece.label for piece in pieces)
    warning = " ".join(dict.fromkeys(piece.warning for piece in pieces if piece.warning))
    return Option(",".join(piece.id for piece in pieces), label or "Nobody", warning=warning)

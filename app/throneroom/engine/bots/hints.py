"""A sensible move, in the words of the game's own buttons, and why."""

from itertools import groupby
from random import Random

from msgspec import Struct

from throneroom.engine.bots.players import SENSIBLE, Play, Player
from throneroom.engine.forced import forced_answer
from throneroom.engine.match import Match
from throneroom.engine.prompts import Outlook, find_opening
from throneroom.sdk import Answer, Choice, Option, Refusal, Shortcut, listed


def advice(match: Match, outlook: Outlook, seat: str) -> Play:
    """The adviser is made afresh and given the same dice, so a position always gets one answer."""
    rules = match.loaded.rules
    if not rules.gives_hints:
        raise Refusal("This game gives no hints.")
    if seat not in match.awaited():
        raise Refusal("Nothing is wanted of you just now.")
    return Player(match.loaded, SENSIBLE, seat, Random(0), rules.adviser).choose(match, outlook)


def hint(match: Match, outlook: Outlook, seat: str) -> str:
    """The move, and on a second line the reason, if there is one."""
    play = advice(match, outlook, seat)
    opening = find_opening(match.openings(seat), play.prompt, play.action)
    answers = [
        _words(outlook.options(seat, play.prompt, play.action, play.answers[:asked]), answer)
        for asked, answer in enumerate(play.answers)
    ]
    label, said = opening.actions[play.action].label, " → ".join(filter(None, answers))
    return "\n".join(filter(None, [f"{label}: {said}" if said else label, play.why]))


class Coaching(Struct, frozen=True):
    words: str
    """What is going on, and then what to do about it."""
    piece: str = ""
    """The token to pick up or press."""
    place: str = ""
    """The place to put it on, or to press."""
    move: Shortcut | None = None


def coaching(match: Match, outlook: Outlook, seat: str) -> Coaching:
    """What a lesson's pupil reads, and what is marked for them on the board."""
    rules = match.loaded.rules
    said = rules.coach(outlook.known_to(seat), seat)
    if not rules.gives_hints or seat not in match.awaited():
        return Coaching(said)
    play = advice(match, outlook, seat)
    opening = find_opening(match.openings(seat), play.prompt, play.action)
    asked = [
        (outlook.options(seat, play.prompt, play.action, play.answers[:given]), answer)
        for given, answer in enumerate(play.answers)
    ]
    label = opening.actions[play.action].label
    gesture, by_button = _gesture(label, asked)
    words = "\n".join(filter(None, [said, f"» {gesture}. {play.why}".strip()]))
    move = Shortcut(play.action, tuple(play.answers), label if by_button else "")
    return Coaching(words, _thing(asked, "piece"), _thing(asked, "place"), move)


def _picked(choice: Choice, answer: Answer) -> Option | None:
    """Of several, the first."""
    ids = answer if isinstance(answer, list) else [answer]
    return next((option for option in choice.options if option.id in ids), None)


def _thing(asked: list[tuple[Choice, Answer]], subject: str) -> str:
    picked = (_picked(choice, answer) for choice, answer in asked if choice.subject == subject)
    return next((option.at for option in picked if option), "")


def _gesture(label: str, asked: list[tuple[Choice, Answer]]) -> tuple[str, bool]:
    """The move as the hand makes it, and whether it starts with the action's own button."""
    name = label.rstrip(".")
    match [choice.subject if choice.kind == "one" else "" for choice, _ in asked]:
        case ["piece", "place", *_]:
            start, touched = f"Drag the ringed piece along the arrow, to {_words(*asked[1])}", 2
        case ["piece", *_] if _words(*asked[0]):
            start, touched = f"Press {_words(*asked[0])}, ringed on the board, for “{label}”", 1
        case ["place"] if not forced_answer(asked[0][0], ()):
            # Its question may have opened by itself, and then there is no button to press.
            start, touched = f"For “{name}”, press {_words(*asked[0])}, ringed on the board", 1
        case _:
            start, touched = f"Press {name}", 0
    rest = [(choice, answer) for choice, answer in asked[touched:] if not forced_answer(choice, ())]
    return start + _steps(rest), not touched


def _steps(asked: list[tuple[Choice, Answer]]) -> str:
    """What follows the first press. Screens tick advised things, so to press one would undo it."""
    said, choosing = [], False
    steps = [(_starts_ticked(c), _words(c, answer).rstrip("."), answer) for c, answer in asked]
    for (ticked, words, answer), alike in groupby(steps):
        again = len(list(alike))
        if ticked:
            are = "are" if isinstance(answer, list) and len(answer) > 1 else "is"
            step = f"press Done ({words} {are} chosen for you)" if answer else "press Done"
        elif words:
            step = words if choosing else f"choose {words}"
        else:
            continue
        said.append(step + {1: "", 2: " twice"}.get(again, f" {again} times"))
        choosing = not ticked
    return f", and {', then '.join(said)}" if said else ""


def _starts_ticked(choice: Choice) -> bool:
    """Whether it ends with Done, and not at the press of an answer."""
    at_one_press = choice.combinations or choice.least == choice.most == 1
    return choice.kind in ("several", "order") and not at_one_press


def _words(choice: Choice, answer: Answer) -> str:
    """Nothing, for a piece that was the only one to pick."""
    labels = {option.id: option.label for option in choice.options}
    if choice.kind == "point":
        return "a spot on the board"
    if choice.kind == "one" and choice.subject == "piece" and len(labels) == 1:
        return ""
    if isinstance(answer, dict):
        return listed(f"{n} {labels[good]}" for good, n in answer.items() if n) or "nothing"
    if isinstance(answer, list):
        return listed(labels[each] for each in answer) or "none"
    return labels.get(str(answer), str(answer))

"""Bots at the table: a random one for any game, and each game's sensible one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Final

from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.match import Match
from throneroom.engine.prompts import Opening, Outlook
from throneroom.engine.scheduler import DeadEnd, Wait
from throneroom.sdk import Answer, Bot, Choice, Decision, Move, Refusal, listed
from throneroom.sdk.actions.questions import Amount, AnyPoint, Bundle, Text
from throneroom.sdk.state.run import Run

RANDOM: Final = "random"
SENSIBLE: Final = "sensible"
KINDS: Final = (RANDOM, SENSIBLE)


@dataclass(frozen=True)
class Play:
    """A whole move, addressed to its prompt."""

    prompt: str
    action: str
    answers: list[Answer]
    why: str = ""
    remark: str = ""


def check_kind(kind: str) -> str:
    if kind not in KINDS:
        raise Refusal(f"A bot can be {listed(KINDS, 'or')}, not '{kind}'.")
    return kind


class Player:
    def __init__(
        self, loaded: LoadedGame, kind: str, seat: str, rng: Random, bot: Bot[Any] | None = None
    ) -> None:
        """A `bot` plays in place of the game's own."""
        self.kind = check_kind(kind)
        self._seat = seat
        self._rng = rng
        make = loaded.rules.bot
        self._bot = bot or (make() if make and kind == SENSIBLE else None)

    def play(self, match: Match, waits: Sequence[Wait] = ()) -> Run:
        """Act in place, as fast as possible."""
        if self._bot and (play := self._think(self._bot, match, match.outlook())):
            return match.act(self._seat, play.prompt, play.action, play.answers)
        return match.act_at_random(self._seat, self._rng, waits)

    def choose(self, match: Match, outlook: Outlook) -> Play:
        """Pick a move without making it."""
        if self._bot and (play := self._think(self._bot, match, outlook)):
            return play
        return random_play(match, outlook, self._seat, self._rng)

    def _think(self, bot: Bot[Any], match: Match, outlook: Outlook) -> Play | None:
        seat = self._seat
        open_now = match.openings(seat)
        waiting = next(o for o in open_now if o.frame and seat in outlook.awaited[o.frame.id])

        def holding(action: str) -> Opening | None:
            return next((o for o in [waiting, *open_now] if action in o.actions), None)

        def offered(action: str) -> bool:
            opening = holding(action)
            return bool(opening and outlook.offer(opening, seat, opening.actions[action]))

        def options(move: Move) -> Choice:
            prompt = (holding(move.action) or waiting).prompt
            return outlook.options(seat, prompt, move.action, move.answers)

        step = outlook.owner_known_to(waiting, seat)
        move = bot(Decision(outlook.known_to(seat), seat, step, self._rng, offered, options))
        if move is None:
            return None
        return Play(
            (holding(move.action) or waiting).prompt,
            move.action,
            move.answers,
            move.why,
            move.remark,
        )


def random_play(match: Match, outlook: Outlook, seat: str, rng: Random) -> Play:
    """A legal move, found the way a screen finds one."""
    offered = [
        (opening.prompt, action)
        for opening in match.openings(seat)
        for action in opening.actions.values()
        if outlook.offer(opening, seat, action)
    ]
    if not offered:
        raise DeadEnd(f"{seat} is awaited but can do nothing")
    [(prompt, action)] = rng.choices(offered, [action.weight for _, action in offered])
    return complete(outlook, seat, Play(prompt, action.name, []), rng)


def complete(outlook: Outlook, seat: str, begun: Play, rng: Random) -> Play:
    """Answer a move's remaining questions at random."""
    answers, ask = list(begun.answers), partial(outlook.options, seat, begun.prompt, begun.action)
    try:
        while (choice := ask(answers)).kind != "confirm":
            answers.append(random_answer(choice, rng))
    except Refusal as refusal:
        stuck = f"{seat} was offered '{begun.action}' {answers} but cannot complete it: {refusal}"
        raise DeadEnd(stuck) from None
    return Play(begun.prompt, begun.action, answers)


def random_answer(choice: Choice, rng: Random) -> Answer:
    legal = [option.id for option in choice.legal]
    match choice.kind:
        case "one" if legal:
            return rng.choice(legal)
        case "several" | "order" if len(legal) >= choice.least:
            return rng.sample(legal, rng.randint(choice.least, choice.most))
        case "number":
            return Amount("", choice.least, choice.most, None).guess(rng)
        case "text":
            return choice.suggested or Text("", choice.most).guess(rng)
        case "point" if choice.within:
            return AnyPoint("", choice.within).guess(rng)
        case "bundle":
            goods = {option.id: option.most for option in choice.options}
            return Bundle("", goods, str, choice.least, choice.most, None).guess(rng)
    raise Refusal(f"'{choice.question}' has no legal answer")

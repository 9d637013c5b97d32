"""The secrecy invariant: change only what a viewer may not know, and they cannot tell."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from throneroom.engine.bots.players import Play
from throneroom.engine.codec import to_raw
from throneroom.engine.match import Match
from throneroom.engine.prompts import find_opening
from throneroom.sdk import Refusal, Sealed, Step
from throneroom.sdk.state.run import Reveal, Run
from throneroom.sdk.state.visibility import may_see
from throneroom.table.views.cache import ViewCache
from throneroom.testing.errors import Nonconformance, difference
from throneroom.testing.offers import with_one_answer_changed
from throneroom.testing.progress import running
from throneroom.testing.variations import Variations, hidden_pieces, secrets_from, slots, used_up

Command = Callable[[Match], Run]

OTHER_DEALS = 3
FEWEST_CRASHES = 3
MOST_RETRIES = 15
"""With other changes to a secret, where none has yet fitted the rest of the game."""


@dataclass
class _Outcome:
    """What one viewer gets of one command."""

    match: Match
    run: Run
    viewer: str | None

    @classmethod
    def of(cls, command: Command, match: Match, viewer: str | None) -> "_Outcome":
        return cls(match, command(match), viewer)

    @cached_property
    def shown(self) -> dict[str, Any]:
        lines = [to_raw(line) for line in self.run.lines if may_see(self.viewer, line.to)]
        return {"log": [line | {"to": None} for line in lines], **_shown(self.match, self.viewer)}

    @property
    def cards(self) -> list[str]:
        return [card for card, audience in self.run.cards_shown if may_see(self.viewer, audience)]

    @property
    def reveals(self) -> list[Reveal]:
        return [reveal for reveal in self.run.reveals if may_see(self.viewer, reveal.to)]


class Secrecy:
    """The checks of one trial. Each raises Nonconformance, naming the step and the difference."""

    def __init__(self, match: Match, rng: Random) -> None:
        self._rng = rng
        self.variations = Variations(rng)
        self._compared: set[tuple[str, str]] = set()
        self._crashes: Counter[tuple[str, str]] = Counter()
        self._last_crash: dict[tuple[str, str], Exception] = {}
        game = match.game
        for number in range(OTHER_DEALS):  # a secret that is set once has no other past value
            seats, seed = len(game.seats), f"other {number}"
            other, _ = Match.start(
                match.loaded, seats, game.options, seed, control=game.has_control
            )
            self.variations.remember(other)

    def check_state(self, match: Match, viewer: str | None) -> None:
        other = self.variations.vary(match, viewer, secrets_from(match, viewer), ())
        other.state.luck.seed += "other"
        if found := difference(_shown(match, viewer), _shown(other, viewer)):
            raise _leak(match, viewer, f"{found}, when only secrets are changed")

    def check_command(self, match: Match, viewer: str | None, doing: str, command: Command) -> None:
        """A command looks the same whatever the secrets are, but for those that it reveals.

        Cards that it shows are left in place, so that they excuse nothing else.
        """
        real = _Outcome.of(command, match.copy(), viewer)
        real.match.copy()  # a state that cannot be saved fails here, with the field's name
        named = {secret for reveal in real.reveals for secret in reveal.of}
        secrets = [secret for secret in secrets_from(match, viewer) if secret not in named]
        if not secrets or (together := self._compare(match, real, command, secrets)) == "":
            return
        unnamed = sum(not reveal.of for reveal in real.reveals)
        apart = {s: found for s in secrets if (found := self._compare(match, real, command, [s]))}
        kept = [secret for secret in apart if not used_up(match, real.match, viewer, secret)]
        if len(kept) + (len(kept) < len(apart)) > unnamed:
            changes = (f"{apart[secret]}, if '{secret}' is changed" for secret in apart)
            lacking = f"it needs game.reveal(of={list(apart)}) if that is meant"
            raise _leak(match, viewer, f"when {doing}, {'; '.join(changes)}; {lacking}")
        if together and not unnamed:
            raise _leak(match, viewer, f"when {doing}, {together}, if {secrets} are all changed")

    def check_answers(self, match: Match, seat: str, play: Play) -> None:
        """The public cannot tell what was answered to a secret action."""
        opening = find_opening(match.openings(seat), play.prompt, play.action)
        if opening.actions[play.action].public or not play.answers:
            return
        step = opening.owner
        in_secret = isinstance(step, Sealed) or (isinstance(step, Step) and step.discreet)
        real = _played(match, seat, play)
        for index, changed in with_one_answer_changed(match.outlook(), seat, play, self._rng):
            other = _played(match, seat, changed)
            answers = play.answers[index], changed.answers[index]
            if real.reveals or other.reveals or real.cards != other.cards:
                continue
            if (in_secret or _kept_secret(real.match, other.match, *answers)) and (
                found := difference(real.shown, other.shown)
            ):
                when = f"{seat}'s secret answer to '{play.action}' is {answers[1]!r}"
                raise _leak(match, None, f"{found}, if {when} and not {answers[0]!r}")

    def check_all_were_tried(self) -> None:
        """A secret whose every change crashed the rules has not been checked at all."""
        for (secret, where), crashes in self._crashes.items():
            if crashes >= FEWEST_CRASHES and (secret, where) not in self._compared:
                raise Nonconformance(
                    f"'{secret}' cannot be checked for leaks {where}: whenever it is changed, "
                    f"the rules raise {self._last_crash[secret, where]!r}"
                )

    def _compare(
        self,
        match: Match,
        real: _Outcome,
        command: Command,
        secrets: Collection[str],
        crashes: int = 0,
    ) -> str | None:
        """How the command looks different with these secrets changed. None if nothing is learnt."""
        varied = self.variations.vary(
            match, real.viewer, secrets, real.cards, same_keys=crashes > 0
        )
        if varied.state == match.state:
            return ""
        where = f"from {running(match)} to {running(real.match) or 'the end'}"
        try:
            other = _Outcome.of(command, varied, real.viewer)
            found = difference(real.shown, other.shown)
        except Refusal:
            return None  # the move needs the secrets that its seat really has
        except Exception as error:  # a changed secret may not fit the rest of the game
            if len(secrets) > 1:
                return None
            [secret] = secrets
            self._crashes[secret, where] += not crashes
            self._last_crash[secret, where] = error
            if crashes < (1 if (secret, where) in self._compared else MOST_RETRIES):
                return self._compare(match, real, command, secrets, crashes + 1)
            return None
        if other.cards != real.cards or other.reveals != real.reveals:
            return None
        if len(secrets) == 1 or not found:
            self._compared.update((secret, where) for secret in secrets)
        return found


def _played(match: Match, seat: str, play: Play) -> _Outcome:
    copy = match.copy()
    return _Outcome(copy, copy.act(seat, play.prompt, play.action, play.answers), None)


def _kept_secret(one: Match, other: Match, one_answer: object, other_answer: object) -> bool:
    """Whether each of two games has put its own answer into a marked field or a hidden piece."""
    first, second = _hidden_words(one), _hidden_words(other)
    pairs = (one_answer, first - second), (other_answer, second - first)
    return all(any(leaf in own for leaf in _leaves(to_raw(answer))) for answer, own in pairs)


def _hidden_words(match: Match) -> Counter[str]:
    marked = [s.value for s in slots(match, None) if s.key[0] not in ("stocks", "statuses")]
    return Counter(_leaves(to_raw(marked + hidden_pieces(match, None))))


def _leaves(raw: object) -> list[str]:
    if isinstance(raw, dict):
        raw = [*raw, *raw.values()]
    return [leaf for each in raw for leaf in _leaves(each)] if isinstance(raw, list) else [str(raw)]


def _shown(match: Match, viewer: str | None) -> dict[str, Any]:
    views = ViewCache(match)
    return views.common | (views.private(viewer) if viewer else {})


def _leak(match: Match, viewer: str | None, text: str) -> Nonconformance:
    return Nonconformance(f"a leak to {viewer or 'the public'} during {running(match)}: {text}")

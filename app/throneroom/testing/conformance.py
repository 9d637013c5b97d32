"""The checks that every game must pass, made while bots play it at a real table."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import cycle, islice
from random import Random

from msgspec import json

from throneroom.engine.bots.players import KINDS, RANDOM, Play, Player
from throneroom.engine.bots.selfplay import play_game, skip_to_deadline
from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.engine.match import Match
from throneroom.protocol import commands
from throneroom.protocol.launch import Sitter
from throneroom.protocol.patches import diff
from throneroom.saves.savefile import SaveFile
from throneroom.sdk import CONTROL, Box
from throneroom.sdk.state.log import Line
from throneroom.sdk.state.run import Run
from throneroom.server.publisher import Publisher
from throneroom.table.record import Record, token_hash
from throneroom.table.table import Table
from throneroom.table.views.cache import ViewCache
from throneroom.testing.direct_client import DirectClient
from throneroom.testing.errors import Nonconformance, require
from throneroom.testing.offers import altered, check_offers, play_as_near
from throneroom.testing.pictures import check_names, check_picture, check_scenery, check_types
from throneroom.testing.progress import Progress, never_ends
from throneroom.testing.secrecy import Secrecy

MOST_COMMANDS = 20_000
MOST_HANDS_REDRAWN = 6
"""After each command. A larger table's take turns."""


def check_conformance(
    box: Box,
    *,
    seats: Iterable[int] = (),
    seeds: Iterable[int] = (0,),
    options: Mapping[str, str] | None = None,
    commands_checked: int = 200,
) -> None:
    """Check a game against the engine's invariants, and raise Nonconformance if it breaks one.

    By default it tries the fewest, the usual and the most seats.
    For each, bots of both kinds play whole games under the game's audit. Then a table plays
    `commands_checked` commands under every check, a seat resigns, the last round is called, and
    the game must still end. Where the game wants Control, all this is also done with one, who
    parks a seat and admits a latecomer.
    """
    loaded = load_game(box)
    chosen = {**box.quick_options, **(options or {})}
    counts = list(seats) or sorted({box.seats[0], box.usual_seats, box.seats[-1]})
    for seed, count in ((seed, count) for seed in seeds for count in counts):
        try:
            check_scenery(loaded)
            for kinds, control in (([RANDOM], box.wants_control(count)), (KINDS, False)):
                watch = partial(_watch, Progress(count))
                played = play_game(loaded, count, chosen, seed, kinds, watch, control=control)
                if not played.match.game.result:
                    raise never_ends(played.match, f"it goes on after {played.actions} actions")
            with SaveFile.create(None, loaded.pack) as save:
                _Trial(loaded, count, chosen, seed, save).play(commands_checked)
        except Exception as error:
            kind = "" if isinstance(error, Nonconformance) else f"{type(error).__name__}: "
            raise Nonconformance(f"{box.id}, {count} seats, seed {seed}: {kind}{error}") from error


def _watch(progress: Progress, match: Match, run: Run) -> None:
    _audit(match)
    progress.check(match)


def _audit(match: Match) -> None:
    for complaint in match.loaded.rules.audit(match.game):
        raise Nonconformance(f"the game's own audit says: {complaint}")


class _Trial:
    def __init__(
        self, loaded: LoadedGame, count: int, options: Mapping[str, str], seed: int, save: SaveFile
    ) -> None:
        self._loaded = loaded
        self._rng = rng = Random(seed)
        control = loaded.box.wants_control(count)
        match, run = Match.start(loaded, count, options, str(seed), control=control)
        self._lines = list(run.lines)
        check_types(match, match.game.seats[0])
        self._secrecy = Secrecy(match, rng)
        seats = match.game.seats
        self._typed, self._kept_for = deque(seats), cycle(seats)
        record = Record.new({seat: Sitter("remote", seat, (token_hash(seat),)) for seat in seats})
        self._table = Table.begin(match, run.lines, record, save, seconds=lambda: 0)
        self._publisher = Publisher(self._table, "key")
        self._host = DirectClient(self._publisher, key="key")
        self._wires = {seat: DirectClient(self._publisher, seat, tokens=[seat]) for seat in seats}
        self._players = {s: Player(loaded, KINDS[n % 2], s, rng) for n, s in enumerate(seats)}
        self._publisher.on_done = lambda done: self._lines.extend(done.lines)
        self._stranger = DirectClient(self._publisher) if control else self._host
        if control:
            self._wires[CONTROL] = self._host
            self._players[CONTROL] = Player(loaded, RANDOM, CONTROL, rng)

    def play(self, commands_checked: int) -> None:
        for _ in range(commands_checked):
            if self._table.match.game.result:
                break
            self._step()
        self._secrecy.check_all_were_tried()
        if self._table.match.game.result:
            return
        self._done(self._host, commands.LastRound())
        if not self._table.match.game.result:
            seat = self._rng.choice(self._table.match.game.seats)
            self._done(self._wires[seat], commands.Resign(seat))
            require(seat not in self._table.match.awaited(), "a seat that resigned is awaited")
        match = self._table.match.copy()
        if match.game.has_control and not match.game.result:
            self._come_and_go(match)
        self._finish(match)

    def _come_and_go(self, match: Match) -> None:
        spare = [seat for seat in self._loaded.seats if seat not in match.game.seats]
        if spare and self._loaded.rules.admit:
            match.admit(spare[0])
            require(ViewCache(match).private(spare[0]), "a latecomer cannot be shown their hand")
        match.park(self._rng.choice(match.game.seats))

    def _finish(self, match: Match) -> None:
        for _ in range(MOST_COMMANDS):
            if match.game.result:
                winners = set(match.game.result.winners)
                require(not winners & set(match.game.resigned), "a seat that resigned has won")
                require(ViewCache(match).common, "the ending cannot be shown")
                return
            if awaited := match.awaited():
                run = match.act_at_random(self._rng.choice(awaited), self._rng)
            else:
                run = skip_to_deadline(match)
            self._check_moments(match, run.lines)
            _audit(match)
        raise never_ends(match, "it goes on after the last round is called")

    def _check_moments(self, match: Match, lines: list[Line]) -> None:
        """Check the names in every moment, whoever may see it."""
        check_names(self._host.welcome, match.game.seats, [line for line in lines if line.moment])

    def _step(self) -> None:
        table, rng = self._table, self._rng
        match = table.match
        before = json.encode(match.state)
        self._secrecy.variations.remember(match)
        awaited, timed = match.awaited(), match.next_deadline()
        if awaited and not (timed and rng.random() < 0.02):
            seat = rng.choice(awaited)
            play = self._players[seat].choose(match, table.views.outlook)
            check_offers(match, rng.choice([seat, rng.choice(match.game.seats)]), rng)
            self._check_altered(seat, play)
            move = partial(play_as_near, seat=seat, play=play, rng=rng)
            self._check_secrecy(f"{seat} plays '{play.action}' {play.answers}", move)
            self._secrecy.check_answers(match, seat, play)
            self._check_unchanged(before)
            self._done(self._wires[seat], _act(seat, play))
        else:
            require(timed, "a dead end: nobody is awaited and no clock is running")
            assert timed
            self._check_secrecy("time runs out", partial(Match.expire, frame_id=timed.id))
            self._check_unchanged(before)
            self._publisher.publish(table.submit_own(commands.Expire(timed.id)))
        self._check_after()

    def _check_unchanged(self, before: bytes) -> None:
        unchanged = json.encode(self._table.match.state) == before
        require(unchanged, "a question, a view, a bot or a refused move changed the game")

    def _check_altered(self, seat: str, play: Play) -> None:
        for wrong in altered(self._table.views.outlook, seat, play):
            require(self._wires[seat].do(_act(seat, wrong)).refusal, f"{wrong} was accepted")
        require(self._stranger.do(_act(seat, play)).refusal, "a move was made for another's seat")

    def _check_secrecy(self, doing: str, command: Callable[[Match], Run]) -> None:
        match = self._table.match
        for viewer in (None, self._rng.choice(match.game.seats)):
            self._secrecy.check_state(match, viewer)
            self._secrecy.check_command(match, viewer, doing, command)

    def _done(self, wire: DirectClient, command: commands.Command) -> None:
        refusal = wire.do(command).refusal
        require(not refusal, f"{command} was refused: {refusal}")

    def _check_after(self) -> None:
        table = self._table
        _audit(table.match)
        self._check_moments(table.match, self._lines)
        self._lines.clear()
        check_types(table.match, self._typed[0])
        self._typed.rotate()
        reopened = Table.reopen(self._loaded, table.journal)
        same = json.encode(reopened.match.state) == json.encode(table.match.state)
        require(same, "saving and reopening changed the game")
        for seat, wire in self._wires.items():
            shown = [wire.mirror.raw["common"], wire.mirror.raw["private"]]
            truth = [table.views.common, table.views.private(seat)]
            require(shown == truth, f"{seat}'s patched view differs from the host's")
        wire = self._wires[self._rng.choice(list(self._wires))]
        check_picture(wire.welcome, wire.screen)
        self._check_kept()

    def _check_kept(self) -> None:
        """What the table has kept of earlier drawings is what would be drawn now."""
        kept, fresh = self._table.views, ViewCache(self._table.match)
        pairs = {"the view": (kept.common, fresh.common)}
        pairs["the saved state"] = kept.state, self._table.match.to_raw()
        for seat in islice(self._kept_for, min(len(self._typed), MOST_HANDS_REDRAWN)):
            pairs[f"{seat}'s hand"] = kept.private(seat), fresh.private(seat)
        for what, pair in pairs.items():
            for edit in diff(*pair):
                raise Nonconformance(
                    f"{what} is out of date at {edit['path']}. Draw from the game alone, "
                    "and change nothing that a `part` has returned"
                )


def _act(seat: str, play: Play) -> commands.Act:
    return commands.Act(seat, play.prompt, play.action, play.answers)

"""`throneroom simulate`: bots play whole games, on every core."""

import gc
import os
import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import Thread

from msgspec import Struct, convert, field

from throneroom.engine.bots.players import check_kind
from throneroom.engine.bots.selfplay import MOST_ACTIONS, Played, play_game
from throneroom.engine.loaded_game import LoadedGame, load_game
from throneroom.protocol.launch import Sitter
from throneroom.sdk import Pack
from throneroom.system.catalog import find_box
from throneroom.table.autopilot import Autopilot

MOST_BATCHES = 1000
MOST_WORKERS = 61
"""The most that Windows allows."""

_workers_game: LoadedGame


@dataclass(frozen=True)
class _GameResult:
    rounds: int
    actions: int
    cpu_seconds: float
    winners: dict[str, str] | None
    """Each winner's kind of bot, or None if the game did not end."""


class Results(Struct):
    games: int
    seed: int
    wins: dict[str, int]
    """Games that a bot of each kind won or shared."""
    wins_by_seat: dict[str, int]
    finished: int = 0
    shared_wins: int = 0
    """Games with more than one winner."""
    rounds: list[int] = field(default_factory=list)
    """Each game's length, in the order of their seeds."""
    actions: int = 0
    cpu_seconds: float = 0
    """Spent in play, summed over the cores."""

    def add(self, outcome: _GameResult) -> None:
        self.rounds.append(outcome.rounds)
        self.actions += outcome.actions
        self.cpu_seconds = round(self.cpu_seconds + outcome.cpu_seconds, 6)
        if outcome.winners is not None:
            self.finished += 1
            self.shared_wins += len(outcome.winners) > 1
            for kind in set(outcome.winners.values()):
                self.wins[kind] += 1
            for seat in outcome.winners:
                self.wins_by_seat[seat] += 1


def simulate(
    loaded: LoadedGame,
    seats: int,
    options: Mapping[str, str],
    kinds: Sequence[str],
    games: int,
    seed: int | None = None,
    save: Path | None = None,
    on_game: Callable[[], None] = lambda: None,
) -> Results:
    """Game N has seed `seed + N`. With `save`, the first is played at a table and kept."""
    seed = secrets.randbelow(10**6) if seed is None else seed
    cast = [seat.id for seat in loaded.cast(seats, options)]
    loaded.box.options(options)  # a wrong one is refused before any worker starts
    tally = Results(games, seed, dict.fromkeys(map(check_kind, kinds), 0), dict.fromkeys(cast, 0))
    if save:
        tally.add(_measured(partial(_play_saved, loaded, seats, options, seed, kinds, save)))
        on_game()
    seeds = range(seed + bool(save), seed + games)
    for outcome in _play_all(loaded, seats, dict(options), kinds, seeds):
        tally.add(outcome)
        on_game()
    return tally


def _play_all(
    loaded: LoadedGame, seats: int, options: dict[str, str], kinds: Sequence[str], seeds: range
) -> Iterator[_GameResult]:
    workers = min(len(seeds), os.cpu_count() or 1, MOST_WORKERS)
    if workers <= 1:
        yield from (_measured(partial(play_game, loaded, seats, options, s, kinds)) for s in seeds)
        return
    game = loaded.box.id, dict(loaded.pack.files)
    with ProcessPoolExecutor(workers, get_context("spawn"), _load_in_worker, game) as pool:
        play = partial(_play_in_worker, seats, options, kinds)
        yield from pool.map(play, seeds, chunksize=1 + len(seeds) // MOST_BATCHES)


def _load_in_worker(game: str, files: dict[str, bytes]) -> None:
    global _workers_game
    Thread(target=_end_with_parent, daemon=True).start()
    gc.set_threshold(100_000)  # play makes many objects and few cycles
    box = find_box(game)
    is_own = files == box.open_pack().files
    _workers_game = load_game(box) if is_own else LoadedGame(box, Pack(files))


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, and they would wait for it for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(
    seats: int, options: dict[str, str], kinds: Sequence[str], seed: int
) -> _GameResult:
    return _measured(partial(play_game, _workers_game, seats, options, seed, kinds))


def _measured(play: Callable[[], Played]) -> _GameResult:
    started = time.process_time()
    played = play()
    game = played.match.game
    return _GameResult(
        played.match.loaded.rules.round(game),
        played.actions,
        time.process_time() - started,
        {seat: played.kinds[seat] for seat in game.result.winners} if game.result else None,
    )


def _play_saved(
    loaded: LoadedGame,
    seats: int,
    options: Mapping[str, str],
    seed: int,
    kinds: Sequence[str],
    path: Path,
) -> Played:
    from throneroom.saves.games import new_game

    sitters = [convert({"kind": kind}, Sitter) for kind in islice(cycle(kinds), seats)]
    table, save = new_game(loaded, sitters, options, path, seed=seed)
    autopilot = Autopilot(table, pace=0)
    actions = 0
    with save:
        while (wait := autopilot.wait()) is not None and actions < MOST_ACTIONS:
            table.clock.skip(wait)
            actions += bool(table.match.awaited())
            autopilot.step()
    return Played(table.match, {s: t.kind for s, t in table.record.sitters.items()}, actions)

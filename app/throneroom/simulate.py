"""`throneroom simulate`: bots play whole games."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path

from msgspec import Struct, convert

from throneroom.engine.edition import Edition
from throneroom.engine.players import check_kind
from throneroom.engine.selfplay import MOST_ACTIONS, Played, play_game
from throneroom.table.autopilot import Autopilot
from throneroom.table.seating import Sitter


class Tally(Struct):
    games: int
    seed: int
    wins: dict[str, int]
    """Games that a bot of each kind won or shared."""
    wins_by_seat: dict[str, int]
    finished: int = 0
    actions: int = 0
    cpu_seconds: float = 0


def simulate(
    edition: Edition,
    seats: int,
    options: Mapping[str, str],
    kinds: Sequence[str],
    games: int,
    seed: int | None = None,
    save: Path | None = None,
    on_game: Callable[[], None] = lambda: None,
) -> Tally:
    """Game N has seed `seed + N`. With `save`, the first is played at a table and kept."""
    seed = secrets.randbelow(10**6) if seed is None else seed
    cast = [seat.id for seat in edition.box.cast(edition.pack, seats)]
    tally = Tally(games, seed, dict.fromkeys(map(check_kind, kinds), 0), dict.fromkeys(cast, 0))
    started = time.process_time()
    for number in range(games):
        if save and not number:
            played = _play_saved(edition, seats, options, seed, kinds, save)
        else:
            played = play_game(edition, seats, options, seed + number, kinds)
        tally.actions += played.actions
        if result := played.match.game.result:
            tally.finished += 1
            for kind in {played.kinds[seat] for seat in result.winners}:
                tally.wins[kind] += 1
            for seat in result.winners:
                tally.wins_by_seat[seat] += 1
        on_game()
    tally.cpu_seconds = round(time.process_time() - started, 3)
    return tally


def _play_saved(
    edition: Edition,
    seats: int,
    options: Mapping[str, str],
    seed: int,
    kinds: Sequence[str],
    path: Path,
) -> Played:
    from throneroom.saves.games import new_game

    sitters = [convert({"kind": kind}, Sitter) for kind in islice(cycle(kinds), seats)]
    table, save = new_game(edition, sitters, options, path, seed=seed)
    autopilot = Autopilot(table, pace=0)
    actions = 0
    with save:
        while (wait := autopilot.wait()) is not None and actions < MOST_ACTIONS:
            table.clock.skip(wait)
            actions += bool(table.match.awaited())
            autopilot.step()
    return Played(table.match, {s: t.kind for s, t in table.record.sitters.items()}, actions)

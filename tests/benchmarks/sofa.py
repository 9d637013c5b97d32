"""Saves each game, played by named people, at the start, half way and in a crowded late game.

    python -m tests.benchmarks.sofa FOLDER [SEED [GAME ...]]

They are for judging what can be read from a sofa: open one on a 1080p screen, shrink a picture of
that screen to 640 pixels wide, and look.
"""

import sys
from pathlib import Path
from random import Random

from throneroom.engine.bots.players import SENSIBLE, Player
from throneroom.engine.bots.selfplay import skip_to_deadline
from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.protocol.launch import Sitter
from throneroom.saves.savefile import SaveFile
from throneroom.system.catalog import boxes
from throneroom.table.record import Record
from throneroom.table.table import Table

NAMES = ["Ben", "Ann", "Cleo", "Dmitri", "Eve", "Finn", "Gwen", "Hal", "Ivy", "Jo", "Kim", "Lucy"]
SEATS = {
    "god-emperor": 6,
    "seven-worlds": 12,
    "revenge": 9,
    "space-opera": 4,
    "pulp-invasion": 1,
    "open-table": 6,
}
STOPS = {"start": 0, "middle": 0.5, "late": 0.85}
"""Shares of the game's moves."""
LOG_LINES = 80


def positions(loaded, seats, seed):
    """The match and its log, whenever someone is awaited, as bots play."""
    match, run = Match.start(loaded, seats, {}, seed, control=False, names=NAMES[:seats])
    lines, random = list(run.lines), Random(seed)
    bots = {seat: Player(loaded, SENSIBLE, seat, random) for seat in match.game.seats}
    while not match.game.result:
        if awaited := match.awaited():
            yield match, lines
        lines += (bots[awaited[0]].play(match) if awaited else skip_to_deadline(match)).lines


def save(path, match, lines):
    people = zip(match.game.seats, NAMES, strict=False)
    record = Record(path.stem, "CODE1", "secret", {s: Sitter("here", name) for s, name in people})
    path.unlink(missing_ok=True)
    file = SaveFile.create(path, match.loaded.pack)
    Table.begin(match, lines[-LOG_LINES:], record, file)
    file.close()
    print(path, flush=True)


def main(folder, seed="1", *games):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for box in (box for box in boxes() if box.id in (games or SEATS)):
        game = load_game(box), SEATS[box.id], seed
        length = sum(1 for _ in positions(*game))
        stops = {int(share * length): name for name, share in STOPS.items()}
        for move, (match, lines) in enumerate(positions(*game)):
            if move in stops:
                save(Path(folder, f"{box.id}-{stops[move]}.throneroom"), match, lines)


if __name__ == "__main__":
    main(*sys.argv[1:])

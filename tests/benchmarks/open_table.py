"""What one command costs the open table's host: `python -m tests.benchmarks.open_table`."""

import time
from random import Random
from statistics import median

from tests.games.open_table.packs import box_of
from throneroom.engine.bots.players import Play, complete
from throneroom.engine.loaded_game import load_game
from throneroom.protocol.commands import Act, Start
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.server.host import Host
from throneroom.testing.direct_client import DirectClient
from throneroom_open_table import BOX

COMMANDS = 25


def crowded(moved_by):
    """64 seats in 16 teams, and 490 pieces in 70 regions."""
    squares = "".join(
        f'<rect id="r{n}" x="{n % 10 * 100}" y="{n // 10 * 100}" width="100" height="100"/>'
        for n in range(70)
    )
    page = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 700"'
    return box_of(
        seats="name,team\n" + "".join(f"P{n},T{n // 4}\n" for n in range(64)),
        pieces="name,moved_by,steps\n" + "".join(f"K{n},{moved_by},2\n" for n in range(7)),
        start="piece,owner,region\n"
        + "".join(f"K{n % 7},T{n * 5 % 16},r{n // 7}\n" for n in range(490)),
        **{"map.svg": f"<svg {page}>{squares}</svg>"},
    )


def milliseconds(box, seats, action, *answers):
    """The median CPU time of a command, with every seat's hand drawn after it."""
    table, save = new_game(load_game(box), [Sitter("here")] * seats, {}, None, seed=1, control=True)
    with save:
        control = DirectClient(Host(table, save, "key", pace=0).publisher, key="key")
        control.do(Start())
        rng, everyone, spent = Random(1), table.match.game.seats, []
        for seat in everyone[:COMMANDS]:
            prompt = next(o.prompt for o in table.match.openings(seat) if action in o.actions)
            play = complete(table.match.outlook(), seat, Play(prompt, action, list(answers)), rng)
            began = time.process_time()
            assert not control.do(Act(seat, prompt, action, play.answers)).refusal
            for each in everyone:
                table.views.private(each)
            spent.append(time.process_time() - began)
    return median(spent) * 1000


if __name__ == "__main__":
    for name, case in {
        "64 seats, a team's move": (crowded("team"), 64, "move"),
        "64 seats, anyone's move": (crowded("anyone"), 64, "move"),
        "High Water, a draw": (BOX, 30, "draw"),
        "High Water, a team's counter": (BOX, 30, "count", "renown"),
        "High Water, a track": (BOX, 30, "count", "sea-wall"),
    }.items():
        print(f"{name}: {milliseconds(*case):.0f} ms")

"""A save's schema is the same whichever modules have been imported."""

import json
import subprocess
import sys

STATE = """
from throneroom import sdk
class State(sdk.Game[None]): pass
"""
STEP = """
from throneroom import sdk
from {} import State
class {}(sdk.Scene[State]):
    {}: int = 0
"""
FILES = {
    "packaged/__init__.py": "",
    "packaged/state.py": STATE,
    "packaged/turn.py": STEP.format("packaged.state", "Turn", "own"),
    "packaged/rare/__init__.py": "",
    "packaged/rare/ending.py": STEP.format("packaged.state", "Ending", "score"),
    "packaged/make_art.py": "print('a script ran')",
    "packaged/__main__.py": "class Tool(Exception): print('a script ran')",
    "packaged/extra.py": "import not_installed\nclass Extra(not_installed.Base): pass",
    "one_file.py": STATE + "class Turn(sdk.Scene[State]):\n    single: int = 0",
    "stranger.py": STEP.format("packaged.state", "Turn", "strange"),
}
OPEN = """
import json, sys
import one_file, packaged.state, stranger
from throneroom.engine.codec import Codec, to_raw
from throneroom.sdk.state.flow import Flow, Frame, Stack

def reopened(game, step):
    flow = to_raw(Flow([Stack([Frame(1, step)])]))
    raw = {"version": 1, "game": to_raw(game([], {}, {})), "flow": flow, "luck": {"seed": "1"}}
    [frame] = Codec(game).copy(raw).flow.stacks[0].frames
    return type(frame.step).__module__

assert "packaged.rare" not in sys.modules
print(json.dumps([
    reopened(packaged.state.State, {"step": "Ending"}),
    reopened(packaged.state.State, {"step": "Turn"}),
    reopened(one_file.State, {"step": "Turn"}),
]))
"""


def test_a_fresh_process_finds_each_games_own_steps_and_runs_none_of_its_scripts(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    done = subprocess.run(
        [sys.executable, "-c", OPEN], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == ["packaged.rare.ending", "packaged.turn", "one_file"]
    assert "packaged.extra" in done.stderr

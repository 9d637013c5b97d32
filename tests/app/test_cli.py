import json
import os
import shutil
import socket
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.processes import run, serving
from throneroom.__main__ import main

PACK = files("throneroom_boards") / "god-emperor"
SHORT_GAME = ["simulate", "god-emperor", "--seats", 3, "--option", "months=2"]


@pytest.fixture
def call(capsys, monkeypatch):
    """The command line in this process: its exit code, or its message, and what it printed."""

    def call(*words):
        monkeypatch.setattr(sys, "argv", ["throneroom", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, capsys.readouterr().out

    return call


@pytest.fixture
def answer(call):
    def answer(*words):
        code, printed = call(*words, "--json")
        assert code == 0
        return json.loads(printed)

    return answer


def test_games_and_board(answer, call):
    listing = {"id": "god-emperor", "title": "God Emperor", "min_seats": 3, "max_seats": 45}
    assert listing in answer("games")
    assert "Pulp Invasion, 1 seat\n" in call("games")[1]
    board = answer("board", "god-emperor")
    assert {"id": "god", "name": "God", "kind": "castle"} in board["places"]
    assert {"a": "zen", "b": "inn", "kind": "border"} in board["links"]


def test_twenty_simulated_games_finish(answer):
    tally = answer(*SHORT_GAME, "--option", "rooms=war", "--games", 20, "--seed", 1)
    assert (tally["games"], tally["finished"], tally["wins"]) == (20, 20, {"sensible": 20})


def test_a_seed_repeats_a_simulation(answer):
    words = [*SHORT_GAME, "--games", 2, "--seed", 4, "--players", "random,sensible"]
    first, second = answer(*words), answer(*words)
    assert first | {"cpu_seconds": 0} == second | {"cpu_seconds": 0}


def test_a_simulated_game_can_be_saved_checked_and_drawn(answer, tmp_path):
    save = tmp_path / "a game.throneroom"
    tally = answer(*SHORT_GAME, "--seed", 2, "--save", save)
    before = save.read_bytes()
    assert answer("check", save)["steps"] > tally["actions"]
    no_screen = {
        name: v for name, v in os.environ.items() if name not in ("DISPLAY", "QT_QPA_PLATFORM")
    }
    for name, words in (("public", []), ("cat", ["--seat", "Cat"])):
        out = tmp_path / f"{name}.png"
        assert (
            run("render", save, "--out", out, "--size", "800x450", *words, env=no_screen).stderr
            == ""
        )
    public, cat = QImage(tmp_path / "public.png"), QImage(tmp_path / "cat.png")
    assert (public.width(), public.height()) == (800, 450)
    assert public != cat
    assert save.read_bytes() == before


def test_an_edited_pack_is_checked_played_and_kept_in_the_save(answer, tmp_path):
    pack = shutil.copytree(PACK, tmp_path / "pack")
    regions = pack / "regions.csv"
    regions.write_text(regions.read_text().replace(",", ";"), encoding="utf-16")
    assert answer("check", pack) == answer("check", PACK)
    regions.write_text(regions.read_text("utf-16").replace("Zen", "Nirvana"))
    assert answer("check", pack) != answer("check", PACK)
    save = tmp_path / "game.throneroom"
    answer(*SHORT_GAME, "--seed", 1, "--pack", pack, "--save", save)
    shutil.rmtree(pack)
    assert answer("check", save)["game"] == "god-emperor"
    assert b"Nirvana" in save.read_bytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate god-emporer", "Did you mean 'god-emperor'?"),
        ("simulate god-emperor --seats 2", "seats 3 to 45, not 2"),
        ("play god-emperor --seats 46", "seats 3 to 45, not 46"),
        ("serve god-emperor --seats 3 --bots 4", "cannot be 4 bots"),
        ("simulate god-emperor --option room=war", "Did you mean 'rooms'?"),
        ("play god-emperor --option clock=soon", "not 'soon'"),
        ("simulate god-emperor --players clever", "random or sensible"),
        ("simulate god-emperor --pack nowhere", "not a pack"),
        ("check missing.throneroom", "There is no file"),
        ("open missing.throneroom", "There is no file"),
        ("serve missing.throneroom --port 0", "There is no file"),
        ("join not:an:address", "not an address"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_nothing_behind(call, home, words, cause):
    message, _ = call(*words.split())
    assert cause in message
    assert "\n" not in message
    assert not list(home.glob("saves/*"))


@pytest.mark.parametrize("words", ["simulate", "simulate god-emperor --option x", "frolic"])
def test_misuse_exits_with_2(call, words):
    assert call(*words.split())[0] == 2


def test_a_busy_port_is_named_and_no_save_is_begun(home):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = run("serve", "god-emperor", "--port", port)
    assert (done.returncode, done.stderr) == (
        1,
        f"Port {port} on 127.0.0.1 is in use. Choose another port.\n",
    )
    assert not home.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="There, to terminate a program is to kill it.")
def test_serve_listens_on_loopback_and_closes_to_one_file(home):
    with serving("god-emperor", "--port", 0) as host:
        assert host.facts["url"].startswith("http://127.0.0.1:")
        assert host.facts["control_url"].startswith(host.facts["url"] + "&key=")
        host.terminate()
        assert host.wait() == 0
    assert [str(path) for path in (home / "saves").iterdir()] == [host.facts["save"]]


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import throneroom.server.serve", {"PySide6"}),
        (
            "import throneroom.cli, throneroom.ui.window; throneroom.cli.boxes()",
            {"networkx", "shapely", "sqlalchemy", "aiohttp"},
        ),
        (
            "import throneroom.ui.application, throneroom.ui.preloading;"
            "throneroom.system.catalog.boxes()",
            {"throneroom.sdk.names", "throneroom.sdk.packs.pack", "subprocess"},
        ),
    ],
)
def test_the_host_needs_no_qt_and_the_lobby_nothing_slow(code, unwanted):
    script = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert not unwanted & set(loaded.stdout.split())


def test_cast_previews_a_list_and_names_its_guess(call, answer, tmp_path):
    (file := tmp_path / "list.csv").write_bytes("Name,Status\nИван,\nBo,Void".encode("cp1251"))
    assert "a guess: windows-1252" in call("cast", "god-emperor", file)[1]
    preview = answer("cast", "god-emperor", file, "--seats", 9, "--encoding", "windows-1251")
    assert preview["players"] == [{"name": "Иван", "seat": "cat"}]
    assert preview["left_out"] == [{"row": 3, "name": "Bo", "why": "Marked 'Void'."}]
    assert len(answer("cast", "god-emperor", file, "--column", "2=none")["players"]) == 2
    assert "no names" in call("cast", "god-emperor", file, "--column", "1=none")[0]
    assert "not an encoding" in call("cast", "god-emperor", file, "--encoding", "x")[0]
    assert "not 99" in call("cast", "god-emperor", file, "--seats", 99)[0]


def test_check_names_a_guessed_encoding(call, tmp_path):
    call("pack", "revenge", tmp_path)
    seats = tmp_path / "seats.csv"
    seats.write_bytes(seats.read_text("utf-8-sig").replace("Rocket", "Fusée").encode("cp1252"))
    code, printed = call("check", tmp_path)
    assert code == 0
    assert "seats.csv: Its encoding is a guess: windows-1252 gives 'Fusée'." in printed


def test_a_file_by_itself_is_opened_whatever_its_suffix(call, monkeypatch, tmp_path):
    monkeypatch.setattr("throneroom.ui.application.run", lambda file: sys.exit(file))
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.chdir(tmp_path)
    for name in ("mine.zip", "games"):
        (tmp_path / name).touch()
    assert call("mine.zip")[0] == str(tmp_path / "mine.zip")
    assert "Pulp Invasion" in call("games")[1]


def test_check_takes_a_picture_as_a_pack(answer, call, tmp_path):
    picture = QImage(40, 30, QImage.Format.Format_RGB32)
    picture.fill("tan")
    picture.save(str(file := tmp_path / "Map.JPG"))
    assert answer("check", file)["game"] == "open-table"
    file.write_bytes(b"words")
    assert call("check", file)[0].startswith("Map.JPG: ")


def test_check_says_how_to_play_on_from_a_damaged_save(call, tmp_path):
    whole = (Path(__file__).parents[1] / "kept_saves" / "revenge-v1.throneroom").read_bytes()
    (save := tmp_path / "cut.throneroom").write_bytes(whole[:-100])
    assert "cut short. Open it, and play goes on in a copy" in call("check", save)[0]


def test_board_reads_a_drawing_by_itself(answer, call, tmp_path):
    shapes = '<image href="gone.png"/><g id="a" aria-label="Ash"><rect width="9" height="9"/></g>'
    shapes += '<rect id="Bay" x="9" width="9" height="9"/><circle id="c" cx="40" r="5"/>'
    (drawing := tmp_path / "Map.SVG").write_text(f"<svg>{shapes}</svg>")
    assert call("board", drawing) == (0, "Ash (region): Bay\nBay (region): Ash\nc (region): \n")
    assert answer("board", drawing)["links"] == [{"a": "a", "b": "Bay", "kind": "border"}]
    drawing.write_text("<svg/>")
    assert "No visible shape has a label or an id" in call("board", drawing)[0]


def test_check_lists_what_a_sound_pack_does_not_use(answer, call, tmp_path):
    call("pack", "revenge", tmp_path / "mine")
    assert "unused" not in answer("check", tmp_path / "mine")
    (tmp_path / "mine" / "extra.csv").write_text("id")
    assert [note["file"] for note in answer("check", tmp_path / "mine")["unused"]] == ["extra.csv"]
    assert "extra.csv: Not used" in call("check", tmp_path / "mine")[1]


PLUGIN = """
from dataclasses import replace
from tests.toys.bluff import BLUFF

def read(pack):
    return 1 / (not pack.has("odd.csv"))

BOX = replace(BLUFF, rules=replace(BLUFF.rules, read=read, {}))
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install the toy `bluff` as a designer's own plugin, with some of its rules changed."""

    def install(rules=""):
        (tmp_path / "my_bluff.py").write_text(PLUGIN.format(rules))
        (info := tmp_path / "my_bluff-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: my_bluff\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[throneroom.games]\nbluff = my_bluff:BOX\n")
        monkeypatch.syspath_prepend(tmp_path)

    yield install
    sys.modules.pop("my_bluff", None)


def test_check_runs_the_kit_on_a_game(install, answer, call):
    install()
    assert answer("check", "bluff", "--seats", 2) == {
        "game": "bluff",
        "seats": [2],
        "conforms": True,
    }
    assert "a card is missing" in call("check", "bluff", "--option", "fault=lost-card")[0]
    assert "Did you mean 'bluff'?" in call("check", "bluf")[0]


@pytest.mark.parametrize(
    ("rules", "command"),
    [
        ("setup=lambda game: 1 / 0", "check"),
        ("setup=lambda game: 1 / 0", "simulate"),
        ("board=lambda parts: 1 / 0", "board"),
        ("board=1 / 0", "check"),
    ],
)
def test_a_fault_in_a_plugin_shows_its_traceback(install, call, rules, command):
    install(rules)
    said, _ = call(command, "bluff")
    assert said.startswith("Traceback")
    assert 'my_bluff.py", line 8' in said
    assert "Throneroom failed" not in said


def test_a_plugin_that_crashes_on_a_pack_does_not_blame_the_pack(install, call, tmp_path):
    install()
    call("pack", "bluff", tmp_path / "mine")
    (tmp_path / "mine" / "odd.csv").write_text("")
    said, _ = call("check", tmp_path / "mine")
    assert said.startswith("Traceback")
    assert "The code of Bluff failed in my_bluff.py, line 6: ZeroDivisionError" in said
    assert "pack.toml" not in said


@pytest.mark.parametrize(
    ("flags", "people", "bots"), [([], 1, 3), (["--seats", 3], 3, 0), (["--bots", 2], 1, 2)]
)
def test_play_gives_the_seats_without_bots_to_this_screen(call, monkeypatch, flags, people, bots):
    games = []
    monkeypatch.setattr("throneroom.ui.application.run", lambda host: games.append(host))
    call("play", "revenge", *flags)
    assert [s.kind for s in games[0].sitters] == ["here"] * people + ["sensible"] * bots

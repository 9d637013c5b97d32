"""The program's way in. The usual ways pass the command line's parser by, as it is slow to load."""

import gc
import os
import sys
from pathlib import Path

from throneroom.system import folders

OURS = folders.SAVE_SUFFIX, folders.PACK_SUFFIX


def main() -> None:
    if sys.platform == "win32":
        _ready_streams()
    try:
        _dispatch(sys.argv[1:])
    except Exception as error:
        from throneroom.sdk import PackError, Refusal
        from throneroom.system.catalog import plugin_traceback
        from throneroom.table.journal import SaveError

        foreseen = Refusal | PackError | SaveError | OSError
        crash = error.__cause__ if isinstance(error, foreseen) else error
        trace = plugin_traceback(crash) if crash and not isinstance(crash, PackError) else ""
        if isinstance(error, foreseen):
            sys.exit(f"{trace}{error}")
        if trace:
            sys.exit(f"{trace}The game's own code failed: {error!r}.")
        sys.exit(f"Throneroom failed: {error!r}. {folders.write_report()}")


def _ready_streams() -> None:
    """A windowed program has none, and a pipe would have a code page that lacks most letters."""
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        else:
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _names_a_file(word: str) -> bool:
    """No command has a dot in it."""
    return word.lower().endswith(OURS) or ("." in word and Path(word).is_file())


def _dispatch(words: list[str]) -> None:
    if words in (["serve-window"], ["serve-window", "stand-by"]):
        gc.disable()  # until the table is laid: loading makes no garbage to find
        from throneroom.server.serve import serve_for_window

        serve_for_window(standing_by="stand-by" in words)
    elif not words or (len(words) == 1 and _names_a_file(words[0])):
        gc.disable()  # until the window is up: loading makes no garbage to find
        from throneroom.ui.application import run

        run(file=str(Path(words[0]).absolute()) if words else "")
    else:
        gc.set_threshold(100_000)  # loading and playing make many objects and few cycles
        from multiprocessing import freeze_support

        from throneroom.cli import app

        freeze_support()  # in the self-contained app, a worker of `simulate` starts here
        app(prog_name="throneroom")


if __name__ == "__main__":
    main()

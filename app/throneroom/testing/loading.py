"""Reading each game's pack once, however many tests play it."""

from throneroom.engine.loaded_game import as_shipped as load_game

__all__ = ["load_game"]

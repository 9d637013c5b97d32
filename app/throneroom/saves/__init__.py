"""The save file. `docs/saves.md` gives the format."""

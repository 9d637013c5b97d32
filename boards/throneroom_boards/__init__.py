"""The packs of the bundled games, one folder each."""

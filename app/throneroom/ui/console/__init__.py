"""Control's console: the panel that takes the place of the list of players."""

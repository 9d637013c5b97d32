"""Our own art: one folder per game."""

"""Runs a game's rules: no seats for people, no clock on the wall, no files."""

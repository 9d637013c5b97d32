"""Choosing, setting up and joining a game."""

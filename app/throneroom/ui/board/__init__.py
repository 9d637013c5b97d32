"""The board: drawing it, moving over it, and handling its pieces."""

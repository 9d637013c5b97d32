"""Reading a pack, in which every table and nearly every column may be left out."""

MOST_ROUNDS = 200

"""The authority: who sits where, what they may do, and the clock."""

"""The sensible bot, which also gives the hints."""

"""The sensible bot. Importing a module registers its decisions."""

from throneroom_revenge.bot import bargaining, moving
from throneroom_revenge.bot.tycoon import Tycoon

__all__ = ["Tycoon", "bargaining", "moving"]

"""The base class of effects."""

from throneroom.sdk import Ask
from throneroom_space_opera.state import Deed, SpaceOpera


class Effect:
    """What an action does. `aim` and `choose` note their answers on a deed not yet in play."""

    on_planet = False
    optional = False
    """The choice after the roll may be declined."""
    moves_box = False
    """That choice is made by dragging a population box, which can also stop the roll."""
    per_success = False
    """Chosen and applied once for each success."""

    def obstacle(self, game: SpaceOpera, deed: Deed) -> str:
        """Why it has no legal target. The log may repeat it, so it never says "you"."""
        return ""

    def aim(self, game: SpaceOpera, ask: Ask, deed: Deed) -> None:
        """Ask what must be declared before the roll."""

    def warning(self, game: SpaceOpera, deed: Deed) -> str:
        """What to confirm first: a gift to a rival, or a choice that screens will have skipped.

        They skip a question that has one answer, and a card once shown cannot be taken back.
        """
        return ""

    def useful_successes(self, game: SpaceOpera, deed: Deed) -> float:
        """The most successes that it can use. A roll that has them ends unasked."""
        return 1

    def decision(self, game: SpaceOpera, deed: Deed) -> str:
        """What is left to choose after the roll, in words. Empty if nothing is."""
        return ""

    def choose(self, game: SpaceOpera, ask: Ask, deed: Deed) -> None:
        """Ask what is chosen after the roll, or for a law before the vote."""

    def apply(self, game: SpaceOpera, deed: Deed) -> None:
        raise NotImplementedError

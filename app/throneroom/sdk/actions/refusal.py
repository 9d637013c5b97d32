"""Saying no to a player."""


class Refusal(Exception):
    """A sentence in the players' words, and the id of the rule behind it, if there is one."""

    def __init__(self, text: str, rule: str = "") -> None:
        self.args = (text,)
        self.text = text
        """Why, for the player."""
        self.rule = rule
        """The rule's id, or an empty string."""


def refuse(why: Refusal | None) -> None:
    """Raise the refusal, if there is one. So one `why_not` can serve an action and an `unless`."""
    if why:
        raise why

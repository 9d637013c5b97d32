"""Choosing the Line from the top of the deck, with the Universal Translator (PI-75)."""

from throneroom.sdk import Ask, action
from throneroom_pulp_invasion.pack.components import LINE_LENGTH
from throneroom_pulp_invasion.pack.rows import ABILITIES
from throneroom_pulp_invasion.state import DECKS, LINE, PREVIEW, CaptainsChoice, PulpInvasion


def _summary(game: PulpInvasion, card: str) -> str:
    """What tells a card from others of its name."""
    printed = game.card(card)
    if printed.kind == "L":
        return "Location"
    strength = "no Strength" if printed.strength is None else f"Strength {printed.strength}"
    return f"{strength}, {ABILITIES[printed.icon]} icon"


class OrderLine(CaptainsChoice):
    happening = "Choose the four cards of the Line, from left to right."

    @action("PI-75", "Lay the Line", public=True, main=True)
    def lay_line(self, game: PulpInvasion, ask: Ask) -> None:
        cards = ask.order(
            "Which four, from left to right?",
            game.cards[PREVIEW],
            count=min(LINE_LENGTH, len(game.cards[PREVIEW])),
            subject="card",
            label=lambda card: f"{game.name(card)} ({_summary(game, card)})",
        )
        ask.commit()
        game.finish(self)
        for card in cards:
            game.cards.move(card, PREVIEW, LINE)
        game.cards.move_all(PREVIEW, DECKS[game.sector])

"""The struggle for the worlds, and the epilogue."""

from collections import Counter

from throneroom.sdk import Item, Runner, Score, Slide
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.state import SevenWorlds
from throneroom_seven_worlds.view.seats import seat_cards
from throneroom_seven_worlds.view.table import show_table

FATES = {
    terms.SAVED: ("Earth is saved!", "Its people wake to an ordinary morning."),
    terms.DESTROYED: ("Earth is destroyed", "One small blue light has gone from the sky."),
    terms.IN_PERIL: ("Earth is still in peril", "Its fate must wait for the next episode."),
}


def score(game: SevenWorlds) -> Score:
    """The race for regions, as the map shows it. Nobody wins this game."""
    view = show_table(game)
    held = Counter(holder for shade in view.shades.values() for holder in shade.holders)
    runners = {
        side: Runner(game.people.get(side, who.name), held[side], colour=who.colour)
        for side, who in view.holders.items()
    }
    return Score("Regions held", runners)


def epilogue(game: SevenWorlds) -> list[Slide]:
    title, words = FATES[game.earth or terms.IN_PERIL]
    throne = f"{game.name(game.emperor)} reigns." if game.emperor else "The throne is empty."
    slides = [Slide(title, [Item(words), Item(throne)], art="earth")]
    for seat, card in seat_cards(game).items():
        lines = [Item(" · ".join(badge.text for badge in card.badges))] if card.badges else []
        lines += [
            Item(f"Achieved: {aim.text}", tone="good") if aim.met else Item(f"Aim: {aim.text}")
            for aim in game.debrief.get(seat, [])
        ]
        slides.append(Slide(game.name(seat), lines, seat))
    return slides

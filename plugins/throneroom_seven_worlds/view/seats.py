"""What everyone knows of each character."""

from throneroom.sdk import AnyBlock, Item, Items, SeatCard, Stat, part
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import favour
from throneroom_seven_worlds.state import SevenWorlds, figure

BADGES = {
    terms.DEAD: "skull",
    terms.WOUNDED: "wound",
    terms.CAPTOR: "chain",
    terms.OUTLAW: "mask",
    terms.DEFIANT: "flame",
    terms.LICENCE: "duel",
    terms.HEART: "heart",
}


@part
def seat_cards(game: SevenWorlds) -> dict[str, SeatCard]:
    return {seat: _card(game, seat) for seat in game.seats}


@part
def _card(game: SevenWorlds, seat: str) -> SeatCard:
    marks = game.statuses.of(figure(seat))
    badges = [Item("Emperor", "crown")] * game.reigns(seat)
    badges += [
        Item(f"Held by {game.name(value)}" if status == terms.CAPTOR else status.capitalize(), art)
        for status, art in BADGES.items()
        if (value := marks.get(status))
    ]
    role = game.components.role_of[seat].name
    details: list[AnyBlock] = [Items(role, [Item(ratings(game, seat))])]
    if projects := _projects(game, seat):
        details.append(Items("Projects", projects))
    if seat in game.debrief:
        aims = [Item(o.text, tone="good" if o.met else "plain") for o in game.debrief[seat]]
        details.append(Items("Objectives", aims))
    stats = [Stat("Declared favour", favour.score(game, seat), "favour")]
    return SeatCard(stats, badges, out=seat in game.resigned, details=details)


def ratings(game: SevenWorlds, seat: str) -> str:
    return ", ".join(f"{rating} {game.rating(seat, rating)}" for rating in terms.RATINGS)


def projects_of(game: SevenWorlds, seat: str) -> list[Item]:
    """A seat's begun and completed projects, which are public (SW-63)."""
    return [
        Item(f"{line.text}: used", "flask", tone="faint")
        if game.marked(seat, line.text) == "used"
        else line
        for line in _projects(game, seat)
    ]


def _projects(game: SevenWorlds, seat: str) -> list[Item]:
    cards, marks = game.components.projects, game.statuses.of(figure(seat))
    started = [
        Item(f"{cards[project].name}: {len(dice)} of 6", "flask", tip=cards[project].text)
        for project, dice in game.research.get(seat, {}).items()
    ]
    done = [card for card in cards.values() if card.name in marks]
    return started + [Item(card.name, "flask", tone="good", tip=card.text) for card in done]

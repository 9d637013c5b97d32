"""The public picture."""

from throneroom.sdk import AnyBlock, Grid, Item, Items, SeatCard, Stat, View
from throneroom_seven_worlds import favour, science, throne, turns, words
from throneroom_seven_worlds.components import FACTIONS
from throneroom_seven_worlds.layout import SHIELDED
from throneroom_seven_worlds.picture import board, stage
from throneroom_seven_worlds.state import SevenWorlds, figure

BADGES = {
    words.DEAD: "skull",
    words.WOUNDED: "wound",
    words.CAPTOR: "chain",
    words.OUTLAW: "mask",
    words.DEFIANT: "flame",
    words.LICENCE: "duel",
    words.HEART: "heart",
}


def show_table(game: SevenWorlds) -> View:
    parts = game.components
    teams = {w.id: SeatCard(name=w.name, colour=w.colour) for w in parts.worlds.values()}
    teams |= {key: SeatCard(name=name, colour=colour) for key, (name, colour) in FACTIONS.items()}
    return View(
        round=f"Turn {game.turn} of {turns.last_turn(game)}",
        seats={seat: _seat_card(game, seat) for seat in game.seats},
        teams=teams,
        tokens=board.tokens(game),
        shades=board.shades(game),
        moved=board.centres(game),
        side=[_empire(game)],
        stage=stage.stage(game),
        focus=stage.focus(game),
        rooms=stage.rooms(game),
        standings=_debrief(game) if game.debrief else _worlds(game),
    )


def _seat_card(game: SevenWorlds, seat: str) -> SeatCard:
    marks = game.statuses.of(figure(seat))
    badges = [Item("Emperor", "crown")] * (seat == game.emperor)
    badges += [
        Item(f"Held by {game.name(marks[s])}" if s == words.CAPTOR else s.capitalize(), art)
        for s, art in BADGES.items()
        if s in marks
    ]
    ratings = ", ".join(f"{rating} {game.rating(seat, rating)}" for rating in words.RATINGS)
    details: list[AnyBlock] = [Items(game.components.role_of[seat].name, [Item(ratings)])]
    if projects := projects_of(game, seat):
        details.append(Items("Projects", projects))
    if objectives := game.debrief.get(seat):
        details.append(
            Items(
                "Objectives", [Item(o.text, tone="good" if o.met else "plain") for o in objectives]
            )
        )
    stats = [Stat("Declared favour", favour.score(game, seat), "favour")]
    return SeatCard(stats, badges, out=seat in game.resigned, details=details)


def projects_of(game: SevenWorlds, seat: str) -> list[Item]:
    """SW-63: those that are public."""
    cards = game.components.projects
    started = game.research.get(seat, {})
    return [
        *(
            Item(f"{cards[p].name}: {len(dice)} of 6", "flask", tip=cards[p].text)
            for p, dice in started.items()
        ),
        *(
            Item(cards[p].name, "flask", tone="good", tip=cards[p].text)
            for p in science.completed(game, seat)
        ),
    ]


def _empire(game: SevenWorlds) -> Items:
    earth = game.statuses.get(words.EMPIRE, words.EARTH)
    doom = (
        f"Earth dies as turn {turns.doomsday(game)} ends"
        if earth == words.IN_PERIL
        else f"Earth is {earth}"
    )
    lines = [
        Item(
            f"{game.name(game.emperor)} reigns" if game.emperor else "The throne is empty", "crown"
        ),
        Item(doom, "earth", rule="SW-END"),
        Item(f"{game.name(game.world_in(SHIELDED))} is shielded", "shield", rule="SW-23"),
    ]
    lines += [
        Item(
            f"{game.name(p.council)}: {p.text}",
            "favour",
            tone=stage.FATES[p.fate] if p.fate == "accepted" else "plain",
        )
        for p in game.petitions
        if p.fate == "accepted" or (p.fate == "adopted" and not game.visit and not game.speakers)
    ]
    return Items("The Empire", lines)


def _worlds(game: SevenWorlds) -> Grid:
    owing = throne.owing(game) if game.tracks("stocks") else []
    rows = []
    for world in game.components.subjects:
        zone = game.zone_of(world)
        rebels = game.statuses.has(world, words.REBELLION)
        state = (
            "Rebels"
            if rebels
            else "Owes"
            if world in owing
            else "Paid"
            if game.uses(world, "pays")
            else ""
        )
        rows.append(
            [
                Item(game.name(world), f"globe-{world}", at=world),
                Item(zone[-1], "shield" if zone == SHIELDED else ""),
                Item(state, tone="bad" if rebels else "plain"),
            ]
        )
    return Grid("The worlds", [Item("World"), Item("Zone"), Item("Tribute")], rows)


def _debrief(game: SevenWorlds) -> Grid:
    rows = [
        [Item(game.name(seat)), Item(f"{sum(o.met for o in objectives)} of {len(objectives)}")]
        for seat, objectives in game.debrief.items()
    ]
    return Grid("Objectives met", [Item("Character"), Item("Met")], rows)

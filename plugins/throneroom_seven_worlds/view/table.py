"""The public view."""

from collections import Counter

from throneroom.sdk import Grid, Item, Items, SeatCard, Tone, View, part
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.pack.components import FACTIONS
from throneroom_seven_worlds.pack.layout import SHIELDED
from throneroom_seven_worlds.rules import steps, turns
from throneroom_seven_worlds.rules.emperor import throne
from throneroom_seven_worlds.rules.propaganda.speeches import Speech
from throneroom_seven_worlds.state import SevenWorlds
from throneroom_seven_worlds.view import board, seats, stage

MOST_IN_THE_KEY = 7


def show_table(game: SevenWorlds) -> View:
    parts, empire, speech = game.components, _empire(game), game.current(Speech)
    teams = {w.id: SeatCard(name=w.name, colour=w.colour) for w in parts.worlds.values()}
    teams |= {key: SeatCard(name=name, colour=colour) for key, (name, colour) in FACTIONS.items()}
    return View(
        round=f"Turn {game.turn} of {game.turn if game.is_finale else game.last_turn}",
        seats=seats.seat_cards(game),
        teams=teams,
        tokens=board.tokens(game),
        shades=board.shades(game),
        moved=board.centres(game),
        holders=board.holders(game),
        speaker=speech.speaker(game) if speech else "",
        side=[empire],
        far=[empire, _key(game)],
        stage=stage.stage(game),
        focus=game.visit if game.phase == steps.ASSASSIN else "",
        rooms=stage.rooms(game),
        standings=_standings(game),
    )


@part
def _standings(game: SevenWorlds) -> Grid:
    """What the projector shows beside the map."""
    if game.debrief:
        return _debrief(game)
    if game.phase == steps.COUNCIL:
        return stage.chairs(game)
    return stage.speakers(game) or _worlds(game)


@part
def _empire(game: SevenWorlds) -> Items:
    ruler = f"{game.name(game.emperor)} reigns" if game.emperor else "The throne is empty"
    ends_first = game.is_finale and game.turn < turns.doomsday(game)
    doomed = game.earth == terms.IN_PERIL and not ends_first
    fate = f"dies after turn {turns.doomsday(game)}" if doomed else f"is {game.earth}"
    lines = [
        Item(ruler, "crown"),
        Item(f"Earth {fate}", "earth", rule="SW-END"),
        Item(f"{game.name(game.world_in(SHIELDED))} is shielded", "shield", rule="SW-23"),
    ]
    for p in game.petitions:
        if p.fate == "accepted" or (p.fate == "adopted" and not game.visit and not game.speakers):
            tone: Tone = "good" if p.fate == "accepted" else "plain"
            tip = f"{p.fate.capitalize()}, from the {game.name(p.council)}"
            lines.append(Item(f"{game.name(p.id)}: {p.text}", "favour", tone=tone, tip=tip))
    return Items("The Empire", lines)


@part
def _key(game: SevenWorlds) -> Items:
    """Whose initials are on the map, the greatest holders first."""
    holders, regions = board.holders(game), game.components.regions
    held = Counter(seat for place, seat in game.controllers().items() if place in regions)
    lines = [
        Item(
            f"{game.people.get(seat, who.name)} ({who.initials}) holds {count}", "medal", who.colour
        )
        for seat, count in held.most_common(MOST_IN_THE_KEY)
        if (who := holders.get(seat))
    ]
    return Items("Regions", lines)


def _worlds(game: SevenWorlds) -> Grid:
    known = game.tracks("stocks") or game.uses(terms.EMPIRE, "audits")
    owing = throne.owing(game) if known else []
    rows = []
    for world in game.components.subjects:
        zone = game.zone_of(world)
        rebels = game.statuses.has(world, terms.REBELLION)
        paid = "Paid" if game.uses(world, "pays") else ""
        due = Item("Rebels", tone="bad") if rebels else Item("Owes" if world in owing else paid)
        name = Item(game.name(world), "medal", game.components.worlds[world].colour, at=world)
        rows.append([name, Item(zone[-1], "shield" if zone == SHIELDED else ""), due])
    return Grid("The worlds", [Item("World"), Item("Zone"), Item("Tribute")], rows)


def _debrief(game: SevenWorlds) -> Grid:
    rows = [
        [Item(game.name(seat)), Item(f"{sum(o.met for o in objectives)} of {len(objectives)}")]
        for seat, objectives in game.debrief.items()
    ]
    return Grid("Objectives met", [Item("Character"), Item("Met")], rows)

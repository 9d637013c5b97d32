"""What is going on: the councils' rooms, the war's dispatches, and Propaganda's boards."""

from throneroom.sdk import AnyBlock, Grid, Item, Items, Tone, counted
from throneroom_seven_worlds.pack.layout import SHIELDED
from throneroom_seven_worlds.pack.terms import COUNCILS
from throneroom_seven_worlds.rules import council, favour, steps, units
from throneroom_seven_worlds.rules.propaganda import speeches
from throneroom_seven_worlds.rules.propaganda.phase import Forecast, Interlude, Orbit
from throneroom_seven_worlds.rules.warlord import battles
from throneroom_seven_worlds.state import SevenWorlds

LATEST = 3
UNBROKEN = "\N{NO-BREAK SPACE}"
FATES: dict[str, Tone] = {"rejected": "faint", "adopted": "good", "accepted": "good"}


def stage(game: SevenWorlds) -> list[AnyBlock]:
    if game.phase == steps.PROPAGANDA:
        return _closing(game)
    if game.phase not in (steps.COMBAT, steps.OUTCOME):
        return []
    lines = [
        Item(lull.headline(game), "duel", at=lull.clash.region)
        for lull in game.steps(battles.Suspense)
    ][:LATEST]
    room = LATEST - len(lines)
    lines += [Item(text) for text in _dispatches(game, room)] if room else []
    return [Items("Dispatches", lines)] if lines else []


def _dispatches(game: SevenWorlds, room: int) -> list[str]:
    """The latest. A lesson's battles end at once, so its losses and spoils are kept in sight."""
    earlier = game.dispatches[:-room] if game.pupil else []
    kept = [text for text in earlier if battles.FALLS in text or units.RP_FROM in text]
    return kept[-LATEST:] + game.dispatches[-room:]


def _closing(game: SevenWorlds) -> list[AnyBlock]:
    if game.current(Orbit) and game.dispatches:
        return [Items("The verdict", [Item(text) for text in game.dispatches])]
    closing = game.current(Forecast) or game.current(Interlude)
    if game.is_finale or not closing:
        return []
    lines = [Item(f"{game.name(game.world_in(SHIELDED))} is immune to meteors", "shield")]
    for key, chair in _chairs(game).items() if game.emperor else ():
        total = sum(favour.known_votes(game, seat) for seat in favour.members(game, key))
        votes = f"{favour.known_votes(game, chair)} of {total} votes".replace(" ", UNBROKEN)
        share = f", {votes}" if game.tracks("hands") and game.options["votes"] == "declared" else ""
        lines.append(_person(game, chair, f"{_short(key)}: {game.name(chair)}{share}"))
    return [Items("Next turn", lines)]


def _person(game: SevenWorlds, seat: str, text: str, tone: Tone = "plain") -> Item:
    row = game.components.seats[seat]
    return Item(text, row.emblem, row.colour, tone)


def _short(council: str) -> str:
    return COUNCILS[council].split()[0].rstrip("'")


def _chairs(game: SevenWorlds) -> dict[str, str]:
    return {key: chair for key in COUNCILS if (chair := favour.chair(game, key))}


def chairs(game: SevenWorlds) -> Grid:
    rows = [[Item(_short(key)), Item(game.name(chair))] for key, chair in _chairs(game).items()]
    return Grid("The councils", [Item("Council"), Item("Chair")], rows)


def speakers(game: SevenWorlds) -> Grid | None:
    """The running order, from the first call to the podium until the verdict."""
    slot = game.current(speeches.Slot)
    if not (slot or game.current(speeches.Verdict)):
        return None
    now = slot.slot if slot else len(game.speakers)
    rows = []
    for n, seat in enumerate(game.speakers):
        tone: Tone = "faint" if n < now else "good" if n == now else "plain"
        rows += [[_person(game, seat, game.name(seat), tone)]] if seat else []
    return Grid("The speeches", [Item("")], rows)


def rooms(game: SevenWorlds) -> dict[str, list[AnyBlock]]:
    if game.phase not in (steps.COUNCIL, steps.FAVOUR):
        return {}
    sittings = {sitting.council: sitting for sitting in game.steps(council.Sitting)}
    return {name: _room(game, key, sittings.get(key)) for key, name in COUNCILS.items()}


def _room(game: SevenWorlds, key: str, sitting: council.Sitting | None) -> list[AnyBlock]:
    blocks: list[AnyBlock] = []
    ballots = sitting.ballots if sitting else {}
    petitions = [
        Item(
            f"{game.name(p.id)}: {p.text}{f' ({p.fate}{p.tally})' * (p.fate != 'drafted')}",
            tone=FATES.get(p.fate, "plain"),
        )
        for p in game.petitions
        if p.council == key
    ]
    if sitting and (motion := sitting.before_it(game)):
        ayes, noes = sitting.tally()
        count = Item(f"{counted(ayes, 'vote')} for, {noes} against")
        blocks.append(Items("The vote", [Item(motion.text), count]))
    if petitions:
        blocks.append(Items("Petitions", petitions))
    rows = [
        [
            Item(game.name(seat), "crown" if seat == favour.chair(game, key) else ""),
            Item(str(favour.score(game, seat))),
            Item(str(abs(ballots.get(seat, 0)) or favour.known_votes(game, seat))),
            Item(_side(ballots[seat]) if seat in ballots else ""),
        ]
        for seat in favour.members(game, key)
    ]
    return [*blocks, Grid(COUNCILS[key], [Item(""), Item("Favour"), Item("Votes"), Item("")], rows)]


def _side(ballot: int) -> str:
    return "For" if ballot > 0 else "Against" if ballot else "Abstains"

"""What is going on: the councils' rooms, the war's dispatches, and Propaganda's boards."""

from throneroom.sdk import AnyBlock, Grid, Item, Items, Tone, counted
from throneroom_seven_worlds import battles, council, favour, propaganda, steps
from throneroom_seven_worlds.layout import SHIELDED
from throneroom_seven_worlds.state import SevenWorlds
from throneroom_seven_worlds.words import COUNCILS

LATEST = 3
FATES: dict[str, Tone] = {"rejected": "faint", "adopted": "good", "accepted": "good"}


def stage(game: SevenWorlds) -> list[AnyBlock]:
    if game.current(propaganda.Forecast) or game.current(propaganda.Interlude):
        shield = Item(f"{game.name(game.world_in(SHIELDED))} is immune to meteors", "shield")
        return [*([chairs(game)] if game.emperor else []), Items("Next turn", [shield])]
    if game.phase not in (steps.COMBAT, steps.OUTCOME):
        return []
    lines = [
        Item(lull.headline(game), "duel", at=lull.clash.region)
        for lull in game.steps(battles.Suspense)
    ]
    lines += [Item(text) for text in game.dispatches[-LATEST:]]
    return [Items("Dispatches", lines[:LATEST])] if lines else []


def focus(game: SevenWorlds) -> str:
    return game.visit if game.phase == steps.ASSASSIN else ""


def chairs(game: SevenWorlds) -> Grid:
    rows = []
    for key, name in COUNCILS.items():
        if chair := favour.chair(game, key):
            total = sum(favour.votes(game, seat) for seat in favour.members(game, key))
            share = f"{favour.votes(game, chair)} of {total}"
            rows.append([Item(name.split()[0].rstrip("'")), Item(game.name(chair)), Item(share)])
    columns = [Item("Council"), Item("Chair"), Item("Votes")][: 2 + game.tracks("hands")]
    return Grid("The chairs", columns, [row[: len(columns)] for row in rows])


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
            f"{game.name(p.id)}: {p.text}", tone=FATES.get(p.fate, "plain"), tip=p.fate.capitalize()
        )
        for p in game.petitions
        if p.council == key
    ]
    if sitting and (motion := sitting.before_it(game)):
        ayes, noes = sitting.tally()
        blocks.append(
            Items(
                "The vote",
                [Item(motion.text), Item(f"{counted(ayes, 'vote')} for, {noes} against")],
            )
        )
    if petitions:
        blocks.append(Items("Petitions", petitions))
    rows = [
        [
            Item(game.name(seat), "crown" if seat == favour.chair(game, key) else ""),
            Item(str(favour.score(game, seat))),
            Item(str(favour.votes(game, seat))),
            Item(
                ""
                if seat not in ballots
                else {1: "For", 0: "Abstains", -1: "Against"}[_sign(ballots[seat])]
            ),
        ]
        for seat in favour.members(game, key)
    ]
    return [*blocks, Grid(COUNCILS[key], [Item(""), Item("Favour"), Item("Votes"), Item("")], rows)]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

"""What a question is about: whom to activate, the dice, a vote, or the cards just played."""

from throneroom.sdk import AnyBlock, CardRow, Dice, Die, Grid, Item, Items, Shortcut
from throneroom_space_opera.rules import moments, senate
from throneroom_space_opera.rules.actions.arrivals import Picking
from throneroom_space_opera.rules.activation.choosing import GENERAL_ROLLS
from throneroom_space_opera.rules.activation.declaring import why_not_here
from throneroom_space_opera.rules.rolls import dice
from throneroom_space_opera.rules.rolls.assistance import Spending, TakingSides
from throneroom_space_opera.rules.rolls.rolling import Pressing
from throneroom_space_opera.rules.turns import Go, first_rolls
from throneroom_space_opera.rules.wording import dice_in_words
from throneroom_space_opera.state import PLAYED, Roll, SpaceOpera
from throneroom_space_opera.view.vote import show_vote

BRIEFLY = {
    "no_confidence": "No Conf.",
    "recruit_population": "Population",
    "recruit_citizen": "Citizen",
    "activate_planet": "Planet",
    "seek": "Seek",
}
"""So that the table of opening rolls fits the big layout's rail."""
EACH_SUCCESS = {
    "persuade": "moves the box a step",
    "sway": "moves a box a step",
    "diplomacy": "moves the government a step",
    "activate": "draws a planet to pick from",
    "enlist": "draws a citizen to pick from",
    "seek": "draws a card",
    "research": "finds a Law",
    "funds": "gives 1 wealth",
}


def stage(game: SpaceOpera) -> list[AnyBlock]:
    if go := game.current(Go):
        return [
            Items("Ready to activate", [_ready(game, citizen) for citizen in game.ready(go.seat)])
        ]
    if game.roll:
        return _roll(game, game.roll)
    if division := game.current(senate.Division):
        return show_vote(game, division.tally, division.yet_to_vote(game))
    if voted := (
        game.current(senate.Lobbying) or game.current(senate.Counting) or game.current(senate.Veto)
    ):
        return show_vote(game, voted.tally, [])
    if (picking := game.current(Picking)) and picking.shown:
        return [CardRow("Drawn", picking.shown)]
    return [CardRow("Played", game.cards[PLAYED])] if game.cards[PLAYED] else []


def _ready(game: SpaceOpera, citizen: str) -> Item:
    activate = Shortcut("activate", (citizen,), game.name(citizen))
    return Item("", tip=f"At {game.name(game.where(citizen))}", shortcut=activate)


def opening_rolls(game: SpaceOpera, seat: str, title: str, *, brief: bool = False) -> Grid:
    """The dice that each Ready citizen has for each roll. A press activates and rolls."""
    ready = game.ready(seat)
    deeds = {citizen: first_rolls(game, citizen) for citizen in ready}

    def key(citizen: str, roll: str) -> Item:
        deed = deeds[citizen][roll]
        if refusal := why_not_here(game, deed):
            return Item("·", tone="faint", tip=refusal.text)
        shortcut = Shortcut("open_with", (citizen, roll), str(dice.expected(game, deed)))
        return Item("", tip=f"{game.name(citizen)}, {game.name(deed.ability)}", shortcut=shortcut)

    letters = 2 if brief and len({game.name(c)[:2] for c in ready}) == len(ready) else 3

    def head(citizen: str) -> Item:
        name = game.name(citizen)
        return Item(
            "", tip=f"Activate {name}", shortcut=Shortcut("activate", (citizen,), name[:letters])
        )

    rows = [
        [
            Item(BRIEFLY[roll] if brief else ability.name, tip=ability.name),
            *(key(c, roll) for c in ready),
        ]
        for roll, ability in GENERAL_ROLLS.items()
    ]
    return Grid(title, [Item("Dice for"), *map(head, ready)], rows)


def _roll(game: SpaceOpera, roll: Roll) -> list[AnyBlock]:
    count, sources = roll.count, roll.sources
    if sides := game.current(TakingSides):
        count, sources = sides.count(game), [*sources, *sides.changes(game)]
    shown = moments.dice_of(game, roll)
    blank = [Die(str(die), 0, "blank", "#39405c") for die in range(count)]
    title = game.name(game.deed.ability)
    blocks: list[AnyBlock] = [Dice(title, shown or blank, note=_note(game, roll))]
    # A phone shows little below the dice, so the most pressing comes first.
    if roll.adversity:
        blocks.append(CardRow("", [roll.adversity]))
    if spending := game.current(Spending):
        blocks += _payers(game, spending)
    if game.current(Pressing):
        blocks.append(_odds(game, roll))
    if len(sources) > 1:
        gathered = ", ".join(f"{game.name(who)}\N{NO-BREAK SPACE}{n:+}" for who, n in sources)
        blocks.append(Items("", [Item(gathered, tone="faint")]))
    return blocks


def _payers(game: SpaceOpera, spending: Spending) -> list[AnyBlock]:
    """Where the roller is asked, and several of its citizens could pay, a button for each."""
    lines = [
        Item(
            f"{game.name(payer)}: {game.wealth(payer)} wealth",
            payer,
            shortcut=Shortcut("buy_success", (payer,), "Pay 1"),
        )
        for payer in spending.asked(game, game.deed.seat)
    ]
    return [Items("", lines)] if len(lines) > 1 else []


def _note(game: SpaceOpera, roll: Roll) -> str:
    if roll.adversity:
        return ""
    if (spending := game.current(Spending)) and spending.offers:
        return " ".join(
            f"{game.name(payer)} offers to turn a die to {dice.icon(face)}."
            for payer, face in spending.offers.items()
        )
    need = game.ability(game.deed).need
    wanted = " or ".join(map(dice.icon, reversed(roll.scoring)))
    gain = EACH_SUCCESS.get(game.ability(game.deed).effect)
    note = f"Needs {need}: {wanted}." + (f" Each {gain}." if gain else "")
    if roll.turned:
        note += f" {game.names(roll.turned.values())} paid to turn a die."
    return note


def _odds(game: SpaceOpera, roll: Roll) -> Items:
    left, fatal = dice.left_to_throw(roll), dice.adversity_is_fatal(game)
    gain, risk = dice.reroll_odds(roll)
    good = Item(f"{gain:.0%} to add a success", tone="good")
    bad = Item(f"{risk:.0%} to {'fail outright' if fatal else 'draw Adversity'}", tone="bad")
    return Items(f"Re-rolling {dice_in_words(left)}", [good, bad])

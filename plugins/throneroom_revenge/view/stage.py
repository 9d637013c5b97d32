"""What is happening just now: a duel, a deal, a threat, or the odds of a roll."""

from msgspec import structs

from throneroom.sdk import (
    AnyBlock,
    CardRow,
    Item,
    Items,
    Step,
    Stroke,
    Tone,
    View,
    capitalised,
    percent,
)
from throneroom_revenge.pack.rows import CHAMBER, MINES
from throneroom_revenge.rules import duels, mines
from throneroom_revenge.rules.cards import plays
from throneroom_revenge.rules.cards.threats import Threat
from throneroom_revenge.rules.chamber import torture
from throneroom_revenge.rules.corps import columns
from throneroom_revenge.rules.disputes import Ruling
from throneroom_revenge.rules.moments import role_card
from throneroom_revenge.rules.money.market import MARKET, Deal
from throneroom_revenge.rules.moving import forecast
from throneroom_revenge.rules.moving.rolling import Moving
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.second_lives.roles import RoleChoice
from throneroom_revenge.rules.wording import amount_of
from throneroom_revenge.state import ARMIES, ROLES, Revenge
from throneroom_revenge.view.backdrop import GOLD

_MINES: list[tuple[str, int, Tone, str]] = [
    ("5 or 9: ransomed, with a bomb", 8, "good", "RV-43"),
    ("3 or 11: escape with a bomb, Marked", 4, "good", "RV-41"),
    ("4 or 10: rescued, Marked", 6, "plain", "RV-42"),
    ("6 or 8: pardoned, for all your cash", 10, "plain", "RV-44"),
    ("2 or 12: insane", 2, "bad", "RV-40"),
    ("7: death", 6, "bad", "RV-45"),
]
_CHAMBER: list[tuple[str, int, Tone, str]] = [
    ("7 or a double: free, and may marry", 12, "good", "RV-46"),
    ("10 or 11: must marry", 4, "plain", "RV-46"),
    ("3, 4 or 5: lose a deed", 8, "bad", "RV-47"),
    ("6, 8 or 9: lose two deeds and $400", 12, "bad", "RV-47"),
]


def set_stage(game: Revenge, view: View) -> None:
    match game.current(Step):
        case duels.Duel() as duel:
            view.stage, view.focus = _duel(game, duel), game.place(duel.seat)
        case mines.Mining():
            view.stage, view.focus = [_odds("The Uranium Mines", _MINES)], MINES
        case torture.Torture():
            view.stage, view.focus = [_odds("The Torture Chamber", _CHAMBER)], CHAMBER
        case Deal() as deal:
            view.stage = [_terms(game, deal)]
            for threat in game.steps(Threat):
                view.stage += _at_stake(game, threat)
        case plays.CardThreat() as threat:
            card = CardRow(f"A threat to {game.name(threat.target)}", [threat.card])
            view.stage = [card, *_at_stake(game, threat)]
            view.focus = game.place(threat.target)
        case plays.KillWindow() as window:
            view.stage = [CardRow(f"Played on {game.name(window.target)}", [window.card])]
            view.focus = game.place(window.target)
            route = game.steps(plays.Push)[0].route
            view.strokes += [Stroke(route, "#ff6a55")] if len(route) > 1 else []
        case Threat() as threat:
            view.stage, view.focus = _at_stake(game, threat), game.place(threat.target)
        case Ruling() as ruling:
            votes = [Item(f"{game.name(b.voter)}: {b.side}") for b in ruling.tally.ballots]
            view.stage = [Items("A ruling", [Item(ruling.question, rule="RV-87"), *votes])]
        case Moving() as moving:
            for way in moving.ways(game):
                view.shades[way.end] = structs.replace(view.shades[way.end], colour=GOLD)
        case RoleChoice():
            free = [role_card(role) for role in ROLES if role not in game.roles]
            view.stage = [CardRow("Come back as", free)]


def _odds(title: str, rows: list[tuple[str, int, Tone, str]]) -> AnyBlock:
    items = [Item(f"{text} ({n / 36:.0%})", tone=tone, rule=rule) for text, n, tone, rule in rows]
    return Items(title, items)


def _terms(game: Revenge, deal: Deal) -> AnyBlock:
    sides = ((deal.proposer, deal.gives), (deal.asked, deal.wants))
    items = [
        Item(f"{game.name(seat)} gives {MARKET.describe(game, lot)}", f"token-{seat}")
        for seat, lot in sides
        if lot
    ]
    return Items("A bribe" if game.steps(Threat) else "An offer", items)


def _at_stake(game: Revenge, threat: Threat) -> list[AnyBlock]:
    """The squares that would hurt its target, among those that it could push him to."""
    target, items = threat.target, []
    for way in threat.ways(game):
        end = columns.foresee(game, game.leader(target), way.route)[target][-1]
        danger = forecast.danger(game, target, end)
        if danger or deeds.rent_due(game, target, end):
            fate = danger or capitalised(forecast.prospect(game, target, end))
            tone: Tone = "bad" if danger else "plain"
            items.append(Item(f"{game.name(end)}: {fate}", tone=tone, at=end))
    return [Items(f"It could land {game.name(target)} on", items)] if items else []


def _duel(game: Revenge, duel: duels.Duel) -> list[AnyBlock]:
    chance = duels.odds(*duel.stakes)
    sides = zip((duel.seat, duel.target), duel.stakes, (chance, 1 - chance), strict=True)
    items = [
        Item(f"{game.name(seat)}: {amount_of(ARMIES, n)}, wins {percent(odds)}", f"token-{seat}")
        for seat, n, odds in sides
    ]
    return [Items("A duel to the death" if duel.deadly else "A duel", items)]

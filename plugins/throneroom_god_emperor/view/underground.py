"""An Underground table: its cards laid out on felt over the map, and a list of them."""

import math
from functools import partial

from throneroom.sdk import AnyBlock, Grid, Item, Items, Token, counted
from throneroom_god_emperor.records import Scheme
from throneroom_god_emperor.rules import clock, wording
from throneroom_god_emperor.rules.underground import minions, schemes
from throneroom_god_emperor.rules.underground.laying import Laying, Underground
from throneroom_god_emperor.rules.underground.turns import InTurn, progress
from throneroom_god_emperor.state import GodEmperor
from throneroom_god_emperor.view import figures
from throneroom_god_emperor.view.pieces import colour_of, shield_of

TALLEST_CARD = 430
MARGIN = 70
# A card with its protectors below it, in card heights.
BAY = (0.86, 1.36)


def is_dealt(game: GodEmperor, table: str) -> bool:
    """Whether a table's felt is shown. Schemes are aimed at the map, so they are laid first."""
    waiting = game.steps(Underground) or any(step.table == table for step in game.steps(Laying))
    return table in game.open_tables and not waiting


def _lying(game: GodEmperor, table: str) -> list[Scheme]:
    """The Schemes on a table. Complete ones leave together, lest their authors be guessed."""
    there = [scheme for scheme in game.schemes if scheme.table == table]
    there = there if table in game.open_tables else schemes.at(game, table)
    return sorted(there, key=lambda scheme: game.houses.index(scheme.house))


def felt(game: GodEmperor, table: str, seat: str = "") -> dict[str, Token]:
    """A table's cards as tokens. The Schemes that a seat has seen lie face up for it."""
    width, height = game.components.size
    lying = _lying(game, table)

    token = partial(figures.token_at, game.components)

    def card_height(across: int) -> float:
        down = max(1, math.ceil(len(lying) / across))
        room = (width - 2 * MARGIN) / across / BAY[0], (height - 2 * MARGIN) / down / BAY[1]
        return min(TALLEST_CARD, *room)

    across = max(range(max(1, len(lying)), 0, -1), key=card_height)
    tall, down = card_height(across), math.ceil(len(lying) / across)
    tokens = {"felt": token("felt", width / 2, height / 2, max(width, height), 5)}
    for index, scheme in enumerate(lying):
        row, column = divmod(index, across)
        x = width / 2 + (column - (across - 1) / 2) * tall * BAY[0]
        y = height / 2 + (row - (down - 1) / 2) * tall * BAY[1] - tall * 0.12
        terms = schemes.known(game, seat, scheme)
        card = tokens[scheme.id] = token("", x, y, tall, 6)
        card.face, card.card = True, terms.kind if terms else f"scheme-of-{scheme.house}"
        card.text, card.colour = str(scheme.advancement), colour_of(game, scheme.house)
        card.tag = f"{game.name(scheme.house)} {scheme.number}"
        card.tag = "Complete" if scheme.complete else card.tag
        card.tip = f"{game.name(scheme.id)}\n{progress(game, seat, scheme)}"
        card.tip += f"\n{wording.sentence(game, terms)}." if terms else ""
        for nth, protector in enumerate(scheme.protectors):
            step = min(0.2, 0.55 / len(scheme.protectors)) * tall
            guard = token(
                "minion", x - tall * 0.26 + nth * step, y + tall * 0.58, tall * 0.32, 7 + nth
            )
            guard.colour = colour_of(game, protector.house)
            guard.tip = f"{game.name(protector.house)}'s protector"
            if seat in (game.cards.zones[protector.zone].seen_by or ()):
                guard.tip += f"\n{game.names(game.cards[protector.zone])}"
            tokens[protector.zone] = guard
    return tokens


def listing(game: GodEmperor, table: str, *, with_schemes: bool = True) -> list[AnyBlock]:
    steps = [step for step in game.steps(InTurn) if step.table == table]
    turn = steps[0].waits_for(game) if steps and is_dealt(game, table) else []

    def player(seat: str) -> Item:
        text, held = game.seat_name(seat), len(game.cards[minions.hand(seat, table)])
        text += f": {counted(held, 'minion')}" if is_dealt(game, table) else ""
        text += f", to {steps[0].deed}" if seat in turn else ""
        return Item(text, shield_of(game.house_of(seat)), tone="good" if seat in turn else "plain")

    players = list(map(player, minions.players(game, table)))
    blocks: list[AnyBlock] = [Items(clock.table_venue(table), players)]
    rows = [
        [
            Item(f"Scheme {scheme.number}", shield_of(scheme.house), tip=game.name(scheme.id)),
            Item("complete" if scheme.complete else str(scheme.advancement)),
            Item(str(len(scheme.protectors) or "·")),
        ]
        for scheme in _lying(game, table)
    ]
    if rows and with_schemes:
        blocks.append(Grid("", [Item(""), Item("Advanced"), Item("Protectors")], rows))
    return blocks

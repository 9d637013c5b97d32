"""The public picture."""

from throneroom.sdk import (
    AnyBlock,
    CardRow,
    Dice,
    Holder,
    SeatCard,
    Shade,
    Stat,
    Token,
    View,
    leaders,
    link_stroke,
    part,
)
from throneroom_open_table.pack import shelf
from throneroom_open_table.pack.ground import OPEN_GROUND
from throneroom_open_table.rules.dice import result, thrown
from throneroom_open_table.rules.handling import piece_art
from throneroom_open_table.rules.phases import round_name
from throneroom_open_table.rules.pieces import groups_of, who_moves
from throneroom_open_table.rules.zones import held
from throneroom_open_table.state import CARD, HOLDER, OpenTable
from throneroom_open_table.view.counters import for_a_far_screen, of_the_table
from throneroom_open_table.view.ending import public_scores, standings
from throneroom_open_table.view.scenery import piece_size

NOBODYS = "#7d8494"
CARD_HEIGHT = 136


def show_table(game: OpenTable) -> View:
    parts = game.components
    teams = [side for side in game.sides if side not in game.seats]
    scores, ranks = public_scores(game), standings(game)
    ahead = leaders(scores) if len(set(scores.values())) > 1 else []
    owners = (piece.owner for piece in game.pieces.by_id.values() if piece.kind != CARD)
    holding = (game.statuses.get(region, HOLDER) for region in parts.ground.regions)
    return View(
        round=round_name(game) + f" of {game.rounds}" * bool(game.rounds),
        seats={seat: _seat(game, seat) for seat in game.seats},
        teams={team: _team(game, team) for team in teams},
        tokens={key: _token(game, key) for key in game.pieces.by_id} | _shelf(game),
        shades=_shades(game),
        strokes=list(map(link_stroke, parts.ground.drawn_links)),
        side=[*_turned_up(game), *of_the_table(game), *_last_roll(game)],
        far=[*_turned_up(game), *for_a_far_screen(game), *filter(None, [ranks]), *_last_roll(game)],
        standings=ranks,
        leaders=[seat for side in ahead for seat in game.members(side)],
        holders={side: _holder(game, side) for side in dict.fromkeys([*holding, *owners]) if side},
    )


def _stats(game: OpenTable, holder: str, *pers: str) -> list[Stat]:
    parts = game.components
    return [
        Stat(counter.name, game.amount(counter, holder), key=counter.id == parts.score)
        for counter in parts.counters.values()
        if counter.per in pers and not (counter.secret and not game.result)
    ]


@part
def _seat(game: OpenTable, seat: str) -> SeatCard:
    stats = _stats(game, seat, "player", *["team"] * (game.side_of(seat) == seat))
    if game.components.decks:
        stats.append(Stat("Cards", len(held(game, seat)), "cards"))
    return SeatCard(stats, out=seat in game.resigned)


@part
def _team(game: OpenTable, key: str) -> SeatCard:
    team = game.components.people.teams[key]
    stats = _stats(game, key, "team")
    return SeatCard(stats, name=team.name, colour=team.colour, emblem=team.emblem)


@part
def _holder(game: OpenTable, key: str) -> Holder:
    side = game.components.people.sides[key]
    return Holder(game.name(key), side.colour, side.emblem, game.name(key)[:2])


@part
def _sizes(game: OpenTable) -> dict[str, float]:
    return piece_size(game.components)


@part
def _token(game: OpenTable, key: str) -> Token:
    parts, piece = game.components, game.pieces[key]
    if piece.kind == CARD:
        zone = game.cards.zones[piece.id]
        deck, up = parts.decks[zone.family], zone.seen_by is None and bool(zone.cards)
        laid = f"\nLaid by {game.name(piece.owner)}" * bool(piece.owner)
        return Token(
            "back:deck",
            piece.place,
            CARD_HEIGHT,
            deck.colour,
            tip=laid.strip() if up else f"{deck.name}, face down{laid}",
            card=zone.cards[0] if up else "",
            face=up,
            point=piece.point,
        )
    kind = parts.kinds[piece.kind]
    there = "" if piece.place == OPEN_GROUND else f"\nIn {parts.ground.places[piece.place].name}"
    return Token(
        piece_art(kind.id),
        piece.place,
        _sizes(game)[kind.id],
        game.colour(piece.owner) if piece.owner else kind.colour or NOBODYS,
        count=piece.count if piece.count > 1 else None,
        tag=game.labels.get(piece.id, "")[:12],
        layer=1,
        tip=game.describe(piece, piece.count) + there,
        point=piece.point,
        force=kind.name if piece.owner and kind.snaps else "",
        why_not="" if game.mirrors else who_moves(game, kind.id, piece.owner),
        groups=groups_of(kind.id, piece.owner),
    )


@part
def _shelf(game: OpenTable) -> dict[str, Token]:
    parts, tokens = game.components, {}
    for deck in parts.decks.values():
        at, pile = shelf.deck_at(deck.id), shelf.pile_at(deck.id)
        left, used = len(game.cards[at]), game.cards[pile]
        art, size = ("bag", 112) if deck.is_bag else ("back:deck", CARD_HEIGHT)
        tip = f"{deck.name}\n{left} left. Press to draw."
        tokens[at] = Token(art, at, size, deck.colour, text=str(left), faded=not left, tip=tip)
        if used:
            tip = f"{len(used)} in the pile"
            tokens[pile] = Token(art, pile, CARD_HEIGHT, card=used[-1], face=True, tip=tip)
    for die in parts.dice.values():
        at, tag = shelf.die_at(die.id), f"×{die.count}" * (die.count > 1)
        tokens[at] = Token(at, at, 88, tag=tag, tip=f"{die.name}\nPress to roll.")
    for kind in parts.kinds.values():
        at, tip = shelf.spare_at(kind.id), f"{kind.name}\nPut one on the board."
        tokens[at] = Token(piece_art(kind.id), at, 88, kind.colour or NOBODYS, tip=tip)
    return tokens


@part
def _shades(game: OpenTable) -> dict[str, Shade]:
    shades = {}
    for region in game.components.ground.regions.values():
        if holder := game.statuses.get(region.id, HOLDER):
            tip = f"Held by {game.name(holder)}\n{region.text}".strip()
            shades[region.id] = Shade(game.colour(holder), tip, holders=(holder,))
        elif region.text:
            shades[region.id] = Shade(tip=region.text)
    return shades


def _turned_up(game: OpenTable) -> list[AnyBlock]:
    return [CardRow("", [game.turned_up])] if game.turned_up else []


def _last_roll(game: OpenTable) -> list[AnyBlock]:
    if not (roll := game.roll):
        return []
    note = f"{game.name(roll.seat)}: {result(game, roll)}"
    return [Dice("Last roll", thrown(game, roll), roll.number, note)]

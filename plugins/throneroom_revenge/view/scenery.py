"""The board's lettering, the tokens' art, and the faces of cards and deeds."""

from collections.abc import Iterator

from throneroom.sdk import (
    CardFace,
    Label,
    Scenery,
    capitalised,
    counted,
    ink_on,
    inset,
    listed,
    svg,
)
from throneroom_revenge import state
from throneroom_revenge.pack import rows
from throneroom_revenge.pack.components import Components
from throneroom_revenge.pack.layout import size_of
from throneroom_revenge.rules.moments import deed_card, role_card
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.view import backdrop
from throneroom_revenge.view.backdrop import CREAM, DECK_COLOURS, GOLD, SPACE
from throneroom_revenge.view.name_tags import bounds, name_tag
from throneroom_revenge.view.pictures import EFFECTS, ROLE_CARDS, draw_pictures

PILE_PLATE = "#cdb98c"


def paint_scenery(parts: Components) -> Scenery:
    width, height = size_of(parts.board)
    return Scenery(
        width=width,
        height=height,
        backdrop=backdrop.paint_backdrop(parts),
        surround=SPACE,
        places=parts.board.places,
        labels=[*(_name(parts, square) for square in parts.squares.values()), *_legends(parts)],
        art=_art(parts) | draw_pictures(parts),
        cards={
            **{card.id: _momentum_face(parts, card) for card in parts.momentum.values()},
            **{card.id: _card_face(parts, card) for card in parts.cards.values()},
            **{deed_card(deed.id): _deed_face(parts, deed) for deed in parts.deeds.values()},
            **{role_card(role): _role_face(role) for role in state.ROLES},
        },
        accent=GOLD,
        stage_at=_title_spot(parts),
    )


def _name(parts: Components, square: rows.Square) -> Label:
    tag, name = name_tag(square, parts.board.places[square.id]), square.short_name
    return Label(name, tag.x, tag.y, tag.size_for(name), SPACE, tag.width - 8)


def _legends(parts: Components) -> Iterator[Label]:
    places = parts.board.places
    for number, step in enumerate(rows.HOLE_STEPS, start=1):
        yield Label(str(number), places[step].x, places[step].y, 28, CREAM)
    yield Label("Black Hole", places[rows.HOLE].x, places[rows.HOLE].y, 22, GOLD, 84, display=True)
    for pile in (places[rows.TAXES], places[rows.DOWRY]):
        yield Label(pile.name, pile.x, pile.y - 70, 44, GOLD)
    yield Label("REVENGE!", *_title_spot(parts), 112, GOLD, 620, halo="#a3122c", display=True)


def _title_spot(parts: Components) -> tuple[float, float]:
    """The empty middle of the teleport square."""
    places = parts.board.places
    hub, _, width, _ = bounds(places[rows.HUB])
    return (hub + width + bounds(places[rows.PALACE])[0]) / 2, size_of(parts.board)[1] / 2


def _art(parts: Components) -> dict[str, str]:
    art = {name: picture for name, picture in parts.art.items() if name != "cover"}
    for seat in parts.seats.values():
        emblem, ink = art.get(seat.emblem, art["nova"]), ink_on(seat.colour)
        disc = inset(art["disc"], 50, 50, 100, seat.colour)
        art[f"token-{seat.id}"] = svg(100, 100, disc, inset(emblem, 50, 50, 64, ink))
        art |= _plates(art, seat.id, seat.colour, emblem)
    for pile, badge in ((rows.TAXES, "palace"), (rows.DOWRY, "chamber")):
        art |= _plates(art, pile, PILE_PLATE, art[badge])
    return art


def _plates(art: dict[str, str], owner: str, colour: str, emblem: str) -> dict[str, str]:
    """An owner's plate for an upright square, and its bar for a flat one."""
    plate, ink = inset(art["plate"], 50, 50, 100, colour), ink_on(colour)
    bar = f'<rect x="1" y="38.5" width="98" height="23" rx="5" fill="{colour}"/>'
    return {
        f"plate-{owner}": svg(100, 100, plate, inset(emblem, 50, 19, 26, ink)),
        f"bar-{owner}": svg(100, 100, bar, inset(emblem, 14, 50, 19, ink)),
    }


def _role_face(role: str) -> CardFace:
    colour, rule, text = ROLE_CARDS[role]
    name = capitalised(state.ROLES[role].removeprefix("the "))
    return CardFace(name, text, "Second life", colour, f"portrait-{role}", rule)


def _momentum_face(parts: Components, card: rows.Momentum) -> CardFace:
    if not card.moves:
        text = "Discard a player's Momentum hand, or cancel a Momentum card played on you."
    elif not any(card.moves):
        text = "A player lands again on the same square."
    else:
        sizes = listed(map(str, sorted({abs(move) for move in card.moves})), "or")
        signs = {move > 0 for move in card.moves}
        change = "Change your roll by" if len(signs) > 1 else "Add" if True in signs else "Go back"
        text = f"{change} {sizes}, or move any token that far."
    rule = "RV-8" if card.moves or card.id in parts.house_momentum else "RV-10"
    colour = DECK_COLOURS[rows.MOMENTUM]
    return CardFace(card.name, text, "Momentum", colour, f"card-{card.id}", rule, stand_in=True)


def card_text(parts: Components, card: rows.Card) -> str:
    places = [parts.squares[place] for place in card.places]
    if len(places) > 3 and all(place.kind == "teleport" for place in places):
        return "Go to any Teleport."
    if places:
        return f"Go to {listed((place.name for place in places), 'or')}."
    return EFFECTS[card.effect][1].format(n=card.amount) if card.effect in EFFECTS else ""


def _card_face(parts: Components, card: rows.Card) -> CardFace:
    text, colour = card_text(parts, card), DECK_COLOURS[card.deck]
    return CardFace(
        card.name, text, card.deck.title(), colour, f"card-{card.id}", "RV-13", stand_in=True
    )


def _deed_face(parts: Components, deed: rows.Square) -> CardFace:
    if deed.kind == "teleport":
        needs = f" and {parts.squares[deed.station].name} are" if deed.station else " is"
        kind, rule, terms = "Teleport", "RV-24", f"No rent. Works once it{needs} owned."
    elif deed.kind == "station":
        kind, rule = "Power Station", "RV-22"
        terms = "Rent $100, doubled for each other Station of the owner's."
    else:
        system, garrison = parts.systems[deed.system], counted(deed.garrison, "army", "armies")
        kind, rule = "Duel world" if system.duels else f"{system.name.capitalize()} system", "RV-21"
        terms = f"Rent ${deed.price // 2}, or ${deed.price} with {garrison}. "
        terms += f"Doubled for each other {system.name} planet of the owner's."
    text, colour, art = f"${deed.price}. {terms}", deeds.colour(parts, deed.id), f"square-{deed.id}"
    ours = deed.source == "stand-in"
    return CardFace(deed.name, text, kind, colour, art, rule, ours, design=deed.id)

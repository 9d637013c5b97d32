"""What stands on the board: tokens, owners' plates, piles, hazards and teleport legs."""

from throneroom.sdk import Shade, Stroke, Token, capitalised, counted, ink_on, listed, part
from throneroom_revenge.pack import rows
from throneroom_revenge.rules import safety
from throneroom_revenge.rules.moments import deed_card
from throneroom_revenge.rules.property import deeds
from throneroom_revenge.rules.wording import amount_of
from throneroom_revenge.state import ARMIES, BOMBS, Revenge, dowry_of
from throneroom_revenge.view.backdrop import CREAM, GLOW, GOLD, SPACE
from throneroom_revenge.view.name_tags import lies_flat
from throneroom_revenge.view.players import conditions
from throneroom_revenge.view.scenery import PILE_PLATE

POISON = "#7be04a"
FALLOUT = "#ff5a2a"
ABOUT = {
    rows.GO: "Land or pass: $1000.",
    rows.LABORATORY: "Pay the Emperor $200, then make for the Space Station. Cures insanity.",
    rows.PALACE: "Land or pass: 3 or 4 armies. Land: take the throne, or make for the Chamber.",
    rows.CHAMBER: "Held until you roll free or marry. Each failure costs deeds.",
    rows.SPACE_STATION: "Draw 2 Momentum cards.",
    rows.ASTEROID: "Take $1000 or 10 armies, and again for each death in the Black Hole.",
    rows.MINES: "Miss a turn, then roll for your fate. A 7 kills.",
    rows.RECRUITING: "Lead a mission for the Elite Corps.",
    rows.POINT: "Land here and you fall towards the Black Hole.",
    rows.HOLE: "Death. Everyone else who is falling then rides back.",
    rows.TAXES: "Dues collect here while there is no Emperor. Whoever takes the throne gets them.",
    rows.DOWRY: (
        "It goes with the Emperor's daughter. Marry her in the Chamber, and it is yours after the "
        "honeymoon."
    ),
    "momentum": "Draw a Momentum card, to change a roll or to move a rival.",
    "fate": "Draw a Fate card. Most apply at once.",
    "intelligence": "Draw 2 Intelligence cards. One applies to you, and you keep the other.",
}


def tokens(game: Revenge) -> dict[str, Token]:
    found = dict(_on_deeds(game))
    for pile in (rows.TAXES, rows.DOWRY):
        worth = f"${(deeds.known_worth if pile == rows.TAXES else deeds.goods_worth)(game, pile)}"
        found[pile] = Token("pile", pile, 190, GOLD, (0, 0), layer=-2)
        found[f"figure:{pile}"] = Token("", pile, 72, "", (0, 0), text=worth, ink=SPACE, layer=-1)
    for seat in game.living:
        marks = conditions(game, seat)
        found[seat] = Token(
            f"token-{seat}",
            game.place(seat),
            80 if seat == game.turn.seat else 72,
            badges=tuple(mark.art for mark in marks if mark.rule != "RV-4")[:3],
            layer=2 if seat == game.turn.seat else 1,
            tip="\n".join([game.name(seat), *(mark.tip for mark in marks)]),
        )
    for trip in game.honeymoons:
        state = f"Bride of {game.name(trip.groom)}" if trip.groom else "Waiting for a new groom"
        dowry = f"Dowry: {contents(game, dowry_of(trip.bride))}"
        tip = f"{game.name(trip.bride)}\n{state}\n{dowry}"
        found[trip.bride] = Token("bride", game.place(trip.bride), 60, layer=1, tip=tip)
    return found


@part
def _on_deeds(game: Revenge) -> dict[str, Token]:
    return {k: token for deed in game.components.deeds for k, token in _on_deed(game, deed).items()}


@part
def _on_deed(game: Revenge, deed: str) -> dict[str, Token]:
    found = {}
    if game.bombed(deed):
        found[f"fallout:{deed}"] = Token("fallout", deed, 84, FALLOUT, (0, 0), layer=-2)
    elif game.owner(deed) or not game.components.on_a_scan:
        found[f"plate:{deed}"], found[f"figure:{deed}"] = _plate(game, deed)
    if game.armed(deed):
        shield = Token("garrison", deed, 40, CREAM, (-28, -10), layer=-2)
        found[f"garrison:{deed}"] = shield
    if safety.poisoned(game, deed):
        found[f"poison:{deed}"] = Token("slime", deed, 52, POISON, (16, 0), layer=-1)
    return found


def _plate(game: Revenge, deed: str) -> tuple[Token, Token]:
    """A plate and its figure: the price while it is for sale, then the owner and the rent."""
    place, owner = game.components.board.places[deed], game.owner(deed)
    seat = game.components.seats.get(owner)
    colour = seat.colour if seat else PILE_PLATE if owner else SPACE
    if owner and place.kind == "teleport":
        text = "on" if safety.works(game, deed) else "off"
    else:
        text = f"${deeds.rent(game, deed) if owner else deeds.price(game, deed)}"
    holder = owner if seat or owner == rows.TAXES else rows.DOWRY
    ink = ink_on(colour) if owner else "#5a5388" if lies_flat(place) else "#c4bdf0"
    if lies_flat(place) and not game.components.on_a_scan:
        plate = Token(f"bar-{holder}" if owner else "", deed, 220, "", (171, 20), layer=-2)
        size, offset = 68, (171 + 20 * bool(owner), 20)
    else:
        size, offset = 52 if len(text) < 5 else 46, (0, 34 if game.components.on_a_scan else 68)
        plate = Token(f"plate-{holder}" if owner else "price", deed, 94, "", offset, layer=-2)
    return plate, Token("", deed, size, "", offset, text=text, ink=ink, layer=-1)


def contents(game: Revenge, pile: str) -> str:
    stocks = [amount_of(s, n) for s in (ARMIES, BOMBS) if (n := game.stocks.get(pile, s))]
    if pile == rows.TAXES and (cards := game.held_cards(pile)):
        stocks.append(counted(len(cards), "card"))
    return listed([f"${game.cash(pile)}", *stocks, *map(game.name, game.deeds(pile))])


@part
def shades(game: Revenge) -> dict[str, Shade]:
    found = {
        pile: Shade(tip=f"{ABOUT[pile]}\nIt holds {contents(game, pile)}.")
        for pile in (rows.TAXES, rows.DOWRY)
    }
    for left, step in enumerate(reversed(rows.HOLE_STEPS), 1):
        found[step] = Shade(
            tip=f"Whoever is falling stops here, {counted(left, 'step')} from death."
        )
    found[rows.HOLE] = Shade(tip=ABOUT[rows.HOLE])
    for square in game.components.squares.values():
        about = ABOUT.get(square.id) or ABOUT.get(square.kind, "")
        found[square.id] = _property(game, square.id) if square.price else Shade(tip=about)
    return found


@part
def _property(game: Revenge, deed: str) -> Shade:
    if game.bombed(deed):
        fate = "kills" if game.options["fallout"] == "lethal" else "irradiates"
        return Shade(FALLOUT, f"Bombed. Fallout {fate} the unshielded who land here.")
    owner = game.owner(deed)
    facts = [f"Owned by {game.name(owner)}" if owner else "For sale"]
    if game.armed(deed):
        facts.append(f"armed with {counted(deeds.garrison(game, deed), 'army', 'armies')}")
    if rent := deeds.rent(game, deed):
        facts.append(f"rent ${rent}")
    if safety.works(game, deed):
        facts.append("working: a Sanctuary")
    if poisoned := safety.poisoned(game, deed):
        facts.append("poisoned by the Slime")
    return Shade(POISON if poisoned else "", capitalised(", ".join(facts)) + ".", deed_card(deed))


@part
def legs(game: Revenge) -> list[Stroke]:
    return [
        Stroke((link.a, link.b), GLOW, "glow" if live else "dim")
        for link in game.components.board.links
        if link.kind == "teleport"
        for live in [safety.works(game, link.a) and safety.works(game, link.b)]
    ]

"""What one seat sees, and its printed brief."""

import re

from throneroom.sdk import Hand, Item, Items, Shortcut, Stroke, listed
from throneroom_seven_worlds.pack import terms
from throneroom_seven_worlds.rules import favour, steps
from throneroom_seven_worlds.rules.characters import captivity
from throneroom_seven_worlds.rules.economy.trade import Deal
from throneroom_seven_worlds.rules.pulp import publicity
from throneroom_seven_worlds.rules.warlord.battles import Battle
from throneroom_seven_worlds.rules.wording import placed, side
from throneroom_seven_worlds.state import SevenWorlds, held, inspiration, plans
from throneroom_seven_worlds.view.coach import reads_brief
from throneroom_seven_worlds.view.seats import projects_of, ratings

SENTENCE_END = re.compile(r"(?<=[.!?]) ")
ASSASSIN = "You are the Assassin. Each World Phase, lie in wait on a world."

ORDER_INK = "#ffffff"
"""Not the seat's colour, which is also that of the regions its units start from."""


def brief(game: SevenWorlds, seat: str) -> list[str]:
    parts = game.components
    role, character = parts.role_of[seat], parts.characters[seat]
    ratings = ", ".join(f"{rating} {getattr(role, rating.lower())}" for rating in terms.RATINGS)
    return [
        f"{role.name}, of {placed(game, character.start)}. {ratings}.",
        character.brief,
        f"Your loyalty starts as {side(role.loyalty)}. You may change it at any time.",
        *[ASSASSIN] * (seat in game.plots),
        *(f"Objective: {text}" for text in character.objectives),
        "A fifth objective is yours to write. Romance is opt-in, and you may leave it at any time.",
    ]


def kit(game: SevenWorlds, seat: str) -> list[str]:
    controlled = game.statuses.having(terms.CONTROLLER, seat)
    regions = [region for region in controlled if region in game.components.regions]
    lines = {
        "Reserves": ", ".join(item.text for item in _reserves(game, seat)),
        "Units": "; ".join(item.text for item in _units(game, seat)),
        "Regions": "; ".join(placed(game, region) for region in regions),
        "Projects": listed(game.components.projects[p].name for p in game.cards[plans(seat)]),
    }
    return [f"{title}: {text}." for title, text in lines.items() if text]


def show_hand(game: SevenWorlds, seat: str) -> Hand:
    seated = game.phase in (steps.COUNCIL, steps.FAVOUR)
    hand = Hand(room=terms.COUNCILS[game.council_of(seat)] if seated else "", home=game.where(seat))
    orders = {p: place for p, place in game.orders.get(seat, {}).items() if p in game.pieces}
    given = []
    for piece, place in orders.items():
        route = game.pieces[piece].place, place
        hand.strokes.append(Stroke(route, ORDER_INK, bend=0.12, on_top=True))
        cancel = Shortcut("cancel_order", (piece,), "Cancel")
        given.append(Item(f"{game.name(piece)} to {game.name(place)}", at=place, shortcut=cancel))
        hand.undo = cancel
    heart = game.hearts[seat]
    bonds = [
        Item(f"{bond}: {game.name(other)}" + " (a Pulp card)" * (other in heart.cards), "heart")
        for other, bond in heart.bonds.items()
    ]
    bonds += [
        Item(f"{game.name(s)} wants: {text}") for s, texts in heart.shown.items() for text in texts
    ]
    cards = game.components.projects
    projects = [
        Item(f"{cards[p].name}: not begun", "flask", tip=cards[p].text)
        for p in game.cards[plans(seat)]
    ]
    waiting = _waiting(game, seat)
    reserves = {"Reserves": _reserves(game, seat)}
    news = {"Just now": waiting + [Item(text) for text in game.told.get(seat, ())]}
    shopping = game.phase == steps.WORLD and not waiting  # a phone shows little but the first
    sections = {
        **(reserves | news if shopping else news | reserves),
        "Orders": given,
        "Secret deeds": secret_deeds(game, seat),
        "Hideouts, to open under Venture out": [
            Item(placed(game, region), "mask", at=region) for region in game.hideouts.get(seat, ())
        ],
        game.components.role_of[seat].name: _character(game, seat),
        "Units and their cubes": _units(game, seat),
        "Projects": projects + projects_of(game, seat),
        "Objectives": [Item(objective.text) for objective in game.objectives[seat]],
        "Bonds": bonds,
        "Brief": [
            Item(line) for line in SENTENCE_END.split(game.components.characters[seat].brief)
        ],
    }
    first = _to_read(game, seat)
    hand.laid_open = bool(first) and seat == game.pupil
    titles = dict.fromkeys([*first, *sections])
    hand.blocks = [Items(title, sections[title]) for title in titles if sections[title]]
    return hand


def _to_read(game: SevenWorlds, seat: str) -> tuple[str, ...]:
    """The parts of the hand that the seat is asked to read now."""
    if game.debrief:
        return ("Objectives",)
    return ("Brief", "Objectives") if reads_brief(game, seat) else ()


def _waiting(game: SevenWorlds, seat: str) -> list[Item]:
    """Sand timers, and answers that are yet to come. Nothing else on a phone would show them."""
    lines = []
    named = game.steps(steps.Aside, naming=seat)
    # A battle does not name its allies, nor a captivity its captor.
    others = [*game.steps(Battle), *game.steps(captivity.Captivity)]
    for step in [*named, *(step for step in others if step not in named)]:
        if text := step.meanwhile(game, seat):
            lines.append(Item(text, shortcut=_button(game, seat, step)))
    if seat in game.speakers and not (game.off_air or game.debrief or game.uses(seat, "speaks")):
        order = [speaker for speaker in game.speakers if speaker]
        length = game.components.numbers.seconds.speech
        turn = f"speech {order.index(seat) + 1} of {len(order)}"
        lines.append(Item(f"You give {turn}. You have {length} seconds to win the hall."))
        if game.has_control:
            lines.append(Item("As you speak, tap the map to point on the projector.", tone="faint"))
    return lines


def _button(game: SevenWorlds, seat: str, step: steps.Aside) -> Shortcut | None:
    if isinstance(step, captivity.Captivity) and seat != step.seat:
        return Shortcut("jail", (step.seat,), "Jail")
    # Two offers to one player are told apart only by their own buttons, which give the terms.
    if (
        isinstance(step, Deal)
        and sum(d.parties() == step.parties() for d in game.steps(Deal, naming=seat)) == 1
    ):
        return Shortcut("withdraw_deal", (), "Withdraw", {"proposer": seat, "asked": step.asked})
    return None


def secret_deeds(game: SevenWorlds, viewer: str) -> list[Item]:
    return [
        Item(secret.text, "mask", shortcut=Shortcut("make_news", (key,), "Make news"))
        for key, secret in publicity.untold(game, viewer).items()
    ]


def _units(game: SevenWorlds, seat: str) -> list[Item]:
    lines = []
    for unit in game.units(seat):
        name = f"{unit.kind} {game.statuses.get(unit.id, terms.NUMERAL)}".rstrip()
        cubes = ", ".join(f"{n} {cube.split()[0]}" for cube, n in game.stocks.of(unit.id).items())
        text = f"{name} at {game.name(unit.place)}: {cubes}"
        lines.append(Item(text, unit.kind.lower(), at=unit.place))
    return lines


def _reserves(game: SevenWorlds, seat: str) -> list[Item]:
    have = game.stocks.of(seat)

    def row(goods: tuple[str, ...]) -> str:
        return ", ".join(terms.amount(have[good], good) for good in goods if good in have)

    lines = [(row((*terms.TOKENS, terms.PULP)), "radium"), (row(terms.CUBES), "army")]
    return [Item(text, art) for text, art in lines if text]


def _character(game: SevenWorlds, seat: str) -> list[Item]:
    unseen = sorted(favour.CARDS[card] for card in game.cards[held(seat)])
    inspired = len(game.cards[inspiration(seat)])
    lines = [
        (f"Undeclared favour: {listed(map(str, unseen))}" if unseen else "", "favour"),
        (f"Inspiration: {inspired}" if inspired else "", "heart"),
        (f"Loyalty: {side(game.loyalty(seat))}", "flame"),
        (ratings(game, seat), "duel"),
    ]
    if seat in game.plots:
        waiting = f"You are the Assassin, waiting on {game.name(game.plots[seat])}."
        lines.append((waiting if game.plots[seat] else ASSASSIN, "mask"))
    return [Item(text, art) for text, art in lines if text]

"""Property: who owns it, what it earns and what it is worth."""

from throneroom.sdk import Refusal, Working, counted
from throneroom_revenge import state
from throneroom_revenge.pack.components import Components
from throneroom_revenge.pack.rows import FATE, FAZOOL, INTELLIGENCE, MOMENTUM, PUTRIDOR
from throneroom_revenge.rules.steps import turn_of
from throneroom_revenge.state import Revenge, hand

PRICES = {state.CASH: 1, state.ARMIES: 50, state.BOMBS: 1000}
CARD_PRICES = {MOMENTUM: 100, FATE: 200, INTELLIGENCE: 400}
"""A Momentum card is worth at least this."""
KIND_COLOURS = {"teleport": "#13707a", "station": "#6d6a80"}
STATION_RENT = 100
DEEDS_FOR_GO = 25


def price(game: Revenge, deed: str) -> int:
    return game.components.deeds[deed].price


def colour(parts: Components, deed: str) -> str:
    square = parts.deeds[deed]
    return parts.systems[square.system].colour if square.system else KIND_COLOURS[square.kind]


def is_planet(game: Revenge, deed: str) -> bool:
    return bool(game.components.deeds[deed].system)


def garrison(game: Revenge, planet: str) -> int:
    return game.components.deeds[planet].garrison


def system_of(game: Revenge, deed: str) -> list[str]:
    return game.components.groups[game.components.deeds[deed].group]


def greens(game: Revenge) -> list[str]:
    return system_of(game, PUTRIDOR)


def yellows(game: Revenge) -> list[str]:
    return system_of(game, FAZOOL)


def deeds_out(game: Revenge) -> int:
    return len(game.statuses.holders(state.OWNER))


def credit(game: Revenge, holder: str, stock: str, amount: int) -> None:
    """Add to a holder's stock. RV-40: the insane gain no cash."""
    if holder != state.BANK and not (stock == state.CASH and game.insane(holder)):
        game.stocks.add(holder, stock, amount)


def slime_shuns(game: Revenge, seat: str, deed: str) -> bool:
    return game.plays(seat, state.SLIME) and is_planet(game, deed) and deed not in greens(game)


def convey(game: Revenge, deed: str, to: str, *, with_garrison: bool = False) -> None:
    """Give a deed a new owner. RV-20: its garrison stays with the old one."""
    if game.armed(deed) and not with_garrison:
        disarm(game, deed)
    game.statuses.set(deed, state.OWNER, "" if to == state.BANK or game.insane(to) else to)
    if deeds_out(game) >= DEEDS_FOR_GO and not game.go_pays_both_ways:
        game.go_pays_both_ways = True
        game.log(f"{DEEDS_FOR_GO} deeds are out: GO now pays in both directions.", "RV-14")
    if slime_shuns(game, to, deed):
        convey(game, deed, state.BANK)
        credit(game, to, state.CASH, price(game, deed))
        game.say(to, f"cannot keep {game.name(deed)}, and sells it to the bank.", "RV-80", deed)


def hand_over_pile(game: Revenge, pile: str, to: str) -> None:
    for deed in game.deeds(pile):
        convey(game, deed, to)
    for stock, amount in game.stocks.of(pile).items():
        credit(game, to, stock, amount)
    game.stocks.clear(pile)


def hand_over_all(game: Revenge, holder: str, to: str) -> None:
    """Pass on everything, cards included, that the Taxes or a dead player holds."""
    hand_over_pile(game, holder, to)
    for card in game.held_cards(holder):
        pass_card(game, card, holder, to)


def why_not_arm(game: Revenge, seat: str, planet: str) -> Refusal | None:
    if seat in turn_of(game, seat).duellists:
        return Refusal("Duellists cannot arm in the turn of their duel.", "RV-64")
    if not is_planet(game, planet):
        return Refusal("Only planets can be armed.", "RV-20")
    if game.armies(seat) < (needed := garrison(game, planet)):
        return Refusal(f"{game.name(planet)} needs {needed} armies from your reserve.", "RV-20")
    return None


def why_not_disarm(game: Revenge, seat: str) -> Refusal | None:
    """Why his garrisons must stay on their planets, even if he is in debt."""
    if seat in turn_of(game, seat).duellists:
        return Refusal("Duellists cannot disarm in the turn of their duel.", "RV-64")
    if game.components.is_duel_world(game.place(seat)):
        return Refusal("You cannot disarm while you stand on a duel world.", "RV-20")
    return None


def arm(game: Revenge, planet: str) -> None:
    owner = game.owner(planet)
    game.stocks.add(owner, state.ARMIES, -garrison(game, planet))
    game.statuses.set(planet, state.ARMED)
    turn_of(game, owner).mustered.append(owner)
    game.say(owner, f"arms {game.name(planet)}: rent ${rent(game, planet)}.", "RV-20", planet)


def disarm(game: Revenge, planet: str) -> None:
    game.statuses.clear(planet, state.ARMED)
    game.stocks.add(game.owner(planet), state.ARMIES, garrison(game, planet))


def garrisons(game: Revenge, holder: str) -> int:
    return sum(garrison(game, deed) for deed in game.deeds(holder) if game.armed(deed))


def landlords(game: Revenge, deed: str) -> list[str]:
    """Who collects its rent. RV-77: Putrid and the Slime share Putridor."""
    owner = game.owner(deed)
    if deed == PUTRIDOR:
        pair = [game.roles.get(state.PUTRID, ""), game.roles.get(state.SLIME, "")]
        if all(pair) and owner in pair:
            return pair
    return [owner] if owner else []


def rent(game: Revenge, deed: str, *, armed: bool | None = None) -> int:
    """What an ordinary visitor pays."""
    square, owner = game.components.deeds[deed], game.owner(deed)
    if not owner or square.kind == "teleport":
        return 0
    doublings = sum(game.owner(other) == owner for other in system_of(game, deed)) - 1
    if square.kind == "station":
        return STATION_RENT << doublings
    base = square.price if (game.armed(deed) if armed is None else armed) else square.price // 2
    return (base << doublings) * len(landlords(game, deed))


def rent_sum(game: Revenge, deed: str, paid: int) -> tuple[Working, ...]:
    """Why a landlord's rent comes to `paid`, or nothing if the deeds no longer account for it."""
    square, owner = game.components.deeds[deed], game.owner(deed)
    sharers = len(landlords(game, deed))
    if not owner or paid * sharers not in (rent(game, deed), rent(game, deed, armed=False)):
        return ()
    others = sum(game.owner(other) == owner for other in system_of(game, deed)) - 1
    if square.kind == "station":
        rows, kin = [("A Power Station", f"${STATION_RENT}")], counted(others, "other Station")
    else:
        rows = [(f"The price of {game.name(deed)}", f"${square.price}")]
        kin = f"{counted(others, 'other planet')} of the system"
        if not game.armed(deed):
            rows.append(("It is not armed", "÷ 2"))
        elif paid * sharers < rent(game, deed):
            rows.append(("This visitor pays only unarmed rents", "÷ 2"))
        else:
            rows.append(("It is armed", "in full"))
    if others:
        rows.append((f"{game.name(owner)} has {kin}", f"× {2**others}"))
    return (Working(f"${paid}", (*rows, ("Rent", f"${paid}"))),)


def rent_due(game: Revenge, visitor: str, place: str) -> dict[str, int]:
    """What this visitor would pay, by landlord."""
    if place not in game.components.deeds or visitor in (owners := landlords(game, place)):
        return {}
    cut_rate = game.plays(visitor, state.PUTRID) or game.plays(visitor, state.PASTOR)
    total = rent(game, place, armed=False if cut_rate else None)
    return {owner: total // len(owners) for owner in owners if total and not game.insane(owner)}


def rent_total(game: Revenge, visitor: str, place: str) -> int:
    return sum(rent_due(game, visitor, place).values())


def card_price(game: Revenge, card: str) -> int:
    deck = game.components.deck_of(card)
    return game.components.momentum[card].price if deck == MOMENTUM else CARD_PRICES[deck]


def pass_card(game: Revenge, card: str, giver: str, taker: str) -> None:
    """Hand a card over face down. The bank puts it back in its deck."""
    deck = game.components.deck_of(card)
    game.cards.move(card, hand(giver, deck), deck if taker == state.BANK else hand(taker, deck))


def goods_worth(game: Revenge, holder: str) -> int:
    """RV-70: what the bank would pay for all that he has but cards."""
    stocks = sum(game.stocks.get(holder, stock) * each for stock, each in PRICES.items())
    return stocks + sum(price(game, d) * (2 if game.armed(d) else 1) for d in game.deeds(holder))


def known_worth(game: Revenge, seat: str) -> int:
    """The least that he is worth, as far as everyone can tell."""
    return goods_worth(game, seat) + _least_for_cards(game, seat)


def _least_for_cards(game: Revenge, seat: str) -> int:
    return sum(len(game.cards[hand(seat, deck)]) * each for deck, each in CARD_PRICES.items())


def worth_sum(game: Revenge, seat: str) -> tuple[Working, ...]:
    """What `known_worth` is made of."""
    owned = game.deeds(seat)
    parts = [
        ("Cash", game.cash(seat)),
        ("Deeds, at their prices", sum(price(game, deed) for deed in owned)),
        ("Garrisons", sum(price(game, deed) for deed in owned if game.armed(deed))),
        (f"Armies, at ${PRICES[state.ARMIES]}", PRICES[state.ARMIES] * game.armies(seat)),
        ("Bombs", PRICES[state.BOMBS] * game.stocks.get(seat, state.BOMBS)),
        ("Cards, at the least", _least_for_cards(game, seat)),
    ]
    return (Working.adding(f"${sum(amount for _, amount in parts)}", "Worth", parts),)


def saleable_cards(game: Revenge, seat: str) -> list[str]:
    """RV-70: all that he holds, but nobody buys the Emperor's Intelligence cards."""
    kept = game.cards[hand(seat, INTELLIGENCE)] if seat == game.emperor else []
    return [card for card in game.held_cards(seat) if card not in kept]


def means(game: Revenge, seat: str) -> int:
    """The cash that he can be sure to raise. Nobody buys the Emperor's Intelligence cards."""
    unsellable = len(game.cards[hand(seat, INTELLIGENCE)]) if seat == game.emperor else 0
    return known_worth(game, seat) - unsellable * CARD_PRICES[INTELLIGENCE]


def utmost_means(game: Revenge, seat: str) -> int:
    """The most that he might raise, as far as everyone can tell."""
    dearest = max(card.price for card in game.components.momentum.values())
    unseen = (dearest - CARD_PRICES[MOMENTUM]) * len(game.cards[hand(seat, MOMENTUM)])
    return means(game, seat) + unseen


def fortune(game: Revenge, seat: str) -> int:
    return goods_worth(game, seat) + sum(card_price(game, card) for card in game.held_cards(seat))

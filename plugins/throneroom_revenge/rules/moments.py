"""How screens stage what happens. Stakes are shown first, so they never hint at the result."""

from throneroom.sdk import Moment, Transfer, capitalised
from throneroom_revenge.rules.wording import amount_of
from throneroom_revenge.state import BANK, CASH, ROLES, Revenge

LARGE_RENT = 500
_ENDS = {
    "RV-34": "blast",
    "RV-35": "blast",
    "RV-37": "black-hole",
    "RV-45": "mines",
    "RV-47": "torture",
    "RV-69": "duel",
    "RV-78": "crown",
    "RV-79": "poison",
    "RV-85": "crown",
}
"""The picture of a death, by the rule that kills."""


def role_card(role: str) -> str:
    return f"role:{role}"


def deed_card(deed: str) -> str:
    return f"deed:{deed}"


def transfer(game: Revenge, giver: str, taker: str, stock: str, amount: int) -> Transfer:
    def end(holder: str) -> str:
        return holder if holder in game.seats or holder in game.components.board.places else ""

    art = "coins" if stock == CASH else "armies"
    return Transfer(end(giver), end(taker), amount_of(stock, amount), art)


def payment(game: Revenge, giver: str, taker: str, stock: str, amount: int, rent: str) -> Moment:
    """`rent` is the reason, if it is rent. A large rent is an event, and all else a glance."""
    paid = f"{game.name(giver)} pays {game.name(taker)} {amount_of(stock, amount)}"
    moment = Moment(
        result=capitalised(paid),
        who=tuple(seat for seat in (giver, taker) if seat in game.seats),
        transfers=(transfer(game, giver, taker, stock, amount),),
        weight="glance",
    )
    if rent and amount >= LARGE_RENT:
        moment.stakes = f"{game.name(giver)} owes {rent.removeprefix('in ')}"
        moment.art, moment.weight = "scene-rent", "event"
    return moment


def purchase(game: Revenge, seat: str, deed: str, price: int) -> Moment:
    return Moment(
        result=f"{game.name(seat)} buys {game.name(deed)}",
        who=(seat,),
        cards=(deed_card(deed),),
        transfers=(transfer(game, seat, BANK, CASH, price),),
        weight="glance",
    )


def card(game: Revenge, seat: str, shown: str, stakes: str, target: str = "") -> Moment:
    who = (seat,) if target in ("", seat) else (seat, target)
    return Moment(f"{game.name(seat)} {stakes}", game.name(shown), who, cards=(shown,))


def blast(game: Revenge, seat: str, place: str) -> Moment:
    stakes, result = f"{game.name(seat)}'s bomb is ticking", f"{game.name(place)} is destroyed"
    return Moment(stakes, result, (seat,), art="scene-blast", weight="climax", sound="hit")


def wedding(game: Revenge, seat: str, bride: str) -> Moment:
    stakes, result = "Bells ring in the Chamber", f"{game.name(seat)} marries {game.name(bride)}"
    return Moment(stakes, result, (seat,), art="scene-wedding", weight="climax", sound="fanfare")


def death(dead: list[str], rule: str) -> Moment:
    art = f"scene-{_ENDS.get(rule, 'grave')}"
    return Moment(who=tuple(dead), art=art, weight="climax", sound="doom")


def rebirth(game: Revenge, seat: str, role: str) -> Moment:
    stakes, result = f"{game.name(seat)} is back for revenge", capitalised(ROLES[role])
    return Moment(stakes, result, (seat,), art=f"scene-{role}", weight="climax", sound="fanfare")


def coronation(game: Revenge, seat: str) -> Moment:
    stakes, result = "The throne is claimed", f"All hail Emperor {game.name(seat)}"
    return Moment(stakes, result, (seat,), art="scene-emperor", weight="climax", sound="fanfare")

"""What the laws, and last month's Schemes, require just now."""

from throneroom.sdk import Refusal
from throneroom_god_emperor.pack.rows import PRICED_BY
from throneroom_god_emperor.records import Law, Terms
from throneroom_god_emperor.state import IMMORTAL, POSTED, UNOWNED, GodEmperor

STARTING = {
    "edict": ("Edict", "GE-63"),
    "no-trade": ("No Trade", "GE-64"),
    "custody": ("Custody", "GE-65"),
    "tribute": ("Tribute", "GE-66"),
    "feed": ("Food", "GE-68"),
}


def in_force(game: GodEmperor, *kinds: str) -> list[Law]:
    return [law for law in game.laws + game.effects if law.terms.kind in kinds]


def on(game: GodEmperor, house: str, *kinds: str) -> list[Law]:
    return [law for law in in_force(game, *kinds) if house in law.terms.houses]


def between(game: GodEmperor, house: str, other: str, *kinds: str) -> Law | None:
    return next((law for law in on(game, house, *kinds) if law.terms.other == other), None)


def over(game: GodEmperor, region: str, kind: str) -> Law | None:
    return next((law for law in in_force(game, kind) if region in law.terms.regions), None)


def numbered(game: GodEmperor, number: int) -> Law | None:
    return next((law for law in game.laws if law.number == number), None)


def rule_of(game: GodEmperor, kind: str) -> str:
    parts = game.components
    row = parts.proposals.get(kind) or parts.schemes.get(kind)
    return row.rule if row else STARTING[kind][1]


def title(game: GodEmperor, law: Law) -> str:
    kind = law.terms.kind
    name = STARTING[kind][0] if kind in STARTING else game.name(kind)
    if law.number:
        return f"Law {law.number} ({name})"
    return f"{game.name(law.sponsor)}'s {name}" if law.sponsor else name


def refusal(game: GodEmperor, law: Law, text: str) -> Refusal:
    return Refusal(f"{title(game, law)} {text}.", rule_of(game, law.terms.kind))


def printed_cost(game: GodEmperor, kind: str) -> int:
    parts = game.components
    row = parts.proposals.get(kind) or parts.schemes[kind]
    return game.price(row.name, row.cost)


def cost(game: GodEmperor, terms: Terms) -> int:
    return printed_cost(game, terms.kind) * (terms.amount if terms.kind in PRICED_BY else 1)


def price_tag(game: GodEmperor, kind: str, unit: str = "") -> str:
    return " ".join(filter(None, [str(printed_cost(game, kind)), unit, PRICED_BY.get(kind)]))


def why_no_entry(game: GodEmperor, house: str, region: str) -> Refusal | None:
    """GE-44, GE-60: the law that keeps a House out of a region, if any."""
    for law in game.laws:
        terms = law.terms
        if region in terms.regions and (
            terms.kind == "travel-ban" or (terms.kind == "forbid" and house in terms.houses)
        ):
            return refusal(game, law, f"keeps {game.name(house)} out of {game.name(region)}")
    return None


def why_no_trade(game: GodEmperor, house: str, other: str) -> Refusal | None:
    """GE-45, GE-64: the law that forbids two Houses to trade, if any."""
    for law in in_force(game, "no-trade", "embargo") if house != other else []:
        if law.terms.kind == "no-trade":
            return refusal(game, law, "forbids trade between Houses")
        if barred := [h for h in (house, other) if h in law.terms.houses]:
            return refusal(game, law, f"forbids trade with {game.name(barred[0])}")
    return None


def free_immortals(game: GodEmperor) -> int:
    """GE-52: how many Immortals are free. A hall's Court counts them as Action began."""
    if game.hall and game.phase == "action":
        free = game.now.immortals
    else:
        free = sum(heap.count for heap in game.pieces.find(IMMORTAL) if heap.owner != POSTED)
    return max(0, free - sum(len(law.posts) for law in game.passed))


def end(game: GodEmperor, law: Law) -> None:
    """Take a law off the board, and free its Immortals."""
    game.laws = [other for other in game.laws if other is not law]
    for post in law.posts:
        if game.pieces.count(IMMORTAL, POSTED, post):
            game.pieces.add(IMMORTAL, POSTED, post, -1)
            game.pieces.add(IMMORTAL, UNOWNED, post)


def end_unguarded(game: GodEmperor) -> None:
    """GE-52: a law ends with the loss of its Immortal. Older laws keep theirs."""
    claimed: list[str] = []
    for law in [law for law in game.laws if law.posts]:
        held = [p for p in law.posts if game.pieces.count(IMMORTAL, POSTED, p) > claimed.count(p)]
        if held == law.posts:
            claimed += held
        else:
            law.posts = held
            end(game, law)
            game.report(
                f"{title(game, law)} ends with the loss of its Immortal.", "GE-52", news=True
            )

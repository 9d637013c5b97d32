"""GE-70, GE-71, GE-80: what a Scheme may aim at, what it costs, and who knows it."""

from throneroom.sdk import Ask, Refusal, counted
from throneroom_god_emperor.pack.rows import PRICED_BY, TRAPS
from throneroom_god_emperor.records import (
    AT_COURT,
    GOD_EMPEROR,
    SHARED_TABLE,
    UNDERGROUND,
    WAR_ROOM,
    Protector,
    Scheme,
    Terms,
)
from throneroom_god_emperor.rules import laws, wording
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.nobles.deaths import condition
from throneroom_god_emperor.rules.underground import minions
from throneroom_god_emperor.rules.wealth import buildings
from throneroom_god_emperor.state import IMMORTAL, POSTED, GodEmperor

CARDS = "schemes"
NO_SCHEME = "no-scheme"
MOST_OF_EACH = 6

ON_NOBLES = ("assassinate", "slander", "delay")
ON_ARMIES = ("mass-poisoning", "secret-roads", "corrupt")
OWN_HOUSE_TOO = {
    "secret-roads": "move whose units?",
    "black-powder": "for which House?",
    "bribes": "for which House?",
    "leverage": "whose proposal?",
    "sow-dissent": "for which House?",
}
"""The kinds that may name their own House, and how each asks."""


def deck(table: str) -> str:
    return f"schemes:{table}"


def laid(table: str) -> str:
    return f"laid:{table}"


def drawn(seat: str) -> str:
    return f"drawn:{seat}"


def at(game: GodEmperor, table: str) -> list[Scheme]:
    return [scheme for scheme in game.schemes if scheme.table == table and not scheme.complete]


def of(game: GodEmperor, house: str) -> list[Scheme]:
    return [scheme for scheme in game.schemes if scheme.house == house and not scheme.complete]


def find(game: GodEmperor, scheme: str) -> Scheme | None:
    return next((found for found in game.schemes if found.id == scheme), None)


def plot(game: GodEmperor, scheme: Scheme) -> Terms:
    return game.plots[scheme.seat][scheme.id]


def known(game: GodEmperor, seat: str, scheme: Scheme) -> Terms | None:
    return game.plots.get(seat, {}).get(scheme.id)


def show(game: GodEmperor, scheme: Scheme, *seats: str) -> None:
    game.reveal(seats, of=["plots"])
    for seat in seats:
        game.plots.setdefault(seat, {})[scheme.id] = plot(game, scheme)


def cost(game: GodEmperor, terms: Terms, *, halved: bool = False) -> int:
    """The advancement that a Scheme needs, after Recruitment (GE-49) and Crackdown (GE-51)."""
    doubled = any(law.terms.detail == terms.kind for law in laws.in_force(game, "crackdown"))
    full = laws.cost(game, terms) * (2 if doubled else 1)
    return -(-full // 2) if halved else full


def to_go(game: GodEmperor, seat: str, scheme: Scheme) -> int | None:
    """The advancement that it still needs, if the seat knows that it can be completed."""
    terms = known(game, seat, scheme)
    if not terms or terms.kind in TRAPS:
        return None
    return max(0, cost(game, terms, halved=scheme.halved) - scheme.advancement)


def lay(game: GodEmperor, seat: str, table: str, terms: Terms, *, drawn: bool = False) -> None:
    house = game.house_of(seat)
    number = game.schemes_laid[house] = game.schemes_laid.get(house, 0) + 1
    scheme = Scheme(f"scheme:{house}:{number}", number, house, seat, table, drawn)
    game.schemes.append(scheme)
    game.plots.setdefault(seat, {})[scheme.id] = terms
    show(game, scheme, *game.seats_of(house))
    game.log(f"{game.name(scheme.id)} is laid face down.", "GE-71")


def has_room(game: GodEmperor, house: str) -> bool:
    return len(of(game, house)) < game.components.numbers.most_schemes


def dismiss(game: GodEmperor, protector: Protector) -> None:
    game.cards.move_all(protector.zone, minions.discards(protector.house))
    del game.cards.zones[protector.zone]


def dismiss_protectors(game: GodEmperor, scheme: Scheme) -> None:
    while scheme.protectors:
        dismiss(game, scheme.protectors.pop())


def discard(game: GodEmperor, scheme: Scheme) -> None:
    dismiss_protectors(game, scheme)
    if scheme.drawn:
        game.cards.move(plot(game, scheme).kind, laid(scheme.table), deck(scheme.table))
    game.schemes.remove(scheme)
    for seen in game.plots.values():
        seen.pop(scheme.id, None)


class Targeting:
    """What one House can aim at from one table."""

    def __init__(self, game: GodEmperor, house: str, table: str) -> None:
        self.game, self.house = game, house
        self.houses = [h for h in game.houses if table in (SHARED_TABLE, game.province(h))]

    def targets(self, kind: str) -> dict[str, Refusal | None]:
        """The nobles or Houses that a kind could name, and why each cannot be named."""
        game = self.game
        houses = [h for h in self.houses if h != self.house or kind in OWN_HOUSE_TOO]
        if kind not in ON_NOBLES:
            return {house: self._why_safe(kind, house) for house in houses}
        nobles: dict[str, Refusal | None] = {}
        sovereign = game.now.deposed or game.throne.sovereign
        if sovereign in game.nobles or (sovereign == GOD_EMPEROR and kind == "assassinate"):
            far = "The Sovereign is in reach only while your province hosts the Court."
            nobles[sovereign] = None if game.hosts(self.house) else Refusal(far, "GE-80")
            if game.now.deposed == GOD_EMPEROR and not nobles[sovereign]:
                nobles[sovereign] = Refusal("He no longer reigns.", "GE-82")
        others = (n.id for house in houses for n in game.members(house) if n.id not in nobles)
        return nobles | dict.fromkeys(others)

    def _why_safe(self, kind: str, house: str) -> Refusal | None:
        game, lack = self.game, ""
        ban = kind == "mass-poisoning" and laws.between(game, self.house, house, "military-ban")
        if ban:
            return laws.refusal(game, ban, f"forbids you to kill {game.name(house)}'s units")
        if kind in ON_ARMIES and not game.armies(house):
            lack = "has no units"
        elif kind == "rescue" and not hostages.unbound(game, house):
            lack = "holds no hostage who can be rescued"
        elif kind == "capture-building" and all(b.house != house for b in game.buildings):
            lack = "has no building"
        elif kind == "sabotage" and not game.castles(house):
            lack = "has no castle"
        return Refusal(f"{game.name(house)} {lack}.", laws.rule_of(game, kind)) if lack else None

    def why_not(self, kind: str) -> Refusal | None:
        if kind in TRAPS or kind == "drag-the-gods-down":
            return None
        reasons = list(self.targets(kind).values())
        if None in reasons:
            return None
        if not (said := [reason for reason in reasons if reason]):
            return Refusal("No other House is in reach of this table.", "GE-70")
        rest = " Nor is any other House open to it." * (len(said) > 2)
        return Refusal(" ".join(reason.text for reason in said[:2]) + rest, said[0].rule)

    def price_tag(self, kind: str) -> str:
        needed = counted(cost(self.game, Terms(kind)), "minion")
        return "A trap" if kind in TRAPS else f"{needed} {PRICED_BY.get(kind, '')}".strip()

    def summary(self, terms: Terms) -> str:
        needs = "" if terms.kind in TRAPS else f" Needs {cost(self.game, terms)} advancement."
        return f"{wording.in_full(self.game, terms)}.{needs}"

    def ask_kind(
        self, ask: Ask, question: str = "Write which Scheme?", *, or_none: bool = False
    ) -> str:
        return ask.card(
            question,
            [*[NO_SCHEME] * or_none, *self.game.components.schemes],
            label=lambda kind: "No Scheme" if kind == NO_SCHEME else self.game.name(kind),
            unless=lambda kind: None if kind == NO_SCHEME else self.why_not(kind),
            preview=lambda kind: "" if kind == NO_SCHEME else self.price_tag(kind),
        )

    def ask(self, ask: Ask, kind: str) -> Terms:
        game, terms = self.game, Terms(kind, other=self.house)
        if kind == "drag-the-gods-down":
            posts = ["court", *(h.place for h in game.pieces.find(IMMORTAL, owner=POSTED))]
            post = ask.one("An Immortal where?", posts)
            terms.regions = [] if post == "court" else [post]
        elif kind not in TRAPS:
            targets = self.targets(kind)
            target = ask.one(
                f"{game.name(kind)}: {OWN_HOUSE_TOO.get(kind, 'against whom?')}",
                targets,
                unless=targets.__getitem__,
                preview=lambda target: condition(game, target),
                joined=kind not in ON_NOBLES,
            )
            if kind in ON_NOBLES:
                terms.nobles = [target]
                terms.houses = [game.nobles[target].house] if target in game.nobles else []
            else:
                terms.houses = [target]
            self._ask_details(ask, terms, target)
        return terms

    def _ask_details(self, ask: Ask, terms: Terms, target: str) -> None:
        game, kind = self.game, terms.kind
        if kind in ON_ARMIES:
            armies = {army.place: counted(army.count, "unit") for army in game.armies(target)}
            question = f"Which of {game.name(target)}'s armies?"
            terms.regions = [ask.place(question, armies, preview=armies.__getitem__)]
        if kind == "secret-roads":
            beside = game.neighbours(terms.regions[0])
            terms.regions.append(
                ask.place("To where?", beside, warning=lambda r: self._doubt(target, r))
            )
        elif kind == "sabotage":
            terms.regions = [ask.place("Which castle?", game.castles(target))]
        elif kind == "delay":
            terms.detail = ask.one("From which room?", (WAR_ROOM, AT_COURT, UNDERGROUND))
        elif kind == "rescue":
            held = hostages.unbound(game, target)
            terms.numbers = [
                ask.one("Whose hostage?", held, label=lambda n: game.name(held[n].house))
            ]
        elif kind == "capture-building":
            built = [building for building in game.buildings if building.house == target]
            terms.numbers = [buildings.ask_which(game, ask, "Take which?", built).number]
        if kind in PRICED_BY:
            terms.amount = ask.number(
                f"How many? It takes {self.price_tag(kind)}.", 1, MOST_OF_EACH, 1, joined=True
            )

    def _doubt(self, house: str, region: str) -> str:
        barred = laws.why_no_entry(self.game, house, region)
        return barred.text if barred else ""

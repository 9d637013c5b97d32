"""Proposals, laws and Schemes, each as one sentence."""

from throneroom.sdk import Ask, capitalised, counted, listed
from throneroom_god_emperor.pack.rows import DONE_BY_IMMORTALS
from throneroom_god_emperor.records import GOD_EMPEROR, Law, Terms
from throneroom_god_emperor.rules import laws
from throneroom_god_emperor.rules.nobles import hostages
from throneroom_god_emperor.rules.wealth import buildings, purses
from throneroom_god_emperor.state import GodEmperor

# {s} ends a verb whose subject is the targets.
_SENTENCES = {
    "edict": "{words}",
    "no-trade": "No trade between Houses",
    "custody": "{holder} holds {hostages} of {custody}",
    "tribute": "{houses} pays {other} 1 a month",
    "feed": "{houses} starves to feed {other}",
    "remove": "Repeal {laws}",
    "fines": "{houses} loses {goods}",
    "tariffs": "{houses} gives {other} {goods}",
    "tax": "{houses} pay{s} {other} {goods} a month",
    "take-food": "{houses} starve{s}",
    "border-watch": "Each House at a table in {detail} loses {goods} a month",
    "gaes": "{nobles} may not sit at a table in {detail}",
    "forbid": "{houses} may not enter {regions}",
    "embargo": "{houses} may not trade",
    "lend-immortals": "{houses} may command an Immortal",
    "build": "{houses} gains {building} in {regions}",
    "financial-aid": "{houses} gains {goods}",
    "recruitment": "{houses} may halve one Scheme's cost",
    "famine-aid": "All famine ends",
    "crackdown": "{detail} costs double",
    "hostages": "{houses} gives up {held} to {receiver}",
    "military-ban": "{houses} may not kill {other}'s units",
    "forced-alliance": "{houses} must tick {other}",
    "execution": "Put {nobles} to death",
    "disband": "{houses} loses {units} in {regions}",
    "military-aid": "{houses} get{s} +1 attack",
    "propaganda": "{houses}'s Recruits yield 2 units",
    "travel-ban": "No unit may enter {regions}",
    "treaty": "No battle is fought in {regions}",
    "destroy": "Pull down {built}",
    "assassinate": "Deal 2 Wounds to {nobles}",
    "spread-rumors": "Take 1 Power from {houses}",
    "slander": "Steal a Favor from {nobles}",
    "espionage": "Learn a secret of {houses}",
    "counterespionage": "Feed {houses} a lie",
    "capture-hostage": "Take a hostage from {houses}",
    "rescue": "Free {held} from {houses}",
    "mass-poisoning": "Kill {units} of {houses} in {regions}",
    "forged-order": "{houses} must tick the forger",
    "secret-roads": "Move {units} of {houses} from {way}",
    "black-powder": "{houses} gets +1 attack",
    "delay": "{nobles} may not enter {detail}",
    "capture-building": "Take {built}",
    "corrupt": "Turn a unit of {houses} in {regions}",
    "sabotage": "Destroy {houses}'s castle in {regions}",
    "bribes": "{houses} has {votes} more",
    "destroy-proposal": "A proposal of {houses} may be struck out",
    "leverage": "A proposal of {houses} is forced on the chair",
    "drag-the-gods-down": "An Immortal in {post} misses a month",
    "sow-dissent": "{houses} adds {amount} to an Uprising",
    "exactly-as-planned": "The attacker's House loses 2 advancement",
    "ambush": "The attacker takes 1 Wound",
}


class _Blanks(dict[str, str]):
    """Works out only the blanks that a sentence has."""

    def __init__(self, game: GodEmperor, terms: Terms) -> None:
        self._game, self._terms = game, terms

    def __missing__(self, blank: str) -> str:
        game, terms = self._game, self._terms
        match blank:
            case "houses" | "nobles" | "regions":
                return game.names(getattr(terms, blank))
            case "other" | "detail":
                return game.name(getattr(terms, blank))
            case "units" | "votes" | "hostages":
                return counted(terms.amount, blank[:-1])
            case "goods":
                return purses.worded(terms.good, terms.amount)
            case "laws":
                return listed(map(self._law, terms.numbers))
            case "held":
                found = [h for h in game.hostages if h.number in terms.numbers]
                return listed(hostages.name(game, h) for h in found) or "a hostage"
            case "built":
                built = buildings.numbered(game, terms.numbers[0])
                return buildings.name(game, built) if built else "a building"
            case "building":
                return buildings.a_kind(terms.detail)
        return {
            "s": "s" if len(terms.houses) == 1 else "",
            "amount": str(terms.amount),
            "words": terms.detail,
            "holder": game.name(terms.other or GOD_EMPEROR),
            "custody": game.names(terms.houses) or "each House",
            "receiver": game.name(terms.other) or "freedom",
            "way": " to ".join(map(game.name, terms.regions)),
            "post": game.names(terms.regions) or "the Court",
        }[blank]

    def _law(self, number: int) -> str:
        law = laws.numbered(self._game, number)
        return f"Law {number}" + (f" ({sentence(self._game, law.terms)})" if law else "")


def sentence(game: GodEmperor, terms: Terms) -> str:
    if own := game.components.house_rule(terms.kind):
        return own.text.rstrip(".") + f" ({game.names(terms.houses)})" * bool(terms.houses)
    pattern = _SENTENCES["remove" if terms.kind == "tax" and terms.numbers else terms.kind]
    if terms.kind in ("border-watch", "gaes") and len(game.tables) > 1:
        pattern = pattern.replace("a table in ", "")
    return capitalised(pattern.format_map(_Blanks(game, terms)))


def in_full(game: GodEmperor, terms: Terms) -> str:
    timed = terms.kind in ("military-ban", "forced-alliance")
    span = f", for {counted(terms.amount, 'month')}" if timed else ""
    return f"{game.name(terms.kind)}: {sentence(game, terms)}{span}"


def on_the_board(game: GodEmperor, law: Law) -> str:
    number = f"{law.number}. " if law.number else ""
    span = f" (to month {law.until})" if law.number and law.until else ""
    if law.terms.kind == "custody":
        holder = law.terms.other or GOD_EMPEROR
        left = sum(held.law == law.number for held in hostages.held_by(game, holder).values())
        if left != law.terms.amount * len(law.terms.houses or game.houses):
            span = f" ({left} left)"
    if law.number and law.terms.kind in DONE_BY_IMMORTALS:
        deed = game.name(law.terms.kind)
        return f"{number}Immortals stay in {game.names(law.posts)} after {deed}{span}"
    return f"{number}{sentence(game, law.terms)}{span}"


def ask_law(game: GodEmperor, ask: Ask, question: str, among: list[Law]) -> int:
    """Ask for the number of a law, showing each as the Law Board does."""
    board = {law.number: law for law in among}
    return ask.one(question, board, label=lambda number: on_the_board(game, board[number]))

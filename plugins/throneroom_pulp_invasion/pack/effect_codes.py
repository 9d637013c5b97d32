"""Reading the codes in which a pack says what a card or a die does."""

import re
from collections.abc import Collection
from typing import Final

from throneroom.sdk import listed, suggestion
from throneroom_pulp_invasion.pack.rows import ANY, BLACK, SET_STRENGTH, YELLOW, Effect, Effects

_N = r"(?P<amount>[1-9]\d?)"
_SIGNED = r"(?P<amount>[+-] ?[1-9]\d?)"
_FILTER = r"(?: (?P<subject>[CDSGAE]))?"
_FORMS: Final = {
    "str": (rf"(?P<amount>[+=-] ?\d\d?){_FILTER}", "'str+1', 'str-1 G' or 'str=2 C'"),
    "aid": (_N + _FILTER, "'aid 1' or 'aid 2 C'"),
    "evade": (_SIGNED, "'evade+1' or 'evade-1'"),
    "draw": (_SIGNED, "'draw+1' or 'draw-1'"),
    "gain": (rf"(?P<subject>[CDS]|any) {_N}", "'gain C 2' or 'gain any 1'"),
    "lose": (rf"(?P<subject>[CDS]|any) {_N}", "'lose C 2' or 'lose any 1'"),
    "add": (r"(?P<subject>[CDSWK]{1,9})", "'add KK', with any cubes but Y"),
    "purge": (rf"(?P<subject>[CDSWK]) {_N}", "'purge W 2', with any cube but Y"),
    "note": (r"(?P<subject>.+)", "'note' and then the card's words"),
    "salvage": (_N, "'salvage 2'"),
    "borrow": (r"(?P<subject>\S+)", "'borrow WS'"),
    "remove": (_N, "'remove 2'"),
    "sift": ("", "'sift'"),
    "upgrade": (_N, "'upgrade 1'"),
    "reroll": (r"(?P<subject>[GAE]|search)", "'reroll G', 'reroll A' or 'reroll search'"),
    "swap": (r"(?P<subject>[GAE]|search)", "'swap G', 'swap A' or 'swap search'"),
    "understand": ("", "'understand'"),
    "choose": ("", "'choose'"),
    "trade": ("", "'trade'"),
    "preview": (r"(?P<amount>[4-9]|1[0-6])", "'preview 8', with 4 to 16 cards"),
    "double": ("", "'double'"),
}
_SENTENCE = re.compile(r"[^\W\d] [^\W\d]+ [^\W\d]+ [^\W\d]")
_CONDITION = re.compile(r" ?@([YK])(\d\d?)$", re.IGNORECASE)


def read_effects(cell: str, verbs: Collection[str]) -> Effects:
    """Read one cell's effects. Raises ValueError, in words for the pack's editor."""
    codes = [code.strip() for code in cell.split(";") if code.strip()]
    try:
        return tuple(_read(code, verbs) for code in codes)
    except ValueError as error:
        if "note" not in verbs:
            raise
        if _SENTENCE.search(cell):  # it only starts like a code: "Draw a card and keep it."
            return (_read(f"note {re.sub(r'(?i)^note ', '', cell.strip())}", verbs),)
        raise ValueError(f"{error} For a house rule, start with 'note'.") from None


def _read(code: str, verbs: Collection[str]) -> Effect:
    rest, needs = " ".join(re.sub("[−–]", "-", code).split()), {}
    end = len(rest)
    while condition := _CONDITION.search(rest, end - len(" @K12"), end):
        needs[condition[1].upper()] = int(condition[2])
        end = condition.start()
    rest = rest[:end]
    word = re.split(r"[^A-Za-z]", rest)[0]
    verb = word.lower()
    is_a_slip = verb != "house" and suggestion(verb, _FORMS)
    if verb not in _FORMS and "note" in verbs and not is_a_slip:
        return _read(f"note {code}", verbs)  # a house rule, in its owner's words
    if verb not in verbs:
        hint = suggestion(verb, verbs) or f" An effect here starts with {listed(verbs, 'or')}."
        raise ValueError(f"'{code}' is not an effect that can go here.{hint}")
    form, example = _FORMS[verb]
    if not (found := re.fullmatch(form, rest[len(word) :].strip(), re.IGNORECASE)):
        joining = " Join effects with ';'." * ("," in code)
        raise ValueError(f"'{code}' cannot be read. Write it like {example}.{joining}")
    amount = (found.groupdict().get("amount") or "0").replace(" ", "")
    subject = found.groupdict().get("subject") or ""
    if verb not in ("note", "borrow"):
        subject = subject.lower() if subject.lower() in (ANY, "search") else subject.upper()
    if amount.startswith("="):
        verb, amount = SET_STRENGTH, amount[1:]
    return Effect(verb, int(amount), subject, needs.get(YELLOW, 0), needs.get(BLACK, 0))

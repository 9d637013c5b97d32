"""People's names: none may be blank, or pass for Control or for someone else.

Names are shown as they were typed, and compared by how they look (Unicode's UTS 39).
"""

import unicodedata
from functools import lru_cache

from disarm import skeleton_key, strip_accents

from throneroom.protocol.text import one_line
from throneroom.sdk import Refusal

GUEST, HOST, PROJECTOR = "A guest", "The host", "The projector"
_SPOKEN_FOR = (GUEST, HOST, PROJECTOR, "Host", "The table", "A bot", "Someone")
_DIGITS_AS_LETTERS = str.maketrans("01", "ol")


class BadName(Refusal):
    """A refusal of a name, and not of what it was given for."""


@lru_cache(4096)
def looks(name: str) -> frozenset[str]:
    """The ways in which a name may be read. A capital I may be taken for an i or an l."""
    keys = (skeleton_key(form).translate(_DIGITS_AS_LETTERS) for form in (name, name.casefold()))
    return frozenset(
        "".join(c for c in key if unicodedata.category(c)[0] not in "CPZ") for key in keys
    )


def alike(name: str, *others: str) -> bool:
    """Case, spacing, punctuation, invisible characters and look-alike letters do not count."""
    return any(not looks(name).isdisjoint(looks(other)) for other in others)


@lru_cache(4096)
def objection(name: str) -> str:
    """Why nobody could have this name at any table, if that is so."""
    if not any(unicodedata.category(c)[0] != "M" for look in looks(name) for c in look):
        return "A name cannot be blank."
    if any("control" in strip_accents(look) for look in looks(name)):
        return f"'{name}' could be taken for Control. Choose another name."
    if alike(name, *_SPOKEN_FOR):
        return f"The table itself uses '{name}'. Choose another name."
    if ":" in skeleton_key(name):
        return "A name cannot have a colon, which marks who is speaking."
    return ""


def checked(typed: str) -> str:
    """The name to keep. Giving none at all is allowed: that person goes by their role."""
    name = one_line(typed)
    if typed and (why := objection(name)):
        raise BadName(why)
    return name

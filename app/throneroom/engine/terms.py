"""A game's terms of art, from its pack, and which of them concern a seat just now."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec import Struct

from throneroom.protocol.glossary import Glossary
from throneroom.protocol.prompts import Prompt
from throneroom.protocol.teaching import Meaning
from throneroom.sdk import CONTROL, Item, Pack, capitalised

FILE = "terms.csv"


class Term(Struct, frozen=True):
    """A row of a pack's `terms.csv`."""

    term: str
    meaning: str
    also: str = ""
    """Other ways to write it, with semicolons between."""
    rule: str = ""
    actions: tuple[str, ...] = ()
    """It concerns whoever is offered one of these."""

    @property
    def forms(self) -> tuple[str, ...]:
        """Each spelling, with its capital and its plural."""
        spellings = filter(None, map(str.strip, [self.term, *self.also.split(";")]))
        cased = (form for each in spellings for form in (each, capitalised(each)))
        return tuple(dict.fromkeys(form + end for form in cased for end in ("", "s")))


def read_terms(pack: Pack) -> list[Term]:
    return pack.table(FILE, Term) if pack.has(FILE) else []


class Terms:
    def __init__(self, rows: list[Term]) -> None:
        self._rows = [row for row in rows if row.actions]
        self.glossary = Glossary(Meaning(r.term, r.forms, r.meaning, r.rule) for r in rows)
        self._terms_in = lru_cache(1000)(self.glossary.terms_in)

    def concerning(
        self, prompts: Iterable[Prompt], badges: Callable[[str], Iterable[Item]]
    ) -> list[str]:
        """Those in a question that is being put, in its seat's badges, or behind its actions.

        It is given only what a screen shows, and so can tell that screen nothing new.
        """
        found = []
        for prompt in prompts:
            if prompt.awaited and prompt.offers and prompt.seat != CONTROL:
                text = "\n".join([prompt.text, *(badge.text for badge in badges(prompt.seat))])
                found += [meaning.term for meaning in self._terms_in(text)]
                offered = {offer.action for offer in prompt.offers}
                found += [row.term for row in self._rows if not offered.isdisjoint(row.actions)]
        return list(dict.fromkeys(found))

"""Finding a game's terms of art in a text."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from throneroom.protocol.teaching import Explanation, Meaning
from throneroom.sdk import capitalised

if TYPE_CHECKING:
    from throneroom.sdk import Working


class Mention(NamedTuple):
    start: int
    end: int
    note: Explanation


class Glossary:
    def __init__(self, meanings: Iterable[Meaning]) -> None:
        self.meanings = {meaning.term: meaning for meaning in meanings}
        self._by_form = {form: each for each in self.meanings.values() for form in each.forms}
        self._forms = _any_of(self._by_form)

    def terms_in(self, text: str) -> list[Meaning]:
        return list(dict.fromkeys(self._by_form[form] for form in self._forms.findall(text)))

    def mentions(self, text: str, sums: Iterable["Working"] = ()) -> list[Mention]:
        """Where each number with a sum stands, and each term first does. None overlap."""
        found = []
        for each in sums:
            if at := _any_of([each.of]).search(text):
                found.append(Mention(*at.span(), Explanation(each.of, rows=list(each.rows))))
        seen = set()
        for at in self._forms.finditer(text):
            meaning = self._by_form[at[0]]
            if meaning not in seen and all(
                m.end <= at.start() or at.end() <= m.start for m in found
            ):
                seen.add(meaning)
                found.append(Mention(*at.span(), note_on(meaning)))
        return sorted(found, key=lambda mention: mention.start)


def note_on(meaning: Meaning) -> Explanation:
    return Explanation(capitalised(meaning.term), [meaning.text], rule=meaning.rule)


def _any_of(forms: Iterable[str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{longest_first or '(?!)'})(?!\w)")

"""The public view as JSON data, sharing all that it can with the view before it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import structs

from throneroom.engine.codec import to_raw
from throneroom.engine.shared_json import SharedJson, reusing, shared_entries
from throneroom.protocol.patches import changed_keys
from throneroom.sdk import Place, View
from throneroom.table.views.crowds import Tokens, spread_out


@dataclass(slots=True)
class PlainView:
    data: dict[str, Any] = field(default_factory=dict)
    """Never to be changed."""
    _tokens: Tokens = field(default_factory=dict)
    _rest: SharedJson = field(default_factory=SharedJson)

    def then(self, view: View, places: Mapping[str, Place]) -> "PlainView":
        """Tokens are spread out and encoded again only in the places where one has changed."""
        old, new = self._tokens, dict(view.tokens)
        changed = changed_keys(old, new)
        touched = {tokens[key].place for key in changed for tokens in (old, new) if key in tokens}
        there = {key: t for key, t in new.items() if t.place in touched} if touched else {}
        tokens = shared_entries(self.data.get("tokens", {}), new, to_raw(spread_out(places, there)))
        rest = self._rest.then(structs.replace(view, tokens=None))
        return PlainView(reusing(self.data, rest.data | {"tokens": tokens}), new, rest)

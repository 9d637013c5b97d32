"""One state that will not change, sharing all that it can with the state before it.

Pieces, holdings and cards are most of a state, and a move changes few. So a command borrows their
entries, and only those that it has changed are encoded. The rest of the state is copied whole.
"""

from functools import cached_property
from typing import Any, Final

from msgspec import json, structs

from throneroom.engine.borrowing import Borrowed
from throneroom.engine.codec import State, field_keys, to_raw
from throneroom.engine.match import Match
from throneroom.engine.shared_json import NOTHING, SharedJson, reusing, shared_entries
from throneroom.protocol.patches import changed_keys
from throneroom.sdk import Piece
from throneroom.sdk.state.cards import Zone

CONTAINERS: Final = {"pieces": "by_id", "stocks": "held", "statuses": "held", "cards": "zones"}
"""A game's containers, and the field of each that holds its entries."""
_DECODERS: Final[dict[str, json.Decoder[dict[str, Any]]]] = {
    "pieces": json.Decoder(dict[str, Piece]),
    "stocks": json.Decoder(dict[str, dict[str, int]]),
    "statuses": json.Decoder(dict[str, dict[str, str]]),
    "cards": json.Decoder(dict[str, Zone]),
}


class Snapshot:
    def __init__(self, match: Match, earlier: "Snapshot | None" = None) -> None:
        """With an `earlier` one, it raises unless the state could be read back from a save."""
        self._match = match
        self._earlier_rest = earlier._rest if earlier else NOTHING
        self._earlier_game: dict[str, Any] = earlier.plain["game"] if earlier else {}
        self._spare: State[Any, Any] | None = None
        if earlier:
            self._plain_entries = {name: self._share(name, earlier) for name in CONTAINERS}
            self._spare = match.loaded.codec.decode(self._rest.text)

    def to_play_on(self) -> Match:
        """A copy that may be changed in any way."""
        loaded = self._match.loaded
        state, self._spare = self._spare or loaded.codec.decode(self._rest.text), None
        for name, field in CONTAINERS.items():
            borrowed = Borrowed.of(self._entries(name), _DECODERS[name])
            setattr(getattr(state.game, name), field, borrowed)
        return Match(loaded, state)

    @cached_property
    def plain(self) -> dict[str, Any]:
        """As JSON data, never to be changed."""
        rest, keys = self._rest.data, field_keys(type(self._match.game))
        game, earlier = dict(rest["game"]), self._earlier_game
        for name, field in CONTAINERS.items():
            filled = game[keys[name]] | {field: self._plain_entries[name]}
            game[keys[name]] = reusing(earlier.get(keys[name], {}), filled)
        plain: dict[str, Any] = rest | {"game": reusing(earlier, game)}
        return plain

    @cached_property
    def _rest(self) -> SharedJson:
        """The state with its containers empty."""
        game = self._match.game
        emptied = {
            name: structs.replace(getattr(game, name), **{field: {}})
            for name, field in CONTAINERS.items()
        }
        bare = structs.replace(game, **emptied)
        return self._earlier_rest.then(structs.replace(self._match.state, game=bare))

    @cached_property
    def _plain_entries(self) -> dict[str, dict[str, Any]]:
        return {name: to_raw(self._entries(name)) for name in CONTAINERS}

    def _entries(self, name: str) -> dict[str, Any]:
        entries: dict[str, Any] = getattr(getattr(self._match.game, name), CONTAINERS[name])
        return entries

    def _share(self, name: str, earlier: "Snapshot") -> dict[str, Any]:
        """Give a container the earlier entries wherever they are the same. Returns its data."""
        was, now = earlier._entries(name), dict(dict.items(self._entries(name)))
        text = json.encode({key: now[key] for key in changed_keys(was, now) if key in now})
        entries = shared_entries(was, now, _DECODERS[name].decode(text))
        setattr(getattr(self._match.game, name), CONTAINERS[name], entries)
        return shared_entries(earlier._plain_entries[name], now, json.decode(text))

"""One state that will not change, sharing all that it can with the state before it.

Pieces, holdings, cards and a game's dicts of records are most of a state, and a move changes few of
their entries. So a command borrows them, and only those that it has changed are encoded. The rest
of the state is copied whole.
"""

from copy import copy
from functools import cache, cached_property
from typing import Any, Final, get_args, get_type_hints

from msgspec import json, structs

from throneroom.engine.borrowing import Borrowed
from throneroom.engine.codec import State, field_keys, to_raw
from throneroom.engine.match import Match
from throneroom.engine.reading import keyed_fields
from throneroom.engine.shared_json import NOTHING, SharedJson, reusing, shared_entries
from throneroom.protocol.patches import changed_keys
from throneroom.sdk import Game, Piece
from throneroom.sdk.state.cards import Zone

CONTAINERS: Final = {"pieces": "by_id", "stocks": "held", "statuses": "held", "cards": "zones"}
"""A game's containers, and the field of each that holds its entries."""
_ENTRIES: Final = {
    "pieces": dict[str, Piece],
    "stocks": dict[str, dict[str, int]],
    "statuses": dict[str, dict[str, str]],
    "cards": dict[str, Zone],
}


class Snapshot:
    def __init__(self, match: Match, earlier: "Snapshot | None" = None) -> None:
        """With an `earlier` one, it raises unless the state could be read back from a save."""
        self._match = match
        kind: Any = type(match.game)
        self._decoders = _decoders(kind)
        self._earlier_rest = earlier._rest if earlier else NOTHING
        self._earlier_game: dict[str, Any] = earlier.plain["game"] if earlier else {}
        self._spare: State[Any, Any] | None = None
        if earlier:
            self._plain_entries = {name: self._share(name, earlier) for name in self._decoders}
            self._spare = match.loaded.codec.decode(self._rest.text)

    def to_play_on(self) -> Match:
        """A copy that may be changed in any way."""
        loaded = self._match.loaded
        state, self._spare = self._spare or loaded.codec.decode(self._rest.text), None
        for name, decoder in self._decoders.items():
            setattr(*_home(state.game, name), Borrowed.of(self._entries(name), decoder))
        return Match(loaded, state)

    @cached_property
    def plain(self) -> dict[str, Any]:
        """As JSON data, never to be changed."""
        rest, keys = self._rest.data, field_keys(type(self._match.game))
        game, earlier = dict(rest["game"]), self._earlier_game
        for name, entries in self._plain_entries.items():
            key, field = keys[name], CONTAINERS.get(name)
            game[key] = (
                reusing(earlier.get(key, {}), game[key] | {field: entries}) if field else entries
            )
        plain: dict[str, Any] = rest | {"game": reusing(earlier, game)}
        return plain

    @cached_property
    def _rest(self) -> SharedJson:
        """The state with all that can be borrowed left empty."""
        game = self._match.game
        bare = structs.replace(game, **{name: copy(getattr(game, name)) for name in CONTAINERS})
        for name in self._decoders:
            setattr(*_home(bare, name), {})
        return self._earlier_rest.then(structs.replace(self._match.state, game=bare))

    @cached_property
    def _plain_entries(self) -> dict[str, dict[str, Any]]:
        return {name: to_raw(self._entries(name)) for name in self._decoders}

    def _entries(self, name: str) -> dict[str, Any]:
        entries: dict[str, Any] = getattr(*_home(self._match.game, name))
        return entries

    def _share(self, name: str, earlier: "Snapshot") -> dict[str, Any]:
        """Give a dict the earlier entries wherever they are the same. Returns its data."""
        home, entries = _home(self._match.game, name), earlier._entries(name)
        now, plain = getattr(*home), earlier._plain_entries[name]
        if not (isinstance(now, Borrowed) and now.is_still(entries)):
            now = dict(dict.items(now))
            text = json.encode({key: now[key] for key in changed_keys(entries, now) if key in now})
            entries = shared_entries(entries, now, self._decoders[name].decode(text))
            plain = shared_entries(plain, now, json.decode(text))
        setattr(*home, entries)
        return plain


def _home(game: Game[Any], name: str) -> tuple[object, str]:
    """The object that holds a dict that can be borrowed, and its field there."""
    return (getattr(game, name), CONTAINERS[name]) if name in CONTAINERS else (game, name)


@cache
def _decoders(kind: Any) -> dict[str, json.Decoder[dict[str, Any]]]:
    """Of each dict that a command borrows. Some kinds of game would notice an empty one."""
    hints, own = get_type_hints(kind), keyed_fields(kind)
    marked = get_type_hints(kind, include_extras=True)
    if kind.__struct_config__.omit_defaults or hasattr(kind, "__post_init__"):
        own = []
    records = {n: marked[n] for n in own if get_args(hints[n])[1] not in (str, int, bool)}
    return {name: json.Decoder(hint) for name, hint in (_ENTRIES | records).items()}

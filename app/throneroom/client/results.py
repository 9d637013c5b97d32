"""The results of the games that ended at this screen: the evening's tally, and solo bests."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

import msgspec
from msgspec import Struct

from throneroom.sdk import Feat
from throneroom.system import folders

LONGEST_GAP = 6 * 3600
"""Games that end within so many seconds of each other are one evening's."""
MOST_KEPT = 2000


class EndedGame(Struct, omit_defaults=True):
    id: str
    game: str
    ended: int
    people: list[str]
    winners: list[str]
    feat: Feat | None = None


def note(played: EndedGame) -> list[EndedGame]:
    """Keep a result, in place of any earlier one of the same game. Returns all, oldest first."""
    path, kept = folders.home() / "results.json", []
    with suppress(OSError, UnicodeError, msgspec.DecodeError):
        kept = msgspec.json.decode(path.read_bytes(), type=list[EndedGame])
    if played not in kept:
        kept = [*(other for other in kept if other.id != played.id), played]
        kept.sort(key=lambda each: each.ended)
        with suppress(OSError):
            folders.write_whole(path, msgspec.json.encode(kept[-MOST_KEPT:]))
    return kept


def evening(kept: list[EndedGame], last: EndedGame) -> tuple[int, list[tuple[str, int]]]:
    """How many games the evening has had up to this one, and each person's wins, most first."""
    games = [each for each in kept[: kept.index(last) + 1] if not each.feat]
    breaks = [n for n, (a, b) in enumerate(pairwise(games), 1) if b.ended - a.ended > LONGEST_GAP]
    games = games[max(breaks, default=0) :]
    wins = Counter(dict.fromkeys(last.people, 0))
    wins.update(name for each in games for name in each.winners)
    return len(games), wins.most_common()


def bests(kept: list[EndedGame], game: str) -> list[EndedGame]:
    """The best at each level. Of equals, the first stands."""
    found: dict[str, tuple[Feat, EndedGame]] = {}
    for each in kept:
        feat = each.feat if each.game == game else None
        if feat and (feat.level not in found or feat.merit > found[feat.level][0].merit):
            found[feat.level] = feat, each
    return [each for _, each in found.values()]

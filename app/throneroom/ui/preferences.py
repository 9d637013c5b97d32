"""What the window remembers between runs."""

import getpass
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from throneroom.system import folders
from throneroom.ui.lobby.group import Member

MOST_RECENT = 1000
SWITCHES = {"reduce_motion": "Reduce motion", "sound": "Sound", "tips": "Tips"}
PACES = {"Slow": 2.0, "Steady": 1.0, "Brisk": 0.3}


def _account_name() -> str:
    try:
        return getpass.getuser().title()[:40]
    except (OSError, KeyError):
        return "Player"


class Preferences(Struct):
    name: str = field(default_factory=_account_name)
    big_alone: bool = field(default=False, name="big_screen")
    """Whether one person's screen has the big layout."""
    big_shared: bool = True
    """Whether a screen that several people look at has."""
    big_last: bool = True
    """Whether the last table had. A lesson follows it, since it is likely on the same TV.

    The first lesson is big: that can be read from anywhere, and a game with friends opens so.
    """
    geometry: bytes = b""
    """The window's place and size, and whether it fills the screen, in Qt's own form."""
    reduce_motion: bool = False
    sound: bool = True
    """Off, it mutes and keeps the volume."""
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.8
    pace: Annotated[float, Meta(gt=0, le=10)] = 1.0
    """Scales the bots' pauses and the telling of moments."""
    tips: bool = True
    """Whether a mechanism is explained the first time that it concerns someone."""
    tips_seen: list[str] = field(default_factory=list)
    looks_for_tables: bool = False
    """Where looking makes the system ask a question, the lobby says so and waits for this."""
    recent: list[str] = field(default_factory=list)
    """Saves that were opened here, wherever they are."""
    group: list[Member] = field(default_factory=list)
    """Those who have played at this screen, the latest first."""

    @classmethod
    def load(cls) -> "Preferences":
        try:
            return msgspec.json.decode((folders.home() / "preferences.json").read_bytes(), type=cls)
        except (OSError, UnicodeError, msgspec.DecodeError):
            return cls()

    def keep(self) -> None:
        with suppress(OSError):
            folders.write_whole(folders.home() / "preferences.json", msgspec.json.encode(self))

    def note_save(self, path: str) -> None:
        if self.recent[:1] != [path]:
            self.recent = [path, *(other for other in self.recent if other != path)][:MOST_RECENT]
            self.keep()

"""What a guest's computer keeps so that it can return to its seats."""

from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct, field

from throneroom.protocol.address import Address
from throneroom.system import folders


class Ticket(Struct):
    """Kept per name, so that two people can join from one account."""

    code: str
    name: str
    address: Address
    table: str = ""
    title: str = ""
    tokens: list[str] = field(default_factory=list)

    def keep(self) -> None:
        folders.write_whole(_path(self.code, self.name), msgspec.json.encode(self))


def find_ticket(code: str, name: str) -> Ticket | None:
    return _read(_path(code, name))


def tickets() -> list[Ticket]:
    """The latest first."""
    paths = (folders.home() / "tickets").glob("*.json")
    newest = sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)
    return [ticket for path in newest if (ticket := _read(path))]


def _path(code: str, name: str) -> Path:
    key = f"{''.join(code.upper().split())}/{name}"
    return folders.home() / "tickets" / f"{sha256(key.encode()).hexdigest()[:16]}.json"


def _read(path: Path) -> Ticket | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Ticket)
    except (OSError, UnicodeError, msgspec.DecodeError):
        return None

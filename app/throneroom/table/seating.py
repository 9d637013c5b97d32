"""What a table remembers besides the game: its people, its code, whether it is running."""

import hmac
import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal

from msgspec import Struct

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 5


class Sitter(Struct, omit_defaults=True):
    """`here` is a person at the host's screen, and `remote` one who holds the seat's token."""

    kind: Literal["open", "here", "remote", "random", "sensible"]
    name: str = ""
    token_hash: str = ""

    @property
    def is_bot(self) -> bool:
        return self.kind in ("random", "sensible")


class Address(Struct, frozen=True):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Record(Struct):
    id: str
    code: str
    secret: str
    sitters: dict[str, Sitter]
    started: bool = False
    paused: bool = False
    lan: Address | None = None
    undo_seat: str = ""
    undo_steps: tuple[int, ...] = ()
    """The saved step to go back to for each move that can be undone."""

    @classmethod
    def new(cls, sitters: dict[str, Sitter]) -> "Record":
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        return cls(secrets.token_hex(8), code, secrets.token_hex(16), sitters)

    @property
    def full(self) -> bool:
        return all(sitter.kind != "open" for sitter in self.sitters.values())

    def token_for(self, command_id: str) -> str:
        """Derived from the request, so that a retry after a lost reply gets the same token."""
        return hmac.new(self.secret.encode(), command_id.encode(), sha256).hexdigest()[:32]


@dataclass
class Caller:
    """Whoever is behind a connection, or the table itself when it plays for a bot."""

    name: str
    is_host: bool = False
    token_hashes: set[str] = field(default_factory=set)
    bot_seat: str = ""

    def hold(self, tokens: Iterable[str]) -> None:
        self.token_hashes.update(map(token_hash, tokens))

    def holds(self, seat: str, sitter: Sitter) -> bool:
        if sitter.kind == "remote":
            return sitter.token_hash in self.token_hashes
        return self.bot_seat == seat if sitter.is_bot else self.is_host and sitter.kind == "here"


def token_hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def one_line(text: str) -> str:
    """A person's text without line breaks or control characters."""
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())

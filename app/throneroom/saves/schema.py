"""The tables of a save file, and how an older file is brought up to them."""

from collections.abc import Callable

from sqlalchemy import Column, Connection, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

pack_files = Table(
    "pack_files",
    metadata,
    Column("path", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

# Patches and states are zlib-compressed JSON, and zlib's checksum shows any damage.
# An audience is NULL for everyone, or seat ids between commas: ",cat,ram,".
steps = Table(
    "steps",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("command_id", Text, nullable=False, unique=True),
    Column("noticed_by", Text),
    Column("time", Integer, nullable=False),
    Column("author", Text, nullable=False),
    Column("command", Text, nullable=False),
    Column("patch", LargeBinary, nullable=False),
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("step", Integer, primary_key=True, autoincrement=False),
    Column("state", LargeBinary, nullable=False),
)

lines = Table(
    "lines",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("step", Integer, nullable=False),
    Column("audience", Text),
    Column("line", Text, nullable=False),
)

MIGRATIONS: list[Callable[[Connection], None]] = []
"""The Nth takes a file from format N to format N + 1. Only ever append."""


def current_format() -> int:
    return len(MIGRATIONS) + 1

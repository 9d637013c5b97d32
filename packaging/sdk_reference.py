"""Writes `docs/sdk-reference.md` from the signatures and docstrings in the source.

Run it as `packaging/run python packaging/sdk_reference.py`. A test fails when the page is stale.
"""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import griffe

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "sdk-reference.md"
INTRODUCTION = """# The sdk, name by name

<!-- Written by packaging/sdk_reference.py. Edit the docstrings, and run that. -->

Every name that `throneroom.sdk` and `throneroom.testing` export. [Writing a game](sdk.md) explains
how they fit together. `G` is your subclass of `Game`. Players are offered each `@action`.
"""
CHAPTERS = {
    "sdk.box": "The box",
    "sdk.rules": "The rules",
    "sdk.state": "The state",
    "sdk.actions": "Steps, actions and bots",
    "sdk.mechanics": "Ready-made mechanics",
    "sdk.display": "The board and its picture",
    "sdk.packs": "Packs",
    "testing": "Testing",
}
REACHED = [
    "state.cards.Cards",
    "state.holdings.Holdings",
    "state.holdings.Stocks",
    "state.holdings.Statuses",
    "state.log.Line",
    "actions.ask.Details",
]
"""Classes that a game is handed, and has no need to import."""
ENGINE_ONLY = {
    *("Game.flow", "Game.run", "Game.umpiring", "Cards.shown", "Pieces.known_to", "Ask.__init__"),
    *("Box.wants_control", "Box.open_rules", "Box.cast", "Box.seat_range", "Box.wrong_seat_count"),
    *("Box.options", "Setting.check", "Chance.__init__", "Market.cards_in", "Pack.gathering"),
    *("Pack.borders", "Pack.guesses", "Pack.digest", "Pack.layouts", "Pack.recoded"),
}


def documented() -> list[griffe.Object]:
    """What the page describes, in its order."""
    package = griffe.load("throneroom", search_paths=[ROOT / "app"])
    names = [
        f"{part}.{name}" for part in ("sdk.names", "testing") for name in package[part].exports
    ]
    found = [package[name] for name in (*names, *(f"sdk.{name}" for name in REACHED))]
    things = [thing.final_target if thing.is_alias else thing for thing in found]
    return sorted(things, key=lambda t: (list(CHAPTERS).index(_part(t)), t.module.path, t.lineno))


def members(cls: griffe.Class) -> list[griffe.Object]:
    """A class's own public members, less overrides that have nothing of their own to say."""
    inherited = {name for base in cls.mro() for name in base.members}
    return [
        member
        for name, member in cls.members.items()
        if (not name.startswith("_") or name in ("__init__", "__getitem__", "__contains__"))
        and f"{cls.name}.{name}" not in ENGINE_ONLY
        and member.lineno  # a dataclass's `__init__` has none
        and (member.docstring or not member.source.lstrip().startswith("self."))
        and (member.docstring or member.is_attribute or name not in inherited)
    ]


def page() -> str:
    parts = [INTRODUCTION]
    for part, things in groupby(documented(), _part):
        parts.append(f"## {CHAPTERS[part]}\n")
        for thing in things:
            code = "\n".join(_class(thing) if isinstance(thing, griffe.Class) else _member(thing))
            about = f"{thing.docstring.value}\n\n" if thing.docstring else ""
            parts.append(f"### {thing.name}\n\n{about}```python\n{code}\n```\n")
    return "\n".join(parts)


def _part(thing: griffe.Object) -> str:
    return next(part for part in CHAPTERS if thing.path.startswith(f"throneroom.{part}"))


def _class(cls: griffe.Class) -> Iterator[str]:
    bases = ", ".join(str(base) for base in cls.bases if str(base) not in ("Struct", "ABC"))
    yield f"class {cls.name}{f'({bases})' * bool(bases)}:"
    for member in members(cls):
        lines = list(_member(member))
        if member.docstring:
            indent = "    " * (member.is_function or "property" in member.labels)
            lines.append(textwrap.indent(f'"""{member.docstring.value}"""', indent))
        yield textwrap.indent("\n".join(lines), "    ")


def _member(member: griffe.Object) -> Iterator[str]:
    """A function's head or a field's declaration, as it stands in the source."""
    lines = textwrap.dedent("\n".join(member.lines)).splitlines()
    if member.is_function or "property" in member.labels:
        start = next(n for n, line in enumerate(lines) if line.startswith("def "))
        end = next(n for n, line in enumerate(lines) if n >= start and line.endswith(":"))
        yield from ["@property"] if "property" in member.labels else lines[:start]
        yield from lines[start : end + 1]
    elif lines[0].startswith("self."):
        yield lines[0].removeprefix("self.").partition(" = ")[0]
    else:
        yield from lines


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")

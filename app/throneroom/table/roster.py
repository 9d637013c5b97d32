"""Casting a list of players, pasted or from a spreadsheet, to the game's roles."""

import re
from collections.abc import Sequence

from throneroom.sdk import PackError, Problem, Seat, listed, suggestion
from throneroom.sdk.tables import TOO_MANY_CELLS, Sheet, refuse_rival_sheets, sheets
from throneroom.table.seating import one_line

LONGEST_NAME = 40
_MEANINGS = {
    "role": {"role", "seat", "character"},
    "team": {"team", "house", "faction"},
    "first": {"first", "given", "forename", "firstname"},
    "last": {"last", "family", "surname", "lastname"},
    "name": {"name", "player", "participant", "attendee"},
}
"""A heading has the first meaning that one of its words has, so "Character name" is a role."""
_ASIDES = {"", "what", "i", "your", "full", "real", "preferred", "assigned", "or"}
"""Other words that a heading may have. Like those above, each is without a final s."""
_BULLET = re.compile(r"^(\d+[.)]|[-*•]) ")
_NAME_AND_WISH = re.compile(r"(.+?)(?: [-–—] |: | \()(.+?)\)?")

_Entry = tuple[int, str, str]
"""A row's number, a name, and the role or team wished for."""


def read_roster(file: str, data: bytes, seats: Sequence[Seat]) -> dict[str, str]:
    """Players by seat. A row is a name, then perhaps a role or a team; the rest fill in order."""
    readings = list(sheets(file, data))
    rows = _under_headings(file, readings)
    if rows is None:
        rows = _plain(file, readings, seats)
    problems = []
    cast: dict[str, str] = {}

    def particularity(row: _Entry) -> int:
        return len(_wanted(row[2], seats))

    for number, name, wish in sorted(rows, key=particularity):
        wanted = _wanted(wish, seats)
        free = next((seat.id for seat in wanted if seat.id not in cast), None)
        if not any(map(str.isalnum, name)):
            trouble = "This row has no name."
        elif len(name) > LONGEST_NAME:
            trouble = f"A name has {LONGEST_NAME} characters at most."
        elif not wanted:
            known = [word for seat in seats for word in (seat.name, seat.team) if word]
            trouble = f"'{wish}' is not a role or a team.{suggestion(wish, known)}"
        elif free is None:
            trouble = f"'{wish}' is taken." if wish else f"There is no role left for {name}."
        else:
            cast[free] = name
            continue
        problems.append(Problem(file, trouble, number))
    if problems or not cast:
        problems.sort(key=lambda problem: problem.row)
        raise PackError(*problems or [Problem(file, "There are no names in it.")])
    return {seat.id: cast[seat.id] for seat in seats if seat.id in cast}


def _wanted(wish: str, seats: Sequence[Seat]) -> list[Seat]:
    """A team's name counts before a role's, since a team's first seat may share it."""
    wish = wish.casefold().replace("’", "'")
    team = [seat for seat in seats if not wish or wish == seat.team.casefold()]
    return team or [s for s in seats if wish in (s.id, s.name.casefold().replace("’", "'"))]


def _meaning(heading: str) -> str:
    words = {word.removesuffix("s") for word in re.split(r"[\W_]+", heading.casefold())}
    if words - _ASIDES.union(*_MEANINGS.values()):
        return ""
    return next((meaning for meaning, signs in _MEANINGS.items() if words & signs), "")


def _likeness(line: list[str]) -> tuple[int, int]:
    """How much a row is like headings. A title may say "Players" too, but has fewer cells."""
    return sum(bool(_meaning(cell)) for cell in line), sum(map(bool, line))


def _under_headings(file: str, readings: list[Sheet]) -> list[_Entry] | None:
    best = [(sheet, max(sheet.lines, key=_likeness, default=[])) for sheet in readings]
    if not (headed := [(sheet, line) for sheet, line in best if any(map(_meaning, line))]):
        return None
    refuse_rival_sheets(file, [sheet for sheet, _ in headed])
    # Under a lone heading every delimiter fits. The last, the tab, leaves "Lee, Ann" whole.
    sheet, headings = max(reversed(headed), key=lambda each: _likeness(each[1]))
    top, meanings = sheet.lines.index(headings) + 1, list(map(_meaning, headings))
    if not {"name", "first", "last"} & set(meanings):
        raise PackError(Problem(file, "The headings lack 'name'.", top))
    for meaning in _MEANINGS:
        if meanings.count(meaning) > 1:
            rivals = [f"'{h}'" for h in headings if _meaning(h) == meaning]
            raise PackError(Problem(file, f"{listed(rivals)} mean the same. Rename one.", top))
    entries = []
    for number, cells in sheet.below(file, top):
        if list(map(_meaning, cells)) == meanings:
            continue
        if any(cells[len(meanings) :]):
            raise PackError(Problem(file, TOO_MANY_CELLS, number))
        row = dict.fromkeys(_MEANINGS, "") | dict(zip(meanings, cells, strict=False))
        name = f"{row['first'] or row['name']} {row['last']}"
        entries.append((number, one_line(name), row["role"] or row["team"]))
    return entries


def _plain(file: str, readings: list[Sheet], seats: Sequence[Seat]) -> list[_Entry]:
    filled = [sheet for sheet in readings if any(map(any, sheet.lines))]
    refuse_rival_sheets(file, filled)
    if not filled:
        return []
    sheet = max(reversed(filled), key=lambda sheet: sum(len(line) > 1 for line in sheet.lines))
    entries = []
    for number, cells in sheet.below(file, 0):
        name, wish = one_line(_BULLET.sub("", cells[0])), " ".join(filter(None, cells[1:]))
        if not wish and (typed := _NAME_AND_WISH.fullmatch(name)) and _wanted(typed[2], seats):
            name, wish = typed[1], typed[2]
        entries.append((number, name, wish))
    return entries

"""Casting a list of players, pasted or from a spreadsheet, to the game's roles."""

from collections.abc import Sequence

from throneroom.sdk import PackError, Problem, Seat, suggestion
from throneroom.sdk.tables import grids, heading
from throneroom.table.seating import one_line

LONGEST_NAME = 40
_NAME = ("name", "player", "player_name", "full_name")
_ROLE = ("role", "seat", "character", "team", "house")


def read_roster(file: str, data: bytes, seats: Sequence[Seat]) -> dict[str, str]:
    """Players by seat. A row is a name, then perhaps a role or a team; the rest fill in order."""
    readings = list(grids(file, data))
    rows = next(filter(None, map(_under_headings, readings)), None) or _plain(readings)
    problems = []
    cast: dict[str, str] = {}

    def particularity(row: tuple[int, str, str]) -> int:
        return len(_wanted(row[2], seats))

    for number, name, wish in sorted(rows, key=particularity):
        wanted = _wanted(wish, seats)
        free = next((seat.id for seat in wanted if seat.id not in cast), None)
        if not name or len(name) > LONGEST_NAME:
            trouble = f"A name has 1 to {LONGEST_NAME} characters."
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


def _under_headings(grid: list[list[str]]) -> list[tuple[int, str, str]]:
    for index, line in enumerate(grid):
        headings = list(map(heading, line))
        if name := next((word for word in _NAME if word in headings), None):
            rows = [dict(zip(headings, cells, strict=False)) for cells in grid[index + 1 :]]
            return [
                (number, one_line(row.get(name, "")), next(filter(None, map(row.get, _ROLE)), ""))
                for number, row in enumerate(rows, start=index + 2)
                if any(row.values())
            ]
    return []


def _plain(readings: list[list[list[str]]]) -> list[tuple[int, str, str]]:
    grid = max(reversed(readings), key=lambda grid: sum(len(line) > 1 for line in grid), default=[])
    return [
        (number, one_line(line[0]), " ".join(filter(None, line[1:])))
        for number, line in enumerate(grid, start=1)
        if any(line)
    ]

"""Guessing how a sheet is laid out: where its headings are, and what each column holds."""

from dataclasses import dataclass
from itertools import zip_longest

from throneroom.sdk.packs.tables import Sheet
from throneroom.signups import headings
from throneroom.signups.headings import NAMING, Meaning, words_of
from throneroom.signups.wishes import Wishes

MOST_COLUMNS = 200
DEEPEST_HEADINGS = 30
"""So many filled rows are searched for the headings."""
_SAMPLED = 100

Line = tuple[int, list[str]]
"""A row's number and its cells."""


@dataclass
class Column:
    index: int
    heading: str
    cells: list[str]
    """The first of those that are filled in."""
    meaning: Meaning = ""

    @property
    def title(self) -> str:
        return self.heading or f"Column {self.index + 1}"


def likeliest_sheet(readings: list[Sheet], wishes: Wishes) -> Sheet:
    """A workbook's first sheet with headings, or the delimiter that divides a text best."""

    def headed(sheet: Sheet) -> int:
        lines = [cells[:MOST_COLUMNS] for cells in sheet.lines if any(cells)][:DEEPEST_HEADINGS]
        return max((_likeness(cells, wishes) for cells in lines), default=0)

    def divided(sheet: Sheet) -> tuple[bool, int, int]:
        likeness = headed(sheet)
        split = sum(len(cells) > 1 for cells in sheet.lines)
        # Under a lone heading, a comma is part of a name: "Lee, Ann".
        lone = likeness and all(len(c) == 1 for c in sheet.lines[:_SAMPLED] if _likeness(c, wishes))
        return likeness > 1, 0 if lone else split, likeness

    if readings[0].name:
        return max(readings, key=lambda sheet: bool(headed(sheet)))
    return max(reversed(readings), key=divided)


def _likeness(cells: list[str], wishes: Wishes) -> int:
    """How many of a row's cells are headings, if it can be the row of headings at all."""
    cells = list(filter(None, cells[:MOST_COLUMNS]))
    known = [cell for cell in cells if headings.is_heading(cell)]
    if not known or any(headings.is_data(cell) and not cell.isdecimal() for cell in cells):
        return 0
    known = [cell for cell in known if not wishes.meant(cell)]
    return len(known) if len(known) > 1 or any(map(headings.asks_for_names, known)) else 0


def heading_row(lines: list[Line], wishes: Wishes) -> int:
    early = lines[:DEEPEST_HEADINGS]
    likeness = {n: (_likeness(cells, wishes), sum(map(bool, cells))) for n, cells in early}
    best = max(likeness, key=likeness.__getitem__, default=0)
    if best and likeness[best][0]:
        # "Players" may be a title over a wider table, or turn up far down a list of names.
        above = [cells for number, cells in early if number < best]
        among_names = sum(not headings.is_title(" ".join(cells)) for cells in above) > 1
        below = [sum(map(bool, cells)) for number, cells in early if number > best]
        if likeness[best][1] > 1 or not (among_names or max(below, default=0) > 1):
            return best
    # Headings in words that we do not know still stand over addresses or dates.
    wide = [line for line in early if sum(map(bool, line[1])) > 1]
    if len(wide) > 1 and not any(map(headings.is_data, wide[0][1])):
        for heading, *cells in zip(*(cells for _, cells in wide), strict=False):
            if heading and not wishes.meant(heading) and all(map(headings.is_data, cells)):
                return wide[0][0]
    return 0


def one_a_line(lines: list[Line], wishes: Wishes) -> list[Line]:
    """ "Ann, Bob, Cy" alone is three players."""
    cells = list(filter(None, lines[0][1])) if len(lines) == 1 else []
    if len(cells) < 3 or any(headings.is_data(c) or wishes.meant(c) is not None for c in cells):
        return lines
    return [(number, [cell]) for number, cell in enumerate(cells, start=1)]


def columns_of(header: list[str], body: list[list[str]]) -> list[Column]:
    return [
        Column(index, heading, list(filter(None, cells))[:_SAMPLED])
        for index, (heading, *cells) in enumerate(zip_longest(header, *body, fillvalue=""))
        if heading or any(cells)
    ]


def guess_meanings(columns: list[Column], wishes: Wishes, headed: bool, height: int) -> None:
    """Give each column a meaning: by its heading if that is clear, or else by what is in it."""
    for column in columns:
        cells, said = column.cells, headings.meaning(column.heading)
        met = sum(bool(wishes.meant(cell)) for cell in cells)
        mostly_wishes = 2 * met > len(cells)
        if said == "wish":
            column.meaning = said if met or headings.is_plain(column.heading) else ""
        elif said in NAMING:
            rivals = sum(headings.meaning(other.heading) == "name" for other in columns)
            is_role = mostly_wishes and rivals > 1 and headings.standing(column.heading) <= 0
            column.meaning = "wish" if is_role else said
        elif said:
            column.meaning = said
        elif column is columns[0] and not headed:
            continue  # a typed list starts with the names, whatever else is among them
        elif any(headings.says_gone(cell) and len(words_of(cell)) < 3 for cell in cells):
            column.meaning = "status"
        elif (met and not headed) or (mostly_wishes and not headings.is_of_another(column.heading)):
            column.meaning = "wish"
    _keep_one_name(columns)
    if any(column.meaning in NAMING for column in columns):
        return
    worded = [
        column
        for column in columns
        if not column.meaning and not headings.is_heading(column.heading)
        if 2 * sum(map(headings.is_data, column.cells)) <= len(column.cells) > 0
    ]
    if len(worded) > 1 and not headed and all(map(wishes.meant, worded[0].cells)):
        worded.pop(0).meaning = "wish"
    if worded:
        worded[0].meaning = "name"
    if len(worded) > 1 and not headed and worded[1].index == worded[0].index + 1:
        everyone = len(worded[1].cells) == min(height, _SAMPLED) > 1
        unknown = all(wishes.meant(cell) is None for cell in worded[1].cells)
        worded[1].meaning = "last" if everyone and unknown else "wish"


def _keep_one_name(columns: list[Column]) -> None:
    naming = [column for column in columns if column.meaning in NAMING]
    filled = [column for column in naming if column.cells] or naming
    fullest = max((len(column.cells) for column in filled), default=0)

    def rank(column: Column) -> int:
        """A column that many have left blank, such as a nickname, does not name everyone."""
        return headings.standing(column.heading) - 3 * (len(column.cells) < fullest)

    best = {
        meaning: max(rivals, key=rank)
        for meaning in NAMING
        if (rivals := [column for column in filled if column.meaning == meaning])
    }
    if len(best) == len(NAMING):
        whole = rank(best["name"]) > rank(best["first"])
        best = {meaning: column for meaning, column in best.items() if (meaning == "name") == whole}
    for column in naming:
        if best.get(column.meaning) is not column:
            column.meaning = ""

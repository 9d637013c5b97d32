"""The roles and the teams, and who is allowed what."""

from throneroom.sdk import CONTROL, Pack, PackError, Problem, Seat
from throneroom_open_table.pack import rows
from throneroom_open_table.pack.cells import COLOURS, Cells, Index, by_id, nth_colour

ANYONE, OWNER, TEAM = "anyone", "owner", "team"
_WORDS = (ANYONE, OWNER, TEAM, CONTROL)
_EMBLEMS = "star wave tree sun moon fish anchor bell key crown tower ship shield sword coin lantern"

Who = tuple[str, ...]
"""Any of the four words, and ids of roles, teams and kinds of role. Empty for anyone."""


class People:
    def __init__(self, pack: Pack) -> None:
        listed_teams = rows.read(pack, "teams.csv", rows.Team)
        roles = rows.read(pack, "seats.csv", rows.Role)
        if pack.has("seats.csv") and not roles:
            raise PackError(Problem("seats.csv", "It has no roles. Add one, or delete the file."))
        self.teams = by_id(pack, "teams.csv", listed_teams, _WORDS)
        if not pack.has("teams.csv"):
            self.teams = {rows.slug(role.team): rows.Team(role.team) for role in roles if role.team}
        for number, team in enumerate(self.teams.values()):
            usual = COLOURS.get(team.id) or nth_colour(number)
            team.colour = Cells(pack, "teams.csv", team).colour(usual)
        unnamed = zip(COLOURS, _EMBLEMS.split(), strict=False)
        roles = roles or [rows.Role(colour.title(), emblem=emblem) for colour, emblem in unnamed]
        self.roles = by_id(pack, "seats.csv", roles, [*_WORDS, *self.teams])
        teams = Index.of("team", self.teams.values())
        for number, role in enumerate(self.roles.values(), len(self.teams)):
            cells = Cells(pack, "seats.csv", role)
            role.team = cells.one("team", teams)
            own = rows.Team("", colour=COLOURS.get(role.id) or nth_colour(number))
            like = self.teams.get(role.team, own)
            role.colour, role.emblem = cells.colour(like.colour), role.emblem or like.emblem
        self.sides: dict[str, rows.Team] = {**self.teams, **self.roles}
        """All who can own a piece or hold a region."""
        self.index = Index.of("role or team", self.sides.values())
        kinds = {rows.slug(role.kind): role.kind for role in self.roles.values() if role.kind}
        self._kinds = {role.id: rows.slug(role.kind) for role in self.roles.values()}
        names = {side.id: side.name for side in self.sides.values()}
        self.who = Index("role or team", kinds | names | {word: word for word in _WORDS})

    @property
    def seats(self) -> list[Seat]:
        return [
            Seat(role.id, role.name, role.colour, art_name(role.emblem), role.team, role.kind)
            for role in self.roles.values()
        ]

    def side_of(self, someone: str) -> str:
        """A role's team, if it has one. Anyone else is their own side."""
        role = self.roles.get(someone)
        return role.team if role and role.team else someone

    def allows(self, who: Who, seat: str, owner: str = "") -> bool:
        if not who or seat == CONTROL or ANYONE in who:
            return True
        side = self.side_of(seat)
        if OWNER in who and owner in ("", seat, side):
            return True
        if TEAM in who and self.side_of(owner) in ("", side):
            return True
        return seat in who or side in who or self._kinds[seat] in who


def art_name(cell: str) -> str:
    """A picture goes by its file's name, without the folder and the ending."""
    name = cell.casefold().replace("\\", "/").rpartition("/")[2]
    stem, _, ending = name.rpartition(".")
    return stem if ending in ("svg", "png", "jpg", "jpeg") else name

"""Planning: the three rooms stand in the map's corners, and a seat drags its nobles to them."""

from throneroom.sdk import Place, Token, inset, svg
from throneroom_god_emperor.pack.components import Components
from throneroom_god_emperor.records import AT_COURT, UNDERGROUND, WAR_ROOM
from throneroom_god_emperor.rules import rooms
from throneroom_god_emperor.state import GodEmperor
from throneroom_god_emperor.view import figures, houses

WIDE, HIGH, MARGIN = 400, 270, 6
PALE = "#fff9ec"
ROOMS = {
    WAR_ROOM: ("War Room", "#6b2a24", "Write two orders, to move or recruit."),
    AT_COURT: ("Court", "#2f3f78", "Propose and vote on laws, paid for out of every House's pool."),
    UNDERGROUND: ("Underground", "#1d3a31", "Spend minions to complete Schemes, or to foil them."),
}


def places(parts: Components) -> dict[str, Place]:
    width, height = parts.size
    left, top = MARGIN + WIDE / 2, MARGIN + HIGH / 2
    middles = (left, top), (width - left, top), (width - left, height - top)
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return {
        rooms.door(room): Place(
            rooms.door(room),
            name,
            "room",
            x,
            y,
            HIGH / 2,
            tuple((x + dx * (WIDE / 2 + 5), y + dy * (HIGH / 2 + 5)) for dx, dy in corners),
        )
        for (room, (name, _, _)), (x, y) in zip(ROOMS.items(), middles, strict=True)
    }


def art(pictures: dict[str, str]) -> dict[str, str]:
    """Each room as an arcade under a lintel, which has its sign and space for its name."""
    top = (WIDE - HIGH) / 2
    arches = "".join(f"M{x} {HIGH - 44}V124a54 46 0 0 1 108 0V{HIGH - 44}Z" for x in (22, 146, 270))
    return {
        rooms.door(room): svg(
            WIDE,
            WIDE,
            f'<g transform="translate(0 {top})">',
            f'<rect x="3" y="3" width="{WIDE - 6}" height="{HIGH - 6}" rx="14" fill="{colour}" '
            'stroke="#d9ae54" stroke-width="6"/>',
            f'<path d="{arches}" fill="#000" fill-opacity=".35"/>',
            f'<path d="M6 {HIGH - 50}H{WIDE - 6}v34l-10 10H16l-10 -10Z" fill="#1c1610"/>',
            inset(pictures[houses.ROOM_ART[room]], 40, 40, 50),
            "</g>",
        )
        for room, (_, colour, _) in ROOMS.items()
    }


def doors() -> dict[str, Token]:
    tokens = {}
    for room, (name, _, tip) in ROOMS.items():
        door = rooms.door(room)
        tokens[door] = Token(door, door, WIDE, offset=(0, 1), layer=1, tip=f"{name}\n{tip}")
        tokens[f"{door}:name"] = Token("", door, 78, offset=(26, -95), text=name, ink=PALE, layer=2)
    return tokens


def own_nobles(game: GodEmperor, seat: str) -> dict[str, Token]:
    """A seat's nobles, each in the room that it is bound for, in the arch of its rank."""
    tokens = {}
    nobles = sorted(game.played_by(seat), key=lambda noble: noble.rank)
    for index, noble in enumerate(nobles):
        door = rooms.door(rooms.room_of(rooms.bound_for(game, noble)))
        x, name = 124 * (index - (len(nobles) - 1) / 2), game.name(noble.id)
        tip = f"{name}\n{houses.noble_line(game, noble)}\nDrag to a room."
        tokens[noble.id] = Token(figures.figure_of(noble), door, 136, offset=(x, 18), tip=tip)
        tokens[noble.id].layer, tokens[noble.id].badges = 3, figures.marks(game, noble)
        given = (game.components.noble_names.get(noble.id) or name).split()[0]
        tokens[f"{noble.id}:name"] = Token(
            "", door, 60, offset=(x, 107), text=given, ink=PALE, layer=2
        )
    return tokens

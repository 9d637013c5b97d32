"""What a screen needs to offer the map tools."""

from throneroom.protocol.edits import Grip, Toolbox, ToolSide, TrayPiece
from throneroom.sdk import CONTROL
from throneroom.sdk.display.icons import icon_art
from throneroom.table.views.cache import ViewCache
from throneroom.table.views.inventions import side_colours


def lay_toolbox(views: ViewCache) -> Toolbox:
    loaded = views.match.loaded
    game = views.outlook.known_to(CONTROL if views.match.game.has_control else None)
    handling, invented = loaded.rules.handling, game.umpiring.tokens
    tokens, pieces = views.common["view"].get("tokens", {}), game.pieces.by_id
    looks = {piece.kind: tokens[key]["art"] for key, piece in pieces.items() if key in tokens}
    tray = [
        TrayPiece(s.kind, s.label, s.art or looks.get(s.kind, ""), s.owned, s.token)
        for s in handling.spares(game)
    ]
    tray += [
        TrayPiece(token.id, token.name, icon_art(token.icon), bool(token.owner))
        for token in {token.name: token for token in invented.values()}.values()
    ]
    grips = {
        key: Grip(
            piece.owner,
            handling.number(game, piece) is not None,
            piece.heap,
            handling.stands_freely(game, piece),
        )
        for key, piece in pieces.items()
    }
    grips |= {key: Grip(token.owner, numbered=True) for key, token in invented.items()}
    return Toolbox(
        [ToolSide(key, game.name(key), hue) for key, hue in side_colours(game, loaded).items()],
        tray,
        grips,
        {place: handling.holdable(game, place) for place in loaded.board.places},
        game.mirrors,
        handling.box,
    )

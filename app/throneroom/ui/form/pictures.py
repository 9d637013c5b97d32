"""The pictures of the things that a question offers."""

from PySide6.QtGui import QPixmap

from throneroom.sdk import CardFace, Choice, Option, Token
from throneroom.ui import theme
from throneroom.ui.art import blank, painting
from throneroom.ui.board.positions import CARD_SHAPE
from throneroom.ui.board.sprites import Sprites
from throneroom.ui.table.context import TableContext


def thing(option: Option) -> str:
    return option.at or option.id


def token_of(table: TableContext, option: Option) -> Token | None:
    """Its piece on the board, unless that is a part of the map."""
    screen = table.screen
    token = screen.hand.tokens.get(thing(option)) or screen.view.tokens.get(thing(option))
    return token if token and token.layer >= 0 else None


def card_of(table: TableContext, option: Option) -> str:
    """The card that it is, or that its piece is drawn as."""
    if thing(option) in table.scenery.cards:
        return thing(option)
    token = token_of(table, option)
    return token.card if token and token.face and token.card in table.scenery.cards else ""


def are_cards(table: TableContext, choice: Choice) -> bool:
    suits = choice.subject in ("card", "piece", "option")
    return suits and all(card_of(table, option) for option in choice.options)


def are_figures(table: TableContext, choice: Choice) -> bool:
    suits = choice.subject in ("piece", "option")
    return suits and all(token_of(table, option) for option in choice.options)


def card_picture(table: TableContext, option: Option, height: int) -> QPixmap:
    token = Token("", "", card=card_of(table, option), face=True, faded=bool(option.why_not))
    return _drawn(table, token, round(height * CARD_SHAPE), height)


def figure_picture(table: TableContext, token: Token, side: int, *, faded: bool = False) -> QPixmap:
    bare = Token(token.art, "", colour=token.colour, text=token.text, ink=token.ink, faded=faded)
    return _drawn(table, bare, side, side)


def badge(table: TableContext, option: Option, side: int) -> QPixmap | None:
    """A small picture for a button, if the option is a seat, a piece, a card or a deed."""
    view, at = table.screen.view, thing(option)
    if option.art or option.colour:
        return table.art.chip(option.label, option.colour or theme.EDGE, option.art, side)
    if at in table.seats:
        return table.chip(at, side)
    if (team := view.teams.get(at)) and team.colour:
        return table.art.chip(option.label, team.colour, team.emblem, side)
    if (token := token_of(table, option)) and not token.face:
        return figure_picture(table, token, side)
    card = card_of(table, option) or (view.shades[at].card if at in view.shades else "")
    face: CardFace | None = table.scenery.cards.get(card)
    return table.art.chip(face.title, face.colour, face.art, side) if face else None


def _drawn(table: TableContext, token: Token, width: int, height: int) -> QPixmap:
    pixmap = blank(width, height)
    with painting(pixmap) as painter:
        Sprites(table.art, table.scenery.cards).draw(painter, token, width / 2, height / 2, height)
    return pixmap

"""The card that explains the token or place under the pointer."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QToolTip

from throneroom.client.mirror import Screen
from throneroom.protocol.glossary import Glossary
from throneroom.sdk import CardFace, Dice, Token
from throneroom.ui.blocks.card import card_tip, with_meanings, with_picture
from throneroom.ui.board.canvas import BoardCanvas


def show_hover_card(canvas: BoardCanvas, position: QPointF, glossary: Glossary) -> None:
    tokens = (canvas.scene.standing[name].token for name in canvas.tokens_at(position))
    token = next((token for token in tokens if token.tip or token.card), None)
    place = canvas.place_at(position)
    if token and place not in canvas.scene.lit:
        words, face = about_token(canvas, token)
    else:
        words, face = about_place(canvas, place)
    tip = with_picture(with_meanings(words, glossary, face), canvas.drawing.art, face)
    QToolTip.showText(canvas.mapToGlobal(position.toPoint()), tip, canvas)


def about_token(canvas: BoardCanvas, token: Token) -> tuple[str, CardFace | None]:
    face = canvas.drawing.scenery.cards.get(token.card)
    lines = [token.tip, card_tip(face)][:: -1 if token.face else 1]
    return "\n".join(filter(None, lines)), face


def about_place(canvas: BoardCanvas, place: str) -> tuple[str, CardFace | None]:
    if place not in canvas.places.all:
        return "", None
    shade, option = canvas.scene.shades.get(place), canvas.scene.lit.get(place)
    lines = [canvas.places.all[place].name]
    lines += [option.preview, option.warning] if option else []
    face = canvas.drawing.scenery.cards.get(shade.card) if shade else None
    lines += [shade.tip, card_tip(face).removeprefix(f"{lines[0]}\n")] if shade else []
    return "\n".join(filter(None, lines)), face


def about_thing(canvas: BoardCanvas, screen: Screen, subject: str, at: str) -> str:
    """What resting the pointer on a piece, a place, a card or a die would tell."""
    if subject == "card":
        return card_tip(canvas.drawing.scenery.cards.get(at))
    if subject == "die":
        view = screen.view
        blocks = [*screen.hand.blocks, *view.side, *view.stage, *screen.room_blocks]
        dice = (die for block in blocks if isinstance(block, Dice) for die in block.dice)
        return next((die.tip for die in dice if die.id == at), "")
    if subject == "place":
        return about_place(canvas, at)[0]
    standing = canvas.scene.standing.get(at)
    return about_token(canvas, standing.token)[0] if standing else ""

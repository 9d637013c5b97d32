"""What never changes during a game. A screen is sent it once, and so needs no plugin."""

from msgspec import Struct, field

from throneroom.sdk.display.board import Place


class Label(Struct, omit_defaults=True):
    """Text centred on a point of the board. It appears once the zoom makes it legible."""

    text: str
    x: float
    y: float
    size: float
    colour: str
    width: float = 0
    """If set, the text wraps and shrinks to stay this narrow."""
    angle: float = 0
    halo: str = ""
    display: bool = False
    """Use the game's display face."""
    place: str = ""
    """It travels with this place, if a view moves it."""
    detail: bool = False
    """Small print. The big layout shows it only up close, or while its `place` is in play."""


class CardFace(Struct, omit_defaults=True):
    """What a card says and looks like."""

    title: str
    text: str = ""
    kind: str = ""
    colour: str = "#6b5b45"
    art: str = ""
    rule: str = ""
    stand_in: bool = False
    """The card is ours, in place of one of the designer's that we lack."""
    picture: str = ""
    """Art of any shape that is drawn in place of the whole face, such as an owner's scan."""
    design: str = ""
    """The id of its row in the pack, if that is not its own. An owner's picture goes by either."""


class Scenery(Struct, omit_defaults=True):
    """The board's picture, the art and the cards' faces. A screen is sent it once."""

    width: float
    height: float
    backdrop: str
    """An SVG document of that size. Keep to SVG Tiny, and leave its text to `labels`."""
    surround: str
    """The colour beyond the backdrop's edge."""
    places: dict[str, Place]
    labels: list[Label] = field(default_factory=list)
    art: dict[str, str] = field(default_factory=dict)
    """Square SVG documents by name."""
    cards: dict[str, CardFace] = field(default_factory=dict)
    """By id. One under `FACE_DOWN` is the back of them all."""
    stage_at: tuple[float, float] | None = None
    """Empty board for the view's stage to lie over. By default it takes a corner."""
    accent: str = "#d9ae54"
    display_font: str = "Cinzel"
    pivot: tuple[float, float] | None = None
    """Places that a view moves swing round this point. Without one they slide."""
    riders: dict[str, str] = field(default_factory=dict)
    """Places that move with another, such as the regions of a world, and which that is."""
    projected_height: float | None = None
    """The projector's whole map ends this far down the board, above any tracks or boxes."""
    keep_clear: list[str] = field(default_factory=list)
    """Places that are read while answering. A form opens to the left of them if there is room."""

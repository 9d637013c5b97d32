"""What the window and the phone must agree on to draw the same board. The phone's are generated."""

GROUND = -10
"""Tokens of this layer or lower are part of the map: under its washes, and never picked."""
MOST_HALOS = 2
"""More movable tokens than this in one place get a hoop each, since their halos would merge."""
CARD = {"width": 300, "height": 400, "edge": 10, "band": 62, "foot": 32, "ribbon": 50}
"""A card that lies face up is drawn to these measures, and then scaled."""
CARD_PICTURE = {"least": 76, "marked": 112, "most": 236}
"""The height of its picture. A `marked` one has room for a number or a column of badges."""
CARD_LEADING = 1.07
STAND_IN = "Our stand-in, not the published card."
SWERVES = (0, 0.25, -0.25, 0.5, -0.5, -0.75, -1, 0.75, -1.3)
"""What an arrow tries adding to its bend, to keep clear of names. The first of the best wins."""

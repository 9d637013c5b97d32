"""A pack's pictures, checked: they are small enough to draw, and refer to nothing outside."""

import base64
import re
import struct
from xml.etree import ElementTree

from throneroom.sdk.problems import PackError, Problem

MOST_IMAGE_BYTES = 8_000_000
MOST_PIXELS_A_SIDE = 8000
MOST_DRAWING_BYTES = 12_000_000
MOST_ELEMENTS = 20_000
MOST_DEPTH = 60


def image_link(file: str, data: bytes) -> str:
    """A PNG or JPEG, as a link that holds it."""
    kind, sides = (
        ("png", _png_sides(data)) if data.startswith(b"\x89PNG") else ("jpeg", _jpeg_sides(data))
    )
    if not sides:
        raise PackError(Problem(file, "An image must be a PNG or a JPEG."))
    if len(data) > MOST_IMAGE_BYTES or max(sides) > MOST_PIXELS_A_SIDE:
        limits = f"{MOST_IMAGE_BYTES // 10**6} MB and {MOST_PIXELS_A_SIDE} pixels a side"
        raise PackError(Problem(file, f"An image may have {limits} at most."))
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def embedded_image(file: str, link: str) -> str:
    try:
        return image_link(file, base64.b64decode(link.partition(",")[2]))
    except ValueError:
        raise PackError(Problem(file, "An embedded image is damaged.")) from None


def image_element(link: str, width: float, height: float, transform: str = "scale(1)") -> str:
    return (
        f'<image xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="{link}" width="{width:g}" '
        f'height="{height:g}" preserveAspectRatio="none" transform="{transform}"/>'
    )


def parse_drawing(file: str, data: bytes) -> ElementTree.Element:
    if len(data) > MOST_DRAWING_BYTES:
        raise PackError(Problem(file, f"A drawing may hold {MOST_DRAWING_BYTES // 10**6} MB."))
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise PackError(Problem(file, "Save this as plain or Inkscape SVG, without entities."))
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise PackError(Problem(file, f"This is not an SVG drawing: {error}.")) from None
    if tag(root) != "svg":
        raise PackError(Problem(file, "This is not an SVG drawing."))
    level, count = [root], 0
    for _ in range(MOST_DEPTH):
        level = [child for parent in level for child in parent]
        count += len(level)
    if level or count > MOST_ELEMENTS:
        limits = f"{MOST_ELEMENTS} parts, {MOST_DEPTH} deep"
        raise PackError(Problem(file, f"A drawing may have {limits} at most."))
    return root


def check_art(file: str, data: bytes) -> None:
    """Other people's screens will draw it."""
    root = parse_drawing(file, data)
    by_id = {f"#{element.get('id')}": element for element in root.iter()}
    for element in root.iter():
        for link in (value.strip() for name, value in element.items() if name.endswith("href")):
            if link.startswith("data:"):
                embedded_image(file, link)
            elif not link.startswith("#"):
                raise PackError(Problem(file, f"It links to '{link[:80]}'. Embed the image."))
            elif tag(element) == "use" and "use" in map(tag, by_id.get(link, root).iter()):
                raise PackError(Problem(file, "It has a clone of a clone. Unlink it."))


def tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _png_sides(data: bytes) -> tuple[int, ...]:
    return struct.unpack(">II", data[16:24]) if len(data) >= 24 else ()


def _jpeg_sides(data: bytes) -> tuple[int, ...]:
    at = 2 if data.startswith(b"\xff\xd8") else len(data)
    while at + 9 <= len(data) and data[at] == 0xFF:
        if re.fullmatch(rb"[\xc0-\xc2]", data[at + 1 : at + 2]):
            return struct.unpack(">HH", data[at + 5 : at + 9])
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    return ()

"""Made-up SVG drawings: sound XML, with odd paths, shapes, transforms and sizes."""

import base64
import io
from xml.sax.saxutils import quoteattr

from hypothesis import strategies as st
from PIL import Image

from tests.fuzz import spoiling


def picture(kind):
    Image.new("RGB", (9, 6), "teal").save(written := io.BytesIO(), kind)
    return written.getvalue()


def _mostly(usual, odd):
    return st.integers(0, 11).flatmap(lambda n: odd if n == 7 else usual)


def _numbers(count):
    return st.lists(_NUMBER, min_size=count, max_size=count).map(" ".join)


def _several(forms, most):
    """`forms` gives each one's count of numbers."""
    each = st.one_of(_numbers(count).map(form.format) for form, count in forms.items())
    whole = st.lists(each, min_size=1, max_size=most).map(" ".join)
    return _mostly(whole, whole.flatmap(spoiling.text))


def _element(name, attributes, inside=None):
    def written(given, inner):
        legal = {key: "".join(filter(str.isprintable, text)) for key, text in given.items()}
        pairs = "".join(f" {key}={quoteattr(text)}" for key, text in legal.items())
        return f"<{name}{pairs}>{''.join(inner)}</{name}>"

    return st.builds(
        written,
        st.fixed_dictionaries(attributes, optional=_ANY_ELEMENTS),
        st.just([]) if inside is None else st.lists(inside, min_size=1, max_size=4),
    )


_NUMBER = _mostly(st.sampled_from([str(n) for n in range(0, 201, 20)]), spoiling.NUMBERS)
_LENGTH = _mostly(_NUMBER, st.builds(str.__add__, _NUMBER, st.sampled_from(["mm", "%", "em", "x"])))
_STEPS = {"L{}": 2, "l{}": 2, "H{}": 1, "v{}": 1, "C{}": 6, "s{}": 4, "Q{}": 4, "T{}": 2, "z{}": 0}
_STEPS |= {"M{}": 2, "A{} 0 1 60 60": 3, "a30 50 0 1 0 {}": 2}
_TRANSFORMS = {"translate({})": 2, "scale({})": 1, "rotate({})": 3, "skewX({})": 1, "matrix({})": 6}
_NAME = _mostly(st.sampled_from(["west", "middle", "east", "moon", "lake1"]), spoiling.ODD)
_ANY_ELEMENTS = {
    "transform": _several(_TRANSFORMS, 2),
    "style": st.sampled_from(
        ["fill:none", "fill:rgb(1,2", "fill:#12", "display:none", "stroke-width:1e999", "opacity:x"]
    ),
}
_LINKS = st.sampled_from(
    ["#west", "#", "scan.png", "data:image/png;base64," + base64.b64encode(picture("PNG")).decode()]
)


def _sized(name, *lengths, **others):
    return _element(name, {"id": _NAME} | dict.fromkeys(lengths, _LENGTH) | others)


_SHAPES = st.one_of(
    _sized("path", d=_several(_STEPS, 8).map("M0 0 {}z".format)),
    _sized("path", d=_several(_STEPS, 4)),
    _sized("rect", "x", "y", "width", "height"),
    _sized("rect", "rx", "width", "height"),
    _sized("circle", "cx", "cy", "r"),
    _sized("ellipse", "rx", "ry"),
    _sized("polygon", points=_several({"{}": 6}, 3)),
    _sized("image", "width", "height", href=_mostly(_LINKS, _LINKS.flatmap(spoiling.text))),
    _sized("use", href=_LINKS),
)
_PARTS = _mostly(
    _SHAPES,
    st.one_of(_element(name, {"id": _NAME}, _SHAPES) for name in ("g", "svg", "defs", "text")),
)
_SPACE = {"xmlns": st.just("http://www.w3.org/2000/svg")}
DRAWINGS = st.one_of(
    _element("svg", _SPACE | page, _PARTS)
    for page in (
        {},
        {"viewBox": _numbers(2).map("0 0 {}".format)},
        {"viewBox": _numbers(4), "width": _LENGTH, "height": _LENGTH},
        {"viewBox": st.just("0 0 2000 1000"), "data-board": st.just("page")},
    )
).map(str.encode)

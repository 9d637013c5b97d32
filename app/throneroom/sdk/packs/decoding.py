"""Turning a file's bytes into text, and owning up when that took a guess."""

import re
from dataclasses import dataclass
from itertools import islice

import chardetng_py
import webencodings

from throneroom.sdk.display.words import listed

ENCODINGS = {
    "windows-1252": "Western",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "windows-1258": "Vietnamese",
    "windows-874": "Thai",
    "macintosh": "Western, from a Mac",
    "shift_jis": "Japanese",
    "euc-kr": "Korean",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "utf-8": "Unicode",
}
"""Those that are offered. Any name that a web browser knows may be typed."""
_OFTEN_MISTAKEN = ("windows-1252", "windows-1251", "windows-1250")
_WEB_NAMES = {"cp874": "windows-874"}
# A few names give a detector little to go on. This hint settles its doubts as Western.
_REGION = b"uk"
_ACCENTED_WORD = re.compile(rb"[A-Za-z]{0,8}[\x80-\xff][\x40-\xff]{0,15}")


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    sample: bytes = b""
    """A word that shows whether the encoding is right. Empty for Unicode, which is certain."""
    guessed: bool = False

    def sample_in(self, encoding: str) -> str:
        return webencodings.decode(self.sample, encoding)[0]

    @property
    def doubt(self) -> str:
        """Names the guess, beside what its likeliest rivals would give."""
        rivals = [
            f"'{self.sample_in(other)}' in {other}"
            for other in _OFTEN_MISTAKEN
            if self.sample_in(other) != self.sample_in(self.encoding)
        ]
        said = f"Its encoding is a guess: {self.encoding} gives '{self.sample_in(self.encoding)}'."
        return said + f" That would be {listed(rivals, 'or')}." * bool(rivals)


def decode(data: bytes, encoding: str = "") -> Decoded:
    """`encoding` takes the place of a guess, so a file that is plainly Unicode stays so."""
    guess = chardetng_py.detect(data, allow_utf8=True, tld=_REGION)
    chosen = encoding if encoding and guess != "UTF-8" else _WEB_NAMES.get(guess, guess)
    text, used = webencodings.decode(data, chosen)
    certain = guess == "UTF-8" or (used.name.startswith("utf") and "\ufffd" not in text)
    sample = b"" if certain else _telling_word(data)
    return Decoded(text, used.name, sample, bool(sample) and not encoding)


def _telling_word(data: bytes) -> bytes:
    """An early one on which the encodings that are often mistaken for each other disagree."""
    words = (found[0] for found in islice(_ACCENTED_WORD.finditer(data), 100))
    return max(
        words,
        key=lambda word: len({webencodings.decode(word, each)[0] for each in _OFTEN_MISTAKEN}),
        default=b"",
    )


def encoding_fault(encoding: str) -> str:
    """What is wrong with a name that someone typed, or else nothing."""
    if not encoding or webencodings.lookup(encoding):
        return ""
    return f"'{encoding[:80]}' is not an encoding. Some are {listed(ENCODINGS)}."

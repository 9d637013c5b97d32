"""A pack as one file: a zip of its folder. It may come from anybody, so nothing is trusted."""

import io
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from throneroom.sdk.packs.limits import MOST_BYTES, MOST_FILES, TOO_LARGE, TOO_MANY_FILES
from throneroom.sdk.packs.manifest import MANIFEST
from throneroom.sdk.packs.problems import PackError, Problem

_MOST_ZIPPED = MOST_BYTES + 2_000_000
"""Pictures do not shrink, and each file has its headers."""
_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 1
_LONGEST_NAME = 255
# Names that would lead out of a folder, or to a device, on one system or another.
_UNSAFE = re.compile(
    r"^/|(^|/)(\.\.[. ]*|(con|prn|aux|nul|com\d|lpt\d)(\.[^/]*)?)(/|$)|[:\x00-\x1f]", re.IGNORECASE
)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes. Raises PackError for one that would be refused."""
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for name, data in sorted(files.items()):
            if _UNSAFE.search(name) or len(name.encode()) > _LONGEST_NAME:
                raise PackError(Problem(name, "Not every computer allows this name. Rename it."))
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return written.getvalue()


def unzipped(path: Path, wanted: Callable[[str], bool]) -> tuple[dict[str, bytes], list[str]]:
    """The files that are `wanted`, and the names of the rest. The pack may be inside a folder."""

    def refusal(text: str) -> PackError:
        return PackError(Problem(path.name, text))

    with path.open("rb") as file:
        data = file.read(_MOST_ZIPPED + 1)
    if len(data) > _MOST_ZIPPED:
        raise refusal(TOO_LARGE)
    if data.count(_ENTRY) > 10 * MOST_FILES:  # even to list so many would be slow
        raise refusal(TOO_MANY_FILES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _entries(archive, refusal)
            kept = {name: entry for name, entry in entries.items() if wanted(name)}
            if sum(entry.file_size for entry in kept.values()) > MOST_BYTES:
                raise refusal(TOO_LARGE)
            files = {name: _read(archive, entry) for name, entry in kept.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        cut = "It is damaged, or has not all arrived. Ask for it again."
        raise refusal(cut if data.startswith(b"PK") else "This is not a pack.") from None
    return files, [name for name in entries if name not in files]


def _entries(
    archive: zipfile.ZipFile, refusal: Callable[[str], PackError]
) -> dict[str, zipfile.ZipInfo]:
    """The archive's files, by their paths from the folder that has the manifest."""
    found: dict[str, zipfile.ZipInfo] = {}
    seen = set()
    for entry in archive.infolist():
        name = re.sub(r"(?<![^/])\./|(?<=/)/", "", entry.filename.replace("\\", "/"))
        if not name or name.endswith("/") or name.startswith("__MACOSX/"):
            continue
        if _UNSAFE.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
            raise refusal(f"{name[:80]!r} leads outside the pack.")
        if len(name.encode()) > _LONGEST_NAME:
            raise refusal(f"The name that starts {name[:80]!r} is too long. Ask for a shorter.")
        if entry.flag_bits & _ENCRYPTED:
            raise refusal("It is locked with a password. Ask for one without.")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal("It is compressed in an unusual way. Ask for an ordinary zip.")
        if name.casefold() in seen:
            raise refusal(f"It has {name[:80]!r} twice.")
        seen.add(name.casefold())
        found[name] = entry
    if len(found) > MOST_FILES:
        raise refusal(TOO_MANY_FILES)
    for name in found:
        if any(name[: slash.start()].casefold() in seen for slash in re.finditer("/", name)):
            raise refusal(f"{name[:80]!r} is in a folder that has the name of a file.")
    tops = [n[: -len(MANIFEST)] for n in found if n.casefold().rpartition("/")[2] == MANIFEST]
    if not tops:
        raise refusal(f"This is not a pack: it has no {MANIFEST}.")
    top = min(tops, key=len)
    if not all(other.startswith(top) for other in tops):
        raise refusal("It holds several packs. Unzip it, and choose one.")
    return {n.removeprefix(top): entry for n, entry in sorted(found.items()) if n.startswith(top)}


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Read an entry, inflating no more than its header admits to. A plain `read` may."""
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)

"""Copying a game's pack out, for its owner to edit."""

import csv
import io
from pathlib import Path

from throneroom.sdk import Box, Refusal
from throneroom.sdk.cells import as_text
from throneroom.sdk.tables import decode_text


def copy_out(box: Box, folder: Path) -> list[str]:
    """Never over anything."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal(f"{folder} is not an empty folder. Choose a new one.")
    files = box.open_pack().files
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(_for_a_spreadsheet(data) if name.endswith(".csv") else data)
    (folder / "art").mkdir(exist_ok=True)
    return list(files)


def _for_a_spreadsheet(table: bytes) -> bytes:
    """Excel needs the byte order mark to see UTF-8."""
    written = io.StringIO()
    rows = csv.reader(io.StringIO(decode_text(table), newline=""))
    csv.writer(written).writerows(map(as_text, row) for row in rows)
    return written.getvalue().encode("utf-8-sig")

"""Gathers the licence of everything that the built app holds, for its About page.

pip-licenses-lib reads what the wheels carry. What they omit is added here.
"""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions, version
from pathlib import Path

from piplicenses_lib import get_package_info

ROOT = Path(__file__).resolve().parents[1]
QT = """Qt and Qt for Python (PySide6 and Shiboken), copyright The Qt Company Ltd and others, are
used unchanged under the GNU Lesser General Public License, version 3. It follows, with the General
Public License that it builds on. They are separate files in this app, which you may replace.

Their source: https://download.qt.io/official_releases/qt/
and https://download.qt.io/official_releases/QtForPython/
Others' code within Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""
ICU = "On Linux, Qt comes with ICU, whose licence follows."
ICONS = """The icon font is Material Design Icons, copyright Austin Andrews and the Pictogrammers,
under the Apache License, version 2.0."""
ZEROCONF = """zeroconf is used unchanged under the GNU Lesser General Public License. To replace it,
build Throneroom from its source with your own copy installed.
Its source: https://github.com/python-zeroconf/python-zeroconf"""
GEOS = """Shapely holds GEOS, which is used unchanged under the GNU Lesser General Public License.
It is in separate files in this app, which you may replace.
Its source: https://libgeos.org/usage/download/"""
CRATES = """It is built from these Rust crates, each copyright its authors, and from Rust's standard
library (MIT OR Apache-2.0). See "Licences of the Rust crates", below."""
CHARDETNG = """Its wheel does not list its Rust crates. Its source names chardetng and encoding_rs
(Mozilla Foundation), PyO3, memchr, once_cell, cfg-if and libc, among tools for building. See
"Licences of the Rust crates", below."""
CRATES_TEXTS = {
    "MIT": "MIT",
    "Apache-2.0": "Apache-2.0",
    "Unicode-3.0": "ICU",
    "Unicode-DFS-2016": "Unicode-DFS-2016",
    "BSD-3-Clause": "WHATWG",  # only encoding_rs has it
}
CRATES_LICENCES = {*CRATES_TEXTS, "Zlib"}  # which asks for no notice in a built program


def licence(name: str) -> str:
    if name == "MIT":
        return "Permission is" + _read(ROOT / "LICENSE").partition("Permission is")[2]
    return _read(ROOT / "packaging" / "licences" / f"{name}.txt")


def additions() -> dict[str, list[str]]:
    """By distribution."""
    return {
        "pyside6_essentials": [QT, licence("LGPL-3"), licence("GPL-3"), ICU, licence("ICU")],
        "shiboken6": ["Part of Qt for Python: see PySide6."],
        "qtawesome": [ICONS, licence("Apache-2.0")],
        "zeroconf": [ZEROCONF],
        "shapely": [GEOS],
        "mahotas": ["Copyright (C) 2008-2026, Luis Pedro Coelho", licence("MIT")],
        "chardetng_py": [CHARDETNG],
    }


def gather(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """For an app that holds these modules, and the shared libraries at these paths."""
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    sections = [
        (f"Throneroom {version('throneroom')}", [_read(ROOT / "NOTICE"), _read(ROOT / "LICENSE")]),
        (f"Python {platform.python_version()}", [_pythons_licence()]),
        *map(_of_wheel, sorted((names | {"pyinstaller"}) - {"throneroom"}, key=str.lower)),
        ("Licences of the Rust crates", list(map(licence, CRATES_TEXTS.values()))),
        *_of_system(libraries),
    ]
    return "\n\n\n".join(
        "\n\n".join([f"{title}\n{'=' * len(title)}", *texts]) for title, texts in sections
    )


def _of_wheel(name: str) -> tuple[str, list[str]]:
    package = get_package_info(distribution(name))
    texts = [
        *additions().get(name.lower().replace("-", "_"), []),
        *package.license_texts,
        *package.notice_texts,
    ]
    if not texts:
        sys.exit(f"{name} carries no licence. Add it to `additions` in {__file__}.")
    if crates := sorted(_crates(name)):
        texts += [CRATES, "\n".join(crates)]
    return f"{name} {package.version}", [text.strip() for text in dict.fromkeys(texts)]


def _crates(name: str) -> Iterator[str]:
    """From the bill of materials that maturin puts in a wheel."""
    bills = (file for file in distribution(name).files if file.match("sboms/*.cyclonedx.json"))
    for crate in (part for bill in bills for part in json.loads(bill.read_text())["components"]):
        if crate.get("scope") == "required":
            terms = crate["licenses"][0]["expression"]
            choices = (set(re.findall(r"[\w.-]+", part)) for part in terms.split(" AND "))
            if not all(choice & CRATES_LICENCES for choice in choices):
                sys.exit(f"{name} holds {crate['name']}, under {terms}. Add that to {__file__}.")
            authors = f", by {crate['author']}" if "author" in crate else ""
            yield f"{crate['name']} {crate['version']} ({terms}){authors}"


def _pythons_licence() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return _read(next(file for folder in folders for file in folder.glob("LICENSE*.txt")))


def _of_system(libraries: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """On Linux the app also takes libraries from the system that builds it."""
    if not shutil.which("dpkg-query"):
        return
    paths = {Path(library).resolve() for library in libraries}
    # dpkg may know a file by its path from before /lib was merged into /usr.
    patterns = [f"*{str(path).removeprefix('/usr')}" for path in paths]
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    sharing: dict[str, list[str]] = {}
    for package in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
        sharing.setdefault(_read(Path("/usr/share/doc", package, "copyright")), []).append(package)
    for text, packages in sharing.items():
        yield ", ".join(packages), [text]
    for licence in sorted(Path("/usr/share/common-licenses").iterdir()):
        if not licence.is_symlink() and any(str(licence) in text for text in sharing):
            yield str(licence), [_read(licence)]


def _read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace").strip()

# PyInstaller's recipe, for Linux, Windows and macOS. Run it with `packaging/build`.
import sys
from importlib.metadata import entry_points, version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from throneroom.ui.icons import FONT_FILES

here = Path(SPECPATH)
sys.path.insert(0, SPECPATH)
from notices import gather

build = Path(workpath).parent
icon = build / "icon.png"
games = [entry.module for entry in entry_points(group="throneroom.games")]
with_data = ["throneroom", "throneroom_assets", "throneroom_boards", *games]
fonts = ["fontpkg_fira_sans", "fontpkg_cinzel"]

analysis = Analysis(
    [str(here.parent / "app" / "throneroom" / "__main__.py")],
    datas=[
        *copy_metadata("throneroom"),
        *(file for package in with_data + fonts for file in collect_data_files(package)),
    ],
    # Games are found by entry point and data by name, so no import statement leads to them.
    hiddenimports=[
        *fonts,
        "_cffi_backend",  # miniaudio's extension imports it from C
        *(module for package in [*with_data, "zeroconf"] for module in collect_submodules(package)),
    ],
    # readline is under the GPL, and nothing here reads lines with it.
    excludes=["tkinter", "pytest", "mypy", "hypothesis", "setuptools", "readline"],
)
analysis.datas = [
    entry
    for entry in analysis.datas
    if not Path(entry[0]).match("qtawesome/fonts/*") or Path(entry[0]).match(FONT_FILES)
]

notices = build / "NOTICES.txt"
extensions = [Path(name).parts[0] for name, _, kind in analysis.binaries if kind == "EXTENSION"]
modules = [name for name, _, _ in analysis.pure] + extensions
notices.write_text(gather(modules, [path for _, path, _ in analysis.binaries]), "utf-8")
analysis.datas.append(("throneroom/NOTICES.txt", str(notices), "DATA"))

# A program on Windows has either a terminal or none, so there the command line is a second one.
with_terminal = {"throneroom": sys.platform == "linux"}
if sys.platform == "win32":
    with_terminal["throneroom-console"] = True
code = PYZ(analysis.pure)
programs = [
    EXE(
        code,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(icon),
    )
    for name, console in with_terminal.items()
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="throneroom")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Throneroom.app",
        icon=str(icon),
        bundle_identifier="org.throneroom.app",
        version=version("throneroom"),
        info_plist={
            "LSMinimumSystemVersion": "14.0",  # that of the locked PySide6
            "NSLocalNetworkUsageDescription": "Phones and other computers join your table.",
            "NSBonjourServices": ["_throneroom._tcp"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"Throneroom {kind}",
                    "CFBundleTypeRole": role,
                    "LSItemContentTypes": [f"org.throneroom.{kind}"],
                    "LSHandlerRank": "Owner",
                }
                for kind, role in (("game", "Editor"), ("pack", "Viewer"))
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"org.throneroom.{kind}",
                    "UTTypeDescription": f"Throneroom {kind}",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": [ending]},
                }
                for kind, ending in (("game", "throneroom"), ("pack", "thronepack"))
            ],
        },
    )

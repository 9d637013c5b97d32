"""Choosing which pack a game is set up with, or starting one of one's own."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from throneroom.offline.packs import copy_out
from throneroom.sdk import Box, Refusal
from throneroom.system.catalog import own_packs
from throneroom.system.folders import PACK_SUFFIX
from throneroom.ui.widgets.basic import button
from throneroom.ui.widgets.layout import STRETCH, row

MOST_PACKS = 20


class PackButtons(QWidget):
    pack_chosen = Signal(str)
    editor_wanted = Signal()
    troubled = Signal(str)

    def __init__(self, box: Box, pack: str) -> None:
        super().__init__()
        self._box, self._pack = box, pack
        copy = button("Copy the pack out…", self._copy_pack, tip="To put your own components in")
        use = button("Use a pack…", lambda: self._offer_packs(use))
        tip = "Lay it out on a scan of your own"
        edit = button("Edit the board", self.editor_wanted.emit, tip=tip) if box.plan else None
        self.setLayout(row(copy, use, edit, STRETCH))

    def _copy_pack(self) -> None:
        suggested = str(Path.home() / f"{self._box.id}-pack")
        if folder := QFileDialog.getSaveFileName(self, "Name the new folder", suggested)[0]:
            try:
                copy_out(self._box, Path(folder))
            except (Refusal, OSError) as error:
                self.troubled.emit(str(error))
            else:
                self.pack_chosen.emit(folder)

    def _offer_packs(self, under: QWidget) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for folder in list(own_packs(self._box))[:MOST_PACKS]:
            name = folder.name.replace("&", "&&")
            menu.addAction(name, partial(self.pack_chosen.emit, str(folder)))
        menu.addSeparator()
        menu.addAction("A folder…", self._choose_pack)
        menu.addAction("A file that was sent…", self._choose_pack_file)
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def _choose_pack_file(self) -> None:
        kinds = f"Packs (*{PACK_SUFFIX} *.zip)"
        if file := QFileDialog.getOpenFileName(self, "Choose the pack", str(Path.home()), kinds)[0]:
            self.pack_chosen.emit(file)

    def _choose_pack(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Choose the pack's folder", self._pack):
            self.pack_chosen.emit(folder)

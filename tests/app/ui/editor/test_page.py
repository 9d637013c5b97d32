"""The editor in the window, and the finding of outlines in a noisy picture."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QFileDialog

from tests.app.ui.driver import Driver
from tests.app.ui.editor.scans import scan
from throneroom.offline.pack_library import new_pack
from throneroom.ui.editor import picture, saving
from throneroom.ui.editor.draft import BoardDraft
from throneroom.ui.editor.editing import Editing
from throneroom.ui.editor.tracing import SIDE
from throneroom.ui.preferences import Preferences
from throneroom.ui.window import Window
from throneroom_open_table import BOX

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def drop(page, path):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path)])
    page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, files, LEFT, PLAIN))


def test_from_a_dropped_scan_to_a_file_that_opens_by_itself(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(picture, "KEPT_SIDE", SIDE // 2)
    monkeypatch.setattr(picture, "SIDE", SIDE // 2)
    board = scan(4, width=SIDE // 2, noise=6)
    board.image.save(str(tmp_path / "scan.jpg"))
    (tmp_path / "notes.png").write_text("no picture")
    window = Window(Preferences("Ann"), pace=0)
    qtbot.addWidget(window)
    owner = Driver(qtbot, window)
    owner.press("New table")
    page = window.page

    def click(name):
        at = page.canvas.camera.to_screen(QPointF(*board.inside(name)))
        qtbot.mouseClick(page.canvas, LEFT, pos=at.toPoint())

    drop(page, tmp_path / "notes.png")
    assert "notes.png is not a picture" in owner.words()
    drop(page, tmp_path / "scan.jpg")
    for name in board.regions:
        click(name)
        qtbot.keyClicks(window.focusWidget(), name)
    assert all(board.likeness(r.name, r.shape) > 0.95 for r in page.editing.draft.regions)
    owner.press("Roads")
    click("Ashford")
    click("Dunford")
    owner.press("Pieces")
    click("Ashford")
    owner.press("Undo")
    click("Belford")

    def full(path, data):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(saving, "replace_file", full)
        click("Belford")
        owner.press("Back")
        assert window.page is page
        assert "Not saved: No space left on device." in owner.words()
    owner.press("Back")
    owner.until(lambda: "The pack is sound" in owner.words())
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "Isle"), ""))
    owner.press("Save as one file…")

    window.eventFilter(window, QFileOpenEvent(str(tmp_path / "Isle.thronepack")))
    owner.until(lambda: window.page.reading)
    reading = window.page.reading
    ends = {kind: set() for kind in ("border", "road")}
    for link in reading.links:
        ends[link.kind].add(frozenset((link.a.title(), link.b.title())))
    assert ends == {"border": set(board.borders()), "road": {frozenset(("Ashford", "Dunford"))}}
    on_the_map = [t for t in reading.opening.tokens.values() if t.place.title() in board.regions]
    assert [(token.place, token.count) for token in on_the_map] == [("belford", 2)]

    (tmp_path / "cut.thronepack").write_bytes((tmp_path / "Isle.thronepack").read_bytes()[:999])
    window.open_file(str(tmp_path / "cut.thronepack"))
    assert "has not all arrived" in owner.words()
    window.close()


@pytest.mark.soak
def test_most_of_forty_outlines_and_their_borders_are_found_at_a_click_each(tmp_path):
    """With `-s` it prints the figures."""
    right = found = true = extra = 0
    for seed in range(20, 25):
        board = scan(seed=seed)
        board.image.save(str(tmp_path / "scan.jpg"), quality=70)
        folder = new_pack(BOX)
        editing = Editing(BoardDraft(), BOX.plan)
        saver = saving.Saver(BOX, folder, (), editing.draft)
        editing.use_picture(*picture.read_picture(tmp_path / "scan.jpg"))
        tracer = picture.tracer_of(picture.painted(editing.draft.scan, editing.draft.size), 2000)
        for name in board.regions:
            editing.click(*board.inside(name), tracer.outline_at)
            editing.rename(name)
        draft = editing.draft
        borders = {frozenset((draft[a].name, draft[b].name)) for a, b in saver.save(draft)}
        right += sum(board.likeness(r.name, r.shape) >= 0.95 for r in draft.regions)
        true += len(real := set(board.borders()))
        found, extra = found + len(borders & real), extra + len(borders - real)
    print(f"{right} of 200 outlines; {found} of {true} borders, and {extra} extra")
    assert right >= 170
    assert found >= 0.95 * true
    assert extra <= 0.01 * true

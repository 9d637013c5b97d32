"""A pack is read, and a game can begin with it, or else its owner is told what to mend."""

import io
from functools import cache

import openpyxl
import pytest
from hypothesis import strategies as st

from tests.fuzz import spoiling
from tests.fuzz.drawings import DRAWINGS, picture
from tests.fuzz.harness import fuzzed, read_or_refused
from tests.games.open_table.packs import REALM_BOX
from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.pack_tools.preview import card_sheet, drawn_board, opening_view
from throneroom.engine.pack_tools.unused import unused
from throneroom.offline.pack_library import take_in
from throneroom.sdk import Pack, PackError, Refusal, stretched
from throneroom.sdk.packs.tables import sheets
from throneroom.server.phone.shrinking import shrunk
from throneroom.system.catalog import find_box, game_ids
from throneroom.ui.editor.loading import load


@cache
def sound(game):
    return REALM_BOX.pack if game == "open-table" else find_box(game).open_pack().files


def begin(game, files):
    loaded = LoadedGame(find_box(game), Pack(sound(game) | files))
    opening_view(loaded)
    card_sheet(loaded.scenery)
    unused(loaded)
    for drawing in [loaded.scenery.backdrop, *loaded.scenery.art.values()]:
        shrunk(drawing, 100)


def edit(game, files):
    """Only the open table's, since a larger map takes long to read each time."""
    if game == "open-table":
        plan, pack = find_box(game).plan, Pack(sound(game) | files)
        load(pack, plan, [], plan.pieces(pack))


@cache
def workbook():
    book = openpyxl.Workbook()
    for row in (["name", "deck", "copies"], ["First", "Lore", 2], ["Omen", True, 0.5]):
        book.active.append(row)
    book.active.merge_cells("A5:B6")
    book.save(written := io.BytesIO())
    return written.getvalue()


def open_document():
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        '<table:table table:name="a"><table:table-row table:number-rows-repeated="2">'
        '<table:table-cell office:value-type="string"><text:p>a<text:s text:c="2"/>b</text:p>'
        '</table:table-cell><table:table-cell table:number-columns-repeated="3"/>'
        '<table:table-cell office:value-type="float" office:value="2"/>'
        '<table:table-cell office:value-type="date" office:date-value="2020-01-02"/>'
        "</table:table-row></table:table></office:spreadsheet></office:body>"
        "</office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return spoiling.zipped(
        {"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": "<manifest/>"}
    )


@pytest.mark.parametrize("game", game_ids())
@fuzzed(500, data=st.data())
def test_any_file_of_a_pack(game, data):
    name = data.draw(st.sampled_from(sorted(sound(game))))
    files = {name: data.draw(spoiling.file(name, sound(game)[name]))}
    for use in (begin, edit):
        with read_or_refused(PackError):
            use(game, files)


@fuzzed(1000, drawing=DRAWINGS)
def test_maps(drawing):
    with read_or_refused(PackError):
        drawn_board("map.svg", drawing)
    for use in (begin, edit):
        with read_or_refused(PackError):
            use("open-table", {"map.svg": drawing})


@fuzzed(500, data=st.data())
def test_pictures(data):
    kind = data.draw(st.sampled_from(["svg", "png", "jpg"]))
    name = data.draw(st.sampled_from(["art/backdrop", "art/omen", "art/back", "art/army", "board"]))
    drawn = data.draw(
        DRAWINGS if kind == "svg" else spoiling.binary(picture("PNG" if kind == "png" else "JPEG"))
    )
    for use in (begin, edit):
        with read_or_refused(PackError):
            use("open-table", {f"{name}.{kind}": drawn})


@fuzzed(500, data=st.data())
def test_the_text_of_a_drawing(data):
    sample = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" viewBox="0 0 4 2"><!-- a -->'
        '<image width="1" height="1" id="data:image/png;base64,AA"/><![CDATA[<svg <!--]]></svg>'
    )
    pack = Pack({"a.svg": data.draw(spoiling.text(sample)).encode()})
    with read_or_refused(PackError):
        shrunk(stretched(pack.picture("a.svg")[0], 0, 0, 10, 10), 100)


@pytest.mark.parametrize("make", [workbook, open_document])
@fuzzed(2000, data=st.data())
def test_workbooks(make, data):
    assert any(sheet.lines for sheet in sheets("cards.xlsx", make()))
    spoilt = data.draw(spoiling.file("cards.xlsx", make()))
    with read_or_refused(PackError):
        list(sheets("cards.xlsx", spoilt))


@fuzzed(1000, data=st.data())
def test_a_pack_in_one_file(tmp_path, data):
    sent = tmp_path / "sent.thronepack"
    sent.write_bytes(data.draw(spoiling.file(sent.name, spoiling.zipped(sound("open-table")))))
    with read_or_refused(PackError, Refusal):
        take_in(sent)

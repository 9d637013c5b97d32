"""Control's map tools on a board that is only a picture."""

import pytest
from PySide6.QtCore import QPointF

from tests.games.open_table.packs import box_of
from throneroom.protocol.commands import Start


def test_a_free_piece_is_dragged_to_any_point_and_from_the_shelf_and_to_the_box(lay, sit):
    laid = lay(box_of(start="piece,x,y\nPawn,10,10"), ["floor"], control=True, mirror=True)
    laid.host.do(Start())
    control = sit(laid)
    control.drag("pawn#1", control.canvas.camera.to_screen(QPointF(1500, 700)))
    control.settle()
    assert laid.game.pieces["pawn#1"].point == pytest.approx((1500, 700), abs=6)
    control.drag("spare:pawn", control.canvas.camera.to_screen(QPointF(600, 300)))
    control.settle()
    assert laid.game.pieces["pawn#2"].point == pytest.approx((600, 300), abs=6)
    control.drag("pawn#1", "shelf:box")
    control.settle()
    assert list(laid.game.pieces.by_id) == ["pawn#2"]

import pytest
from PySide6.QtCore import QSize

from tests.app.ui.driver import DirectLink, Driver, delete_discarded
from tests.tables import KEY
from throneroom.protocol import messages
from throneroom.table.views.cache import ViewCache
from throneroom.ui import theme
from throneroom.ui.layouts.table_page import TablePage
from throneroom.ui.preferences import Preferences


@pytest.fixture(autouse=True)
def themed(qapp):
    delete_discarded()
    theme.apply()


@pytest.fixture
def sit(qtbot):
    """Open a table page on a laid table: as a seat's guest, or else as the host."""

    def sit(laid, seat=None, delay=0, big=False):
        hello = messages.Hello(1, "CODE1", "Gil", "" if seat else KEY, [seat] if seat else [])
        if big:
            theme.apply(scale=theme.big_scale(QSize(1280, 720)), far=True)
        page = TablePage(DirectLink(laid.publisher, hello, delay), Preferences(), big=big)
        qtbot.addWidget(page)
        page.resize(1280, 720)
        driver = Driver(qtbot, page)
        page.setFocus()
        page.overlay.take_focus()
        driver.settle()
        return driver

    return sit


@pytest.fixture
def sit_at(lay, sit):
    """Open a page on a scenario's position: as one seat, or as a screen that all seats share."""

    def sit_at(position, seat=None, big=False):
        match = position._match
        laid = lay(match.loaded.box, ["remote" if seat else "here"] * len(match.game.seats))
        laid.table.views = ViewCache(match)
        return laid, sit(laid, seat, big=big)

    return sit_at

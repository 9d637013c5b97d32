import gc
import os
from uuid import uuid4

import pytest

os.environ["QT_QPA_PLATFORM"] = os.environ.get("THRONEROOM_TEST_PLATFORM", "offscreen")
if windows := os.environ.get("WINDIR"):  # where that platform does not find fonts by itself
    os.environ["QT_QPA_FONTDIR"] = f"{windows}/Fonts"
# Nothing is announced or looked for on a real network. The discovery test makes its own.
os.environ["THRONEROOM_DISCOVERY"] = "off"
# Nor is the real desktop asked to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"

# Loading the tests makes no garbage, and what they load stays, so the collector need never look
# through it. A host does the same.
gc.disable()


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(50_000, 5, 5)
    gc.enable()


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """In `tmp_path` if the test has one. To make one costs a look through all the others."""
    if "tmp_path" in request.fixturenames:
        home = request.getfixturevalue("tmp_path") / "home"
    else:
        home = tmp_path_factory.getbasetemp() / f"home-{uuid4().hex[:12]}"
    monkeypatch.setenv("THRONEROOM_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """The sounds that would have been played."""
    cues = []
    monkeypatch.setattr("throneroom.system.speaker.SPEAKER.play", lambda cue, _: cues.append(cue))
    return cues


@pytest.fixture
def lay():
    from tests.tables import Laid

    laid = []
    yield lambda *args, **kwargs: laid.append(Laid(*args, **kwargs)) or laid[-1]
    for table in laid:
        table.save.close()

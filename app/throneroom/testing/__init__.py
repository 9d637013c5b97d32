"""For testing a game, ours or anyone's. `docs/sdk.md` shows how."""

from throneroom.testing.conformance import check_conformance
from throneroom.testing.errors import Nonconformance
from throneroom.testing.scenario import Scenario, self_play

__all__ = ["Nonconformance", "Scenario", "check_conformance", "self_play"]

"""What the standing actions have in common."""

from throneroom.sdk import CONTROL, Standing
from throneroom_open_table.state import OpenTable


class Tools(Standing[OpenTable]):
    """Open all the time, to everyone. At a mirrored table only Control touches anything."""

    mirrored = True

    def open_to(self, game: OpenTable) -> list[str]:
        return [*([] if game.mirrors else game.playing), *[CONTROL] * game.has_control]

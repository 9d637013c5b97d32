"""The host's care of its save: the clocks noted, a spare copy kept, and a move to another disk."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from throneroom.protocol.commands import SpareFolder, Tick
from throneroom.saves.savefile import SaveFile
from throneroom.saves.spare import write_spare
from throneroom.sdk import Refusal, Scene
from throneroom.server.publisher import Publisher
from throneroom.system import folders
from throneroom.table.journal import SaveError

TICK_SECONDS = 2
SPARE_SECONDS = 5
ON_THE_SPARE = "This is the spare copy, and it has no spare. Save it elsewhere to have both again."

_log = logging.getLogger(__name__)


class Backups:
    def __init__(self, publisher: Publisher, save: SaveFile) -> None:
        self._publisher = publisher
        self._copying = asyncio.Lock()
        self._spare_trouble = ""
        self.keep(save)

    def keep(self, save: SaveFile) -> None:
        self.save = save
        self._copied_step = -1
        self._publisher.hosting.save = str(save.path or "")
        self._publisher.hosting.spare = self._publisher.table.record.spare_folder
        if self._is_the_spare:
            self._publisher.hosting.trouble = ON_THE_SPARE

    @property
    def _is_the_spare(self) -> bool:
        """Whether the game is being played from its own spare copy, as after a takeover."""
        path, folder = self.save.path, self._publisher.hosting.spare
        return bool(path and folder and path.parent.resolve() == Path(folder).resolve())

    async def run(self) -> None:
        """Note the clocks and keep the spare copy fresh, until cancelled."""
        async with asyncio.TaskGroup() as chores:
            chores.create_task(self._note_clocks())
            chores.create_task(self._roll_the_spare())

    def move_to(self, path: Path) -> None:
        if path.suffix != folders.SAVE_SUFFIX:
            path = path.with_name(path.name + folders.SAVE_SUFFIX)
        table = self._publisher.table
        old = self.save
        table.journal = new = old.continue_in(path, table.match.loaded.pack)
        old.close()
        self._publisher.hosting.trouble = ""
        self.keep(new)
        self._publisher.publish()

    async def keep_spare_in(self, folder: str) -> None:
        """Keep a spare copy in this folder, or with none stop."""
        trouble = await self._copy_to(Path(folder)) if folder else ""
        self._publisher.hosting.spare = folder
        self._publisher.publish(self._publisher.table.submit_own(SpareFolder(folder)))
        self._report(trouble)

    async def copy_if_changed(self) -> None:
        hosting = self._publisher.hosting
        if not hosting.spare or self._is_the_spare or self._copied_step == self.save.last_step:
            return
        try:
            self._report(await self._copy_to(Path(hosting.spare)))
        except SaveError as error:
            self._report(str(error))

    def _report(self, trouble: str) -> None:
        """Refresh the spare copy, and tell the host once of each new trouble with it."""
        hosting = self._publisher.hosting
        if trouble != self._spare_trouble:
            if trouble:
                _log.warning("%s", trouble)
            if hosting.trouble in ("", self._spare_trouble):
                hosting.trouble = trouble
            self._spare_trouble = trouble
            self._publisher.publish()

    async def _copy_to(self, folder: Path) -> str:
        """What the host should know of the copy, if anything."""
        async with self._copying:
            if path := self.save.path:
                step = self.save.last_step
                spare = await asyncio.to_thread(write_spare, path, folder)
                self._copied_step = step
                if spare.name != path.name:
                    return (
                        f"{folder / path.name} holds later play or another game, so it is left "
                        f"alone: open it to go on from there. This game's spare is {spare.name}."
                    )
        return ""

    async def _roll_the_spare(self) -> None:
        while True:
            await asyncio.sleep(SPARE_SECONDS)
            await self.copy_if_changed()

    async def _note_clocks(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            table = self._publisher.table
            timed, control = table.match.next_deadline(), table.record.hall
            racing = table.running and timed and not isinstance(timed.step, Scene)
            counting = filter(None, (control.interval, control.projection.speech))
            if racing or any(timer.ends > table.record.clocks[1] for timer in counting):
                with suppress(Refusal):  # the next move will report a disk that fails
                    table.submit_own(Tick())

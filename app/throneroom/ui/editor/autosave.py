"""Saving each draft on another thread, and then checking the pack as the game would."""

import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from throneroom.offline.packs import read_pack
from throneroom.sdk import Box, PackError
from throneroom.ui.editor.draft import BoardDraft, Pair
from throneroom.ui.editor.saving import Saver

PAUSE_TO_SAVE, PAUSE_TO_CHECK = 0.25, 1.0
"""Seconds without an edit."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    draft: BoardDraft
    borders: Sequence[Pair] = ()
    failure: str = ""
    """Why it could not be saved."""
    problems: Sequence[str] | None = None
    """What keeps the pack from being played, once it has been checked."""


class Autosave:
    def __init__(self, box: Box, saver: Saver, tell: Callable[[Outcome], None]) -> None:
        self._box, self.saver, self._tell = box, saver, tell
        self._worker = ThreadPoolExecutor(1, "autosave")
        self._outdated = threading.Event()

    def keep(self, draft: BoardDraft) -> None:
        """Soon, unless another draft comes first."""
        self._outdated.set()
        self._outdated = threading.Event()
        self._worker.submit(self._save_and_check, draft, self._outdated)

    def keep_now(self, draft: BoardDraft, *, check: bool = False) -> Outcome:
        self._outdated.set()
        outcome = self._worker.submit(self._save, draft).result()
        return self._checked(outcome) if check and not outcome.failure else outcome

    def stop(self) -> None:
        self._outdated.set()
        self._worker.shutdown()

    def _save_and_check(self, draft: BoardDraft, outdated: threading.Event) -> None:
        if not outdated.wait(PAUSE_TO_SAVE):
            self._tell(outcome := self._save(draft))
            if not outcome.failure and not outdated.wait(PAUSE_TO_CHECK):
                self._tell(self._checked(outcome))

    def _save(self, draft: BoardDraft) -> Outcome:
        try:
            return Outcome(draft, self.saver.save(draft))
        except OSError as error:
            return Outcome(draft, failure=f"{error.strerror}.")
        except PackError as error:
            return Outcome(draft, failure=str(error))
        except Exception as error:  # or it would be lost on this thread, and the work with it
            _log.exception("The board could not be saved")
            return Outcome(draft, failure=f"{error!r}.")

    def _checked(self, saved: Outcome) -> Outcome:
        problems = read_pack(self._box, self.saver.folder).problems
        return Outcome(saved.draft, saved.borders, problems=problems)

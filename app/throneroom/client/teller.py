"""Holds the host's screens back, so that each is shown only when its moments have been told."""

from collections import deque
from dataclasses import dataclass, replace

from throneroom.client.mirror import Screen
from throneroom.client.withholding import awaiting_the_room, told_so_far
from throneroom.protocol.telling import Beat
from throneroom.sdk import EVERYONE, Moment
from throneroom.sdk.state.log import Line

MOST_WAITING = 1
"""Tellings behind the one in hand. With more, the oldest gives way."""


@dataclass(frozen=True)
class Staged:
    """A moment on the stage."""

    line: Line
    moment: Moment
    beat: Beat
    began: int
    """When its telling did, by the caller's clock."""


class Teller:
    """Queues screens behind their moments. Each call is given the time, in milliseconds."""

    shown: Screen
    latest: Screen
    """As the host has it."""

    def __init__(self) -> None:
        self.staged: Staged | None = None
        self.seen = 0
        """The number of the last telling that ended early here, which the host should hear of."""
        self._queue: deque[Screen] = deque()
        self._before: Screen | None = None
        """What was shown when the telling of the queue's first screen began."""
        self._began = self._started = self._told = 0
        """That time, and how many of its beats have started and have shown their result."""
        self._hurried = False
        self._news: list[Line] = []
        self._new_log = self._changed = False

    @property
    def telling(self) -> bool:
        """Something is yet to be told, or is being told and must not be covered."""
        return bool(self._queue)

    def receive(self, screen: Screen) -> None:
        """Then call `advance`."""
        if hasattr(self, "latest") and _another_viewer(self.latest, screen):
            self.forget()
        self.latest, self._changed = screen, True
        self._queue.append(screen)
        while sum(bool(each.telling) for each in self._queue) > 1 + MOST_WAITING:
            if screen.room.calling_back:
                break
            self._finish()

    def advance(self, now: int) -> bool:
        """Says whether `shown` has changed."""
        while self._queue and self._tell(self._queue[0], now):
            self._finish()
        if (staged := self.staged) and now - staged.began >= staged.beat.end + staged.beat.linger:
            self.staged = None
        changed, self._changed = self._changed, False
        if changed:
            latest, shown = self.latest, self.shown
            me = latest.me if latest.me.looking_as == shown.me.looking_as else shown.me
            news, self._news = [] if self._new_log else self._news, []
            self.shown = replace(shown, room=latest.room, me=me, news=news, new_log=self._new_log)
            self._new_log = False
        return changed

    def wait(self, now: int) -> int | None:
        """The milliseconds until `advance` has something to do."""
        due = []
        if self._before and (telling := self._queue[0].telling):
            times = (time for beat in telling.beats for time in (beat.result, beat.end))
            due += [self._began + time - now for time in times if self._began + time > now] or [0]
        if staged := self.staged:
            due.append(max(0, staged.began + staged.beat.end + staged.beat.linger - now))
        return min(due, default=None)

    def skip(self, now: int) -> None:
        """To the end of the present beat. Then call `advance`."""
        staged, self.staged = self.staged, None
        if self._before and (telling := self._queue[0].telling):
            self._began = min(self._began, now - telling.beats[self._started - 1].end)
            self._hurried = True
            if staged and staged.beat.linger and now < staged.began + staged.beat.result:
                self.staged = replace(staged, began=self._began)  # the roll is still worth seeing

    def catch_up(self) -> None:
        """Skip all that has come so far, but for what waits for the room. Then call `advance`."""
        while self._queue and not self._awaits_the_room(self._queue[0]):
            self._hurried, self.staged = True, None
            self._finish()

    def forget(self) -> None:
        """Tell no more of what has come so far: it was for another viewer, or an older link."""
        self.staged = None
        while self._queue:
            self._finish()

    def _awaits_the_room(self, screen: Screen) -> bool:
        return screen.room.calling_back and self.latest.room.calling_back

    def _tell(self, screen: Screen, now: int) -> bool:
        """Go as far as the time allows, and say whether that is the end."""
        if self._awaits_the_room(screen) and hasattr(self, "shown") and not screen.new_log:
            self.shown = awaiting_the_room(self.shown, self.latest)
            return False
        if not screen.telling or 0 < screen.telling.number <= self.latest.room.seen:
            if screen.telling:
                self.staged = None
            return True
        if self._before is None:
            self._before, self._began = self.shown, now
        beats, elapsed = screen.telling.beats, now - self._began
        started = sum(beat.start <= elapsed for beat in beats)
        told = sum(beat.result <= elapsed for beat in beats)
        for beat in beats[self._started : started]:
            if moment := (line := screen.news[beat.line]).moment:
                self.staged = Staged(line, moment, beat, self._began)
        if (started, told) != (self._started, self._told):
            self._release(screen, told)
            self._started, self._changed = started, True
            self.shown = told_so_far(self._before, screen, started, told)
        return elapsed >= beats[-1].end

    def _release(self, screen: Screen, told: int | None) -> None:
        """Make news of the lines of so many beats, or of all."""
        beats = screen.telling.beats if screen.telling else []
        ends = [0, *(beat.line + 1 for beat in beats[:-1]), len(screen.news)]
        until = len(ends) - 1 if told is None else told
        self._news += screen.news[ends[self._told] : ends[until]]
        self._told = until

    def _finish(self) -> None:
        screen = self._queue.popleft()
        self._release(screen, None)
        if self._hurried and screen.telling:
            self.seen = screen.telling.number or self.seen
        if screen.new_log and self.staged and self.staged.line.to is not EVERYONE:
            self.staged = None
        self.shown, self._changed = screen, True
        self._new_log |= screen.new_log
        self._before, self._started, self._told, self._hurried = None, 0, 0, False


def _another_viewer(old: Screen, new: Screen) -> bool:
    """A hand that the host puts away is not: its player first hears what is theirs alone."""
    put_away = new.me.curtained and not new.me.looking_as
    return old.me.looking_as != new.me.looking_as and not put_away

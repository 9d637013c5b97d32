"""A real table with clients wired straight to it, and a clock that tests turn by hand."""

from throneroom.engine.loaded_game import load_game
from throneroom.engine.match import Match
from throneroom.protocol import messages
from throneroom.protocol.commands import Act
from throneroom.protocol.launch import Sitter
from throneroom.saves.savefile import SaveFile
from throneroom.server.publisher import Publisher
from throneroom.table.autopilot import Autopilot
from throneroom.table.record import Record, token_hash
from throneroom.table.table import Table
from throneroom.testing.direct_client import DirectClient

KEY = "host-key"


class Laid:
    """`kinds` gives each seat's sitter, or "phone". A remote seat's token is its id."""

    def __init__(
        self,
        box,
        kinds,
        *,
        options=None,
        seed=0,
        control=False,
        mirror=False,
        path=None,
        edit=None,
        open_hands=False,
        names=(),
        pupil=None,
    ):
        self.seconds = 0.0
        self.loaded = load_game(box)
        match, run = Match.start(
            self.loaded,
            len(kinds),
            options or {},
            str(seed),
            control=control,
            mirror=mirror,
            names=names,
            pupil=pupil,
        )
        if edit:
            match.change(edit)
        sitters = {
            seat: Sitter("remote", "", (token_hash(seat),), kind == "phone")
            if kind in ("remote", "phone")
            else Sitter(kind)
            for seat, kind in zip(match.game.seats, kinds, strict=True)
        }
        self.save = SaveFile.create(path, self.loaded.pack)
        cards = {seat: f"CARD{seat.upper():X<4.4}" for seat in sitters}
        record = Record(
            "table", "CODE1", "secret", sitters, seat_codes=cards, open_hands=open_hands
        )
        record.hall.control_code = "CONTROLSCODE"
        self.table = Table.begin(match, run.lines, record, self.save, lambda: self.seconds)
        self.publisher = Publisher(self.table, KEY)
        self.autopilot = Autopilot(self.table)
        self.host = DirectClient(self.publisher, "Hal", key=KEY)
        self.wires = {
            seat: DirectClient(self.publisher, seat.title(), tokens=[seat])
            for seat, sitter in sitters.items()
            if sitter.kind == "remote"
        }

    @property
    def game(self):
        return self.table.match.game

    def command(self, seat, action, *answers):
        prompt = next(o.prompt for o in self.table.match.openings(seat) if action in o.actions)
        return Act(seat, prompt, action, list(answers))

    def act(self, seat, action, *answers):
        reply = self.wires.get(seat, self.host).do(self.command(seat, action, *answers))
        assert not reply.refusal
        return reply

    def wait(self, seconds=0):
        """Time passes, and the table does whatever has fallen due."""
        self.seconds += seconds
        while self.autopilot.wait() == 0:
            self.publisher.publish(self.autopilot.step())

    def skip_scenes(self):
        while self.table.views.common["status"].get("scene"):
            self.wait(self.autopilot.wait())

    def history(self, wire, moment=None):
        return wire.ask(messages.History("h", moment)).past

"""Starting, reopening and checking a saved game."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from throneroom.engine.loaded_game import LoadedGame
from throneroom.engine.match import Match, new_seed
from throneroom.protocol.launch import Sitter
from throneroom.saves.database import scratch_copy
from throneroom.saves.header import check_header
from throneroom.saves.savefile import SaveFile
from throneroom.sdk import Box
from throneroom.system.catalog import find_box
from throneroom.table.control_record import Deal
from throneroom.table.journal import SaveError
from throneroom.table.record import Record
from throneroom.table.table import Table


def new_game(
    loaded: LoadedGame,
    sitters: Sequence[Sitter],
    options: Mapping[str, str],
    path: Path | None,
    *,
    seed: int | None = None,
    control: bool = False,
    mirror: bool = False,
    open_hands: bool = False,
    following: Record | None = None,
    lengths: Mapping[str, int] | None = None,
    pupil: int | None = None,
    deal: Deal | None = None,
) -> tuple[Table, SaveFile]:
    """Set up a game and its save. One `following` another keeps its code and address.

    With the same sitters it keeps their roles and cards too, and with Control it waits to start.
    Given that game's `deal`, it keeps their secrets as well.
    """
    same = following if following and list(following.sitters.values()) == list(sitters) else None
    roles = list(same.sitters) if same and set(same.sitters) <= set(loaded.seats) else []
    # Latecomers took roles out of the pack's order, and so must join again.
    counts = (count for count in reversed(loaded.box.seats) if count <= len(roles))
    usual = next(
        (n for n in counts if all(seat.id in roles for seat in loaded.cast(n, options))),
        len(sitters),
    )
    deal = Deal(deal.seed, deal.seats, repeated=True) if deal else Deal(new_seed(seed), usual)
    match, run = Match.start(
        loaded,
        deal.seats,
        options,
        deal.seed,
        control=control,
        mirror=mirror,
        lengths=lengths,
        names=[sitter.person for sitter in sitters],
        pupil=pupil,
    )
    if match.game.has_control and not mirror:
        match.game.umpiring.routine = list(loaded.routine_topics)
    for seat in roles:
        if seat not in match.game.seats:
            match.admit(seat)
    by_role = dict(zip(roles or match.game.seats, sitters, strict=True))
    record = Record.new({seat: by_role[seat] for seat in match.game.seats})
    record.open_hands = open_hands
    record.hall.deal = deal if match.game.has_control else None
    if following:
        record.id, record.code, record.lan = following.id, following.code, following.lan
        record.secret, record.spare_folder = following.secret, following.spare_folder
        record.key_salt = following.key_salt
        record.hall.control_code = following.hall.control_code or record.hall.control_code
        if following.sitters == record.sitters:
            record.seat_codes = following.seat_codes
    save = SaveFile.create(path, loaded.pack)
    with save.removed_on_error():
        return Table.begin(match, run.lines, record, save, start=not (control and following)), save


def open_game(
    path: Path, box: Box | None = None, shown_as: Path | None = None
) -> tuple[Table, SaveFile]:
    save = SaveFile.open(path, shown_as)
    with save.closed_on_error():
        pack = save.pack()
        loaded = LoadedGame(box or find_box(pack.game), pack)
        with _decoding(shown_as or path):
            version = save.state_at(save.last_step)["match"]["version"]
            if version < loaded.version:
                save.back_up(f"version-{version}")
            return Table.reopen(loaded, save), save


@contextmanager
def reading(path: Path, box: Box | None = None) -> Iterator[tuple[Table, SaveFile]]:
    """A game to look at. The file is not changed, and may be in play."""
    check_header(path)
    with scratch_copy(path) as copy:
        table, save = open_game(copy, box, shown_as=path)
        with save:
            yield table, save


def check_game(path: Path, box: Box | None = None) -> Table:
    """Prove that every step of a save can be read."""
    with reading(path, box) as (table, save), _decoding(path):
        for state in save.every_state():
            Match.from_raw(table.match.loaded, state["match"])
        return table


@contextmanager
def _decoding(path: Path) -> Iterator[None]:
    try:
        yield
    except (msgspec.ValidationError, KeyError) as error:
        raise SaveError(f"{path} holds a game that these rules cannot read: {error}.") from None
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        # The cause is kept for a game's maker, in case the fault is a migration's.
        raise SaveError(f"{path} holds a game that these rules cannot read.") from error

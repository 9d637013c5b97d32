import pytest

from tests.games.god_emperor.boxes import WAR_ROOM
from throneroom.engine.loaded_game import load_game
from throneroom.protocol import commands, messages
from throneroom.protocol.launch import Sitter
from throneroom.saves.games import new_game
from throneroom.server.publisher import Publisher
from throneroom.testing.direct_client import DirectClient
from throneroom_god_emperor import BOX as GOD_EMPEROR
from throneroom_revenge import BOX as REVENGE
from throneroom_seven_worlds import BOX as SEVEN_WORLDS


def test_starting_over_keeps_the_cast_and_their_cards(lay):
    laid = lay(WAR_ROOM, ["open"] * 10, control=True)
    laid.host.do(commands.Cast({"cat": "Ann", "bear-4": "Lee"}))
    before = laid.table.record
    table, save = new_game(
        laid.loaded, list(before.sitters.values()), {}, None, control=True, following=before
    )
    with save:
        assert table.record.sitters == before.sitters
        assert table.match.game.seats[-1] == "bear-4"
        assert (table.record.seat_codes, table.record.code) == (before.seat_codes, before.code)
        assert not table.record.started


@pytest.mark.parametrize("box", [GOD_EMPEROR, SEVEN_WORLDS], ids=lambda box: box.id)
def test_a_rehearsal_changes_no_brief_and_foretells_no_dice(box):
    loaded, sitters = load_game(box), [Sitter("open")] * 14
    table, save = new_game(loaded, sitters, {}, None, seed=3, control=True)
    with save:
        host = DirectClient(Publisher(table, "key"), key="key")
        host.do(commands.Cast({loaded.cast(15, {})[-1].id: "Lee"}))
        sent = host.ask(messages.SeatCodes("c"))
        host.do(commands.Start())
        host.do(commands.MoveOn())
        assert host.ask(messages.SeatCodes("c")) == sent and all(sent.kits.values())
    rehearsed, sitters = table.record, list(table.record.sitters.values())
    day, save = new_game(
        loaded, sitters, {}, None, control=True, following=rehearsed, deal=rehearsed.hall.deal
    )
    with save:
        host = DirectClient(Publisher(day, "key"), key="key")
        assert host.ask(messages.SeatCodes("c")) == sent
        host.do(commands.Start())
        assert day.match.state.luck.seed != table.match.state.luck.seed


def test_a_card_printed_before_casting_still_opens_its_role(lay):
    laid = lay(WAR_ROOM, ["open"] * 10, control=True)
    for name in ("Ann", "Amy"):
        laid.host.do(commands.Cast({"wolf": name}))
    phone = DirectClient(laid.publisher)
    phone.do(commands.Claim("CARDWOLF"))
    assert phone.screen.room.seats["wolf"].name == "Amy"


def test_recasting_shuts_the_leaver_out(lay):
    laid = lay(WAR_ROOM, ["remote"] * 10, control=True)
    laid.host.do(commands.Cast({"wolf": "Newcomer"}))
    assert laid.wires["wolf"].screen.me.seats == []
    assert DirectClient(laid.publisher).do(commands.Claim("CARDWOLF")).refusal


def test_a_bot_stands_in_for_a_parked_seat_where_play_has_no_default(lay):
    laid = lay(REVENGE, ["remote"] * 2, control=True)
    while laid.table.views.common["status"].get("scene"):
        laid.wait(10)
    away = laid.table.match.awaited()[0]
    laid.host.do(commands.Park(away))
    for _ in range(50):
        laid.wait(10)
    assert away not in laid.table.match.awaited()
    assert "left to play" in laid.host.do(commands.Park(laid.table.match.awaited()[0])).refusal


def test_whispers_and_messages_reach_only_their_own(lay):
    laid = lay(WAR_ROOM, ["remote"] * 12, control=True)
    projector = DirectClient(laid.publisher, projector=True)

    def heard(words):
        wires = laid.wires | {"projector": projector, "control": laid.host}
        return {name for name, wire in wires.items() if words.encode() in b"".join(wire.received)}

    laid.host.do(commands.Whisper("wolf", "for one"))
    laid.host.do(commands.Whisper("team:cat", "for a team"))
    laid.wires["ram"].do(commands.TellControl("ram", "a question"))
    laid.host.do(commands.Announce("for all"))
    assert heard("for one") == {"wolf", "control"}
    assert heard("for a team") == {"cat", "cat-2", "control"}
    assert heard("a question") == {"ram", "control"}
    assert len(heard("for all")) == 14
    assert [message.seat for message in laid.host.screen.desk.inbox] == ["ram"]
    laid.host.do(commands.Whisper("ram", "an answer"))
    assert laid.host.screen.desk.inbox == []


def test_only_control_is_given_briefs_and_secrets(lay):
    laid = lay(WAR_ROOM, ["remote"] * 10, control=True)
    assert all(laid.host.ask(messages.SeatCodes("c")).briefs.values())
    assert laid.host.ask(messages.Secrets("s")).secrets
    assert laid.wires["cat"].ask(messages.Secrets("s")).refusal
    host = lay(WAR_ROOM, ["remote"] * 3).host
    assert host.ask(messages.SeatCodes("c")).briefs is None
    assert host.ask(messages.Secrets("s")).refusal


@pytest.mark.parametrize(
    "arrival",
    [
        commands.Cast({"ram": "Lee"}),
        commands.Claim("CARDRAMX", "Lee", on_phone=True),
        commands.Reseat("ram", "sensible"),
    ],
)
def test_whoever_takes_an_empty_parked_seat_plays_at_once(lay, arrival):
    laid = lay(WAR_ROOM, ["floor", "floor", "open"], control=True)
    laid.host.do(commands.Start(bots=False))
    assert "ram" not in laid.table.match.awaited()
    assert not laid.host.do(arrival).refusal
    assert "ram" in laid.table.match.awaited()


def test_a_lost_card_is_voided_even_before_the_start(lay):
    laid = lay(WAR_ROOM, ["open"] * 3, control=True)
    laid.host.do(commands.Cast({"ram": "Lee"}))
    assert laid.table.record.seat_with_code("CARDRAMX") == "ram"
    laid.host.do(commands.Reseat("ram", "floor", "Lee"))
    assert laid.table.record.seat_with_code("CARDRAMX") is None

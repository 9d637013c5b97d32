"""Property-based tests of the protocol and pack readers."""

from random import Random
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import json

from tests.tables import Laid
from tests.toys.bluff import BLUFF
from tests.toys.three_rooms import THREE_ROOMS
from throneroom.engine.bots.players import Play, complete
from throneroom.engine.loaded_game import LoadedGame
from throneroom.protocol import commands
from throneroom.protocol import messages as protocol
from throneroom.sdk import Pack, PackError
from throneroom.system.catalog import boxes, find_box
from throneroom.table.table import FAULT
from throneroom.testing.direct_client import DirectClient

WORDS = st.sampled_from(
    ["", "control", "overrides", "1", "a", "roll", "move", "live", "north", "Ruling"]
)
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-3, 70)
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | WORDS
)
ANYTHING = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


def at_length(make):
    return pytest.mark.soak(pytest.mark.timeout(3600)(make))


def tried(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def shaped_like(kinds, tag, **fixed):
    """The right field names, with anything in them."""
    return st.one_of(
        st.fixed_dictionaries(
            {tag: st.just(kind.__name__.lower()), **fixed},
            optional={
                f: WORDS | st.integers(0, 9) | ANYTHING
                for f in kind.__struct_fields__
                if f not in fixed
            },
        )
        for kind in get_args(kinds)
    )


COMMANDS = shaped_like(commands.Command, "do")
REQUESTS = (
    st.builds(
        lambda n, c: {"type": "do", "id": f"{n:016}", "command": c}, st.integers(0, 10**9), COMMANDS
    )
    | shaped_like(protocol.Request, "type", id=st.just("x"))
    | ANYTHING
)


def odd_messages(examples):
    @tried(examples)
    @given(
        messages=st.lists(REQUESTS.map(json.encode) | st.binary(max_size=40), max_size=20),
        as_control=st.booleans(),
    )
    def test(messages, as_control):
        laid = Laid(THREE_ROOMS, ["remote"] * 3, control=True)
        sender = laid.host if as_control else DirectClient(laid.publisher)
        with laid.save:
            before = laid.table.match.to_raw()
            for message in messages:
                try:
                    request = protocol.read_request(message)
                except protocol.Malformed:
                    continue
                if not isinstance(request, protocol.Hello):
                    assert sender.ask(request).refusal != FAULT
            assert as_control or laid.table.match.to_raw() == before

    return test


def spoilt_packs(examples):
    junk = st.binary(max_size=6) | st.text(',;"\n0-9ax =', max_size=6).map(str.encode)

    @tried(examples)
    @given(game=st.sampled_from([box.id for box in boxes()]), data=st.data())
    def test(game, data):
        box = find_box(game)
        files = box.open_pack().files
        name = data.draw(st.sampled_from(sorted(files)))
        at = data.draw(st.integers(0, len(files[name])))
        spoilt = (
            files[name][:at] + data.draw(junk) + files[name][at + data.draw(st.integers(0, 40)) :]
        )
        try:
            assert LoadedGame(box, Pack(files | {name: spoilt})).scenery
        except PackError as error:
            assert all(problem.file and problem.text for problem in error.problems)

    return test


test_no_message_breaks_the_table_and_a_stranger_changes_nothing = odd_messages(40)
test_no_message_breaks_the_table_at_length = at_length(odd_messages(3000))
test_a_spoilt_pack_is_read_or_explained = spoilt_packs(10)


def test_guessed_seat_codes_are_cut_short(lay):
    laid = lay(THREE_ROOMS, ["remote"] * 3)
    guesser = DirectClient(laid.publisher)
    refusals = [guesser.do(commands.Claim(f"GUESS{n:03}")).refusal for n in range(12)]
    assert "No seat has that code" in refusals[0]
    card = laid.table.record.seat_codes[laid.game.seats[0]]
    assert "Too many" in guesser.do(commands.Claim(card)).refusal


def test_a_plugin_that_raises_leaves_a_report_and_a_playable_game(lay, home):
    laid = lay(BLUFF, ["remote"] * 3, options={"fault": "crash"})
    seat = laid.table.match.awaited()[0]
    [prompt] = [prompt for prompt in laid.wires[seat].screen.prompts if prompt.awaited]
    begun = Play(prompt.id, prompt.offers[0].action, [])
    play = complete(laid.table.views.outlook, seat, begun, Random(0))
    before = laid.table.match.to_raw()
    assert (
        laid.wires[seat].do(commands.Act(seat, play.prompt, play.action, play.answers)).refusal
        == FAULT
    )
    assert laid.table.match.to_raw() == before
    assert not laid.wires[seat].do(commands.Resign(seat)).refusal
    report = home / "last-failure.txt"
    assert str(report) in laid.host.screen.me.hosting.trouble
    assert "bluff.py" in report.read_text()

"""What a client is sent, by a host or by whatever announces itself. Nothing here opens a socket."""

from contextlib import suppress
from functools import cache
from types import SimpleNamespace

from hypothesis import strategies as st
from msgspec import json
from zeroconf import ServiceInfo, ServiceStateChange

from tests.fuzz import spoiling
from tests.fuzz.harness import fuzzed, read_or_refused
from tests.tables import Laid
from tests.toys.landlords import LANDLORDS
from throneroom.client.client import UNREADABLE
from throneroom.client.mirror import Mirror
from throneroom.lan import discovery
from throneroom.protocol import messages


@cache
def exchange():
    """A request, and the updates that its sender has had by the time it is answered."""
    laid = Laid(LANDLORDS, ["remote"] * 3)
    with laid.save:
        request = messages.Do("a" * 16, laid.command("ann", "walk", "pawn-ann", "b"))
        laid.wires["ann"].ask(request)
    sent = map(json.decode, laid.wires["ann"].received)
    return json.decode(json.encode(request)), [each for each in sent if each["type"] == "frame"]


def spoilt(message):
    return spoiling.tree(message).map(json.encode) | spoiling.file("", json.encode(message))


@fuzzed(3000, data=st.data())
def test_requests(data):
    request = data.draw(spoilt(exchange()[0]))
    with read_or_refused(messages.Malformed):
        messages.read_request(request)


@fuzzed(3000, data=st.data())
def test_updates_and_their_patches(data):
    updates = exchange()[1]
    at = data.draw(st.integers(0, len(updates) - 1))
    sent = list(map(json.encode, updates))
    sent[at] = data.draw(spoilt(updates[at]))
    mirror = Mirror()
    with read_or_refused(), suppress(*UNREADABLE):  # the client has its own words for these
        for each in sent:
            mirror.apply(json.decode(each.decode(errors="replace"), type=messages.Update))


@fuzzed(
    2000,
    name=st.just("hall") | spoiling.text("hall 2"),
    said=spoiling.binary(b"\x07table=a\x0atitle=Game\x0cmachine=Hall"),
)
def test_announcements(monkeypatch, name, said):
    def look_up(kind, name, timeout):
        return ServiceInfo(kind, name, 47470, properties=said, parsed_addresses=["127.0.0.1"])

    monkeypatch.setattr(discovery.Lookout, "_follow_networks", lambda _: None)
    lookout = discovery.Lookout((seen := []).extend)
    with read_or_refused():
        lookout._changed(
            SimpleNamespace(get_service_info=look_up),
            discovery.SERVICE,
            f"{name}.{discovery.SERVICE}",
            ServiceStateChange.Added,
        )
        assert all(len(f"{each.title}{each.machine}".splitlines()) <= 1 for each in seen)

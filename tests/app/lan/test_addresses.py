import ifaddr
import pytest

from throneroom.lan.addresses import Invitation, own_addresses
from throneroom.protocol.address import Address
from throneroom.sdk import Refusal


@pytest.mark.parametrize(
    ("typed", "invitation"),
    [
        (" den.local ", Invitation(Address("den.local", 47470))),
        ("127.0.0.1:5000", Invitation(Address("127.0.0.1", 5000))),
        ("http://[::1]:80/#code=AB&key=k", Invitation(Address("::1", 80), "AB", "k")),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, invitation):
    assert Invitation.parse(typed) == Invitation.parse(str(invitation)) == invitation


@pytest.mark.parametrize(
    "typed", ["", "two words", "host:port", "host:99999", "192.168..20", "a\\b", "a\u202e"]
)
def test_what_is_not_an_address_is_refused(typed):
    with pytest.raises(Refusal, match="not an address"):
        Invitation.parse(typed)


@pytest.mark.parametrize(
    "best_first",
    [
        ["wlp3s0", "enp0s31f6", "br0", "wg0", "lxdbr0", "docker0"],
        ["en0", "bridge100", "utun3"],
        ["Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller", "Wintun"],
        ["An adapter of no known make", "Microsoft Wi-Fi Direct Virtual Adapter"],
        ["An adapter of no known make", "Wintun", "wg0", "bridge100", "lxdbr0"],
    ],
)
def test_the_real_wifi_comes_before_tunnels_and_bridges(monkeypatch, best_first):
    listed = [*best_first[1:], best_first[0]]
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(f"192.168.{n}.2", 24, name)])
        for n, name in enumerate(listed)
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert list(own_addresses().values()) == best_first

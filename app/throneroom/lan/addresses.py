"""Our own addresses, and the ones that people type."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import parse_qs, urlencode, urlsplit

from throneroom.protocol.address import Address
from throneroom.sdk import Refusal

LOOPBACK = "127.0.0.1"
USUAL_PORT = 47470
# Adapters as Linux and macOS name them, and as Windows describes them.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|flannel|br-|bridge|veth|virbr|lx[cd]br|incusbr|vmnet|vmenet|vbox|dummy)"
    r"|^(u?tun|tap|wg|zt|feth|ppp|ipsec|ham\d|awdl|llw|ww|rmnet)"
    r"|virtual|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|bluetooth",
    re.IGNORECASE,
)
_WIFI = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe", re.IGNORECASE)  # a Mac's Wi-Fi too


@dataclass(frozen=True)
class Invitation:
    address: Address
    code: str = ""
    key: str = ""

    def __str__(self) -> str:
        secrets = {name: value for name, value in (("code", self.code), ("key", self.key)) if value}
        return f"http://{self.address}/#{urlencode(secrets)}"

    @classmethod
    def parse(cls, typed: str) -> "Invitation":
        """A link from the host, or just `host` or `host:port`."""
        typed = typed.strip()
        try:
            link = urlsplit(typed if "://" in typed else f"http://{typed}")
            host, port = link.hostname, link.port or USUAL_PORT
            _check_host(host or "")
        except ValueError:
            host = None
        if not host:
            example = f"192.168.1.20:{USUAL_PORT}"
            raise Refusal(f"'{typed[:80]}' is not an address. One looks like {example}.")
        given = parse_qs(link.fragment)
        return cls(Address(host, port), given.get("code", [""])[0], given.get("key", [""])[0])


def _check_host(host: str) -> None:
    """Raises ValueError for a name that could not even be looked up, such as 192.168..20."""
    if ":" in host:
        ip_address(host)
    elif not (host.isprintable() and re.fullmatch(rb"[\w.-]+", host.encode("idna"))):
        raise ValueError(host)


def own_addresses() -> dict[str, str]:
    """This machine's IPv4 addresses and their adapters, the likeliest for a LAN first."""
    import ifaddr  # slow to load, and not needed for the lobby

    found = [
        (ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip_address(ip.ip).is_loopback
    ]

    def unlikeliness(pair: tuple[str, str]) -> tuple[bool, ...]:
        address, name = ip_address(pair[0]), pair[1]
        virtual, wifi, wired = (bool(kind.search(name)) for kind in (_VIRTUAL, _WIFI, _WIRED))
        return address.is_link_local, virtual, not wifi, not wired, not address.is_private

    return dict(sorted(found, key=unlikeliness))

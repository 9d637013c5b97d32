"""Finding tables on the LAN, by mDNS. A table's code is never announced."""

import os
import socket
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from ipaddress import ip_address

from zeroconf import (
    BadTypeInNameException,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)
from zeroconf.asyncio import AsyncZeroconf

from throneroom.lan.addresses import own_addresses
from throneroom.protocol.address import Address
from throneroom.protocol.text import one_line

SERVICE = "_throneroom._tcp.local."
NETWORKS_SECONDS = 2
"""How often a lookout checks which networks this computer is on."""


@dataclass(frozen=True)
class Sighting:
    table: str
    title: str
    machine: str
    address: Address


def enabled() -> bool:
    return os.environ.get("THRONEROOM_DISCOVERY") != "off"


class Beacon:
    """Announces one table on one address."""

    def __init__(self) -> None:
        self._zeroconf: AsyncZeroconf | None = None

    async def announce(self, address: Address, table: str, title: str) -> None:
        if not enabled() or ip_address(address.host).is_loopback:
            return
        info = ServiceInfo(
            SERVICE,
            f"{table}.{SERVICE}",
            port=address.port,
            parsed_addresses=[address.host],
            server=f"throneroom-{table}.local.",
            properties={"table": table, "title": title[:60], "machine": socket.gethostname()[:60]},
        )
        self._zeroconf = AsyncZeroconf(interfaces=[address.host])
        # After a crash our own old record is still cached, and is no rival for the name.
        await self._zeroconf.async_register_service(info, cooperating_responders=True)

    async def withdraw(self) -> None:
        if self._zeroconf:
            zeroconf, self._zeroconf = self._zeroconf, None
            await zeroconf.async_close()


class Lookout:
    """Calls back, from its own thread, with every table in sight, as networks come and go."""

    def __init__(self, on_change: Callable[[list[Sighting]], None]) -> None:
        self._on_change = on_change
        self._seen: dict[str, Sighting] = {}
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._follow_networks, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _follow_networks(self) -> None:
        while not self._closing.is_set():
            with suppress(OSError, RuntimeError):  # the network went as it was being joined
                self._browse(set(own_addresses()))
                continue
            self._closing.wait(NETWORKS_SECONDS)

    def _browse(self, addresses: set[str]) -> None:
        """Until our addresses change. A new browser asks at once; an old one, only rarely."""
        if self._seen:
            self._seen = {}
            self._on_change([])
        with ExitStack() as browsing:
            if addresses:
                zeroconf = browsing.enter_context(Zeroconf(interfaces=sorted(addresses)))
                browsing.enter_context(ServiceBrowser(zeroconf, SERVICE, handlers=[self._changed]))
            while not self._closing.wait(NETWORKS_SECONDS) and set(own_addresses()) == addresses:
                pass

    def _changed(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        info = None
        if state_change is not ServiceStateChange.Removed:
            with suppress(BadTypeInNameException):  # or one odd name would end all looking
                info = zeroconf.get_service_info(service_type, name, timeout=1500)
        if info and info.port and (hosts := info.parsed_addresses()):
            given = info.decoded_properties
            said = [one_line(given.get(key) or "") for key in ("table", "title", "machine")]
            self._seen[name] = Sighting(said[0], said[1], said[2], Address(hosts[0], info.port))
        else:
            self._seen.pop(name, None)
        self._on_change(list(self._seen.values()))

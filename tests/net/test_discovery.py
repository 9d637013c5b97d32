"""Two network namespaces of the test's own making, joined by one cable."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.processes import PROGRAM, running

HOST, GUEST = "198.18.0.1", "198.18.0.2"
LOOK = """
import json, queue
from throneroom.net.addresses import own_addresses
from throneroom.net.discovery import Lookout
seen = queue.Queue()
lookout = Lookout(seen.put)
for _ in range(2):
    tables = [[table.title, str(table.address)] for table in seen.get(timeout=60)]
    print(json.dumps([list(own_addresses()), tables]), flush=True)
"""


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True)


@pytest.fixture
def lan():
    names = [f"throneroom-{os.getpid()}-{side}" for side in "ab"]
    if (
        not shutil.which("ip")
        or subprocess.run(["ip", "netns", "add", names[0]], check=False).returncode
    ):
        pytest.skip("making network namespaces needs Linux, iproute2 and root")
    try:
        ip(f"netns add {names[1]}")
        ip(f"-n {names[0]} link add lan type veth peer name lan netns {names[1]}")
        for name, address in zip(names, (HOST, GUEST), strict=True):
            ip(f"-n {name} address add {address}/24 dev lan")
            ip(f"-n {name} link set lan up")
            ip(f"-n {name} link set lo up")
        yield [["ip", "netns", "exec", name, "env", "THRONEROOM_DISCOVERY=on"] for name in names]
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name], check=False)


def test_a_hosted_table_is_seen_from_another_machine_until_it_closes(lan):
    at_host, at_guest = lan
    with running(*at_host, *PROGRAM, "serve", "god-emperor", "--bind", "0.0.0.0", "--json") as host:
        assert json.loads(host.stdout.readline())["url"].startswith(f"http://{HOST}:47470/")
        with running(*at_guest, sys.executable, "-c", LOOK) as guest:
            assert json.loads(guest.stdout.readline()) == [
                [GUEST],
                [["God Emperor", f"{HOST}:47470"]],
            ]
            host.terminate()
            assert json.loads(guest.stdout.readline()) == [[GUEST], []]

"""Taking a port, with errors that say what to do."""

import errno
import socket

from throneroom.net.addresses import USUAL_PORT
from throneroom.sdk import Refusal


def take_port(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=256)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} on {host} is in use. Choose another port.") from None
        if error.errno == errno.EACCES:
            raise Refusal(f"This account may not use port {port}. Choose a higher one.") from None
        raise Refusal(f"{host} is not an address of this computer.") from None


def take_any_port(host: str, preferred: int | None = None) -> socket.socket:
    try:
        return take_port(host, preferred or USUAL_PORT)
    except Refusal:
        return take_port(host, 0)

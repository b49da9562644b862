"""Where on this computer a server can listen. Nothing is sent anywhere to find out."""

import errno
import os
import socket
from ipaddress import ip_address, ip_network

import psutil

from fantan import FanTanError

# Always the same port if we can: the browser keeps its copy of the progress by address.
USUAL_PORTS = range(8777, 8827)

# The likeliest to be the room's comes first. Virtual machines favour the third, and a computer
# takes the fourth when no router answers.
_LOCAL_NETWORKS = "192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16"


def local_addresses() -> dict[str, str]:
    """This computer's addresses that the internet cannot reach, each with its adapter's name."""
    working = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    own = {
        each.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET
    }
    return {
        address: name
        for network in _LOCAL_NETWORKS
        for address, name in own.items()
        if ip_address(address) in ip_network(network)
    }


def free_port(address: str, wanted: int | None) -> int:
    for port in [*USUAL_PORTS, 0] if wanted is None else [wanted]:
        try:
            with socket.create_server((address, port)) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise FanTanError(f"{address} is not an address of this computer.") from error
            reason = os.strerror(error.errno or 0)
    raise FanTanError(f"Cannot use port {port}: {reason}. Choose another with --port.")

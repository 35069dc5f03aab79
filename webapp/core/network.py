"""This computer's names and addresses, and which of them a class can reach."""

import re
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from pathlib import Path
from urllib.parse import urlsplit

from flask import current_app, request

from webapp.core.settings import settings

# No phone is at the far end of a tunnel, even one that has taken the default route.
_TUNNELS = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|tunnel|vpn|wireguard|tailscale|zerotier", re.IGNORECASE)
# Adapters of containers and virtual machines. One that has the default route is a bridge to the real network.
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtual|vmnet|vmware|bridge", re.IGNORECASE)

_PROXY_HEADERS = "Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP"

# A default route's line, as each system prints it. Windows names an adapter by its address, and BSD lists
# its routes best first.
_LINUX_ROUTE = r"^(?P<adapter>\S+)\s+0{8}(\s+\S+){4}\s+(?P<metric>\d+)\s+0{8}\s"
_WINDOWS_ROUTE = r"^\s*0\.0\.0\.0\s+0\.0\.0\.0\s.*\s(?P<adapter>\d+(\.\d+){3})\s+(?P<metric>\d+)\s*$"
_BSD_ROUTE = r"^default\s.*\s(?P<adapter>[a-z]+\d+)\b"


def is_loopback(name: str) -> bool:
    """Whether a host name or an address leads only to this computer."""
    try:
        address = ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback


def is_local() -> bool:
    """Whether the current request is from a browser on this computer, rather than passed on by a proxy."""
    relayed = (
        settings().proxies
        or any(name in request.headers for name in _PROXY_HEADERS)
        or request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0"  # nginx may speak it. No browser does.
    )
    named = urlsplit(request.host_url).hostname or ""
    return not relayed and is_loopback(request.remote_addr or "") and is_loopback(named)


def shows_source() -> bool:
    """Whether the current request may read the code of an open file, which may be a model answer."""
    return bool(current_app.config.get("SHOW_SOURCE")) or is_local()


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {name, short, f"{short}.local"}


def _adapters() -> dict[str, str]:
    """The adapter's name for each address. Listed afresh, since a laptop moves between networks."""
    import ifaddr  # It loads the system's libraries, which a browser lacks.

    return {
        ip.ip if isinstance(ip.ip, str) else ip.ip[0]: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    }


def own_addresses() -> list[str]:
    return list(_adapters())


def _routing_table() -> bytes:
    if sys.platform == "linux":
        return Path("/proc/net/route").read_bytes()
    return subprocess.run(["netstat", "-rn"], capture_output=True, timeout=3, check=True).stdout


def default_adapters() -> list[str]:
    """Those with a default route, the preferred one first. It reads the system's table, and sends nothing."""
    try:
        table = _routing_table().decode("ascii", "replace")
    except (OSError, subprocess.SubprocessError):
        return []
    line = {"linux": _LINUX_ROUTE, "win32": _WINDOWS_ROUTE}.get(sys.platform, _BSD_ROUTE)
    routes = [found.groupdict() for found in re.finditer(line, table, re.MULTILINE)]
    return [route["adapter"] for route in sorted(routes, key=lambda route: int(route.get("metric", 0)))]


def _likeliest_first(addresses: list[str]) -> list[str]:
    """By how likely a class is to be on their networks."""
    names, defaults = _adapters(), default_adapters()

    def rank(address: str) -> tuple[bool, int, bool]:
        name = names.get(address, "")
        routes = (place for place, adapter in enumerate(defaults) if adapter in {name, address})
        return bool(_TUNNELS.search(name)), next(routes, len(defaults)), bool(_VIRTUAL.search(name))

    return sorted(addresses, key=rank)


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _lan_urls(host: str, port: int) -> list[str]:
    if is_loopback(host):
        return []
    if host not in {"0.0.0.0", "::", ""}:
        return [url_of(host, port)]
    shared = [
        str(address)
        for address in map(ip_address, own_addresses())
        if isinstance(address, IPv4Address) and not address.is_loopback and not address.is_link_local
    ]
    return [url_of(address, port) for address in _likeliest_first(shared)]


def lan_url(host: str, port: int) -> str | None:
    """Where other devices most likely find a server that listens here, if they can."""
    return next(iter(_lan_urls(host, port)), None)


def class_addresses() -> list[str]:
    """The URLs that phones may reach, as far as the current request shows, the likeliest first."""
    name = urlsplit(request.host_url).hostname or ""
    if not is_loopback(name) and name not in {"0.0.0.0", "::"}:
        return [request.host_url]
    listening = current_app.config.get("LISTENING")
    return _lan_urls(*listening) if listening else []


def class_address(chosen: str = "") -> str | None:
    """The teacher's choice among those for as long as it is one of them, and otherwise the likeliest."""
    addresses = class_addresses()
    return chosen if chosen in addresses else next(iter(addresses), None)


def allow_sockets(connections: int) -> None:
    """Raise the limit on open files, as far as it may be. macOS starts at 256, which one class can pass."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 8 * connections + 100  # A browser opens up to six connections beside its websocket.
    if 0 <= soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))

"""This computer's names and addresses, and which of them a class can reach."""

import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

from webapp.settings import settings

# Adapters of containers, virtual machines and tunnels. No phone is on their networks.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "bridge", "tun", "zt")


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
    relayed = settings().proxies or "X-Forwarded-For" in request.headers or "Forwarded" in request.headers
    return not relayed and is_loopback(request.remote_addr or "")


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {name, short, f"{short}.local"}


def own_addresses() -> list[str]:
    """Listed afresh, since a laptop moves between networks. Real adapters come first."""
    adapters = sorted(
        ifaddr.get_adapters(), key=lambda adapter: any(word in adapter.nice_name.lower() for word in _VIRTUAL)
    )
    return [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for adapter in adapters for ip in adapter.ips]


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def lan_url(host: str, port: int) -> str | None:
    """Where other devices find a server that listens here, if they can."""
    if is_loopback(host):
        return None
    if host not in {"0.0.0.0", "::", ""}:
        return url_of(host, port)
    for address in map(ip_address, own_addresses()):
        if isinstance(address, IPv4Address) and not address.is_loopback and not address.is_link_local:
            return url_of(str(address), port)
    return None


def class_address() -> str | None:
    """The URL that phones can reach, ending in a slash, as far as the current request shows."""
    name = urlsplit(request.host_url).hostname or ""
    if not is_loopback(name) and name not in {"0.0.0.0", "::"}:
        return request.host_url
    listening = current_app.config.get("LISTENING")
    return lan_url(*listening) if listening else None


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

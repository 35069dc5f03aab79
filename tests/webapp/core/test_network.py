"""Which of a laptop's addresses a class is given. Every adapter and routing table here is made up."""

from types import SimpleNamespace

import pytest

from webapp.core import network

WIFI, OTHER = "192.0.2.7", "198.51.100.7"

LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
corp0\t00000000\t016433C6\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t016433C6\t0003\t0\t0\t1000\t00000000\t0\t0\t0
wlan0\t00000000\t010200C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
wlan0\t000200C0\t00000000\t0001\t0\t0\t600\t00FFFFFF\t0\t0\t0
"""
MAC = """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
0/1                198.51.100.1       UGScg               utun4
default            192.0.2.1          UGScg                 en0
default            link#22            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
"""
WINDOWS = """IPv4-Routentabelle\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0   Auf Verbindung     198.51.100.7    281\r
          0.0.0.0          0.0.0.0        192.0.2.1        192.0.2.7     35\r
          0.0.0.0        128.0.0.0     198.51.100.1     198.51.100.7      1\r
Ständige Routen:\r
          0.0.0.0          0.0.0.0     198.51.100.1  Standard\r
"""


@pytest.mark.parametrize(
    ("platform", "table", "adapters"),
    [
        ("linux", LINUX, ["wlan0", "eth0"]),
        ("darwin", MAC, ["en0", "bridge100"]),
        ("win32", WINDOWS, [WIFI, OTHER]),
    ],
)
def test_default_routes_are_read_from_each_systems_table(monkeypatch, platform, table, adapters):
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(network, "_routing_table", lambda: table.encode("cp850"))
    assert network.default_adapters() == adapters


def test_a_system_that_will_not_say_has_no_default_route(monkeypatch):
    def missing():
        raise FileNotFoundError("netstat")

    monkeypatch.setattr(network, "_routing_table", missing)
    assert network.default_adapters() == []


@pytest.mark.parametrize(
    ("other", "wifi", "defaults"),
    [
        ("corp0", "wlan0", ["wlan0"]),
        ("Ethernet Adapter", "Wireless Adapter", [WIFI, OTHER]),
        ("utun4", "en0", ["utun4", "en0"]),
        ("eth1", "bridge0", ["bridge0"]),
        ("docker0", "wlan0", []),
        ("WireGuard Tunnel", "Wireless Adapter", []),
    ],
)
def test_the_class_gets_the_default_routes_address_unless_that_is_a_tunnel(
    monkeypatch, other, wifi, defaults
):
    monkeypatch.setattr(network, "_adapters", lambda: {"127.0.0.1": "lo", OTHER: other, WIFI: wifi})
    monkeypatch.setattr(network, "default_adapters", lambda: defaults)
    assert network.lan_url("0.0.0.0", 8011) == f"http://{WIFI}:8011/"

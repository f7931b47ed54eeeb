"""This machine's names and addresses: those it answers to, and those that tablets can reach."""

import socket
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http.request import split_domain_port, validate_host

EVERY_INTERFACE = "0.0.0.0"
# Adapters of containers, virtual machines and VPNs, which lead to no tablet.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg", "tailscale", "zt")
VIRTUAL_ON_WINDOWS = ("virtual ethernet", "virtualbox", "vmware", "vpn")
PROXY_HEADERS = {"forwarded", "via", "x-forwarded-for", "x-forwarded-proto", "x-real-ip"}


@dataclass
class Listening:
    host: str = EVERY_INTERFACE
    port: int = 8000


# Where this process listens: `dedo serve` fills it in.
listening = Listening()


def tablet_addresses() -> list[str]:
    """Where tablets can reach Dédo, best first, such as "http://192.168.1.20:8000". Never empty."""
    if settings.DEDO_URL:
        return [settings.DEDO_URL]
    hosts = _lan_addresses() if _listens_everywhere() else [listening.host]
    return [_url(host) for host in hosts or ["localhost"]]


def own_address() -> str:
    """Where a browser on this machine reaches Dédo."""
    return _url("localhost" if _listens_everywhere() else listening.host)


def is_loopback(url: str) -> bool:
    """Whether only this machine can open that address."""
    host = urlsplit(url).hostname or ""
    address = _as_address(host)
    return address.is_loopback if address else host == "localhost"


def is_own_host(header: str) -> bool:
    """Whether a Host header names this machine, or a host that the installation was told about."""
    host, _port = split_domain_port(header)
    if not host:
        return False
    if validate_host(host, [*_own_names(), *settings.DEDO_HOSTS]):
        return True
    address = _as_address(host.strip("[]"))
    if address is None:
        return False
    if address.is_loopback or address.is_unspecified or address in _own_addresses():
        return True
    _own_addresses.cache_clear()  # The laptop may have joined another network.
    return address in _own_addresses()


def is_this_computer(client: str, header_names: Iterable[str]) -> bool:
    """Whether a request comes from a browser on this machine, and not from a proxy on it."""
    address = _as_address(client.removeprefix("::ffff:"))
    if address is None or any(name.lower() in PROXY_HEADERS for name in header_names):
        return False
    return address.is_loopback or client == listening.host


def _own_names() -> list[str]:
    name = socket.gethostname()
    short = name.partition(".")[0]
    given = split_domain_port(urlsplit(settings.DEDO_URL).netloc)[0]
    return ["localhost", name, short, f"{short}.local", given]


@cache
def _own_addresses() -> frozenset[IPv4Address | IPv6Address]:
    return frozenset(
        ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    )


def _lan_addresses() -> list[str]:
    found = [
        (_is_virtual(adapter.nice_name), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda entry: (entry[1].is_link_local, entry[0], not entry[1].is_private))
    return list(dict.fromkeys(str(address) for _virtual, address in found if not address.is_loopback))


def _is_virtual(adapter: str) -> bool:
    name = adapter.lower()
    return name.startswith(VIRTUAL) or any(word in name for word in VIRTUAL_ON_WINDOWS)


def _listens_everywhere() -> bool:
    address = _as_address(listening.host)
    return address is not None and address.is_unspecified


def _as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _url(host: str) -> str:
    return f"http://[{host}]:{listening.port}" if ":" in host else f"http://{host}:{listening.port}"

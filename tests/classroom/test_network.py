"""The addresses given to tablets, and the names that Dédo answers to, on made-up adapters."""

import ifaddr
import pytest

from classroom import network


@pytest.fixture
def plug(monkeypatch):
    def adapters(**addresses):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    monkeypatch.setattr(network, "listening", network.Listening())
    network._own_addresses.cache_clear()
    yield adapters
    network._own_addresses.cache_clear()


def test_tablets_get_the_school_network_first_and_never_loopback(plug):
    plug(lo="127.0.0.1", eth0="169.254.3.4", docker0="172.17.0.1", wlan0="192.168.1.20")
    hosts = ["192.168.1.20", "172.17.0.1", "169.254.3.4"]
    assert network.tablet_addresses() == [f"http://{host}:8000" for host in hosts]


def test_localhost_is_given_only_when_there_is_nothing_else(plug):
    plug(lo="127.0.0.1")
    (address,) = network.tablet_addresses()
    assert address == "http://localhost:8000"
    assert network.is_loopback(address)


def test_the_one_address_listened_on_is_the_one_given(plug):
    plug(wlan0="192.168.1.20", eth0="10.0.0.5")
    network.listening.host, network.listening.port = "10.0.0.5", 8080
    assert network.tablet_addresses() == [network.own_address()] == ["http://10.0.0.5:8080"]


def test_dedo_url_is_given_to_tablets_and_answered_to(plug, settings):
    plug(wlan0="192.168.1.20")
    settings.DEDO_URL = "https://dedo.school.test"
    assert network.tablet_addresses() == ["https://dedo.school.test"]
    assert network.is_own_host("dedo.school.test")


def test_the_new_address_is_answered_to_after_a_change_of_network(plug):
    plug(wlan0="192.168.1.20")
    assert network.is_own_host("192.168.1.20:8000")
    assert not network.is_own_host("10.0.0.5:8000")
    plug(wlan0="10.0.0.5")
    assert network.is_own_host("10.0.0.5:8000")

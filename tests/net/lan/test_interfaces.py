import pytest

from wordparty.net.lan.interfaces import own_addresses, ranked


@pytest.mark.parametrize(
    "other",
    [
        ("docker0", "172.17.0.1"),
        ("br-5f2a", "192.168.16.1"),
        ("utun3", "10.8.0.2"),
        ("tailscale0", "100.101.1.2"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("eth0", "169.254.7.7"),
    ],
)
def test_the_lan_address_comes_first(other):
    assert ranked([("lo", "127.0.0.1"), other, ("wlan0", "10.0.0.5")]) == ("10.0.0.5", other[1])


def test_a_table_bound_to_one_address_shows_only_that():
    assert own_addresses("127.0.0.1") == ("127.0.0.1",)

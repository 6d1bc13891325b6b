import pytest

from wordparty.core.typed.addresses import address_in, bare_code, code_in


@pytest.mark.parametrize(
    "typed",
    [
        "192.168.1.20:7430",
        "wordparty join 192.168.1.20:7430",
        "Join with: wordparty join 192.168.1.20:7430  On the same network, wordparty join alone",
        "│ With wordparty  wordparty join 192.168.1.20:7430  Only this machine can reach it. │",
        "$ uv run wordparty join --name Ben 192.168.1.20:7430 --code hill-mare-bend",
        "We are at 192.168.1.20:7430, 5 of us so far!",
        "Address: 192.168.1.20 : 7430",
        "192.168.1.20: 7430",
        "192.168.1.20 :7430",
        "192.168.1.20 7430.",
        "192.168.1.20, port 7430",
        "192.168.1.20 --port 7430",
        "192.168.1.20;7430",
        "192.168.1.20.7430",
        "192,168,1,20:7430",
        "192.168.001.020:7430",
        "“192.168.1.20：7430”.",
        "<http://192.168.1.20:7430/tv#hill-mare-bend>",
        "ssh -p 7430 NAME@192.168.1.20  The password is the code.",
    ],
)
def test_an_address_is_found_however_it_was_passed_on(typed):
    assert address_in(typed) == "192.168.1.20:7430"


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("ada.local.", "ada.local"),
        ("localhost 7430", "localhost:7430"),
        ("wordparty join attic --code hill-mare-bend", "attic"),
        ("10.0.0.1.example.org:80", "10.0.0.1.example.org:80"),
        ("::1 7430", "[::1]:7430"),
        ("wordparty join [fe80::1%eth0]:7430.", "[fe80::1%eth0]:7430"),
        ("fe80::1:7430", "[fe80::1:7430]"),
    ],
)
def test_names_and_ipv6_addresses(typed, address):
    assert address_in(typed) == address


@pytest.mark.parametrize(
    "pasted",
    [
        "http://10.0.0.2:7080/#hill-mare-bend",
        "wordparty join 10.0.0.2 --code hill-mare-bend --name Ben",
        "The join code is hill-mare-bend.\nJoin with: wordparty join 10.0.0.2:7420",
    ],
)
def test_a_code_may_come_with_the_address(pasted):
    assert code_in(pasted) == "hill-mare-bend"
    assert code_in("ssh -p 7022 NAME@10.0.0.2  The password is the code.") is None


def test_a_code_loses_its_label_but_not_a_word_of_its_own():
    assert bare_code("The join code is hill-mare-bend") == "hill-mare-bend"
    assert bare_code("Join code  hill mare bend") == "hill mare bend"
    assert bare_code("code hill mare") == "code hill mare"

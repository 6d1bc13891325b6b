import socket
import time

import pytest

from tests.support.proxy import Proxy, listening_pair
from tests.support.raw import heard, hello, raw_sockets
from tests.support.tables import CODE, bluff_for, must, table_in_thread
from wordparty.core.refusal import Refusal
from wordparty.core.table.requests import Say
from wordparty.net.client.joining import join_table, probe_table
from wordparty.net.lan.address import Address, parse_address
from wordparty.net.protocol.join_code import code_words, fresh_code, table_keys
from wordparty.net.protocol.wire import PROTOCOL, JoinRefusal, Snapshot
from wordparty.net.server import sockets
from wordparty.net.server.opening import opened
from wordparty.net.store.plan import TablePlan


def turned_away(*arguments, **flags):
    with pytest.raises(JoinRefusal) as caught:
        join_table(*arguments, **flags)
    return caught.value.cause, str(caught.value)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("ada.local", Address("ada.local", 7420)),
        ("  tcp://10.0.0.2:9000/ ", Address("10.0.0.2", 9000)),
        ("[::1]:9000", Address("::1", 9000)),
        ("fe80::1%eth0", Address("fe80::1%eth0", 7420)),
    ],
)
def test_addresses_as_people_paste_them(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("typed", ["", ":7420", "a:b", "a:0", "a:65535", "a b", "[::1"])
def test_what_is_not_an_address_is_named(typed):
    with pytest.raises(Refusal, match="is not an address"):
        parse_address(typed)


def test_the_key_of_a_code_is_frozen_and_ignores_case_and_separators():
    assert (
        table_keys(" Hill MARE_bend")[0]
        == table_keys(CODE)[0]
        == b"lg..ik53pJ*R]ezfUd.y2tLO[LW7Ql{4H3L+DjU)"
    )


def test_a_fresh_code_is_three_four_letter_words():
    assert [len(word) for word in fresh_code().split("-")] == [4, 4, 4]
    assert len({fresh_code() for _ in range(20)}) == 20


def test_a_fresh_code_has_no_word_that_sounds_like_another():
    homophones = {"roam", "rome", "cash", "keys", "shoe", "bait", "hire", "flaw", "sink", "time"}
    assert len(set(code_words())) == 800 and not homophones & set(code_words())


def test_a_host_name_and_a_pasted_address_both_join():
    with table_in_thread() as table:
        table.join("Ada", address=f"localhost:{table.port}")
        ben = table.join("Ben", address=f" tcp://{table.address} ")
        assert [member.name for member in ben.scene.table.members] == ["Ada", "Ben"]


def test_ipv6_joins():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    with table_in_thread(bind="::1") as table:
        assert table.join("Ada", address=f"[::1]:{table.port}").scene.member.name == "Ada"


def test_each_address_is_tried():
    with table_in_thread() as table, Proxy(table.port) as silent, Proxy(table.port) as dead:
        silent.go_silent()
        dead.cut()
        ada = join_table([silent.address, dead.address, table.address], CODE, "Ada")
        assert ada.scene.member.name == "Ada"
        ada.close()


def test_a_very_slow_link_joins_and_plays():
    with table_in_thread() as table, Proxy(table.port, round_trip=0.4) as slow:
        must(table.join("Ada", address=slow.address), Say("hello"))
        assert table.state.log[-1].text == "hello"


def test_bad_joins_name_their_cause_and_disturb_no_game():
    with bluff_for("Ada", "Ben", bots=3, start_at=5) as (table, ada, _):
        before, there = ada.scene, [table.address]
        assert turned_away(there, "not-the-code", "Cy")[0] == "code"
        assert turned_away(there, " - ", "Cy")[0] == "code"
        assert turned_away(["no such host"], CODE, "Cy")[0] == "address"
        assert "empty" in turned_away(there, CODE, " \x1b[0m ")[1]
        assert "too long" in turned_away(there, CODE, "x" * 17)[1]
        assert "Ada is taken" in turned_away(there, CODE, "ADA", secret=b"x" * 32)[1]
        probe_table(table.address, CODE)
        assert ada.scene == before
        assert table.join("Cy").scene.member.role == "waiting"
        assert ada.scene.view == before.view


def test_a_second_window_cannot_take_a_seat_in_use():
    with bluff_for("Ada", "Ben") as (table, ada, _):
        assert "another window" in turned_away([table.address], CODE, "Ada")[1]
        assert not ada.scene.member.away and not ada.ended


def test_no_host_is_told_from_a_wrong_code():
    first, second = listening_pair()
    address = f"127.0.0.1:{first.getsockname()[1]}"
    first.close(), second.close()
    cause, text = turned_away([address], CODE, "Ada")
    assert cause == "no_host" and address in text


def test_a_tunnel_of_one_port_names_the_other():
    with table_in_thread() as table, Proxy(table.port, ports=1) as tunnel:
        cause, text = turned_away([tunnel.address], CODE, "Ada")
        assert cause == "second_port" and str(parse_address(tunnel.address).port + 1) in text


@pytest.mark.parametrize(("theirs", "who"), [(-1, "Upgrade your"), (1, "host must upgrade")])
def test_another_protocol_version_says_who_must_upgrade(theirs, who):
    with table_in_thread() as table, raw_sockets(table) as connect:
        client = connect()
        client.send(hello(protocol=PROTOCOL + theirs))
        assert who in heard(client).text
        client.send(hello())
        assert isinstance(heard(client), Snapshot)


@pytest.mark.parametrize("held", [0, 1])
def test_a_port_that_was_asked_for_is_named_and_the_default_moves_on(held, monkeypatch):
    listeners = listening_pair()
    port = listeners[0].getsockname()[1]
    listeners[1 - held].close()
    plan = TablePlan(bind="127.0.0.1", port=port, code=CODE)
    with listeners[held]:
        with pytest.raises(Refusal, match=f"Port {port + held} is already in use"), opened(plan):
            pass
        monkeypatch.setattr(sockets, "DEFAULT_PORT", port)
        with table_in_thread(port=None) as table:
            assert table.port > port
            assert table.join("Ada").scene.leading


def test_a_wall_clock_that_jumps_moves_no_countdown(monkeypatch):
    with bluff_for("Ada", "Ben", options={"turn": 60}) as (table, ada, ben):
        real = time.time
        monkeypatch.setattr(time, "time", lambda: real() + 3600)
        watcher = table.join("", watch=True)
        table.caught_up(ada, ben, watcher)
        lefts = [each.scene.view.status.timer.left(each.now()) for each in (ada, ben, watcher)]
        assert min(lefts) > 30 and max(lefts) - min(lefts) < 2
        assert ada.scene.view.status.timer == watcher.scene.view.status.timer

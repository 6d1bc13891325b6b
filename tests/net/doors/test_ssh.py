import shutil
import site
import socket
import subprocess
import sys

import asyncssh
import pytest

from tests.support.ssh_guests import CODE, door_port, eventually, is_gone, needs_ssh
from tests.support.tables import must, table_in_thread
from wordparty.core.table.requests import Remove
from wordparty.net.doors.ticket import guest_environment

pytestmark = needs_ssh


@pytest.fixture
def port(open_doors, monkeypatch):
    monkeypatch.setenv("HOST_SECRET", "hunter2")
    return open_doors().open("ssh", 0)


def make_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def test_a_guest_gets_a_terminal_and_nothing_of_the_host(port, ssh, home):
    sent = "-oSetEnv=COLORTERM=truecolor PYTHONPATH=/tmp TEXTUAL_LOG=log LANG=../x"
    guest = ssh(port, "Zoë", sent, size=(100, 30)).log_in(" Hill lamp BEND ")
    facts = guest.facts()
    assert (facts["name"], facts["arguments"]) == ("Zoë", [])
    assert facts["terminal"] == {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    assert not {"HOST_SECRET", "HOME", "PATH", "TEXTUAL_LOG"} & facts["environment"].keys()
    assert not {str(home), CODE} & set(facts["environment"].values())
    guest.hear("size 100x30.")
    for asked, given in (((2, 1), "2x1"), ((9000, 9000), "400x150")):
        guest.client.setwinsize(*asked[::-1])
        guest.hear(f"size {given}.")
    guest.type(b"\xe9x")
    guest.hear("keys b'x'")
    guest.drop()
    eventually(lambda: is_gone(facts["pid"]))


def test_a_wrong_password_is_asked_again_and_a_crash_restores_the_terminal(port, ssh):
    guest = ssh(port, "ada").log_in("hill-lamp-bent")
    guest.hear("Permission denied")
    guest.log_in().facts()
    guest.type("!")
    assert guest.status() == 2
    assert b"1049l" in guest.output
    assert b"Your seat is kept" in guest.output


def test_a_command_or_a_missing_terminal_gets_a_message(port, ssh, tmp_path):
    commander = ssh(port, "ada", "-tt", command=["touch", str(tmp_path / "ran")]).log_in()
    blind = ssh(port, "ada", "-T").log_in()
    assert (commander.status(), blind.status()) == (2, 2)
    assert b"runs no commands" in commander.output
    assert b"needs a terminal" in blind.output
    assert not (tmp_path / "ran").exists()


async def test_sftp_forwarding_and_a_second_session_are_refused(port, tmp_path):
    alone = {"known_hosts": None, "client_keys": None, "config": None, "agent_path": None}
    with socket.create_server(("127.0.0.1", 0)) as neighbour:
        async with asyncssh.connect(
            "127.0.0.1", port, username="ada", password=CODE, **alone
        ) as link:
            with pytest.raises(asyncssh.ChannelOpenError):
                await link.open_connection(*neighbour.getsockname())
            with pytest.raises(asyncssh.ChannelListenError):
                await link.forward_remote_port("127.0.0.1", 0, *neighbour.getsockname())
            with pytest.raises(asyncssh.ChannelListenError):
                await link.forward_remote_path(str(tmp_path / "in"), str(tmp_path / "out"))
            with pytest.raises(asyncssh.ChannelOpenError):
                await link.start_sftp_client()
            with pytest.raises(asyncssh.ChannelOpenError):
                await link.create_process(term_type="xterm")


def test_a_seat_follows_its_key_or_password_even_to_a_new_process(open_doors, ssh, tmp_path, home):
    doors = open_doors()
    port = doors.open("ssh", 0)
    own = {"key": make_key(tmp_path / "ada"), "known_hosts": tmp_path / "known_hosts"}
    seat = ssh(port, "ada", **own).log_in().facts()
    doors.close()
    open_doors().open("ssh", port)

    by_key = ssh(port, "Ada", "-oStrictHostKeyChecking=yes", **own)
    assert by_key.facts()["secret"] == seat["secret"]
    by_name = ssh(port, "ada", key=make_key(tmp_path / "eve")).log_in()
    assert by_name.facts()["secret"] != seat["secret"]
    public_half = shutil.copy(tmp_path / "ada.pub", tmp_path / "seen.pub")
    public_half.chmod(0o600)
    assert ssh(port, "ada", key=public_half).log_in().facts()["secret"] != seat["secret"]

    assert ssh(port, "ada").log_in(seat["password"]).facts()["secret"] == seat["secret"]
    by_key.status()
    assert b"joined again from somewhere else" in by_key.output
    for name in ("passes.json", "ssh_host_key"):
        assert (home / "doors" / name).stat().st_mode & 0o077 == 0


def test_a_refused_guests_key_is_not_remembered(port, ssh, tmp_path):
    key = make_key(tmp_path / "key")
    assert ssh(port, "taken", key=key).log_in().status() == 2
    ssh(port, "taken", key=key).hear("password: ")


def test_a_guest_who_was_removed_while_away_is_told_and_needs_the_code_again(ssh, tmp_path):
    own = {"key": make_key(tmp_path / "ben")}
    with table_in_thread(code=CODE, ssh=0) as table:
        ada = table.join("Ada")
        port = door_port(ada, "ssh")
        guest = ssh(port, "ben", **own).log_in()
        guest.until(lambda: len(table.state.members) == 2)
        guest.drop()
        eventually(lambda: table.state.members[1].away)
        must(ada, Remove(table.state.members[1].id))

        guest = ssh(port, "ben", **own)
        assert guest.status() == 2
        assert b"The leader removed you" in guest.output
        guest = ssh(port, "ben", **own).log_in()
        guest.until(lambda: len(table.state.members) == 2)


@pytest.mark.posix
def test_a_guests_process_finds_what_is_installed_for_this_user_alone(monkeypatch, tmp_path):
    monkeypatch.setattr(site, "USER_BASE", str(tmp_path))
    ask = [sys.executable, "-c", "import site; print(site.getuserbase())"]
    assert subprocess.check_output(ask, env=guest_environment(0), text=True).strip() == str(
        tmp_path
    )

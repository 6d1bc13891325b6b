import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.processes import hosting, next_event, run, running
from tests.support.tables import CODE
from wordparty.net.client.joining import join_table
from wordparty.net.protocol.wire import JoinRefusal


@pytest.mark.posix
def test_the_web_link_finds_the_table_and_the_ssh_line_is_explained():
    with hosting("--code", CODE, "--web", 0, "--ssh", 0) as host:
        link = f"http://127.0.0.1:{host.ready['web']}/#{CODE}"
        with running("join", link, "--name", "Ada", "--json") as ada:
            assert next_event(ada, "view")["view"]["table"]["members"][0]["name"] == "Ada"
        assert "The code is right" in run("doctor", link).stdout
        with pytest.raises(JoinRefusal, match="is an SSH server"):
            join_table([f"ssh -p {host.ready['ssh']} NAME@127.0.0.1"], CODE, "Ben")
        pasted = f"Join with: wordparty join 127.0.0.1 {host.port}.".split()
        with running("join", *pasted, "--code", f"Join code: {CODE}", "--watch", "--json") as fan:
            assert next_event(fan, "view")


def test_another_web_page_is_not_called_a_wrong_code():
    class Page(BaseHTTPRequestHandler):
        timeout = 0.2

    with HTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with pytest.raises(JoinRefusal, match="is a web page"):
            join_table([f"127.0.0.1:{server.server_port}"], CODE, "Ada")
        server.shutdown()

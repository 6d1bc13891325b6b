"""Someone may give `join` the address of a table's web page or SSH door."""

from http.client import BadStatusLine, HTTPConnection, HTTPException

from wordparty.net.lan.address import HIGHEST_PORT, TABLE_PORT_HEADER, Address
from wordparty.net.protocol.wire import JoinRefusal, refuse

_SECONDS = 1.0


def table_behind(door: Address) -> Address | None:
    """The table whose page is at this address. Another page, or an SSH server, is refused."""
    connection = HTTPConnection(door.host, door.port, timeout=_SECONDS)
    try:
        connection.request("HEAD", "/")
        port = connection.getresponse().getheader(TABLE_PORT_HEADER, "")
    except (OSError, HTTPException) as error:
        if isinstance(error, BadStatusLine) and str(error).startswith("SSH-"):
            cure = f"Run ssh -p {door.port} NAME@{door.host}"
            raise _elsewhere(f"{door} is an SSH server. {cure}") from None
        return None
    finally:
        connection.close()
    if port.isdecimal() and len(port) <= 5 and 0 < int(port) <= HIGHEST_PORT:
        return door._replace(port=int(port))
    raise _elsewhere(f"{door} is a web page. Open http://{door} in a browser")


def _elsewhere(text: str) -> JoinRefusal:
    return refuse("address", f"{text}, or use the address after `wordparty join` in the lobby.")

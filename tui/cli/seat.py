"""Hands a client that has joined to the screen, or to plain mode."""

from wordparty.net.client.client import Client


def take_seat(client: Client, *, plain: bool) -> int:
    if plain:
        from wordparty.tui.plain.session import play_in_lines
        from wordparty.tui.plain.teller import Teller

        return play_in_lines(client, Teller(client.now))
    from wordparty.tui.run import run_table

    return run_table(client)

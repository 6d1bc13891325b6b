"""A running table: its people, deals, clock and bots. It has no sockets."""

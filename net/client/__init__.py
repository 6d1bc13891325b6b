"""One player's end of the connection."""

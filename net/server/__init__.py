"""The table's end of the connections, and its loop."""

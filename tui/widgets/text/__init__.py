"""The zones that are mostly read or filled in."""

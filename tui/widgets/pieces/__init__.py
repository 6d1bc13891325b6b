"""The zones that hold things to play with."""

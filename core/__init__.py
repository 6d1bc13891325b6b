"""The rules of every game: pure values and functions, with no I/O, clock or global randomness."""

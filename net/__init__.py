"""A table: its lobby, seats, clock, journal, wire and doors. It knows the rules of no game."""

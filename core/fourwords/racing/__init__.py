"""The parts shared by the modes in which everyone races for a word."""

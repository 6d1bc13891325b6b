"""The parts shared by the modes in which tiles are laid on a board."""

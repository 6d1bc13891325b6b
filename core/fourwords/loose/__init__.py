"""The parts of the six modes that have no board: their tiles lie loose, in stacks or flat."""

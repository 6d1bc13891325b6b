"""What players see and type: the command line, the screens and plain mode."""

"""The middle of the play screen: a module for each layout that a mode can name."""

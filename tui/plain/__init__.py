"""Play as lines of text: a module for each layout that a mode can name."""

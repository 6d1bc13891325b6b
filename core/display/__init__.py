"""The words in which a game is described to every front end. See docs/display.md."""

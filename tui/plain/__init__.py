"""Play as lines of text: Displays are read out, and typed lines become requests."""

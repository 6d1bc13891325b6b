"""The widgets around a game's zones: scores, the log, offers and the text field."""

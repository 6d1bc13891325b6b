"""Things on a screen, each named for what the player sees."""

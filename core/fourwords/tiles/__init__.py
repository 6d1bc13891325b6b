"""The tiles, and the words that their edges make."""

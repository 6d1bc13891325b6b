"""What the bots of all games share. Each game keeps its own beside its rules."""

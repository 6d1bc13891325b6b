"""What a player knows of a table, and can ask of it."""

"""What one player does with no table: the tutorials, practice and replays."""

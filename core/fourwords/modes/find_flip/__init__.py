"""Find & Flip."""

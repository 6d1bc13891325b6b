"""The web door: a page that draws the Display, and one process that serves all its guests."""

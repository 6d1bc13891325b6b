"""Child processes, and the slow jobs that a table hands to them."""

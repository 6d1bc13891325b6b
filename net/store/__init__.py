"""What is kept in the home: the journal, a table's state and plan, and seat keys."""

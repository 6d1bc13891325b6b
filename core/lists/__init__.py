"""Reads the word and topic lists that people bring. docs/lists.md describes the forms."""

"""Builds the shipped word data. Run it with `python -m scripts.word_data`."""

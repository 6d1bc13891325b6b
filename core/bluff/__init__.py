"""Bluff Words."""

"""Opponents that play from the view of one seat."""

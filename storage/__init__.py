"""Saved games and their photos."""

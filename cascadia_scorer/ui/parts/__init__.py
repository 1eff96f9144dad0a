"""Pieces of HTML that several screens use. htpy escapes every text, so names stay text."""

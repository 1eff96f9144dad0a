"""Finds the scoring cards in a photo and tells which they are."""

from vision.cards.reader import read_cards

__all__ = ["read_cards"]

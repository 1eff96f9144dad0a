"""Drawings and exports of landscapes and score sheets."""

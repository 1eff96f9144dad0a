"""Measurements. docs/figures.md gives the commands and the latest results."""

"""Gathers the phone app's files. This runs on a computer."""

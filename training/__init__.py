"""Renders tables and trains the reader's networks on them."""

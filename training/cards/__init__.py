"""Renders scoring cards on tables, and trains the three networks that read them."""

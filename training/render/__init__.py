"""Lays painted pieces on a table and photographs them."""

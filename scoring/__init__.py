"""The rules as pure functions. Every point carries its reason and its hexes."""

"""Groups, games and photos in SQLite."""

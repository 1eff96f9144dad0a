"""What the browser is handed: the one page, and the data that its scripts read."""

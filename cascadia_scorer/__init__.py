"""The app: it keeps games, shows them on screens, serves them, and is the command."""

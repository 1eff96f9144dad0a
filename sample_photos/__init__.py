"""A four-player game, rendered by our own renderer, with its true layouts."""

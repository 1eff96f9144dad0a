"""A four-player game, rendered by our own renderer. render-game.json holds its true layouts."""

from importlib.resources import files

SAMPLE_NAMES = ("North", "East", "South", "West")


def sample_photo(name: str) -> bytes:
    return (files(__name__) / f"render-{name.lower()}.jpg").read_bytes()

"""The grid model: hexes, tiles, landscapes, games, readings and the game file."""

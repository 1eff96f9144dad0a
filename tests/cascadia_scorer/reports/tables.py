"""Scored games for the tests of drawings and exports."""

from models.game import Game, Player, Typed
from models.tiles import Animal
from scoring.scored_game import score_table
from tests.builders import forest

ODD_NAMES = ["<b>x</b>", "=1+1", "李 Zoë", "../a\\b\x00"]


def seated(*names):
    """Each has a forest one tile larger than the last."""
    return tuple(Player(name, forest(size)) for size, name in enumerate(names, 1))


def typed(name, points, **keys):
    return Player(name, typed=Typed({Animal.BEAR: points}, **keys))


def finished(*players, **rules):
    return score_table(Game(players, **rules), finished=True)


PROVISIONAL = {
    "open": score_table(Game(seated("Ana", "Ben")), finished=False),
    "waiting": finished(*seated("Ana"), Player("Ben")),
}

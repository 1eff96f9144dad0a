"""Every printed value of every card, on boards that grow by one thing at a time."""

import pytest

from models.game import Cards, Rulings, Variant
from models.tiles import Animal
from scoring.wildlife import score_wildlife
from tests.scoring.boards import board

RING = ["(1,0)", "(0,1)", "(-1,1)", "(-1,0)", "(0,-1)", "(1,-1)"]
ROUND_A_PAIR = ["(2,0)", "(1,1)", "(0,1)", "(-1,1)", "(-1,0)", "(0,-1)", "(1,-1)", "(2,-1)"]
OTHERS = ["bear", "elk", "salmon", "fox"]


def first(animal, places, habitat=""):
    return lambda count: f"{animal} " + " ".join(place + habitat for place in places[:count])


def line(animal, habitat=""):
    return first(animal, [f"({q},0)" for q in range(9)], habitat)


def copies(text):
    """So far apart, and so out of line, that they do not affect each other."""
    return lambda count: "; ".join(
        text.format(*(f"({100 * n + q},{7 * n + r})" for q, r in ((0, 0), (1, 0), (2, 0), (1, 1))))
        for n in range(count)
    )


def doubles(foxes, places):
    def text(count):
        pairs = zip(["bear", "elk", "salmon", "hawk"], places[::2], places[1::2], strict=False)
        return "; ".join([foxes, *map(" ".join, list(pairs)[:count])])

    return text


def between_hawks(count):
    animals = (f"{animal} ({q},0)" for q, animal in enumerate(OTHERS[:count], 1))
    return "; ".join(["hawk (0,0) (5,0)", *animals])


def round_a_fox(count):
    return f"fox (0,0); {first('elk', RING)(count)}"


FORMATION = ["(0,0)", "(1,0)", "(0,1)", "(1,1)"]
ZIGZAG = [f"({(n + 1) // 2},{n // 2})" for n in range(7)]

TABLES = {
    "bear A": (copies("bear {0} {1}"), [4, 11, 19, 27, 27]),
    "bear B": (line("bear"), [0, 0, 10, 0]),
    "bear C": (line("bear"), [2, 5, 8, 0]),
    "bear D": (line("bear"), [0, 5, 8, 13, 0]),
    "bear E": (copies("bear {0}"), [3, 6]),
    "bear G": (copies("bear {0}F {1}"), [5, 12, 20, 29, 29]),
    "elk A": (line("elk"), [2, 5, 9, 13, 15]),
    "elk B": (first("elk", FORMATION), [2, 5, 9, 13]),
    "elk C": (line("elk"), [2, 4, 7, 10, 14, 18, 23, 28, 30]),
    "elk D": (first("elk", RING), [2, 5, 8, 12, 16, 21]),
    "elk E": (copies("elk {0} {1} {3}"), [10, 21, 33, 33]),
    "elk F": (copies("elk {1} {2} {3}; fox {0}"), [12, 24]),
    "elk G": (lambda count: first("elk", ["(0,0)P", *FORMATION[1:]])(count), [3, 6, 10, 14]),
    "salmon A": (line("salmon"), [2, 5, 8, 12, 16, 20, 25, 25]),
    "salmon B": (line("salmon"), [2, 4, 9, 11, 17, 17]),
    "salmon C": (line("salmon"), [0, 0, 10, 12, 15, 15]),
    "salmon D": (line("salmon"), [0, 0, 3, 4]),
    "salmon E": (first("salmon", ZIGZAG), [2, 5, 9, 13, 17, 21, 21]),
    "salmon F": (line("salmon"), [1, 3, 7, 10, 13, 17, 22, 22]),
    "salmon G": (line("salmon"), [2, 4, 7, 10, 14, 14]),
    "hawk A": (copies("hawk {0}"), [2, 5, 8, 11, 14, 18, 22, 26, 26]),
    "hawk B": (
        first("hawk", [f"({2 * q},0)" for q in range(9)]),
        [0, 5, 9, 12, 16, 20, 24, 28, 28],
    ),
    "hawk C": (copies("hawk {0} {2}"), [3, 6]),
    "hawk D": (between_hawks, [4, 7, 9, 9]),
    "hawk E": (copies("hawk {0} {2}"), [7, 14]),
    "hawk F": (copies("hawk {0}; fox {2}"), [2, 5, 8, 10, 16, 18, 25, 25]),
    "hawk G": (copies("hawk {0} {2}; empty {1}FFPPRR"), [7, 14, 22, 30, 30]),
    "fox B": (doubles("fox (0,0)", RING), [3, 5, 7]),
    "fox C": (round_a_fox, [1, 2, 3, 4, 5, 6]),
    "fox D": (doubles("fox (0,0) (1,0)", ROUND_A_PAIR), [5, 7, 9, 11]),
    "fox E": (round_a_fox, [0, 0, 0, 2, 2, 4]),
    "fox family": (line("fox"), [2, 5, 9, 9]),
    "fox intermediate": (line("fox"), [0, 5, 8, 12, 12]),
}


@pytest.mark.parametrize("card", TABLES)
def test_every_printed_value(card):
    (species, letter), (grown, expected) = card.split(), TABLES[card]
    cards = Cards(**{species: letter}) if len(letter) == 1 else Variant(letter)
    boards = [board(grown(count)) for count in range(1, len(expected) + 1)]
    points = [score_wildlife(each, Animal(species), cards, Rulings()).points for each in boards]
    assert points == expected

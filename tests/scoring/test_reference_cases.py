"""Landscapes whose values two other implementations confirm: 30 here, and 300 in ../shared."""

import json
from pathlib import Path

import pytest

from models.game import Cards, Rulings, Variant
from models.tiles import Animal, Habitat
from scoring.corridors import score_corridor
from scoring.wildlife import score_wildlife
from tests.builders import landscape_from_json
from tests.scoring.boards import board
from tests.shared_files import shared

COMMITTED = (Path(__file__).parent / "answers/base_game.jsonl").read_text().splitlines()


def values(landscape):
    def points(animal, letter, **rulings):
        return score_wildlife(landscape, animal, Cards(*letter * 5), Rulings(**rulings)).points

    def variant(card):
        return {
            animal: score_wildlife(landscape, animal, card, Rulings()).points for animal in Animal
        }

    return {
        "wildlife": {
            animal: {letter: points(animal, letter) for letter in "ABCD"} for animal in Animal
        },
        "family": variant(Variant.FAMILY),
        "intermediate": variant(Variant.INTERMEDIATE),
        "corridors": {habitat: score_corridor(landscape, habitat).points for habitat in Habitat},
        "other_rulings": {
            "salmon_lenient": {
                letter: points(Animal.SALMON, letter, lenient_salmon=True) for letter in "ABCD"
            },
            "elk_C_unsplit": points(Animal.ELK, "C", split_herds=False),
            "elk_D_gaps": points(Animal.ELK, "D", ring_gaps=True),
        },
    }


@pytest.mark.parametrize("line", range(30))
def test_known_answers_for_every_base_card(line):
    case = json.loads(COMMITTED[line])
    assert values(board(case.pop("board"))) == case


@pytest.mark.parametrize("start", range(0, 300, 50))
def test_every_value_matches(start):
    lines = shared("rules/cases.jsonl").read_text().splitlines()[start : start + 50]
    assert len(lines) == 50
    for number, case in enumerate(map(json.loads, lines), start + 1):
        assert values(landscape_from_json(case.pop("tiles"))) == case, f"line {number}"

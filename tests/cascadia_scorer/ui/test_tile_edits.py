"""The phone draws a correction before the server answers, so both must make the same tile."""

import json
import os
import shutil
import subprocess
from importlib.resources import files
from itertools import product
from typing import get_args

import pytest

from cascadia_scorer.play.commands import corrections
from cascadia_scorer.ui.parts.board import tile_view
from models.errors import InputError
from models.tiles import Animal, Habitat, Tile

FOREST, RIVER, PRAIRIE = Habitat.FOREST, Habitat.RIVER, Habitat.PRAIRIE
FACES = [
    (FOREST,) * 6,
    (FOREST,) * 3 + (RIVER,) * 3,
    (RIVER,) + (FOREST,) * 4 + (RIVER,),
    (FOREST,) * 2 + (RIVER,) * 2 + (PRAIRIE,) * 2,
]
KEYSTONES = [None, True, False]
PIECES = [None, Animal.FOX, RIVER]
PARTS = [[0, 1, 2], [3, 4, 5], [5, 0], [2, 3], [*range(6)]]
TILES = [None] + [
    Tile(edges, animal, landmark, keystone)
    for edges, keystone in product(FACES, KEYSTONES)
    for animal, landmark in ((None, None), (Animal.ELK, None), (None, PRAIRIE))
]
EDITS = {
    corrections.PaintEdges: {"edges": PARTS, "habitat": [FOREST, RIVER, PRAIRIE]},
    corrections.TurnTile: {"steps": [-1, 1]},
    corrections.SetKeystone: {"is_on": [True, False]},
    corrections.SetFace: {"edges": FACES, "keystone": KEYSTONES},
    corrections.SetPiece: {"piece": PIECES},
    corrections.PutTile: {"edges": FACES, "keystone": KEYSTONES, "piece": PIECES},
    corrections.RemoveTile: {},
    corrections.ConfirmTile: {},
}
RUN_CASES = """
const cases = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([tile, edit]) => edited(tile ?? undefined, edit) ?? null)));
"""


def commands():
    at = {"game": "g", "holding": "h", "sighting": None, "place": (0, 0)}
    for kind, fields in EDITS.items():
        for values in product(*fields.values()):
            yield kind(**at, **dict(zip(fields, values, strict=True)))


def on_the_server(tile, command):
    try:
        return command.tile(tile)
    except InputError:
        return tile


def sent(tile):
    return tile and tile_view(tile).model_dump(mode="json")


def test_no_edit_is_left_out():
    assert set(EDITS) == set(get_args(corrections.TileCommands))


def test_the_phone_and_the_server_make_the_same_tile():
    if not (node := shutil.which("node")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Node")
    cases = list(product(TILES, commands()))
    script = files("cascadia_scorer.ui").joinpath("web/tile_edits.js").read_text() + RUN_CASES
    answers = subprocess.check_output(
        [node, "--input-type=module", "--eval", script],
        input=json.dumps([(sent(tile), it.model_dump(mode="json")) for tile, it in cases]),
        text=True,
    )
    for (tile, command), answer in zip(cases, json.loads(answers), strict=True):
        assert answer == sent(on_the_server(tile, command)), (tile, command)

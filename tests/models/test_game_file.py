import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.errors import InputError
from models.game import Cards, Game, Rulings, Variant, parse_cards
from models.game_file import dump_game, load_game
from models.tiles import Animal
from tests import builders
from tests.builders import game_bytes, sample_game

TILE = {"q": 0, "r": 0, "edges": ["forest"] * 6, "animal": "bear"}


def with_tile(**changes):
    return game_bytes(players=[{"tiles": [TILE | changes]}])


def with_player(**keys):
    return game_bytes(players=[{"tiles": [], **keys}])


def with_keys(**keys):
    return game_bytes(players=[{"tiles": []}], **keys)


@given(builders.games)
def test_a_game_survives_its_file(game):
    assert load_game(dump_game(game).encode()) == game


def test_only_tiles_are_required():
    game = load_game(with_keys())
    assert (game.players[0].name, game.cards, game.rulings) == ("Player 1", Cards(), Rulings())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_with_windows_line_ends_opens(encoding):
    text = dump_game(sample_game()).replace("North", "李 Zoë").replace("\n", "\r\n")
    assert load_game(text.encode(encoding)).players[0].name == "李 Zoë"


def test_case_spaces_and_unknown_keys_are_forgiven():
    tile = TILE | {"edges": [" Forest", "FOREST "] * 3, "animal": " Bear ", "center": [1, 2]}
    sloppy = game_bytes(cards={" Elk": " c "}, note="hi", players=[{"Tiles": [tile], "age": 9}])
    game = load_game(sloppy)
    assert game.players == load_game(with_tile()).players
    assert game.cards == Cards(elk="C")
    assert list(game.players[0].landscape.animals().values()) == [Animal.BEAR]


@pytest.mark.parametrize("text", ["abcda", "A,B,C,D,A", " a b c d a "])
def test_cards_may_be_typed_loosely(text):
    assert parse_cards(text) == Cards("A", "B", "C", "D", "A")


def test_a_variant_replaces_the_cards():
    assert load_game(with_keys(cards=" Family")).cards is Variant.FAMILY


REFUSALS = {
    "empty": b"",
    "line 1": with_tile()[:-9],
    "UTF-8": '{"name": "Zoë"}'.encode("cp1252"),
    "not a Cascadia game": b"[1, 2]",
    "version 2, from a newer": with_keys(version=2),
    "players is missing": game_bytes(),
    "two tiles at q=0, r=0": game_bytes(players=[{"tiles": [TILE, TILE]}]),
    r'tiles\[0\].animal is "wolf"': with_tile(animal="wolf"),
    r'edges\[0\] is "lava"': with_tile(edges=["lava"] * 6),
    "six habitats": with_tile(edges=["forest"]),
    "q is 0.5": with_tile(q=0.5),
    "whole number": with_tile(q=True),
    "1 to 4 players, not 5": game_bytes(players=[{"tiles": []}] * 5),
    "nature_tokens is -1": with_player(nature_tokens=-1),
    'did you mean "nature_tokens"': with_player(nature_token=2),
    'unknown key "nature"': with_player(nature=2),
    "is NaN": with_player(nature_tokens=float("nan")),
    'did you mean "bear"': with_keys(cards={"bears": "B"}),
    'cards.fox is "AB"': with_keys(cards={"fox": "AB"}),
    "cards is 7": with_keys(cards=7),
    'gives "version" twice': with_keys()[:-1] + b', "version": 2}',
    "the limit is 300": game_bytes(players=[{"tiles": [TILE | {"q": q} for q in range(301)]}]),
    "nested more than 32": b"[" * 100_000,
    "over 2 MB": b" " * 2_000_001,
    "too long to read": b"9" * 5000,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        load_game(REFUSALS[cause])


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


def opens_whole_or_is_refused(data):
    game = None
    with suppress(InputError):
        game = load_game(data)
    return game is None or (isinstance(game, Game) and load_game(dump_game(game).encode()) == game)


@settings(max_examples=300)
@given(st.data(), anything)
def test_any_value_anywhere_opens_whole_or_is_refused(data, value):
    parent = document = json.loads(dump_game(load_game(with_tile())))
    while True:
        key = data.draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        if not isinstance(parent[key], dict | list) or data.draw(st.integers(0, 3)) == 0:
            break
        parent = parent[key]
    parent[key] = value
    assert opens_whole_or_is_refused(json.dumps(document).encode())


@settings(max_examples=300)
@given(st.integers(0, 200), st.integers(0, 6), st.binary(max_size=6))
def test_damaged_bytes_open_whole_or_are_refused(at, cut, inserted):
    data = with_tile()
    assert opens_whole_or_is_refused(data[:at] + inserted + data[at + cut :])

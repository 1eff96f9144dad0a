import json
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.errors import InputError
from models.game import (
    Cards,
    Game,
    Player,
    Restriction,
    Rulings,
    Scenario,
    Typed,
    Variant,
    parse_cards,
)
from models.game_file import dump_game, load_game, load_saved_game
from models.game_marks import Marks
from models.hexes import Hex
from models.landscape import Landscape
from models.messages import Message
from models.table import Caveat
from models.tiles import Animal, Habitat, Tile
from tests import builders
from tests.builders import FOREST, game_bytes, sample_game, sample_path

TILE = {"q": 0, "r": 0, "edges": ["forest"] * 6, "animal": "bear"}


def with_tile(**changes):
    return game_bytes(players=[{"tiles": [TILE | changes]}])


def with_player(**keys):
    return game_bytes(players=[{"tiles": [], **keys}])


def with_keys(**keys):
    return game_bytes(players=[{"tiles": []}], **keys)


def version_2(player=None, **keys):
    return game_bytes(**{"version": 2, "players": [player or {"tiles": []}], **keys})


@given(builders.games)
def test_a_game_survives_its_file(game):
    assert load_game(dump_game(game).encode()) == game


def test_a_file_of_version_1_opens_whole():
    text = sample_path("render-game.json").read_bytes()
    old, new = json.loads(text), json.loads(dump_game(load_game(text)))
    assert (old["version"], new["version"], old["cards"]) == (1, 2, new["cards"])
    for was, now in zip(old["players"], new["players"], strict=True):
        assert (was["name"], was["nature_tokens"]) == (now["name"], now["nature_tokens"])
        assert all(a.items() <= b.items() for a, b in zip(was["tiles"], now["tiles"], strict=True))


def solo(tile=None, **keys):
    return Game((Player("Ana", Landscape({Hex(0, 0): tile or Tile(FOREST)}), **keys),))


BEYOND_VERSION_1 = {
    "five players": Game(solo().players * 5),
    "card E": replace(solo(), cards=Cards(hawk="E")),
    "a scenario": replace(solo(), challenge=Scenario(5)),
    "a restriction": replace(solo(), challenge=Restriction(6)),
    "a second set": replace(solo(), second_cards=Cards(fox="B")),
    "a new ruling": replace(solo(), rulings=Rulings(lone_hawks=False)),
    "a chosen set": solo(card_set=0),
    "a landmark card": solo(landmark_cards={Habitat.FOREST: "I"}),
    "a typed zero": solo(typed=Typed(wildlife={Animal.BEAR: 0})),
    "a typed corridor": solo(typed=Typed(corridors={Habitat.RIVER: 6})),
    "typed landmark points": solo(typed=Typed(landmarks={Habitat.RIVER: 3})),
    "a penalty": solo(typed=Typed(extra=-3)),
    "a landmark": solo(Tile(FOREST, landmark=Habitat.FOREST)),
    "a plain tile that is no keystone": solo(Tile(FOREST, keystone=False)),
}


@pytest.mark.parametrize("game", BEYOND_VERSION_1.values(), ids=BEYOND_VERSION_1)
@pytest.mark.parametrize("version", [1, 2])
def test_every_key_counts_whichever_version_the_file_says(game, version):
    document = json.loads(dump_game(game)) | {"version": version}
    assert load_game(json.dumps(document).encode()) == game


def test_a_scenario_supplies_the_cards_only_when_they_are_left_out():
    scenario = {"scenario": 5}
    assert load_game(version_2(challenge=scenario)).cards == Cards(*"CDBBB")
    assert load_game(version_2(challenge=scenario, cards={"hawk": "E"})).cards == Cards(hawk="E")


def test_a_typed_player_needs_no_tiles():
    typed = {"Wildlife": {" Bear": "11", "elk": None}, "corridors": {"forest": 6}, "extra": 3}
    [ben] = load_game(version_2({"typed": typed})).players
    assert ben.typed == Typed({Animal.BEAR: 11}, {Habitat.FOREST: 6}, extra=3)


def test_marks_survive_the_file():
    marks = Marks("a1-b", datetime(2026, 3, 1, 12, 30, tzinfo=UTC), is_open=True, is_sample=True)
    assert load_saved_game(dump_game(solo(), marks).encode()) == (solo(), marks)


@pytest.mark.parametrize("junk", [7, "last week", "0001-01-01T00:00+14:00", ["x"], "\ud800"])
def test_marks_that_make_no_sense_are_skipped(junk):
    data = with_keys(id=junk, played=junk, open=junk, sample=junk)
    assert load_saved_game(data)[1] == Marks()


@pytest.mark.parametrize(
    "day", ["2026-03-01", "2026/03/01", "1.3.2026", "1 March 2026", "Mar 1, 2026"]
)
def test_a_bare_date_is_a_day_with_no_time(day):
    assert load_saved_game(with_keys(played=day))[1] == Marks(day=date(2026, 3, 1))


def test_marks_are_read_as_a_spreadsheet_or_a_person_writes_them():
    caveat = {"Ranges": [[58.0, "68"]], "winner_open": "Yes"}
    marks = load_saved_game(with_keys(id=" a1 ", counted="false", caveat=caveat))[1]
    assert marks == Marks("a1", is_left_out=True, caveat=Caveat(((58, 68),), True))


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
    "version 3, from a newer": with_keys(version=3),
    "players is missing": game_bytes(),
    "two tiles at q=0, r=0": game_bytes(players=[{"tiles": [TILE, TILE]}]),
    r'tiles\[0\].animal is "wolf"': with_tile(animal="wolf"),
    r'edges\[0\] is "lava"': with_tile(edges=["lava"] * 6),
    "six habitats": with_tile(edges=["forest"]),
    "q is 0.5": with_tile(q=0.5),
    "whole number": with_tile(q=True),
    "1 to 6 players, not 7": game_bytes(players=[{"tiles": []}] * 7),
    "nature_tokens is -1": with_player(nature_tokens=-1),
    'did you mean "nature_tokens"': with_player(nature_token=2),
    'unknown key "nature"': with_player(nature=2),
    "is NaN": with_player(nature_tokens=float("nan")),
    'did you mean "bear"': with_keys(cards={"bears": "B"}),
    'cards.fox is "AB"': with_keys(cards={"fox": "AB"}),
    "cards is 7": with_keys(cards=7),
    'gives "version" twice': with_keys()[:-1] + b', "version": 2}',
    "the limit is 300": game_bytes(players=[{"tiles": [TILE | {"q": q} for q in range(301)]}]),
    "nested too deeply": b"[" * 100_000,
    "over 2 MB": b" " * 2_000_001,
    "too long to read": b"9" * 5000,
    r'key "cards\\ud800"; did you mean "cards"': with_keys(**{"cards\ud800": 1}),
    r"players\[0\].tiles is missing": game_bytes(players=[{"name": "Ana"}]),
    r"players\[1\].tiles is missing": version_2(players=[{"typed": {}}, {"name": "Ben"}]),
    "no scenario 16": version_2(challenge={"scenario": 16}),
    "no restriction 0": version_2(challenge={"restriction": 0}),
    "not both": version_2(challenge={"scenario": 1, "restriction": 1}),
    'did you mean "scenario"': version_2(challenge={"senario": 1}),
    'did you mean "challenge"': version_2(chalenge={"scenario": 1}),
    "This is a photo": sample_path("render-north.jpg").read_bytes(),
    "not a variant": version_2(second_cards="family"),
    '"AB" does not name the cards': version_2(second_cards="AB"),
    'landmark_cards.forest is "M"': version_2({"tiles": [], "landmark_cards": {"forest": "M"}}),
    'did you mean "corridors"': version_2({"typed": {"corridor": {"forest": 6}}}),
    "is \"wolf\": it should be 'bear', 'elk'": version_2({"typed": {"wildlife": {"wolf": 6}}}),
    "bear is -1: it should be at least 0": version_2({"typed": {"wildlife": {"bear": -1}}}),
    "extra is 1000: it should be at most 999": version_2({"typed": {"extra": 1000}}),
    'keystone is "maybe"': version_2({"tiles": [TILE | {"keystone": "maybe"}]}),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(InputError, match=cause) as refusal:
        load_game(REFUSALS[cause])
    assert isinstance(refusal.value.message, Message)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.text(st.characters(), max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


def opens_whole_or_is_refused(data):
    try:
        game = load_game(data)
    except InputError as error:
        return isinstance(error.message, Message) and bool(error.message.encode())
    return load_game(dump_game(game).encode()) == game


@settings(max_examples=300)
@given(st.data(), st.sampled_from([solo(), *BEYOND_VERSION_1.values()]), anything)
def test_any_value_anywhere_opens_whole_or_is_refused(data, game, value):
    parent = document = json.loads(dump_game(game))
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


@pytest.mark.parametrize(
    "keys",
    [
        {"players": [{"tiles": []}] * 130_000},
        {"players": [{"tiles": []}] * 3000},
        {f"k{it}": 0 for it in range(100_000)},
        {"more": [{f"k{it}": 0} for it in range(1000)]},
    ],
)
def test_a_vast_file_is_refused_before_it_is_checked(keys):
    document = {"format": "cascadia-game", "version": 1, "players": [{"tiles": []}]} | keys
    with pytest.raises(InputError, match="far more than a game can: at most 6 players"):
        load_game(json.dumps(document, separators=(",", ":")).encode())

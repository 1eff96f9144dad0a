"""`total_range` and `settled`, from photos and from the files that they are saved to."""

import json

from models.game import Game, Player, Typed
from models.game_file import dump_game
from models.tiles import Animal
from tests.cascadia_scorer.cli.running import GAME, lines, run
from tests.cascadia_scorer.cli.test_photo_games import command, five, photo  # noqa: F401
from tests.scoring.test_account import EAST, NORTH, WEST, bare, read

COST, PLACE, BARE_TILE = bare(WEST)[0]
GIVEN = ("--json", "--cards", "AAAAA")


def seen(player, *doubts, cards=(), **details):
    return photo(read(player, *doubts, **details).sighting.reading, cards=cards)


def certainty(result):
    """How far each total could fall and rise, and whether the game is settled."""
    [line] = lines(result)
    return [
        it["total_range"] and [bound - it["total"] for bound in it["total_range"]]
        for it in line["players"]
    ], line["settled"]


def test_a_game_file_with_nothing_open_is_settled():
    assert certainty(run("score", GAME, "--json")) == ([[0, 0]] * 4, True)
    assert "Nothing in doubt could change the winner." in run("score", GAME).stdout


def test_numbers_not_typed_have_no_range(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(dump_game(Game((NORTH, Player("Ben", typed=Typed({Animal.BEAR: 11}))))))
    ranges, is_settled = certainty(run("score", path, "--json"))
    assert (ranges[1], is_settled) == (None, False)
    assert "Ben’s total is not known." in run("score", path).stdout


def test_a_doubtful_tile_gives_a_range_in_json_and_in_words(command):  # noqa: F811
    photos = [seen(WEST, {PLACE: BARE_TILE}), seen(EAST)]
    result = command("score", photos, *GIVEN, "--nature", "1,0")
    assert certainty(result) == ([[-COST, 0], [0, 0]], True)
    total = lines(result)[0]["players"][0]["total"]
    text = command("score", photos, "--cards", "AAAAA", "--names", "Ann,Ben").stdout
    assert f"Ann could have {total - COST} to {total}." in text


def test_hidden_tiles_leave_even_a_solo_game_unsettled(command):  # noqa: F811
    hidden = tuple(sorted(NORTH.landscape)[:2])
    photos = [seen(NORTH, without=hidden, hidden=hidden)]
    assert certainty(command("score", photos, *GIVEN)) == ([None], False)
    text = command("score", photos, "--cards", "AAAAA", "--names", "Ann").stdout
    assert text.splitlines()[-1] == "Ann’s total is not known." and "Ann scores" not in text


def test_the_nature_option_settles_a_count_with_no_token_in_sight(command):  # noqa: F811
    assert certainty(command("score", [seen(EAST)], *GIVEN))[0] == [[0, 5]]
    assert certainty(command("score", [seen(EAST)], *GIVEN, "--nature", "0"))[0] == [[0, 0]]


def test_cards_are_open_unless_they_are_given_or_in_view(command):  # noqa: F811
    assert certainty(command("score", [seen(NORTH)], "--json"))[0] != [[0, 0]]
    in_view = [seen(NORTH, cards=five("AAAAA"))]
    assert certainty(command("score", in_view, "--json"))[0] == [[0, 0]]
    assert certainty(command("score", [seen(NORTH, cards=[(None, "family")])], "--json"))[0] == [
        [0, 0]
    ]


def test_a_saved_game_keeps_its_doubts_and_the_cards_can_be_given_later(command, tmp_path):  # noqa: F811
    path, photos = tmp_path / "game.json", [seen(WEST, {PLACE: BARE_TILE}), seen(NORTH)]
    first = certainty(command("score", photos, "--json", "--save", path))
    assert certainty(run("score", path, "--json")) == first
    assert certainty(run("score", path, *GIVEN))[0] == [[-COST, 0], [0, 0]]
    run("score", path, *GIVEN, "--save", path)
    assert "open_cards" not in json.loads(path.read_text())
    assert certainty(run("score", path, "--json"))[0] == [[-COST, 0], [0, 0]]

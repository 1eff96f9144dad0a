import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageChops

from models.game_file import dump_game, load_game, load_saved_game
from models.game_marks import Marks
from tests.builders import game_bytes, sample_game, sample_path
from tests.cascadia_scorer.cli.running import EAST, GAME, NORTH, lines, run


def test_read_prints_a_line_for_each_photo_even_after_failures(tmp_path):
    Image.new("RGB", (640, 480), "tan").save(tmp_path / "table.png")
    odd_name = shutil.copy(NORTH, tmp_path / "my 李 photo [1].TXT")
    result = run(
        "read", "--json", tmp_path / "gone.jpg", tmp_path, tmp_path / "table.png", odd_name
    )
    *failures, good = lines(result)
    assert result.exit_code == 1
    for line, cause in zip(failures, ("no such file", "folder", "No landscape"), strict=True):
        assert cause in line["error"]
        assert f"{line['photo']}: {line['error']}" in result.stderr
    [landscape] = good["landscapes"]
    assert (good["photo"], len(landscape["tiles"]), landscape["nature_tokens"]) == (
        str(odd_name),
        23,
        2,
    )
    assert set(landscape["tiles"][0]) == {
        "q",
        "r",
        "edges",
        "animal",
        "landmark",
        "keystone",
        "center",
        "confidence",
        "doubtful",
        "unseen",
    }
    assert "Reading 4/4" in result.stderr


def share_painted_over(overlay, photo):
    drawn = Image.open(overlay)
    change = np.asarray(ImageChops.difference(drawn, Image.open(photo).resize(drawn.size)))
    return (change.max(axis=2) > 40).mean()


def test_read_draws_overlays_and_never_over_a_photo(tmp_path):
    assert "23 tiles" in run("read", NORTH, NORTH, "--overlay", tmp_path).stdout
    first, second = tmp_path / "render-north-overlay.jpg", tmp_path / "render-north-overlay-2.jpg"
    assert set(tmp_path.iterdir()) == {first, second}
    assert 0.05 < share_painted_over(first, NORTH) < 0.4
    copy = shutil.copy(NORTH, tmp_path / "photo.jpg")
    assert "not overwritten" in run("read", EAST, "--overlay", copy).stderr
    assert "not overwritten" in run("score", EAST, "--save", copy).stderr
    for name in ("again.png", "again.jpg") * 2:
        assert run("read", EAST, "--overlay", tmp_path / name).exit_code == 0
    assert copy.read_bytes() == sample_path("render-north.jpg").read_bytes()


def test_photos_score_as_one_game_that_can_be_saved_and_scored_again(tmp_path):
    saved = tmp_path / "game.json"
    options = ["--cards", "a,b,c,d,a", "--names", "Ana,李", "--nature", "1,0", "--save", saved]
    [scored] = lines(run("score", "--json", NORTH, EAST, *options))
    assert [(p["name"], p["nature"]) for p in scored["players"]] == [("Ana", 1), ("李", 0)]
    assert load_game(saved.read_bytes()).cards.hawk == "D"
    assert lines(run("score", "--json", saved))[0]["players"] == scored["players"]


def test_one_bad_photo_gives_no_score_rather_than_a_wrong_one(tmp_path):
    result = run("score", "--json", NORTH, tmp_path / "gone.jpg")
    assert (result.exit_code, list(lines(result)[0])) == (1, ["error"])


def test_each_game_file_is_a_game_of_its_own(tmp_path):
    (tmp_path / "bad.json").write_bytes(game_bytes(players=[]))
    result = run(
        "score", "--json", tmp_path / "bad.json", shutil.copy(GAME, tmp_path / "no-extension")
    )
    bad, good = lines(result)
    assert result.exit_code == 1
    assert "bad.json: A game has 1 to 6 players" in bad["error"]
    assert [(p["total"], p["rank"], p["winner"]) for p in good["players"]] == [
        (71, 2, False),
        (54, 4, False),
        (60, 3, False),
        (79, 1, True),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32-be"])
def test_a_file_is_known_by_its_content(tmp_path, encoding):
    game = tmp_path / "game.jpg"
    game.write_text(sample_path("render-game.json").read_text("utf-8"), encoding)
    assert run("score", game, "--save", game).exit_code == 0
    assert load_game(game.read_bytes()) == sample_game()


def test_a_photo_named_json_is_a_photo_and_damaged_json_is_not(tmp_path):
    assert run("score", shutil.copy(NORTH, tmp_path / "photo.json")).exit_code == 0
    (tmp_path / "cut.json").write_bytes(game_bytes()[:-3])
    assert "is not JSON" in run("score", tmp_path / "cut.json").stderr


def test_saving_spares_other_json_and_keeps_the_marks(tmp_path):
    other, marked = tmp_path / "other.json", tmp_path / "marked.json"
    other.write_text('{"note": "my cascadia-game notes"}')
    assert "not overwritten" in run("score", GAME, "--save", other).stderr
    marked.write_text(dump_game(sample_game(), Marks("id", is_sample=True)))
    run("score", marked, "--cards", "BBBBB", "--save", marked)
    game, marks = load_saved_game(marked.read_bytes())
    assert (game.cards.fox, marks) == ("B", Marks("id", is_sample=True))


def test_explain_gives_reasons():
    assert "Elk A: line of 2 (5)" in run("score", GAME, "--explain").stdout


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--cards", "ABC"], 2, "five letters"),
        (["--cards", "ABCDH"], 2, "no fox card H"),
        (["--cards", "photo"], 2, "no photos"),
        (["--lang", "xx"], 2, 'no language "xx"'),
        (["--nature", "-1"], 2, "not a count"),
        (["--names", "Ana"], 1, "1 entry, but needs 4"),
    ],
)
def test_wrong_options_are_explained(options, status, cause):
    result = run("score", GAME, *options)
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr


def in_own_process(*arguments, **environment):
    command = [sys.executable, "-X", "importtime", "-m", "cascadia_scorer.cli", *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, check=True, env=os.environ | environment
    )


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_load_nothing_heavy(flag):
    result = in_own_process(flag)
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "cascadia-scorer" in result.stdout
    assert "typer" in imported
    assert not imported & {"streamlit", "cv2", "numpy"}


def test_an_ascii_console_shows_the_pad():
    assert (
        "\\u674e"
        in in_own_process("score", GAME, "--names", "李,B,C,D", PYTHONIOENCODING="ascii").stdout
    )

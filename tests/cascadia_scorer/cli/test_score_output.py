"""What `score` says of typed scores, Landmarks, achievements and other languages."""

import re
from dataclasses import replace

import pytest

from cascadia_scorer.cli import options
from cascadia_scorer.languages import catalogues, speech
from models.game import Game, Player, Restriction, Rulings, Scenario, Typed
from models.game_file import dump_game
from models.game_marks import Marks
from models.tiles import Animal, Habitat
from tests.builders import forest, sample_game
from tests.cascadia_scorer.cli.running import GAME, NORTH, lines, run

ENGLISH = catalogues.catalogue("en")


@pytest.fixture
def score(tmp_path):
    def score(game, *options, marks=None):
        (tmp_path / "game.json").write_text(dump_game(game, marks), encoding="utf-8")
        return run("score", tmp_path / "game.json", *options)

    return score


def typed(name, bear, extra=0):
    """With every number typed, and 0 for all but the bears."""
    wildlife = dict.fromkeys(Animal, 0) | {Animal.BEAR: bear}
    return Player(name, typed=Typed(wildlife, dict.fromkeys(Habitat, 0), extra=extra))


def test_json_has_landmarks_extra_and_the_cards(score):
    ana = Player("Ana", forest(5), landmark_cards={Habitat.FOREST: "J", Habitat.RIVER: "L"})
    [line] = lines(score(Game((ana, typed("Ben", 11, extra=3))), "--json", "--explain"))
    first, second = line["players"]
    assert (first["corridors"]["forest"], first["landmarks"]) == (7, {"forest": 0, "river": 3})
    assert (second["landmarks"], second["extra"], second["total"]) == ({}, 3, 14)
    assert first["explanations"]["River landmark"] == "River card L: always worth 3 (3)"
    assert line["cards"] == dict.fromkeys(Animal, "A")
    assert lines(run("score", GAME, "--json", "--cards", "family"))[0]["cards"] == "family"


def test_six_players_fit_the_pad_with_their_typed_marks(score):
    text = score(Game(tuple(typed(name, 10 + n) for n, name in enumerate("ABCDEF")))).stdout
    assert re.search(r"Bear A\D+~10\D+~11\D+~12\D+~13\D+~14\D+~15", text)
    assert "~ typed in" in text
    assert "F wins with 15" in text


def test_the_winner_of_a_normal_game_may_tick_its_achievements(score):
    game = Game((typed("Ana", 86), typed("Ben", 80)))
    ana, ben = lines(score(game, "--json"))[0]["players"]
    assert (ana["achievements"][:2], ben["achievements"]) == (["normal-1", "normal-2"], [])
    assert score(game, "--explain").stdout.count("normal-2: ") == 1


def test_a_scenario_says_who_passed_and_how_near_a_miss_was(score):
    game = Game((typed("Ana", 80), typed("Ben", 77)), challenge=Scenario(1))
    players = lines(score(game, "--json"))[0]["players"]
    assert [player["achievements"] for player in players] == [["scenario-1"], []]
    assert re.search(
        r"Earned by Ana: Scenario 1\n  \[x\].*\n\nMissed by Ben: Scenario 1\n  \[ \].*3 short",
        score(game).stdout,
    )


def test_the_challenge_and_house_rules_are_named(score):
    game = replace(sample_game(), challenge=Restriction(4), rulings=Rulings(lenient_salmon=True))
    assert "Played with: Restriction 4, Lenient salmon." in score(game).stdout


@pytest.mark.parametrize(
    ("ben", "marks"), [(Player("Ben"), None), (typed("Ben", 1), Marks(is_open=True))]
)
def test_an_unfinished_game_is_provisional(score, ben, marks):
    game = Game((typed("Ana", 90), ben))
    text = score(game, marks=marks).stdout
    assert "provisional" in text
    assert "wins" not in text
    [line] = lines(score(game, "--json", marks=marks))
    assert (line["provisional"], line["players"][0]["achievements"]) == (True, [])


@pytest.fixture
def greek(monkeypatch):
    """A language in which every sentence is "λ"."""

    class Greek:
        gettext = pgettext = ngettext = npgettext = lambda self, *_: "λ"

    for module in (catalogues, options):
        monkeypatch.setattr(module, "language_names", lambda: {"en": "English", "el": "Greek"})
    monkeypatch.setattr(speech, "catalogue", lambda code: Greek() if code == "el" else ENGLISH)


def keys(value):
    if isinstance(value, dict):
        return {key: keys(inner) for key, inner in value.items()}
    return [keys(inner) for inner in value] if isinstance(value, list) else None


def test_json_keys_do_not_follow_the_language(greek):
    [english] = lines(run("score", GAME, "--json", "--explain"))
    [other] = lines(run("score", GAME, "--json", "--explain", "--lang", "EL-gr"))
    assert keys(other) == keys(english)
    assert set(other["players"][0]["explanations"].values()) == {"λ"}


def test_all_text_follows_the_language(greek, score):
    game = Game((Player("1", forest(3)), typed("2", 9)), challenge=Scenario(1))
    result = score(game, "--explain", "--lang", "el")
    assert set(re.findall("[a-zA-Z]+", result.output)) <= {"x"}
    read = run("read", NORTH, "--lang", "el").output
    assert set(re.findall("[a-z]+", read)) == {"q", "r"}
    assert run("read", "gone.jpg", "--lang", "el").stderr == "gone.jpg: λ\n"

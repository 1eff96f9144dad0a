"""A score that is dictated as the form asks is the score of its photo."""

from dataclasses import replace
from urllib.parse import parse_qsl

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from cascadia_scorer.play.commands.corrections import TypeCorridor
from cascadia_scorer.play.commands.rules import ChooseCards, SetChallenge, SetExpansion
from cascadia_scorer.ui.location import Location, View
from models.game import Cards, Game, Player, Restriction, format_cards
from models.game_file import load_game
from models.tiles import Animal, Habitat
from scoring.checks import check_game
from scoring.corridors import corridors
from scoring.landmarks import score_landmark
from scoring.sheet import score_game
from tests.builders import forest
from tests.cascadia_scorer.play.logged import file_of
from tests.cascadia_scorer.play.tables import photo_of
from tests.cascadia_scorer.ui.forms import fields, screen, send, tap, texts, words
from tests.scoring import boards


def form(me, game, name="A"):
    return screen(me, Location(View.TYPED, game, me.seat(game, name).id))


def dictate(me, game, player, wildlife):
    """Answers each question that the form puts, going by its words alone."""
    page = form(me, game, player.name)
    for habitat, letter in player.landmark_cards.items():
        tap(me, page, letter, f"#landmark-{habitat}")
    page = form(me, game, player.name)
    for label, field in fields(page, "#typed-wildlife").items():
        send(me, field, value=wildlife[Animal(label.lower())].points)
    for label in page.select("#typed-landmarks label"):
        habitat, _, letter = words(label.parent.find_previous_sibling("button")).split()[:3]
        points = score_landmark(player.landscape, Habitat(habitat.lower()), letter).points
        send(me, page.find(id=label["for"]), value=points)
    [question] = texts(page, "#typed-corridors h2")
    for label, field in fields(page, "#typed-corridors").items():
        named = label.removesuffix(" corridor").split()[-1].lower()
        sizes = [len(it) for it in corridors(player.landscape, Habitat(named))]
        largest, second, *_ = [*sizes, 0, 0]
        answers = {
            "How many corridors have exactly 3 tiles?": sizes.count(3),
            "Tiles in the largest corridor": second if "Second largest" in label else largest,
        }
        send(me, field, value=answers[question])
    send(me, fields(page, "#typed-rest")["Nature tokens"], value=player.nature_tokens)


def dictated(me, photographed):
    """The id of a game in which every player of this one has dictated their score."""
    game = me.start(*(player.name for player in photographed.players))
    me.do(SetExpansion(game=game, is_on=True))
    me.do(SetChallenge(game=game, restriction=photographed.restriction))
    me.do(ChooseCards(game=game, cards=format_cards(photographed.cards)))
    for player, sheet in zip(photographed.players, score_game(photographed), strict=True):
        dictate(me, game, player, sheet.wildlife)
    return game


def pad(game):
    rows = ("wildlife", "corridors", "bonuses", "landmarks")
    return [
        (it.total, it.rank, [{k: v.points for k, v in getattr(it, row).items()} for row in rows])
        for it in score_game(game)
    ]


def type_largest(me, game, sizes):
    for field, size in zip(fields(form(me, game), "#typed-corridors").values(), sizes, strict=True):
        send(me, field, value=size)


def rows(me, game):
    return [score.points for score in score_game(me.table(game).game)[0].corridors.values()]


# Cards I and J change a corridor's row, so they come up more often than the rest.
_landmark_cards = st.dictionaries(st.sampled_from(Habitat), st.sampled_from("IIIJJJADEFGHKL"))
_players = st.builds(Player, st.just("A"), boards.landscapes(), st.integers(0, 9), _landmark_cards)
_games = st.builds(
    Game,
    st.tuples(_players, _players.map(lambda player: replace(player, name="B"))),
    boards.cards,
    challenge=st.none() | st.builds(Restriction, st.integers(2, 4)),
)


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(photographed=_games)
@example(photographed=replace(boards.LANDMARKS_GAME, challenge=Restriction(2)))
@example(photographed=replace(boards.LANDMARKS_GAME, challenge=Restriction(3)))
@example(photographed=replace(boards.LANDMARKS_GAME, challenge=Restriction(4)))
def test_any_landscape_dictated_as_the_form_asks_scores_as_its_photo(ana, photographed):
    table = ana.table(dictated(ana, photographed))
    assert pad(table.game) == pad(photographed)
    assert "check.typed_missing" not in [it.message.kind for it in check_game(table.game)]
    assert load_game(file_of(ana, table).encode()) == table.game


def test_the_real_landmarks_board_is_dictated_as_120_and_filed_as_the_pads_rows(ana):
    table = ana.table(dictated(ana, boards.LANDMARKS_GAME))
    assert [sheet.total for sheet in score_game(table.game)] == [120]
    assert check_game(table.game) == []
    [player] = load_game(file_of(ana, table).encode()).players
    assert list(player.typed.corridors.values()) == [7, 7, 6, 7, 8]
    assert texts(form(ana, table.id, "Ana"), "footer a") == ["Done"]


@pytest.mark.parametrize(("restriction", "expected"), [(2, [0] * 5), (4, [0, 5, 0, 0, 7])])
def test_a_restriction_chosen_afterwards_applies_and_can_be_taken_back(ana, restriction, expected):
    game = ana.start("A")
    type_largest(ana, game, [3, 5, 4, 3, 7])
    ana.do(SetChallenge(game=game, restriction=restriction))
    assert rows(ana, game) == expected
    ana.do(SetChallenge(game=game))
    assert rows(ana, game) == [3, 5, 4, 3, 7]


def test_largest_corridors_are_no_answer_to_restriction_3_so_it_asks_anew(ana):
    game = ana.start("A")
    type_largest(ana, game, [3, 6, 4, 3, 7])
    ana.do(SetChallenge(game=game, restriction=3))
    assert ana.table(game).game.players[0].typed.corridors == {}
    assert {it["value"] for it in fields(form(ana, game), "#typed-corridors").values()} == {""}


def test_card_i_leaves_its_row_open_until_the_second_corridor_is_given(ana):
    game = ana.start("A")
    ana.do(SetExpansion(game=game, is_on=True))
    type_largest(ana, game, [6] * 5)
    tap(ana, form(ana, game), "I", "#landmark-forest")
    assert Habitat.FOREST not in ana.table(game).game.players[0].typed.corridors
    send(
        ana, fields(form(ana, game), "#typed-corridors")["Second largest forest corridor"], value=2
    )
    assert rows(ana, game) == [6, 8, 6, 6, 6]
    assert "Scores 8 points" in words(form(ana, game))


def test_a_row_from_a_file_or_an_older_phone_stays_the_number_on_the_pad(ana):
    game = ana.start("A")
    ana.do(SetExpansion(game=game, is_on=True))
    ana.edit(TypeCorridor, game, "A", habitat="river", value=8)
    tap(ana, form(ana, game), "J", "#landmark-river")
    assert rows(ana, game)[-1] == 8
    assert "River Its points, as on the score pad" in texts(
        form(ana, game), "#typed-corridors label"
    )


def test_landmark_points_that_count_stay_in_view_with_the_expansion_off(ana):
    game = ana.start("A")
    assert not form(ana, game).select("#typed-landmarks")
    tap(ana, form(ana, game), "Landmarks expansion")
    tap(ana, form(ana, game), "B", "#landmark-forest")
    send(ana, fields(form(ana, game), "#typed-landmarks")["Points from this card"], value=4)
    tap(ana, form(ana, game), "Landmarks expansion")
    assert not ana.table(game).setup.expansion
    assert [it["value"] for it in form(ana, game).select("#typed-landmarks input")] == ["4"]


def test_a_photo_taken_from_the_form_is_that_players(ana):
    game = ana.start("A", "B")
    type_largest(ana, game, [3, 5, 4, 3, 7])
    camera = form(ana, game).select_one('[data-photo="camera"]')
    ana.send(photo_of(forest(12)), **dict(parse_qsl(camera["data-to"])))
    assert ana.sizes(game) == {"A": 12, "B": 0}
    assert rows(ana, game) == [0, 12, 0, 0, 0]


def test_the_form_does_not_say_done_while_numbers_are_missing(ana):
    game = ana.start("A")
    ana.set_cards(game, Cards())
    type_largest(ana, game, [3, 5, 4, 3, 7])
    assert texts(form(ana, game), "footer a") == ["Finish later: 6 numbers are missing"]

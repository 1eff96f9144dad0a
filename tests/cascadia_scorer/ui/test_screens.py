"""What each screen says and offers, without a browser."""

import json
import re
from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup
from pydantic import TypeAdapter

from cascadia_scorer.play.commands import AnyCommand, corrections, games
from cascadia_scorer.storage.database import Database
from cascadia_scorer.ui.context import Context, Host
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.routes.navigation import next_location
from cascadia_scorer.ui.routes.pages import draw_page
from models.advice import Advice
from models.errors import InputError
from models.game import Cards
from tests.builders import forest, sample_game
from tests.cascadia_scorer.play.tables import phone, photo_of, reading_of
from tests.cascadia_scorer.ui.scenes import NAMES, every_place

COMMAND = TypeAdapter(AnyCommand)
NORTH, EAST, SOUTH, WEST = (player.landscape for player in sample_game().players)


def screen(me, location, **host):
    """As a phone with no live camera shows it."""
    page = BeautifulSoup(draw_page(Context(me, location, Host(**host))).html, "html.parser")
    for hidden in page.select(".with-live-camera"):
        hidden.decompose()
    return page


def words(element):
    return " ".join(element.get_text(" ").split())


def tap(me, location, label, within="#screen"):
    """Sends the command of the button with this text, and gives the location that it leads to."""
    buttons = screen(me, location).select(f"{within} button[data-command]")
    button = next(it for it in buttons if words(it) == label)
    command, then = COMMAND.validate_json(button["data-command"]), button.get("data-then")
    view = None if then is None else View(then)
    return next_location(me, location, command, me.do(command), view) or location


def primary(me, location):
    return words(screen(me, location).select_one("footer .primary"))


def counted(me, **landscapes):
    """An open game with nothing in doubt: its cards are chosen, and nobody has a Nature token."""
    game = me.fill(**landscapes)
    me.set_cards(game, Cards())
    for name in landscapes:
        me.edit(corrections.SetNature, game, name, value=0)
    return game


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    db = Database(tmp_path_factory.mktemp("scenes"))
    me, locations = every_place(db)
    yield me, locations, {name: screen(me, location) for name, location in locations.items()}
    db.close()


@pytest.fixture
def me(db):
    return phone(db)


def test_every_view_has_a_scene(scenes):
    assert {location.view for location in scenes[1].values()} | {View.SCORES} == set(View)


@pytest.mark.parametrize(
    "hidden", [".without-live-camera, .unless-live", ".with-live-camera, .if-live"]
)
def test_every_screen_has_one_title_and_at_most_one_primary_action(scenes, hidden):
    for name, page in scenes[2].items():
        shown = page.select(f".primary:not(dialog *, {hidden})")
        assert (len(page.select("h1")), len(shown) <= 1) == (1, True), name


def test_every_button_carries_a_valid_command_and_every_drawer_exists(scenes):
    for name, page in scenes[2].items():
        ids = [it["id"] for it in page.select("[id]")]
        assert len(ids) == len(set(ids)), name
        assert {it["data-open"] for it in page.select("[data-open]")} <= set(ids), name
        for control in page.select("[data-command]"):
            COMMAND.validate_json(control["data-command"])


def test_every_link_leads_to_a_screen(scenes):
    me, _, pages = scenes
    links = {it["href"] for page in pages.values() for it in page.select('a[href^="?"]')}
    locations = {Location.in_query(dict(parse_qsl(link[1:]))) for link in links}
    kinds = {(it.view, it.game, it.topic): it for it in locations}
    dead = [it for it in kinds.values() if "cannot be shown" in words(screen(me, it))]
    assert {it.game for it in dead} == {scenes[1]["damaged game"].game}


def test_names_stay_text(scenes):
    assert NAMES[2] in words(scenes[2]["result"])
    assert all("<3>" not in str(page.select_one("main")) for page in scenes[2].values())


def test_an_open_game_shows_no_winner_and_no_rivals_total(me):
    game = counted(me, Ana=NORTH, Ben=WEST)
    for view in (View.HOME, View.SCORES, View.REVEAL, View.CARDS):
        page = screen(me, Location(view, game))
        assert not page.select(".star, .winner")
        assert {words(it) for it in page.select("tr.sum td")} <= {"?"}
        assert not page.select("[data-running]")
    me.finish(game)
    page = screen(me, Location(game=game))
    assert words(page.h1) == "Ben wins"
    assert [words(it) for it in page.select("tr.total td")] == ["69", "75"]


def test_a_three_way_tie_names_all_three(me):
    table = me.finish(counted(me, Ana=NORTH, Ben=NORTH, Cy=NORTH))
    assert "Ana, Ben and Cy are level" in words(screen(me, Location(game=table.id)).main)


def test_the_result_names_the_variant_and_the_house_rules(me):
    game = counted(me, Ana=NORTH, Ben=WEST)
    cards = Location(View.CARDS, game)
    tap(me, cards, "Family")
    tap(me, cards, "Majority bonuses Now: the largest corridors earn bonuses.")
    result = tap(me, cards, "Cards are right: show the result")
    assert "Family variant" in words(screen(me, result).select_one(".finale"))
    assert "Majority bonuses: off" in words(screen(me, result).select_one(".winner-side"))


def test_a_finished_game_offers_no_change_until_it_is_corrected(me):
    table = me.play(Ana=NORTH, Ben=WEST)
    location = Location(View.LANDSCAPE, table.id, table.seats[0].id)
    page = screen(me, location)
    assert [words(it) for it in page.select("[data-command], [data-photo]")] == [
        "Correct this game"
    ]
    tap(me, location, "Correct this game")
    assert "Add photo" in words(screen(me, location))


def test_the_big_button_leads_from_photo_to_photo_and_then_to_the_cards(me):
    first = me.send(photo_of(reading_of(NORTH, nature=1, nature_sure=True)))
    assert (
        primary(me, Location(View.LANDSCAPE, first.game, first.seat)) == "Looks right: next player"
    )
    *_, last = (me.send(photo_of(it), game=first.game) for it in (EAST, SOUTH, WEST))
    assert primary(me, Location(View.LANDSCAPE, first.game, last.seat)) == "That's everyone"


def test_a_table_photo_is_not_dealt_to_awaited_players_unasked(me):
    game = me.start("Ana", "Ben", "Cem", "Dee", "Eli")
    asking = Location(View.PHOTO, game, photo=me.send(photo_of(NORTH, WEST), game=game).photo)
    assert tap(me, asking, "Ben", within='[aria-label="Landscape 1"]') == asking
    assert tap(me, asking, "Ana", within='[aria-label="Landscape 2"]').view is View.LANDSCAPE
    assert [seat.holding.landscape for seat in me.table(game).seats][:2] == [WEST, NORTH]


def test_two_landscapes_are_swapped_from_the_name(me):
    game = me.fill(Ana=NORTH, Ben=WEST)
    after = tap(me, Location(View.LANDSCAPE, game, me.seat(game, "Ana").id), "Swap the two")
    assert words(screen(me, after).h1) == "Ben"
    assert [seat.holding.landscape for seat in me.table(game).seats] == [WEST, NORTH]


def test_advice_about_a_neighbour_is_not_shown_to_a_player_whose_landscape_is_whole(me):
    neighbour = reading_of(forest(9), spot=1, cut_off=True, advice=(Advice.CUT_OFF,))
    sent = me.send(photo_of(NORTH, neighbour))
    mine = Location(View.LANDSCAPE, sent.game, sent.seat)
    assert "23 tiles · 20 animals" in words(screen(me, mine))
    assert "cuts a landscape off" not in words(screen(me, mine))


def test_nineteen_animals_get_a_word_and_twenty_get_none(me):
    game = me.fill(Ana=NORTH)
    seat = me.seat(game, "Ana")
    held = {"game": game, "holding": seat.holding_id}
    me.do(corrections.SetNature(**held, value=0))
    assert words(screen(me, Location(game=game)).select_one(".player-card small")) == "Ready"
    place = min(NORTH.animals())
    me.do(corrections.SetPiece(**held, sighting=seat.holding.sighting_id, place=place, piece=None))
    assert "has 19 animals" in words(screen(me, Location(View.LANDSCAPE, game, seat.id)))


def test_undo_asks_before_it_takes_back_another_phones_change(scenes):
    boards = (scenes[2][it].select_one("tile-board") for it in ("landmarks", "named landscape"))
    steps = [json.loads(it["data-view"])["last_step"] for it in boards]
    assert [step["is_anothers"] for step in steps] == [False, True]


def test_a_typed_over_cell_shows_it_and_can_be_restored(me):
    game = me.fill(Ana=NORTH)
    seat = me.seat(game, "Ana")
    me.do(corrections.TypeWildlife(game=game, holding=seat.holding_id, animal="fox", value=30))
    assert "Typed in by a player" in words(screen(me, Location(game=game)))
    tap(me, Location(View.WHY, game, seat.id, topic="fox"), "Back to 21")
    assert "Typed in" not in words(screen(me, Location(game=game)))


def test_a_base_game_sees_one_way_into_landmarks_and_a_piece_offers_it(scenes):
    base = ("start", "players", "named landscape", "typed", "cards", "result", "more")
    mentions = {name: len(re.findall("andmark", words(scenes[2][name]))) for name in base}
    assert mentions == {**dict.fromkeys(base, 0), "cards": 1, "typed": 1}
    assert "Did you play with it?" in words(scenes[2]["landmarks offer"])
    assert '"finish"' not in str(scenes[2]["landmarks cards"])


def test_a_scenario_ticks_its_goals_asks_about_typed_ones_and_offers_the_next(scenes):
    page = scenes[2]["scenario"]
    assert page.select(".missed")
    [unseen] = page.select("[role=switch]")
    assert words(unseen).startswith("No bear touches")
    assert "Play scenario 9" in words(page)


def test_every_phone_is_led_to_the_one_rematch(me):
    table = me.play(Ana=NORTH, Ben=WEST)
    rematch = tap(me, Location(game=table.id), "Play again, same cards")
    link = screen(phone(me.db, "other"), Location(game=table.id)).select_one("footer .primary")
    assert link["href"] == rematch.link


def test_the_qr_code_shows_only_where_phones_can_come_and_while_they_are_wanted(me):
    game, link = me.start("Ana"), "http://192.0.2.1:8501/?key=k"
    assert not screen(me, Location(game=game)).select(".qr")
    assert screen(me, Location(game=game), invitation=link).select(".qr")
    me.fill(game, Ana=NORTH, Ben=EAST, Cy=SOUTH, Di=WEST)
    assert not screen(me, Location(game=game), invitation=link).select(".qr")


def test_past_games_lists_finished_games_a_page_at_a_time(me):
    me.start()
    played = [me.play(Ana=forest(size + 1)).id for size in range(27)]
    first = screen(me, Location(View.HISTORY))
    older = Location.in_query(dict(parse_qsl(first.select_one("main > .secondary")["href"][1:])))
    listed = [it["href"] for page in (first, screen(me, older)) for it in page.select("a.row")]
    assert listed == [Location(game=game).link for game in reversed(played)]


@pytest.mark.parametrize(
    ("view", "title"),
    [
        ("landscape", "Ana"),
        ("scores", "Ben wins"),
        ("cards", "Cards"),
        ("history", "Past games"),
        ("choose", "Ana"),
    ],
)
def test_the_first_releases_links_still_lead_somewhere(me, view, title):
    table = me.finish(counted(me, Ana=NORTH, Ben=WEST))
    location = Location.in_query({"game": table.id, "seat": table.seats[0].id, "view": view})
    assert words(screen(me, location).h1) == title


def test_a_game_that_is_reopened_has_no_winner_again(me):
    table = me.play(Ana=NORTH, Ben=WEST)
    me.do(games.Reopen(game=table.id))
    assert not screen(me, Location(View.SCORES, table.id)).select(".winner")


def test_another_photo_takes_the_place_of_one_in_which_nothing_was_found(me):
    blank = me.send(b"a blank wall").photo
    assert "No landscape was found" in words(screen(me, Location()))
    camera = screen(me, Location(View.PHOTO, photo=blank)).select_one("footer .primary")
    me.send(photo_of(NORTH), **dict(parse_qsl(camera["data-to"])))
    assert "No landscape was found" not in words(screen(me, Location()))


def test_no_result_is_claimed_while_a_photo_of_the_game_has_no_player(me):
    game = counted(me, Ana=NORTH)
    photo = phone(me.db, "other").send(photo_of(*[EAST] * 6), game=game).photo
    page = screen(me, Location(View.QUESTIONS, game))
    assert page.select_one(".primary")["href"] == Location(View.PHOTO, game, photo=photo).link
    with pytest.raises(InputError, match="has no player yet"):
        me.finish(game)
    tap(me, Location(View.PHOTO, game, photo=photo), "Discard this photo")
    assert me.finish(game).is_finished


def test_a_typed_score_can_go_to_an_awaited_player_and_a_slip_can_be_removed(me):
    game = me.fill(me.start("Ben"), Ana=NORTH)
    typing = tap(me, Location(game=game), "Type in a player’s score")
    assert words(screen(me, tap(me, typing, "Ben")).h1) == "Ben"
    me.edit(corrections.TypeWildlife, game, "Ben", animal="fox", value=9)
    tap(me, Location(game=game), "Type in a player’s score")
    tap(me, Location(View.QUESTIONS, game), "Remove Player 3 from the game")
    assert [seat.name for seat in me.table(game).seats] == ["Ben", "Ana"]


def test_a_typed_over_score_is_pointed_out_beside_the_landscape(scenes):
    assert "A typed number replaces the count for: Bear." in words(scenes[2]["named landscape"])


def test_a_game_opened_by_mistake_is_finished_again_in_one_tap(me):
    table = me.finish(counted(me, Ana=NORTH, Ben=WEST))
    tap(me, tap(me, Location(game=table.id), "Correct this game"), "Finish it")
    assert (me.table(table.id).is_finished, me.table(table.id).played) == (True, table.played)


def test_a_photo_sent_from_the_sample_starts_a_real_game(me):
    sample = me.fill(Ana=NORTH)
    me.db.run("UPDATE games SET is_sample = 1")
    assert not me.table(me.send(photo_of(WEST), game=sample).game).is_sample

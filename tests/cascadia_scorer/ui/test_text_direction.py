"""No name or note turns round the text that follows it."""

import pytest

from cascadia_scorer.play.commands.log import SetNote
from cascadia_scorer.play.commands.regulars import RenameRegular
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.routes.league_table import league_picture
from cascadia_scorer.ui.routes.log_files import every_game_csv
from cascadia_scorer.ui.routes.pages import draw_page
from models.game import Player
from models.quoting import printable, quoted
from tests.cascadia_scorer.play.logged import log_game


@pytest.mark.parametrize("mark", "\u202a\u202b\u202d\u202e\u2066\u2067\u2068\u200f\u061c")
def test_a_mark_reaches_no_page_picture_spreadsheet_or_message(ana, mark):
    table = log_game(ana, {f"An{mark}a": 90, "Ben": 70}, note=f"Fi{mark}rst")
    ana.do(RenameRegular(regular=ana.regular("Ben"), name=f"{mark}Bo"))
    ana.do(SetNote(game=log_game(ana, {"Ana": 1}).id, note=f"Se{mark}cond"))
    places = [Location(game=table.id), Location(View.HISTORY), Location(View.PLAYERS)]
    texts = [
        *(draw_page(Context(ana, it)).html for it in places),
        league_picture(Context(ana, Location()))[0],
        every_game_csv(Context(ana, Location()))[0].decode(),
        quoted(f"Ana{mark}"),
        Player(f"Ana{mark}").name,
    ]
    assert [("Ana" in it, mark in it) for it in texts] == [(True, False)] * len(texts)


@pytest.mark.parametrize("name", ["שרה", "می\u200cنا", "👩\u200d🔬 Zoë"])
def test_what_other_scripts_and_emoji_need_is_kept(name):
    assert printable(name) == name

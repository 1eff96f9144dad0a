import re
from dataclasses import replace
from datetime import date
from xml.etree import ElementTree

import pytest

from cascadia_scorer.languages import speech
from cascadia_scorer.reports.shapes import Badge, map_outline, tile_shapes
from cascadia_scorer.reports.sheet_picture import sheet_svg
from cascadia_scorer.reports.sheet_picture.lettering import shortened
from cascadia_scorer.reports.svg import map_svg, tile_svg
from models.game import Player, Rulings, Scenario, Variant
from models.hexes import Hex
from models.landscape import Landscape
from models.table import Caveat
from models.tiles import Habitat, Tile
from tests.builders import FOREST, forest, wildlife
from tests.cascadia_scorer.reports.tables import ODD_NAMES, PROVISIONAL, finished, seated, typed

DAY = date(2026, 3, 1)
OUTLINE = tuple(map_outline(Hex(0, 0)))


def texts(scored):
    return list(ElementTree.fromstring(sheet_svg(scored, DAY)).itertext())


def stars(scored):
    """A winner has one on their landscape and one on the pad."""
    return sheet_svg(scored, DAY).count('class="winner"') / 2


def test_names_stay_text():
    assert set(ODD_NAMES[:3]) <= set(texts(finished(*seated(*ODD_NAMES))))


def test_the_picture_needs_nothing_outside_itself():
    picture = sheet_svg(finished(*seated("Ana"), typed("Ben", 9)), DAY)
    used = set(re.findall(r'href="([^"]+)"', picture))
    assert "#badge-bear" in used
    assert used <= {f"#{name}" for name in re.findall(r'id="([^"]+)"', picture)}


@pytest.mark.parametrize("players", range(1, 7))
def test_every_landscape_lies_inside_the_picture(players):
    picture = ElementTree.fromstring(sheet_svg(finished(*seated(*"ABCDEF"[:players])), DAY))
    frames = picture.findall("{*}svg")
    assert len({(frame.get("x"), frame.get("y")) for frame in frames}) == players
    for start, extent in (("x", "width"), ("y", "height")):
        ends = [float(frame.get(start)) + float(frame.get(extent)) for frame in frames]
        assert max(ends) < float(picture.get(extent))


@pytest.mark.parametrize(
    ("totals", "lines", "winners"),
    [
        ([95], ["A scores 95", "Solo rating: Excellent"], 0),
        ([70, 71], ["B wins", "1 point ahead"], 1),
        ([70, 70, 70, 5], ["A shared win", "A, B and C are level"], 3),
    ],
)
def test_the_banner_gives_the_result(totals, lines, winners):
    scored = finished(*map(typed, "ABCD", totals))
    assert set(lines) <= set(texts(scored))
    assert stars(scored) == winners


@pytest.mark.parametrize("scored", PROVISIONAL.values(), ids=PROVISIONAL)
def test_a_provisional_picture_has_no_winner(scored):
    assert "Provisional scores" in texts(scored)
    assert stars(scored) == 0


def test_the_variant_and_the_house_rules_are_named():
    scored = finished(*seated("A"), cards=Variant.FAMILY, rulings=Rulings(majorities=False))
    assert {"Family variant", "Majority bonuses: off"} <= set(texts(scored))


def test_a_scenario_names_those_who_passed_it():
    scored = finished(*map(typed, "ABC", [80, 79, 90]), challenge=Scenario(1))
    assert {"Scenario 1", "Scenario passed by A and C"} <= set(texts(scored))


def test_every_word_passes_through_the_catalogue(monkeypatch):
    class Greek:
        def gettext(self, text):
            return "λ"

        pgettext = ngettext = npgettext = lambda self, *_: "λ"

    scored = finished(*seated("1"), typed("2", 9, extra=1), cards=Variant.FAMILY)
    monkeypatch.setattr(speech, "catalogue", lambda code: Greek())
    english = {text.strip() for text in texts(scored) if re.search("[a-z]", text)}
    assert english == {"Cascadia", "Cascadia Scorer", "1 March 2026"}


@pytest.mark.parametrize("emoji", ["👨‍👩‍👧‍👦", "🇩🇪", "👍🏽", "e\u0301"])
def test_a_long_name_is_cut_between_whole_letters(emoji):
    for room in range(60, 160, 7):
        assert re.fullmatch(f"({emoji})+…", shortened(emoji * 20, 20, room))


def test_landmarks_and_odd_keystones_show_on_a_tile():
    tiles = [
        Tile(FOREST),
        Tile(FOREST, keystone=False),
        *(Tile(FOREST, landmark=habitat) for habitat in Habitat),
    ]
    for over_photo in (True, False):
        assert len({tile_svg(tile, OUTLINE, over_photo=over_photo) for tile in tiles}) == len(tiles)


def test_a_habitat_is_marked_in_the_middle_of_its_edges():
    east_and_south_east = (Habitat.RIVER,) * 2 + (Habitat.FOREST,) * 4
    shapes = tile_shapes(Tile(east_and_south_east), OUTLINE, over_photo=False)
    at = {shape.kind: complex(*shape.center) for shape in shapes if isinstance(shape, Badge)}
    assert at[Habitat.RIVER] == pytest.approx(complex(*OUTLINE[1]) * 0.66)
    assert at[Habitat.FOREST] == pytest.approx(-at[Habitat.RIVER])


@pytest.mark.parametrize(("landscape", "width"), [(forest(3), 312), (Landscape(), 112)])
def test_a_map_frames_its_tiles(landscape, width):
    assert ElementTree.fromstring(map_svg(landscape)).get("viewBox") == f"-56 -64 {width} 127"


def test_a_caveat_stays_on_the_picture_and_takes_the_star_away():
    scored = finished(typed("Ann", 58), typed("Dan", 60))
    unsure = replace(scored, caveat=Caveat(((58, 68), (60, 60)), could_change_winner=True))
    assert {"Dan seems to be ahead", "Winner not certain", "Ann could have 58 to 68."} <= {
        *texts(unsure)
    }
    assert (stars(scored), stars(unsure)) == (1, 0)


def test_a_mark_on_the_picture_means_what_it_does_in_the_app():
    branching = Player("Ana", wildlife(salmon="0,0 1,0 2,0 3,0 2,-1"))
    scored = finished(branching, typed("Ben", 9))
    assert {"*", "Typed in by a player", "* depends on a house rule"} <= set(texts(scored))
    pencils = sheet_svg(scored, DAY).count('class="typed"')
    assert (pencils, "~" in "".join(texts(scored))) == (2, False)


def test_bars_side_by_side_have_one_scale():
    picture = ElementTree.fromstring(sheet_svg(finished(typed("A", 30), typed("B", 10)), DAY))
    bars = [it for it in picture.findall("{*}rect") if it.get("rx") == "4"]
    long, short = (width for it in bars if (width := float(it.get("width"))))
    assert long / short == pytest.approx(3, rel=0.01)


@pytest.mark.parametrize(
    ("ranges", "lines"),
    [
        ([(78, 82)], ["A scores 78–82", "The solo rating is not certain"]),
        ([(80, 82)], ["A scores 80–82", "Solo rating: Very good"]),
        ([None], ["The score is not known", "80?"]),
        ([(78, 82), (68, 71)], ["A wins", "At least 7 points ahead"]),
    ],
)
def test_the_banner_is_no_surer_than_the_ranges(ranges, lines):
    scored = finished(*map(typed, "AB", [80, 70][: len(ranges)]))
    assert set(lines) <= set(texts(replace(scored, caveat=Caveat(tuple(ranges)))))

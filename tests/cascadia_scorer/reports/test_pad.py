from dataclasses import replace

import pytest

from cascadia_scorer.reports.pad import RowKind, pad_rows, short_names
from models.game import Cards, Player, Restriction, Variant
from models.tiles import Habitat
from tests.builders import forest, sample_game
from tests.cascadia_scorer.reports.tables import PROVISIONAL, finished, seated, typed


def by_label(scored, **options):
    return {row.label: row for row in pad_rows(scored, **options)}


def test_a_base_game_has_the_printed_rows():
    assert ", ".join(by_label(finished(*seated("Ana"), cards=Cards(elk="C")))) == (
        "Bear A, Elk C, Salmon A, Hawk A, Fox A, Wildlife, "
        "Mountain, Forest, Prairie, Wetland, River, Habitats, Nature, Total"
    )
    assert "Bear" in by_label(finished(*seated("Ana"), cards=Variant.FAMILY))


def test_every_column_adds_up_to_its_total():
    cards = {Habitat.FOREST: "L", Habitat.RIVER: "L"}
    ana = replace(sample_game().players[0], landmark_cards=cards)
    rows = pad_rows(finished(ana, typed("Ben", 9, extra=4)))
    assert [(row.kind, [cell.points for cell in row.cells]) for row in rows[-3:-1]] == [
        (RowKind.LANDMARKS, [6, 0]),
        (RowKind.EXTRA, [0, 4]),
    ]
    for seat, total in enumerate(rows[-1].cells):
        cells = [row.cells[seat] for row in rows if not row.is_sum]
        assert total.points == sum(c.points + (c.bonus.points if c.bonus else 0) for c in cells)


def test_the_extra_row_can_be_asked_for():
    assert by_label(finished(*seated("Ana")), with_extra=True)["Extra points"].cells[0].points == 0


def test_only_typed_cells_are_marked():
    rows = by_label(finished(typed("Ana", 9)))
    assert [label for label, row in rows.items() if row.cells[0].is_typed] == ["Bear A"]


def test_a_waiting_player_has_no_points():
    assert {row.cells[1].points for row in pad_rows(PROVISIONAL["waiting"])} == {None}


def test_a_row_names_both_letters_when_players_chose_different_sets():
    players = [Player(name, forest(2), card_set=chosen) for chosen, name in enumerate("AB")]
    rows = by_label(finished(*players, challenge=Restriction(6), second_cards=Cards(bear="C")))
    assert list(rows)[:2] == ["Bear A/C", "Elk A"]


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Alexander", "Alexandra", "Bo"], ["Ale…er", "Ale…ra", "Bo"]),
        (["Alexander", "Alexa"], ["Ale…er", "Alexa"]),
        (["Christopher", "Ann"], ["Chris…", "Ann"]),
        (["Marie Ann Lee", "Marie Eva Lee"], ["Mar…An", "Mar…Ev"]),
    ],
)
def test_shortened_names_differ_where_the_names_do(names, shown):
    assert short_names(names, 6) == shown

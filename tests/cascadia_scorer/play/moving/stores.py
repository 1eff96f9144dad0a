"""Separate stores of games, and the ways in which games pass between them."""

import io
import random
import zipfile
from dataclasses import replace
from functools import cache

from PIL import Image

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands import corrections, games
from cascadia_scorer.play.commands.moving import ChooseVersion
from cascadia_scorer.play.moving import backups
from cascadia_scorer.play.moving.choosing import choices
from cascadia_scorer.play.moving.copies import copy_of
from cascadia_scorer.play.moving.links import link_to
from cascadia_scorer.play.moving.reports import Topic, last_report
from cascadia_scorer.play.scores import caveat_to_save
from cascadia_scorer.storage.groups import game_ids
from models.hexes import Hex, border
from models.landscape import Landscape
from models.tiles import FACES, Animal, Tile
from tests.cascadia_scorer.play.logged import file_of, opening


@cache
def _grey_jpeg():
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "grey").save(file, "JPEG")
    return file.getvalue()


def jpeg(comment):
    """A real picture, which differs from others by its comment."""
    segment = b"\xff\xfe" + (len(comment) + 2).to_bytes(2) + comment
    return _grey_jpeg()[:2] + segment + _grey_jpeg()[2:]


def dealt(seed, size=23):
    """A landscape that is like no other seed's."""
    rng, places = random.Random(seed), [Hex(0, 0)]
    while len(places) < size:
        places.append(rng.choice(sorted(border(places))))
    return Landscape((at, Tile(rng.choice(FACES), rng.choice([None, *Animal]))) for at in places)


def saved(visit, part=1):
    return b"".join(backups.pack(visit, lambda table: "", part))


def link_of(visit, table):
    return link_to("https://example.org/", [copy_of(visit, table)])


WRAPPINGS = {"backup": lambda visit, table: saved(visit), "file": file_of, "link": link_of}


def report_on(visit, content, **options):
    visit.do(opening(content, **options))
    return last_report(visit, Topic.OPENED)


def opened(visit, content, **options):
    """How many of each outcome."""
    return report_on(visit, content, **options).counts


def answer(choice, keep, aspect=None):
    aspect = aspect or choice.aspects[0]
    shown = choice.versions.difference(aspect)
    return ChooseVersion(version=choice.version_id, aspect=aspect, keep=keep, shown=shown)


def choose(visit, keep, aspect=None):
    return visit.do(answer(next(choices(visit)), keep, aspect))


def asked(visit):
    return [choice.aspects for choice in choices(visit)]


def every_game(visit):
    return [visit.table(it) for it in game_ids(visit.db, visit.group)]


def only_game(visit):
    [table] = every_game(visit)
    return table


def regulars_of(visit):
    return sorted(it.name for it in queries.list_regulars(visit))


def corrected(visit, game, name="Ana", nature=4):
    visit.do(games.Reopen(game=game))
    visit.edit(corrections.SetNature, game, name, value=nature)
    return visit.finish(game)


def as_players_see_it(visit, table):
    """With the photos, which only a backup carries."""
    seats = [
        (
            (seat.name, seat.vouched, seat.pick, replace(seat.holding, sighting=None)),
            [(it.aligned, queries.picture(visit, it.photo_id)) for it in seat.holding.looks],
        )
        for seat in table.seats
    ]
    said = (table.day, table.played and table.time, table.note, table.is_left_out)
    result = table.is_finished and (caveat_to_save(table), visit.totals(table.id))
    return table.is_finished, table.setup, seats, said, result


def zipped(files, packing=zipfile.ZIP_STORED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", packing) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def changed(content, suffix, change):
    """The backup, with each entry that ends like this changed. None drops it."""
    files = {
        name: change(data) if name.endswith(suffix) else data
        for name, data in unzipped(content).items()
    }
    return zipped({name: data for name, data in files.items() if data is not None})

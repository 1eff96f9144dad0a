"""Games in every state that has a screen of its own, and the locations that show them."""

from dataclasses import replace

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands import corrections, games, log, players, rules
from cascadia_scorer.play.commands.photos import Give
from cascadia_scorer.play.seating import Who
from cascadia_scorer.ui.location import Location, View
from models.advice import Advice
from models.game import Cards, Variant
from models.tiles import Animal, Habitat
from tests.builders import forest, sample_game
from tests.cascadia_scorer.play.logged import file_of, opening
from tests.cascadia_scorer.play.moving.stores import saved, unzipped, zipped
from tests.cascadia_scorer.play.tables import phone, photo_of, reading_of

# No letters, so that a test can tell a player's text from ours.
NAMES = ("①", "②②②②②②②②②②②②②②②②②②②②②②②②", "🦊 <3>", "④", "⑤", "⑥")


def every_place(db, name="phone"):
    """The phone that made the games, and each location by a name for it."""
    me = phone(db, name)
    locations = {"history": Location(View.HISTORY)}
    for scenes in (
        _finished,
        _challenges,
        _open,
        _landmarks,
        _photos,
        _files,
        _set_up,
        _doubts,
        _backup,
        _scan,
    ):
        locations |= scenes(me)
    regular = queries.list_regulars(me)[0].id
    return me, locations | {
        "start": Location(),
        "settings": Location(View.SETTINGS),
        "regulars": Location(View.PLAYERS),
        "regular": Location(View.PLAYERS, topic=regular),
        "deleted game": Location(game="gone"),
    }


def _landscapes():
    return [player.landscape for player in sample_game().players]


def _finished(me):
    me.play_sample(*NAMES[:2])
    table = me.play_sample(*NAMES[:4])
    game, seat = table.id, table.seats[0].id
    six = me.play(Variant.FAMILY, **dict(zip(NAMES, _landscapes() * 2, strict=False)))
    return {
        "result": Location(game=game),
        "reveal": Location(View.REVEAL, game),
        "finished landscape": Location(View.LANDSCAPE, game, seat),
        "finished cards": Location(View.CARDS, game),
        "more": Location(View.MORE, game),
        "why bear": Location(View.WHY, game, seat, topic="bear"),
        "why river": Location(View.WHY, game, seat, topic="river"),
        "why nature": Location(View.WHY, game, seat, topic="nature"),
        "why remark": Location(View.WHY, game, table.seats[3].id, topic="remark-0"),
        "six players": Location(game=six.id),
        "fragment": Location(game=me.play(**{NAMES[0]: forest(1)}).id),
    }


def _scan(me):
    named, game = me.fill(**dict(zip(NAMES, _landscapes(), strict=False))), me.start(NAMES[1])
    sure = reading_of(_landscapes()[0])
    unsure = (replace(sure.tiles[0], face_confidence=0.5), *sure.tiles[1:])
    me.send(photo_of(replace(sure, tiles=unsure), cards="bear:B elk:D"), game=game)
    me.send(photo_of(_landscapes()[1]), game=game)
    return {
        "scan": Location(View.SCAN, game),
        "scan of which game": Location(View.SCAN),
        "first scan": Location(View.SCAN, topic="new"),
        "names": Location(View.NAMES, game),
        "all named": Location(View.NAMES, named),
    }


def _challenges(me):
    game = me.fill(**{NAMES[0]: _landscapes()[0]})
    [photographed] = me.table(game).seats
    friend = me.do(players.AddPlayer(game=game, to=Who(name=NAMES[1]))).seat
    holding = me.table(game).seat(friend).holding_id
    for animal in Animal:
        me.do(corrections.TypeWildlife(game=game, holding=holding, animal=animal, value=20))
    me.do(rules.SetChallenge(game=game, scenario=8))
    me.finish(game)
    return {
        "scenario": Location(game=game),
        "goal": Location(View.WHY, game, photographed.id, topic="scenario-8.3"),
        "finished typed player": Location(View.LANDSCAPE, game, friend),
    }


def _open(me):
    game = me.fill(**{NAMES[0]: _landscapes()[0]})
    sure = reading_of(
        _landscapes()[1].with_tile(min(_landscapes()[1]), None), advice=(Advice.DARK,)
    )
    unsure = tuple(replace(read, face_confidence=0.5) for read in sure.tiles[:2])
    unnamed = me.send(photo_of(replace(sure, tiles=unsure + sure.tiles[2:])), game=game).seat
    awaited = me.do(players.AddPlayer(game=game, to=Who(name=NAMES[1]))).seat
    named = me.table(game).seats[0]
    other = phone(me.db, "other")
    other.do(corrections.TypeWildlife(game=game, holding=named.holding_id, animal="bear", value=9))
    me.send(photo_of(cards="bear:B bear:C elk:D"), game=game, is_for_cards=True)
    ready = me.fill(**dict(zip(NAMES[:2], _landscapes(), strict=False)))
    me.set_cards(ready, Cards())
    return {
        "players": Location(game=game),
        "unnamed landscape": Location(View.LANDSCAPE, game, unnamed),
        "named landscape": Location(View.LANDSCAPE, game, named.id),
        "awaited": Location(View.LANDSCAPE, game, awaited),
        "by hand": Location(View.LANDSCAPE, game, awaited, topic="tiles"),
        "typed": Location(View.TYPED, game, awaited),
        "typed over": Location(View.TYPED, game, named.id),
        "open why": Location(View.WHY, game, named.id, topic="bear"),
        "contested cards": Location(View.CARDS, game),
        "cards": Location(View.CARDS, ready),
        "challenges": Location(View.CHALLENGE, ready),
        "open more": Location(View.MORE, ready),
        "repair": Location(View.REPAIR, game, named.id, named.holding.sighting.photo_id),
    }


def _landmarks(me):
    landscape = _landscapes()[0]
    first, second, *_ = landscape
    for place, habitat in ((first, Habitat.FOREST), (second, Habitat.RIVER)):
        landscape = landscape.with_tile(
            place, replace(landscape[place], animal=None, landmark=habitat)
        )
    offered, game = (me.fill(**{NAMES[0]: landscape}) for _ in range(2))
    [seat] = me.table(game).seats
    me.do(rules.SetExpansion(game=game, is_on=True))
    me.do(rules.ChooseCard(game=game, animal="elk", letter="F"))
    me.do(rules.SetChallenge(game=game, restriction=6))
    held = {"game": game, "holding": seat.holding_id}
    me.do(corrections.ChooseLandmarkCard(**held, habitat="forest", letter="G"))
    return {
        "landmarks offer": Location(View.LANDSCAPE, offered, me.table(offered).seats[0].id),
        "landmarks": Location(View.LANDSCAPE, game, seat.id),
        "landmarks cards": Location(View.CARDS, game),
        "landmarks typed": Location(View.TYPED, game, seat.id),
        "why landmarks": Location(View.WHY, game, seat.id, topic="landmarks"),
    }


def _photos(me):
    over = me.play_sample(*NAMES[:2]).id
    game = me.start(*NAMES)
    table = me.send(photo_of(*_landscapes()[:3]), game=game).photo
    me.do(Give(game=game, photo=table, number=1, to=Who(name=NAMES[0])))
    photos = {
        "whole table": table,
        "whose": me.send(photo_of(_landscapes()[3]), game=game).photo,
        "which game": me.send(photo_of(_landscapes()[0]), game=over).photo,
        "nothing found": me.send(b"a blank wall").photo,
    }
    return {name: Location(View.PHOTO, photo=photo) for name, photo in photos.items()}


def _files(me):
    original = me.play_sample(*NAMES[:3])
    edited = file_of(me, original).replace('"bear": "A"', '"bear": "B"')
    twin = me.do(opening(edited.encode())).game
    corrected = me.play_sample(*NAMES[1:3]).id
    me.do(games.Reopen(game=corrected))
    me.do(players.RemovePlayer(game=corrected, seat=me.table(corrected).seats[0].id))
    damaged = me.fill(**{NAMES[0]: forest(3)})
    holding = me.table(damaged).seats[0].holding_id
    me.db.run("UPDATE steps SET state = '{' WHERE holding_id = ?", holding)
    return {
        "two versions": Location(View.OPEN, twin),
        "corrected": Location(game=corrected),
        "damaged game": Location(game=damaged),
    }


def _set_up(me):
    return {
        "set up": Location(View.SETUP),
        "dealt": Location(View.SETUP, me.do(rules.SetUpGame()).game),
        "scenario to lay out": Location(View.SETUP, me.do(rules.SetUpGame(scenario=12)).game),
    }


def _doubts(me):
    """Two players are level, and one of them has an unsure tile or a hand in the photo."""
    landscape, locations = _landscapes()[0], {}
    sure = reading_of(landscape)
    unsure = tuple(
        replace(it, animal_confidence=0.5, runner_up=replace(it.tile, animal=None))
        for it in sure.tiles[:3]
    )
    hidden = min(landscape)
    readings = {
        "unsure tile": replace(sure, tiles=unsure + sure.tiles[3:]),
        "covered": reading_of(
            landscape.with_tile(hidden, None), hidden=(hidden,), advice=(Advice.COVERED,)
        ),
    }
    for name, reading in readings.items():
        asked, over = (me.fill(**{NAMES[0]: reading, NAMES[1]: landscape}) for _ in range(2))
        for game in (asked, over):
            me.set_cards(game, Cards())
            for player in NAMES[:2]:
                me.edit(corrections.SetNature, game, player, value=0)
        me.finish(over, confirm=False)
        locations[name] = Location(View.QUESTIONS, asked)
        locations[f"{name} result"] = Location(game=over)
    return locations


def _backup(me):
    game = me.play_sample(*NAMES[2:4]).id
    me.do(log.SetNote(game=game, note="♪"))
    file = zipped(
        {name: it for name, it in unzipped(saved(me)).items() if "other-photos" not in name}
    )
    me.do(log.SetNote(game=game, note="♪ ♫"))
    me.do(opening(file))
    return {
        "backup": Location(View.BACKUP),
        "saved": Location(View.BACKUP, topic="saved"),
        "open": Location(View.OPEN),
        "opened": Location(View.OPEN, topic="opened"),
    }

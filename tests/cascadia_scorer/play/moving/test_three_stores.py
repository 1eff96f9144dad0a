"""Three stores play, edit, rename, delete and send in any order, and end up alike."""

import random
from datetime import date
from itertools import count, permutations

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands import corrections, games, log, regulars
from cascadia_scorer.play.commands.moving import ChooseVersion
from cascadia_scorer.play.league import league
from cascadia_scorer.play.moving.choosing import choices
from cascadia_scorer.play.moving.merging import Aspect
from cascadia_scorer.play.moving.opening import EVERY_GAME
from cascadia_scorer.play.moving.reports import Outcome
from models.period import Period
from tests.cascadia_scorer.play.moving.stores import (
    WRAPPINGS,
    answer,
    corrected,
    dealt,
    every_game,
    report_on,
    saved,
)

PEOPLE = ("Ana", "Ben", "Cem", "Dee")
STEPS = 30


def person(name):
    """A name is such as "Ana", or "Ana 007" after a renaming."""
    return name[:3]


def which(table):
    """Each game has a number, which its players have as their extra points."""
    return table.seats[0].holding.typed.extra


def said(table):
    """By aspect. Whoever is asked takes the greater."""
    return {
        Aspect.SCORES: sorted((person(it.name), it.holding.nature_tokens) for it in table.seats),
        Aspect.DAY: table.day,
        Aspect.NOTE: table.note,
        Aspect.COUNTED: table.is_left_out,
    }


class Club:
    def __init__(self, phones, seed, wants_deleted_games):
        self.phones, self.rng, self.numbers = phones, random.Random(seed), count(1)
        self.wants_deleted_games = wants_deleted_games
        self.played, self.deleted, self.noted = set(), set(), set()

    def play(self, phone):
        number, rng = next(self.numbers), self.rng
        people, is_typed = rng.sample(PEOPLE, 2), rng.random() < 0.3
        others = [
            it for it in self.phones if it is not phone and not is_typed and rng.random() < 0.3
        ]
        for photographer in (phone, *others):
            names = {person(it.name): it.name for it in queries.list_regulars(photographer)}
            seated = {names.get(it, it): it for it in rng.sample(people, 2)}
            game = photographer.start(*seated)
            for name, who in seated.items():
                if is_typed:
                    photographer.edit(corrections.TypeWildlife, game, name, animal="elk", value=9)
                else:
                    landscape = dealt(f"{number} {who}", 12).turned(rng.randrange(6))
                    photographer.fill(game, **{name: landscape})
                photographer.edit(corrections.TypeExtra, game, name, value=number)
            photographer.finish(game)
        self.played.add(number)

    def edit(self, phone, table):
        rng, game = self.rng, table.id
        match rng.randrange(4):
            case 0:
                corrected(phone, game, rng.choice(table.seats).name, rng.randrange(9))
            case 1:
                phone.do(log.SetDay(game=game, day=date(2026, 3, rng.randint(1, 9))))
            case 2:
                phone.do(log.SetNote(game=game, note=f"Note {next(self.numbers)}"))
            case 3:
                phone.do(log.LeaveOut(game=game, is_left_out=not table.is_left_out))

    def rename(self, phone, table):
        seat = self.rng.choice(table.seats)
        name = f"{person(seat.name)} {next(self.numbers):03}"
        phone.do(regulars.RenameRegular(regular=seat.regular_id, name=name))

    def delete(self, phone, table):
        phone.do(games.DeleteGame(game=table.id))
        self.deleted.add(which(table))

    def send(self, phone, table):
        to = self.rng.choice([it for it in self.phones if it is not phone])
        report_on(to, self.rng.choice(list(WRAPPINGS.values()))(phone, table))
        if self.rng.random() < 0.5:
            self.answer_questions(to)

    def step(self):
        phone = self.rng.choice(self.phones)
        steps = [self.edit] * 4 + [self.send] * 4 + [self.rename] * 2 + [self.delete] + [None] * 2
        step, tables = self.rng.choice(steps), every_game(phone)
        step(phone, self.rng.choice(tables)) if step and tables else self.play(phone)

    def answer_questions(self, phone):
        while choice := next(choices(phone), None):
            if not choice.aspects:
                phone.do(ChooseVersion(version=choice.version_id))
                continue
            here, there = (
                said(it)[choice.aspects[0]] for it in (choice.versions.here, choice.versions.there)
            )
            phone.do(answer(choice, "there" if there > here else "here"))

    def open_everything(self):
        for sender, phone in permutations(self.phones, 2):
            insist = [EVERY_GAME] if self.wants_deleted_games else []
            mentions = report_on(phone, saved(sender), insist=insist).mentions
            self.answer_questions(phone)
            names = {it.id: it.name for it in queries.list_regulars(phone)}
            for it in mentions.get(Outcome.RENAMED_THERE, []):
                if it.text > names[it.id]:
                    phone.do(regulars.RenameRegular(regular=it.id, name=it.text))
            for it in [] if insist else mentions.get(Outcome.DELETED_THERE, []):
                phone.do(games.DeleteGame(game=it.id))


def holdings(phone):
    return sorted(
        (which(it), said(it), sorted(phone.totals(it.id).items())) for it in every_game(phone)
    )


def standings(phone):
    ranking = league(phone, Period()).together
    return [
        (it.rank, it.regular.name, it.summary.games, it.summary.share_beaten)
        for it in (*ranking.ranked, *ranking.unranked)
    ]


@pytest.mark.parametrize("seed", range(6))
def test_all_end_with_the_same_games_and_the_same_league(store, seed):
    club = Club([store(name) for name in "abc"], seed, wants_deleted_games=seed % 2)
    for _ in range(STEPS):
        club.step()
    before = [table for phone in club.phones for table in every_game(phone)]
    for _ in range(2):
        club.open_everything()

    first, *others = club.phones
    numbers = [which(table) for table in every_game(first)]
    assert len(numbers) == len(set(numbers)) and set(numbers) >= club.played - club.deleted
    for other in others:
        assert (holdings(other), standings(other)) == (holdings(first), standings(first))
    people = [person(name) for _, name, _, _ in standings(first)]
    assert len(people) == len(set(people)) > 0
    for table in every_game(first):
        versions = [said(it) for it in before if which(it) == which(table)]
        if which(table) not in club.deleted:
            assert all(said(table)[it] >= version[it] for version in versions for it in version)

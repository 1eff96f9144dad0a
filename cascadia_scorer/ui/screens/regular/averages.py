"""A regular's averages by species, card and habitat, as bars against the group's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play.records import Average, Record
from cascadia_scorer.play.summaries import Figure
from cascadia_scorer.reports.symbols import SYMBOLS
from cascadia_scorer.ui.parts.controls import badge
from cascadia_scorer.ui.parts.layout import section
from cascadia_scorer.ui.parts.numbers import percent, roughly, tenths
from cascadia_scorer.ui.screens.regular.figures import change, disclosure, legend
from models.game import Variant
from models.messages import title
from models.tiles import Animal, Habitat
from scoring.cards import CARDS, VARIANT_CARDS


@dataclass(frozen=True)
class _Bars:
    """Those of one section, which share a scale."""

    longest: float
    has_group: bool
    is_exact: bool
    is_group_exact: bool

    @classmethod
    def fitting(cls, record: Record, averages: Iterable[Average]) -> _Bars:
        longest = max(max(it.own, it.group, 1) for it in averages)
        group = record.group_average
        return cls(longest, bool(group), record.is_exact, bool(group and group.is_exact))

    def bar(self, kind: Animal | Habitat, label: Node, average: Average) -> Node:
        colour, _shape = SYMBOLS[kind]
        own, group = (percent(max(it, 0) / self.longest) for it in (average.own, average.group))
        in_group = _(
            "Group average: {points}",
            points=roughly(Figure(average.group, self.is_group_exact), tenths),
        )
        lead = Figure(average.lead, self.is_group_exact)
        return h.span(".average", style=f"--colour: {colour}; --own: {own}; --group: {group}")[
            h.span(".average-label")[label],
            h.b[roughly(Figure(average.own, self.is_exact), tenths)],
            self.has_group and [change(lead), h.span(".unseen")[in_group]],
            h.span(".gauge", title=self.has_group and in_group)[
                h.i(".own-bar"), self.has_group and h.i(".group-mark")
            ],
        ]

    @property
    def legend(self) -> Node:
        return self.has_group and legend((".group-mark", _("Group average")))


def wildlife_averages(record: Record) -> Node:
    averages = record.averages
    if not (species := [animal for animal in Animal if animal in averages]):
        return None
    of_wildlife = (it for topic, it in averages.items() if not isinstance(topic, Habitat))
    bars = _Bars.fitting(record, of_wildlife)
    rows = [
        disclosure(
            [badge(animal), bars.bar(animal, word(title(animal)), averages[animal])],
            [
                _card_row(bars, animal, card, averages[animal, card])
                for card in (*CARDS[animal], *Variant)
                if (animal, card) in averages
            ],
        )
        for animal in species
    ]
    hint = h.small[_("Average points in a game. Tap a species to see each of its cards.")]
    return section(_("Wildlife"), hint, h.div(".menu")[rows], bars.legend)


def habitat_averages(record: Record) -> Node:
    averages = record.averages
    if not (found := {habitat: averages[habitat] for habitat in Habitat if habitat in averages}):
        return None
    bars = _Bars.fitting(record, found.values())
    rows = [
        h.div(".row")[badge(habitat), bars.bar(habitat, word(title(habitat)), average)]
        for habitat, average in found.items()
    ]
    hint = h.small[_("Average points in a game, with bonuses.")]
    return section(_("Habitats"), hint, h.div(".menu")[rows], bars.legend)


def _card_row(bars: _Bars, animal: Animal, choice: str | Variant, average: Average) -> Node:
    if isinstance(choice, Variant):
        letter, card = "", VARIANT_CARDS[choice]
    else:
        letter, card = choice, CARDS[animal][choice]
    games = h.small[ngettext("{count} game", "{count} games", average.games)]
    return h.div(".row.by-card")[
        h.b(".letter")[letter], bars.bar(animal, [word(card.name), " ", games], average)
    ]

"""A game: its players, its scoring cards and its house rules."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from models.corridor_sizes import CorridorSizes, Size
from models.errors import InputError
from models.landscape import Landscape
from models.messages import Message, say
from models.quoting import printable, quoted
from models.tiles import Animal, Habitat

MAX_PLAYERS = 6
MAX_TILES = 300
MAX_NATURE_TOKENS = 99
MAX_NAME_LENGTH = 200
MAX_TYPED_POINTS = 999
MAX_COORDINATE = 10**9
RESTRICTION_COUNT = 10

# From scenario 1 on, as the rulebook prints them.
_SCENARIO_CARDS = (
    *("AAAAA", "BBBBB", "CCCCC", "DDDDD", "CDBBB", "DBCCB", "BCCDC", "CBBAD"),
    *("CADCB", "CBDBB", "BAACA", "ABAAC", "DCCBC", "ACBAD", "ADADA"),
)
SCENARIO_COUNT = len(_SCENARIO_CARDS)

NAME_TOO_LONG = say("game.long_name", "A name has at most {most} characters.", most=MAX_NAME_LENGTH)


class Variant(StrEnum):
    """One card that replaces all five wildlife cards."""

    FAMILY = "family"
    INTERMEDIATE = "intermediate"


@dataclass(frozen=True, slots=True)
class Cards:
    """The letter of each species' wildlife card."""

    bear: str = "A"
    elk: str = "A"
    salmon: str = "A"
    hawk: str = "A"
    fox: str = "A"

    def letter(self, animal: Animal) -> str:
        return str(getattr(self, animal))


@dataclass(frozen=True, slots=True)
class Rulings:
    """Rules that tables play differently; docs/rules.md explains each."""

    lenient_salmon: bool = False
    split_herds: bool = True
    ring_gaps: bool = False
    majorities: bool = True
    elk_rhombus: bool = False
    lone_hawks: bool = True
    bonus_in_goals: bool = True
    shared_leads: bool = True


@dataclass(frozen=True, slots=True)
class Scenario:
    number: int

    @property
    def cards(self) -> Cards:
        return Cards(*_SCENARIO_CARDS[self.number - 1])

    def __post_init__(self) -> None:
        if not 1 <= self.number <= SCENARIO_COUNT:
            raise InputError(
                say(
                    "game.no_scenario",
                    "There is no scenario {number}. They run from 1 to {most}.",
                    number=self.number,
                    most=SCENARIO_COUNT,
                )
            )


@dataclass(frozen=True, slots=True)
class Restriction:
    number: int

    def __post_init__(self) -> None:
        if not 1 <= self.number <= RESTRICTION_COUNT:
            raise InputError(
                say(
                    "game.no_restriction",
                    "There is no restriction {number}. They run from 1 to {most}.",
                    number=self.number,
                    most=RESTRICTION_COUNT,
                )
            )


Challenge = Scenario | Restriction


@dataclass(frozen=True, slots=True)
class Typed:
    """Numbers that a player typed. Each replaces the counted one; `extra` is added."""

    wildlife: Mapping[Animal, int] = field(default_factory=dict, hash=False)
    corridors: Mapping[Habitat, int] = field(default_factory=dict, hash=False)
    """The numbers in the pad's rows."""
    landmarks: Mapping[Habitat, int] = field(default_factory=dict, hash=False)
    extra: int = 0
    sizes: Mapping[Habitat, CorridorSizes] = field(default_factory=dict, hash=False)
    """Dictated in place of a row. A `Game` turns them into `corridors`."""

    def with_corridor(self, habitat: Habitat, row: int | None) -> Typed:
        """With this row in place of all that was typed for the habitat. None clears it."""
        corridors = {other: kept for other, kept in self.corridors.items() if other != habitat}
        sizes = {other: kept for other, kept in self.sizes.items() if other != habitat}
        if row is not None:
            corridors[habitat] = row
        return replace(self, corridors=corridors, sizes=sizes)

    def with_size(self, habitat: Habitat, size: Size, answer: int | None) -> Typed:
        """With one answer about the habitat's corridors, and no typed row. None clears it."""
        answers = replace(self.sizes.get(habitat, CorridorSizes()), **{size.value: answer})
        rest = self.with_corridor(habitat, None)
        if answers == CorridorSizes():
            return rest
        return replace(rest, sizes={**rest.sizes, habitat: answers})


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    landscape: Landscape = field(default_factory=Landscape)
    nature_tokens: int = 0
    landmark_cards: Mapping[Habitat, str] = field(default_factory=dict, hash=False)
    typed: Typed = field(default_factory=Typed)
    card_set: int | None = None
    """Under restriction 6: 0 for `Game.cards`, 1 for `second_cards`, None for the better."""

    @property
    def is_waiting(self) -> bool:
        """The player has neither a landscape nor a typed score yet."""
        typed = self.typed
        return not (self.landscape or typed.wildlife or typed.corridors or typed.sizes)

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME_LENGTH:
            raise InputError(NAME_TOO_LONG)
        object.__setattr__(self, "name", printable(self.name))
        if not 0 <= self.nature_tokens <= MAX_NATURE_TOKENS:
            raise InputError(
                say(
                    "game.nature_count",
                    "{name} cannot have {tokens} Nature tokens: the count runs from 0 to {most}.",
                    name=self.name,
                    tokens=self.nature_tokens,
                    most=MAX_NATURE_TOKENS,
                )
            )
        if len(self.landscape) > MAX_TILES:
            raise InputError(
                say(
                    "game.too_many_tiles",
                    "{name} has {tiles} tiles; the limit is {most}.",
                    name=self.name,
                    tiles=len(self.landscape),
                    most=MAX_TILES,
                )
            )


@dataclass(frozen=True, slots=True)
class Game:
    players: tuple[Player, ...]
    cards: Cards | Variant = field(default_factory=Cards)
    rulings: Rulings = field(default_factory=Rulings)
    challenge: Challenge | None = None
    second_cards: Cards | None = None
    """The other set of five, under restriction 6."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MAX_PLAYERS:
            raise InputError(
                say(
                    "game.player_count",
                    "A game has 1 to {most} players, not {players}.",
                    most=MAX_PLAYERS,
                    players=len(self.players),
                )
            )
        if any(player.typed.sizes for player in self.players):
            object.__setattr__(self, "players", tuple(map(self._with_rows, self.players)))

    @property
    def restriction(self) -> int | None:
        """The number of the rule restriction in play."""
        return self.challenge.number if isinstance(self.challenge, Restriction) else None

    def _with_rows(self, player: Player) -> Player:
        """The player with dictated sizes turned into rows. An incomplete row is left out."""
        rows = dict(player.typed.corridors)
        for habitat, sizes in player.typed.sizes.items():
            row = sizes.row(player.landmark_cards.get(habitat), self.restriction)
            if row is not None:
                rows[habitat] = row
        return replace(player, typed=replace(player.typed, corridors=rows, sizes={}))


def default_name(seat: int) -> Message:
    return say("player.unnamed", "Player {number}", number=seat + 1)


def is_default_name(name: str) -> bool:
    return bool(re.fullmatch(r"Player \d+", name))


def parse_cards(text: str) -> Cards | Variant:
    """The cards that "ABCDA", "a,b,c,d,a", "family" or "intermediate" names."""
    tidied = re.sub(r"[\s,;]", "", text).lower()
    if tidied in tuple(Variant):
        return Variant(tidied)
    if not re.fullmatch("[a-z]{5}", tidied):
        raise InputError(
            say(
                "game.not_cards",
                "{text} does not name the cards. Give five letters, for bear, elk, "
                'salmon, hawk and fox, such as ABCDA; or "family"; or "intermediate".',
                text=quoted(text),
            )
        )
    return Cards(*tidied.upper())


def format_cards(cards: Cards | Variant) -> str:
    return cards.value if isinstance(cards, Variant) else "".join(map(cards.letter, Animal))

"""From several looks to one landscape, as pure functions. docs/looks.md explains them."""

from vision.looks.cards import join_cards
from vision.looks.comparing import Comparison, Verdict, compare
from vision.looks.grouping import Group, group_looks
from vision.looks.joining import join
from vision.looks.keeping import MOST_LOOKS, worth_keeping
from vision.looks.witness import is_finished

__all__ = [
    "MOST_LOOKS",
    "Comparison",
    "Group",
    "Verdict",
    "compare",
    "group_looks",
    "is_finished",
    "join",
    "join_cards",
    "worth_keeping",
]

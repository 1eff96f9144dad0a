"""How well looks are told apart and joined, on spoilt real photos and on renders."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_cache_path

from benchmarks.looks_material import SHARED, Subject, read_subjects
from benchmarks.measure import report_in_turns
from models.alignment import Alignment
from models.hexes import Hex
from models.joined import Look
from models.reading import LandscapeReading
from models.tiles import Tile
from vision.looks import Verdict, compare, group_looks, join, worth_keeping

_CACHE = user_cache_path("cascadia-scorer") / "looks"
_WAYS = [Alignment(turn) for turn in range(6)]


@dataclass(frozen=True)
class Case:
    """A known landscape, and the looks at it by their kind."""

    subject: Subject
    looks: dict[str, Look]

    @cached_property
    def true_alignments(self) -> dict[str, Alignment]:
        """For each look, the one under which most of its tiles are the label's."""

        def best(reading: LandscapeReading) -> Alignment:
            votes = Counter(
                replace(way, shift=Hex(at.q - place.q, at.r - place.r))
                for way, read in product(_WAYS, reading.tiles)
                for place, tile in [(way.place(read.place), way.tile(read.tile))]
                for at, truth in self.subject.tiles.items()
                if truth and self._is_right(tile, truth)
            )
            return votes.most_common(1)[0][0] if votes else Alignment()

        return {kind: best(look.reading) for kind, look in self.looks.items()}

    def judge(self, kinds: Sequence[str]) -> Counter[str]:
        """Sorts and joins these looks as `score` does, and marks the first player's landscape."""
        count = Counter(cases=1, tiles=sum(map(bool, self.subject.tiles.values())))
        if not (found := [kind for kind in kinds if kind in self.looks]):
            return count + Counter(fixes=count["tiles"])
        first, *others = group_looks([self.looks[kind] for kind in found])
        reading = self.true_alignments[found[0]].reading(join([*first.looks.values()]).reading)
        reads = {read.place: read for read in reading.tiles}
        for place in reads.keys() | self.subject.tiles.keys():
            read, truth = reads.get(place), self.subject.tiles.get(place)
            if truth or place not in self.subject.tiles:
                is_fix = not (read and truth and self._is_right(read.tile, truth))
                is_flagged = bool(read and read.doubtful)
                count.update(fixes=is_fix, flagged=is_flagged)
                count.update(unflagged=bool(read and is_fix and not is_flagged))
        count.update(perfect=not count["fixes"], split=bool(others))
        if self.subject.nature_tokens is not None:
            is_wrong = reading.nature_tokens != self.subject.nature_tokens
            count.update(nature=is_wrong, sure_nature=is_wrong and reading.nature_sure)
        return count

    def _is_right(self, tile: Tile, truth: Tile) -> bool:
        same_edges = tile.edges == truth.edges or not self.subject.has_edges
        return same_edges and tile.animal == truth.animal

    def spoilt(self, count: int) -> Iterable[tuple[str, ...]]:
        return combinations((kind for kind in self.subject.pictures if kind != "clean"), count)


def _print_accuracy(what: str, counts: Iterable[Counter[str]]) -> None:
    total = sum(counts, Counter[str]())
    tiles = total["tiles"]
    print(
        f"{what:32} {total['fixes'] / tiles:6.2%} to fix ({total['unflagged'] / tiles:.2%} read "
        f"wrong and not flagged), {total['flagged'] / tiles:5.1%} flagged; of {total['cases']}: "
        f"{total['perfect']} perfect, {total['split']} not one player, {total['nature']} wrong "
        f"Nature counts ({total['sure_nature']} sure)"
    )


def _print_clean_with_bad(cases: list[Case]) -> None:
    pairs = [
        (case.judge(["clean"]), case.judge(["clean", *bad]))
        for case in cases
        for bad in case.spoilt(1)
    ]
    _print_accuracy("The clean one alone", (alone for alone, _ in pairs))
    _print_accuracy("The clean one and a bad one", (both for _, both in pairs))
    gains = [alone["fixes"] - both["fixes"] for alone, both in pairs]
    print(f"  {sum(it < 0 for it in gains)} have more fixes, {sum(it > 0 for it in gains)} fewer")


def _print_same_pairs(what: str, cases: list[Case], kinds: Iterable[tuple[str, str]]) -> None:
    count = Counter[str]()
    for (first, second), case in product(kinds, cases):
        if first in case.looks and second in case.looks:
            found, true = compare([case.looks[first]], [case.looks[second]]), case.true_alignments
            is_askew = found.alignment != true[second].then(true[first].inverse())
            count["askew" if is_askew and found.verdict is Verdict.SAME else found.verdict] += 1
    print(f"{what:32} {count[Verdict.SAME] / count.total():6.1%} joined: {_verdicts(count)}")


def _print_different_pairs(cases: list[Case]) -> None:
    every, starters, highest = Counter[str](), Counter[str](), 0.0
    for first, second in combinations(cases, 2):
        for ours, theirs in product(first.looks.values(), second.looks.values()):
            found = compare([ours], [theirs])
            every[found.verdict] += 1
            starters[found.verdict] += first.subject.starter == second.subject.starter
            highest = max(highest, found.evidence)
    print(f"Different landscapes: {_verdicts(every)}; the highest evidence is {highest:.1f}")
    if cases[0].subject.starter:
        print(f"  With equal starters: {_verdicts(starters)}")


def _verdicts(count: Counter[str]) -> str:
    return (
        f"of {count.total()}, {count[Verdict.SAME]} same, {count[Verdict.CANNOT_TELL]} cannot "
        f"tell, {count[Verdict.DIFFERENT]} different, {count['askew']} joined askew"
    )


def _print_times(cases: list[Case]) -> None:
    table = [[*case.looks.values()][:4] for case in cases if len(case.looks) >= 4][:6]
    players = [[*group_looks(looks)[0].looks.values()] for looks in table]

    def fresh(looks: Iterable[Look]) -> list[Look]:
        return [replace(look) for look in looks]

    def one_more() -> None:
        for looks in players:
            compare(fresh(looks), fresh(table[0][:1]))
        worth_keeping(fresh([*players[0], players[0][0]]))

    report_in_turns("Join four looks each for six", lambda: [join(fresh(it)) for it in players], 15)
    report_in_turns("Find a new look's player among them, and what to keep", one_more, 15)
    everything = [look for looks in table for look in looks]
    report_in_turns("Sort all 24 into players", lambda: group_looks(fresh(everything)), 15)


def main(
    landscapes: Annotated[int, typer.Option(help="How many to render.")] = 64,
    seed: Annotated[int, typer.Option(help="Another gives other pictures.")] = 0,
    cache: Annotated[Path, typer.Option(help="For pictures and readings.")] = _CACHE,
) -> None:
    labels = sorted((SHARED / "photos").glob("*.json"))
    real, renders = (
        [Case(*each) for each in subjects]
        for subjects in read_subjects(labels, landscapes, seed, cache)
    )
    print("Real photos" if real else "There are no real photos in ../shared.")
    for count in (1, 2, 3) if real else ():
        counts = (case.judge(kinds) for case in real for kinds in case.spoilt(count))
        _print_accuracy(f"Spoilt looks: {count}", counts)
    if real:
        _print_clean_with_bad(real)
        _print_different_pairs(real)

    print("\nRenders")
    for kinds in (["angle"], ["harsh"], ["angle", "harsh"], ["left", "right"]):
        having = (case for case in renders if kinds[0] in case.subject.pictures)
        _print_accuracy(" + ".join(kinds), (case.judge(kinds) for case in having))
    _print_clean_with_bad(renders)
    whole = ("clean", "angle", "harsh")
    _print_same_pairs("Two whole views", renders, combinations(whole, 2))
    _print_same_pairs(
        "A whole view and a part", renders, product(whole, ("close", "left", "right"))
    )
    _print_same_pairs("Two halves", renders, [("left", "right")])
    _print_different_pairs(renders)
    _print_times(renders)


if __name__ == "__main__":
    typer.run(main)
